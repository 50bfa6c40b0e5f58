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
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..model import DOMAIN
from ..past.action import LIFE
from .fittings import brain
from .plant import NEED_HISTORY, PLANTS

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

SCHEMA = vol.Schema({vol.Optional("checks"): vol.All(cv.ensure_list, [vol.In(PLANTS)])})


@callback
def async_register_neglect(hass: HomeAssistant) -> None:
    """Register the action. With no `checks`, it plants every fault that it can."""
    hass.services.async_register(DOMAIN, "neglect", _neglect, SCHEMA, SupportsResponse.OPTIONAL)


async def _neglect(call: ServiceCall) -> ServiceResponse:
    hass = call.hass
    possible = [check for check in PLANTS if LIFE in hass.data or check not in NEED_HISTORY]
    checks = call.data.get("checks", possible)
    if too_early := sorted(set(checks).difference(possible)):
        raise ServiceValidationError(f"Run sample_house.remember before {', '.join(too_early)}.")
    words: ServiceResponse = {check: await PLANTS[check](hass) for check in checks}
    if NEED_HISTORY.intersection(checks):
        await brain(hass).scheduler.async_run("measurements")
    return words
