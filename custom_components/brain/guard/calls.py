"""Judges a call of an action."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from ..base.errors import InvalidRequestError
from ..house.references.single import call_of
from .ladder import Ladder
from .limits import Limits
from .targets import targets_in
from .trace import RUNS, Effects


@dataclass(frozen=True, slots=True)
class ResolvedCall:
    """A call that has passed, and what it comes to."""

    action: str
    data: dict[str, Any]
    """What is to be sent. Below the whole house, an area has become its entities in reach."""
    effects: Effects


async def async_judge_call(ladder: Ladder, action: str, given: Mapping[str, Any]) -> ResolvedCall:
    """Return what the call resolves to, or raise."""
    ladder.check_may_act()
    action, data = action.strip().lower(), deepcopy(dict(given))
    if limits := await Limits.async_of(ladder.hass, ladder.caller):
        data = limits.narrowed(action, data)
    call = call_of(action, data)
    call = replace(call, action=action, targets=(*call.targets, *targets_in(data)))
    tracer = ladder.tracer()
    tracer.add_call(call, RUNS)
    effects = await tracer.async_finish()
    await ladder.async_check_tripwire(effects.named, action)
    ladder.check_effects(effects)
    if limits:
        limits.check(action, data, call)
        limits.check_steering(action, data, effects.aimed_at)
    if not ladder.hass.services.has_service(*action.partition(".")[::2]):
        raise InvalidRequestError("no_such_action", action=action)
    return ResolvedCall(action, data, effects)
