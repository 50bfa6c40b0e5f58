"""Keeps an entry in Repairs for each change that waits for an administrator."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..base.issues import Issue, async_show_issues
from .journal import Entry

HELD_PREFIX = "held_"


@callback
def async_show(hass: HomeAssistant, entries: Iterable[Entry]) -> None:
    """Make Repairs show these held changes and no others."""
    issues = (Issue(e.id, ir.IssueSeverity.WARNING, {"action": e.title}) for e in entries)
    async_show_issues(hass, HELD_PREFIX, "held", issues)
