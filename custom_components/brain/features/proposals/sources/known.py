"""What the sources of proposals are given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, ATTR_RESTORED
from homeassistant.core import State

from ....base.texts import Message
from ....house.activity.model import Move
from ....house.measurements.habit import Habit
from ....house.snapshot import Snapshot


@dataclass(frozen=True, slots=True, kw_only=True)
class Automation:
    """One that is loaded."""

    entity_id: str
    key: str | None
    config: Mapping[str, Any]
    """With its secrets resolved, so never to be quoted."""
    acts_on: frozenset[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Known:
    """The house, and what has been measured of it."""

    house: Snapshot
    root: Path
    habits: Sequence[Habit]
    """Less those that would let somebody in."""
    moves: Sequence[Move]
    automations: Sequence[Automation]
    ways_in: frozenset[str]
    """Locks, alarms, doors, and whatever may be one."""
    off_limits: frozenset[str]
    """The protected entities, the groups that hold one, and the tripwire."""
    notifiers: Sequence[str]
    """The notify actions and entities that reach the household."""
    say: Callable[[Message], str]

    def things(self, states: Iterable[State]) -> list[State]:
        """Return those that are a thing of their own in a room."""
        return sorted(
            (
                state
                for state in states
                if state.attributes.keys().isdisjoint(
                    (ATTR_ENTITY_ID, ATTR_RESTORED, "group_entities")
                )
                and not ((entry := self.house.entry(state.entity_id)) and entry.entity_category)
            ),
            key=lambda state: state.entity_id,
        )
