"""Tells brAIn's one config entry from those that the other add-on of this name left behind."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import CONF_APP, CONF_SHIM_TOKEN, CONF_SHIM_URL, DOMAIN
from .texts import as_markdown

_ISSUE = "leftover_entries"
_OUR_KEYS = frozenset({CONF_APP, CONF_SHIM_TOKEN, CONF_SHIM_URL})


def could_be_ours(entry: ConfigEntry[Any]) -> bool:
    """Tell whether an entry has the shape that the config flow gives it. It may have more keys."""
    return (
        entry.version == 1
        and entry.unique_id in (DOMAIN, None)
        and (not entry.data or not _OUR_KEYS.isdisjoint(entry.data))
    )


@callback
def async_own_entry(hass: HomeAssistant) -> ConfigEntry[Any] | None:
    """Return the one entry that may run. A second would write to the same stores."""
    entries = hass.config_entries.async_entries(DOMAIN, include_ignore=False)
    return min(filter(could_be_ours, entries), key=lambda one: not one.unique_id, default=None)


@callback
def async_leftovers(hass: HomeAssistant) -> list[ConfigEntry[Any]]:
    """Return every other entry."""
    own = async_own_entry(hass)
    entries = hass.config_entries.async_entries(DOMAIN, include_ignore=False)
    return [entry for entry in entries if entry is not own]


@callback
def async_show_leftovers(hass: HomeAssistant) -> None:
    """Have Repairs name them, for as long as there are any."""
    if not (leftovers := async_leftovers(hass)):
        ir.async_delete_issue(hass, DOMAIN, _ISSUE)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        _ISSUE,
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key=_ISSUE,
        translation_placeholders={"entries": as_markdown(", ".join(e.title for e in leftovers))},
    )
