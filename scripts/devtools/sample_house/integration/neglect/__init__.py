"""`sample_house.neglect`: plants in the running house what each check should find."""

from importlib import import_module
from pkgutil import iter_modules

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..model import DOMAIN
from .plant import PLANTS

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

SCHEMA = vol.Schema({vol.Optional("checks"): vol.All(cv.ensure_list, [vol.In(PLANTS)])})


@callback
def async_register_neglect(hass: HomeAssistant) -> None:
    """Register the action. With no `checks`, it plants every fault."""
    hass.services.async_register(DOMAIN, "neglect", _neglect, SCHEMA, SupportsResponse.OPTIONAL)


async def _neglect(call: ServiceCall) -> ServiceResponse:
    return {check: await PLANTS[check](call.hass) for check in call.data.get("checks", PLANTS)}
