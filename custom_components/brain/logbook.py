"""Describes brAIn's events in the logbook."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.logbook.const import (
    LOGBOOK_ENTRY_ENTITY_ID,
    LOGBOOK_ENTRY_MESSAGE,
    LOGBOOK_ENTRY_NAME,
)
from homeassistant.core import Event, HomeAssistant, callback

from .base.const import DOMAIN, NAME
from .findings.events import EVENT_CASE_ENDED, EVENT_CHANGE, EVENT_FINDING
from .guard.guard import EVENT_ACTION
from .memory.memory import EVENT_LEARNED


@callback
def async_describe_events(
    hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Event], dict[str, Any]]], None],
) -> None:
    """Describe calls, findings and facts. `brain_case` would only repeat a finding's start."""
    async_describe_event(DOMAIN, EVENT_ACTION, _describe_action)
    for event_type in (EVENT_FINDING, EVENT_CHANGE, EVENT_CASE_ENDED, EVENT_LEARNED):
        async_describe_event(DOMAIN, event_type, _describe)


@callback
def _describe_action(event: Event) -> dict[str, Any]:
    return {LOGBOOK_ENTRY_NAME: NAME, LOGBOOK_ENTRY_MESSAGE: event.data.get("action", "")}


@callback
def _describe(event: Event) -> dict[str, Any]:
    entry = {LOGBOOK_ENTRY_NAME: NAME, LOGBOOK_ENTRY_MESSAGE: event.data.get("message", "")}
    if entity_id := event.data.get("entity_id"):
        entry[LOGBOOK_ENTRY_ENTITY_ID] = entity_id
    return entry
