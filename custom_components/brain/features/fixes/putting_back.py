"""Sets devices back to what they were before a fix's call."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.helpers.state import async_reproduce_state

from ...base.errors import InvalidRequestError
from ...base.redaction import MASK
from ...base.settings import Settings
from ...base.texts import Message
from ...guard.protection import Protection
from ...house.activity.model import CONTROLLED
from ...house.effects import async_lets_in, async_with_members
from .applied import AppliedFixes, MadeCall

_SETTABLE = (CONTROLLED - {"lawn_mower", "siren", "valve"}) | {
    *("automation", "counter", "input_datetime", "input_number", "input_text", "number", "text"),
}
"""Domains in which Home Assistant can reproduce a state."""
_UNKNOWN = ("unavailable", "unknown", MASK)
_GUARDING = ("lock.", "cover.")


@callback
def async_objections(hass: HomeAssistant, settings: Settings, call: MadeCall) -> dict[str, Message]:
    """Return why each entity that would be left as it is would be."""
    protection = Protection(hass, settings)
    found = {
        entity_id: _async_objection(hass, protection, entity_id, before)
        for entity_id, before in call.before.items()
    }
    return {entity_id: Message(f"put_back_{why}") for entity_id, why in found.items() if why}


@callback
def _async_objection(
    hass: HomeAssistant, protection: Protection, entity_id: str, before: Mapping[str, Any]
) -> str | None:
    members = async_with_members(hass, [entity_id])
    if any(protection.covers(one) or protection.is_tripwire(one) for one in members):
        return "protected"
    # Which way a switch that is shown as a lock or a door goes is for that other half to say.
    halves = (half for one in members for half in protection.other_halves(one))
    if async_lets_in(hass, entity_id, before["state"]) or any(
        h.startswith(_GUARDING) for h in halves
    ):
        return "unsafe"
    is_settable = entity_id.partition(".")[0] in _SETTABLE and hass.states.get(entity_id)
    return None if is_settable and before["state"] not in _UNKNOWN else "unknown"


async def async_put_back(
    hass: HomeAssistant,
    settings: Settings,
    fixes: AppliedFixes,
    key: str,
    index: int | None,
    context: Context,
) -> dict[str, Message]:
    """Put back what one call changed, or all of them, last first. Return what was left alone."""
    applied = fixes.by_finding.get(key)
    calls = list(applied.calls) if applied else []
    wanted = [n for n, call in enumerate(calls) if index in (None, n) and not call.put_back]
    if applied is None or not wanted:
        raise InvalidRequestError("nothing_to_put_back")
    left: dict[str, Message] = {}
    for number in reversed(wanted):
        call = calls[number]
        left |= (objections := async_objections(hass, settings, call))
        states = [
            State(entity_id, before["state"], before["attributes"])
            for entity_id, before in call.before.items()
            if entity_id not in objections
        ]
        # A group goes first, so that each member ends as it was itself.
        for state in sorted(
            states, key=lambda one: -len(async_with_members(hass, [one.entity_id]))
        ):
            await async_reproduce_state(hass, state, context=context)
        calls[number] = replace(call, put_back=True)
        await fixes.async_put(replace(applied, calls=tuple(calls), watched=False))
    return left
