"""The sample house's devices, as a custom integration. It is copied into the config folder."""

from homeassistant.config_entries import SOURCE_IMPORT, ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .actions import async_register_actions
from .devices import DEVICES
from .layout import async_furnish
from .model import DOMAIN
from .neglect import async_register_neglect
from .past.action import async_register_remember

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
PLATFORMS = sorted({part.domain for device in DEVICES for part in device.parts})


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, and on the first boot make the entry that devices need."""
    async_register_actions(hass)
    async_register_neglect(hass)
    async_register_remember(hass)
    if not hass.config_entries.async_entries(DOMAIN):
        flow = hass.config_entries.flow.async_init(DOMAIN, context={"source": SOURCE_IMPORT})
        hass.async_create_task(flow)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add the devices and their entities."""
    async_furnish(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Take the entities away."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
