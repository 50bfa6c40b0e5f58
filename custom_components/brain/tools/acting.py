"""Makes a tool's call through the guard, and reports what could then be seen."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Event, HomeAssistant, State, SupportsResponse, callback
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)

from ..guard.making import Done
from ..guard.own import only_reads
from ..guard.wiring import PASSIVE_DOMAINS
from .registry import Acted, ToolContext

SETTLE_SECONDS = 1.5
"""How long a device gets to report, after its integration has taken the command."""
MAX_STATES = 30


async def async_act(
    context: ToolContext, action: str, data: Mapping[str, Any], *, respond: bool = False
) -> dict[str, Any]:
    """Call an action. Return the states of what it reached, as far as the caller may see them."""
    hass, (domain, _, name) = context.hass, action.partition(".")
    if hass.services.has_service(domain, name):
        support = hass.services.supports_response(domain, name)
        respond = support is SupportsResponse.ONLY or (
            respond and support is SupportsResponse.OPTIONAL
        )
    done = await context.guard.async_act(context.caller, action, data, return_response=respond)
    result: dict[str, Any] = {"called": action}
    if done.response is not None:
        result["response"] = done.response
    if seen := list(filter(context.can_see, done.before)):
        await _async_settle(hass, done, seen)
        result |= _observed(hass, done, seen, data)
    if done.still_running:
        return Acted(result, note="It has begun and is still running. Do not repeat the call.")
    return result if "note" in result or only_reads(action) else Acted(result)


async def _async_settle(hass: HomeAssistant, done: Done, entity_ids: list[str]) -> None:
    """Wait until each entity that took a command has reported, but not for long."""
    silent = {
        state.entity_id
        for state in filter(None, map(hass.states.get, entity_ids))
        if state.domain not in PASSIVE_DOMAINS
        and state.state != STATE_UNAVAILABLE
        and state.last_reported < done.at
    }
    if not silent:
        return
    settled = asyncio.Event()

    @callback
    def reported(event: Event[Any]) -> None:
        silent.discard(event.data["entity_id"])
        if not silent:
            settled.set()

    stops = (
        async_track_state_change_event(hass, list(silent), reported),
        async_track_state_report_event(hass, list(silent), reported),
    )
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLE_SECONDS):
                await settled.wait()
    finally:
        for stop in stops:
            stop()


def _observed(
    hass: HomeAssistant, done: Done, entity_ids: list[str], data: Mapping[str, Any]
) -> dict[str, Any]:
    states = filter(None, map(hass.states.get, entity_ids))
    rows = [_row(done.before[state.entity_id], state, data) for state in states]
    rows.sort(key=lambda row: not row["changed"])
    result: dict[str, Any] = {"states": rows[:MAX_STATES]}
    if len(rows) > MAX_STATES:
        result["more_states"] = len(rows) - MAX_STATES
    if not any(row["changed"] for row in rows):
        result["note"] = (
            "Nothing has changed so far: it was so already, or it has not responded. "
            "Report the state as it is, and do not repeat the call."
        )
    return result


def _row(before: State, now: State, data: Mapping[str, Any]) -> dict[str, Any]:
    row: dict[str, Any] = {"entity_id": now.entity_id, "name": now.name, "state": now.state}
    row["changed"] = (before.state, before.attributes) != (now.state, now.attributes)
    attributes = {
        name: value
        for name, value in now.attributes.items()
        # A group's members are left out, since the caller may not see them all.
        if name != "entity_id"
        and value is not None
        and (name in data or value != before.attributes.get(name))
    }
    return row | {"attributes": attributes} if attributes else row
