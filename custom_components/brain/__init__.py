"""brAIn: Claude Code inside Home Assistant."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryNotReady
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .api.actions import async_register_actions
from .api.assistants import async_register_api
from .api.book_page import BookPage
from .api.change_actions import async_register_change_actions
from .api.commands import Dispatcher
from .api.memory_actions import async_register_memory_actions
from .api.panel import async_add_front_end, async_remove_front_end
from .api.secret_settings import SecretSettings
from .api.voice_actions import async_register_voice_actions
from .api.websocket import async_register_commands
from .base.const import DOMAIN
from .base.entries import async_own_entry, async_show_leftovers, could_be_ours
from .base.storage import async_remove_stores
from .changes.journal import Journal
from .changes.tables.dashboard_backups import async_remove_backups
from .claude.pairing import async_unpair
from .claude.request_log import async_remove_request_logs
from .features.capture.captures import async_remove_captures
from .features.cards.sharing.pages import async_remove_pages
from .features.chat.scrollback import async_remove_scrollbacks
from .features.diagnostics.log import async_log_tail
from .house.measurements.cache import async_remove_measurements
from .memory.memory import async_remove_memory
from .runtime import BrainConfigEntry, Runtime, shim_address

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (
    Platform.AI_TASK,
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.TODO,
)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, the WebSocket commands and the HTTP views."""
    async_log_tail(hass)
    async_show_leftovers(hass)
    async_register_actions(hass)
    async_register_change_actions(hass)
    async_register_memory_actions(hass)
    async_register_voice_actions(hass)
    async_register_commands(hass)
    hass.http.register_view(BookPage)
    hass.http.register_view(SecretSettings)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: BrainConfigEntry) -> bool:
    """Start brAIn. A shim that is away does not hold this up."""
    if entry is not async_own_entry(hass):
        # Any other refusal is logged with a traceback.
        raise ConfigEntryNotReady(translation_domain=DOMAIN, translation_key="leftover_entry")
    entry.runtime_data = Runtime(hass, entry)
    entry.runtime_data.shell.commands = Dispatcher(hass, entry.runtime_data)
    await entry.runtime_data.async_start()
    entry.async_on_unload(async_register_api(hass, entry.runtime_data))
    await async_add_front_end(hass)
    # Last, because a set-up that fails is undone by `async_on_unload`, which leaves platforms.
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: BrainConfigEntry) -> bool:
    """Stop brAIn. The doctor goes first, as it needs the other parts to clean up."""
    await entry.runtime_data.doctor.async_stop()
    if entry.disabled_by:
        async_remove_front_end(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: BrainConfigEntry) -> None:
    """Delete what brAIn stored, here and in the shim. A leftover takes nothing with it."""
    async_show_leftovers(hass)
    if not could_be_ours(entry) or async_own_entry(hass):
        return
    async_remove_front_end(hass)
    await async_remove_stores(hass)
    await async_remove_request_logs(hass)
    await async_remove_scrollbacks(hass)
    await async_remove_captures(hass)
    await async_remove_measurements(hass)
    await async_remove_memory(hass)
    await async_remove_pages(hass)
    await Journal(hass).async_remove()
    await async_remove_backups(hass)
    if address := shim_address(entry):
        await async_unpair(hass, address)
