"""Download diagnostics."""

from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from .features.diagnostics.sections import of_versions
from .runtime import BrainConfigEntry
from .runtime.diagnostics import async_diagnostics


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: BrainConfigEntry
) -> dict[str, Any]:
    """Return the diagnostics, or else why brAIn is not running."""
    if entry.state is ConfigEntryState.LOADED:
        return await async_diagnostics(hass, entry.runtime_data)
    return {
        "versions": of_versions(hass, None),
        "entry": {"state": entry.state.value, "error": entry.error_reason_translation_key},
    }
