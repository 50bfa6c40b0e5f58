"""Takes the place of every integration that a copy of a configuration leaves out.

It owns their config entries, and provides the actions and entities that its store lists.
"""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_START, STATE_UNKNOWN
from homeassistant.core import (
    Event,
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.helpers.storage import Store
from homeassistant.helpers.typing import ConfigType

DOMAIN = "stand_in"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
DESCRIPTION = "A stand-in that does nothing."


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the stand-ins once everything real has had its turn."""
    listed = await Store[dict[str, list[str]]](hass, 1, DOMAIN).async_load() or {}

    @callback
    def fill_gaps(event: Event) -> None:
        for action in listed["actions"]:
            domain, _, name = action.partition(".")
            if not hass.services.has_service(domain, name):
                hass.services.async_register(
                    domain, name, _do_nothing, supports_response=SupportsResponse.OPTIONAL
                )
                async_set_service_schema(hass, domain, name, {"description": DESCRIPTION})
        registry = er.async_get(hass)
        for entity_id in listed["entities"]:
            if hass.states.async_available(entity_id) and not registry.async_get(entity_id):
                hass.states.async_set(entity_id, STATE_UNKNOWN)

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_START, fill_gaps)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Hold an entry, so that its devices and entities stay in the registries."""
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Let an entry go."""
    return True


@callback
def _do_nothing(call: ServiceCall) -> ServiceResponse:
    return {}
