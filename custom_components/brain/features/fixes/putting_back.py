"""Sets devices back to what they were before a fix's call."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.helpers.state import async_reproduce_state

from ...base.caller import Caller, Face, Reach
from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import MASK
from ...base.settings import Settings
from ...base.texts import Message
from ...guard.contract import reach_of
from ...guard.guard import Guard
from ...guard.protection import Protection
from ...guard.ways_in import async_may_let_in
from ...house.activity.model import CONTROLLED
from ...house.effects import async_with_members
from .applied import AppliedFixes, MadeCall

_SETTABLE = (CONTROLLED - {"lawn_mower", "siren", "valve"}) | {
    *("automation", "counter", "input_datetime", "input_number", "input_text", "number", "text"),
}
"""Domains in which Home Assistant can reproduce a state."""
_ANY_COMMAND = "homeassistant.toggle"
_UNKNOWN = ("unavailable", "unknown", MASK)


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
    if async_may_let_in(hass, protection, entity_id, before["state"]):
        return "unsafe"
    is_settable = entity_id.partition(".")[0] in _SETTABLE and hass.states.get(entity_id)
    return None if is_settable and before["state"] not in _UNKNOWN else "unknown"


class PutBack:
    """One press of Put them back."""

    def __init__(
        self, hass: HomeAssistant, settings: Settings, guard: Guard, context: Context
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._guard = guard
        self._context = context

    async def async_run(
        self, fixes: AppliedFixes, key: str, index: int | None
    ) -> dict[str, Message]:
        """Put back what one call changed, or all. Return why each entity stays that does."""
        applied = fixes.by_finding.get(key)
        calls = list(applied.calls) if applied else []
        if applied is None or not (wanted := _wanted(calls, index)):
            raise InvalidRequestError("nothing_to_put_back")
        left: dict[str, Message] = {}
        for number in reversed(wanted):
            left |= await self._async_restore(calls[number])
            calls[number] = replace(calls[number], put_back=True)
            await fixes.async_put(replace(applied, calls=tuple(calls), watched=False))
        return left

    async def _async_restore(self, call: MadeCall) -> dict[str, Message]:
        hass, left = self._hass, async_objections(self._hass, self._settings, call)
        # A group goes first, so that each member ends as it was itself.
        for entity_id in sorted(call.before, key=lambda one: -len(async_with_members(hass, [one]))):
            if why := left.get(entity_id) or await self._async_objection_behind(entity_id):
                left[entity_id] = why
            else:
                was = call.before[entity_id]
                state = State(entity_id, was["state"], was["attributes"])
                await async_reproduce_state(hass, state, context=self._context)
        return left

    async def _async_objection_behind(self, entity_id: str) -> Message | None:
        """Follow it to what it passes commands on to, as a template switch does."""
        hass, context = self._hass, self._context
        caller = Caller(
            face=Face.FIX,
            reach=Reach.HOUSE,
            read_only=False,
            run_id=context.id,
            user_id=context.user_id,
            words="",
        )
        try:
            call = await self._guard.async_judge_call(
                caller, _ANY_COMMAND, {"entity_id": entity_id}
            )
        except BrainError:
            return Message("put_back_protected")
        behind = reach_of(call.effects) - async_with_members(hass, [entity_id])
        protection = Protection(hass, self._settings)
        behind -= protection.other_halves(entity_id)
        is_unsafe = any(async_may_let_in(hass, protection, one) for one in behind)
        return Message("put_back_unsafe") if is_unsafe else None


def _wanted(calls: list[MadeCall], index: int | None) -> list[int]:
    """Return a call's place, and those of later calls that have moved its entities since."""
    waiting = [number for number, call in enumerate(calls) if not call.put_back]
    if index is None or index not in waiting:
        return waiting if index is None else []
    own = calls[index].before.keys()
    return [n for n in waiting if n == index or (n > index and own & calls[n].before.keys())]
