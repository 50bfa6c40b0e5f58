"""Judges a command that goes straight to another server, past Home Assistant's actions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .actions import ANY_ACTION, counts_as, domain_of
from .calls import ResolvedCall
from .ladder import Ladder
from .trace import RUNS


@dataclass(frozen=True, slots=True, kw_only=True)
class RemoteCommand:
    """A command, in the terms of the house."""

    action: str
    """Its name on a card, in the ledger and in a list of blocked actions."""
    data: Mapping[str, Any]
    like: tuple[str, ...] = ()
    """Actions of Home Assistant's that do the same. Some are patterns."""
    entities: frozenset[str] = frozenset()
    possible: frozenset[str] = frozenset()
    final: bool = False


async def async_judge_remote(ladder: Ladder, command: RemoteCommand) -> ResolvedCall:
    """Return what the command resolves to, or raise."""
    ladder.check_may_act()
    tracer = ladder.tracer()
    for entity_id in command.entities:
        own = [action for action in command.like if domain_of(action) == domain_of(entity_id)]
        for action in own or [ANY_ACTION]:
            tracer.add_entities([entity_id], action, RUNS)
    tracer.add_entities(command.possible, ANY_ACTION, RUNS._replace(sure=False))
    effects = await tracer.async_finish()
    effects.called.add(command.action)
    effects.actions.update([command.action], *map(counts_as, command.like))
    effects.final = command.final
    await ladder.async_check_tripwire(effects.named, command.action)
    ladder.check_effects(effects)
    return ResolvedCall(command.action, dict(command.data), effects)
