"""Judges what is no call of an action: a timer's intent, a flash, a command to another server."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .actions import ANY_ACTION, counts_as, domain_of
from .calls import ResolvedCall
from .ladder import Ladder
from .trace import RUNS


@dataclass(frozen=True, slots=True, kw_only=True)
class Deed:
    """Something to be done, in the terms of the house."""

    action: str
    """Its name on a card, in the ledger and in a list of blocked actions."""
    data: Mapping[str, Any]
    like: tuple[str, ...] = ()
    """Actions of Home Assistant's that do the same. Some are patterns."""
    entities: frozenset[str] = frozenset()
    possible: frozenset[str] = frozenset()
    final: bool = False
    """It cannot be undone, which its card says."""


async def async_judge_deed(ladder: Ladder, deed: Deed) -> ResolvedCall:
    """Return what the deed resolves to, or raise."""
    ladder.check_may_act()
    tracer = ladder.tracer()
    for entity_id in deed.entities:
        own = [action for action in deed.like if domain_of(action) == domain_of(entity_id)]
        for action in own or [ANY_ACTION]:
            tracer.add_entities([entity_id], action, RUNS)
    tracer.add_entities(deed.possible, ANY_ACTION, RUNS._replace(sure=False))
    effects = await tracer.async_finish()
    effects.actions.update([deed.action], *map(counts_as, deed.like))
    effects.final = deed.final
    await ladder.async_check_tripwire(effects.named, deed.action)
    ladder.check_effects(effects)
    # Only now: a call of one of brAIn's own actions would be refused, and this is no call.
    effects.called.add(deed.action)
    return ResolvedCall(deed.action, dict(deed.data), effects)
