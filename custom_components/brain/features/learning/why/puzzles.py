"""Finds what stands out among the things that were done by hand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from homeassistant.util import dt as dt_util

from ....guard.actions import domain_of
from ....house.activity.model import BY_HAND, Move
from ....house.activity.overrides import overrides

LOOK_BACK = timedelta(days=14)
FRESH = timedelta(days=2)
"""People still remember why."""
FEWEST_OVERRIDES = 2
FEWEST_DAYS = 4


class Noticed(StrEnum):
    """Why something stands out."""

    OVERRULED = "overruled"
    REPEATED = "repeated"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """An entity that people keep working by hand."""

    entity_id: str
    noticed: Noticed
    times: int
    moves: tuple[Move, ...]
    """Those of other causes too."""


def puzzles_in(record: Sequence[Move], now: datetime) -> list[Puzzle]:
    """Return the overruled before the repeated, and the most frequent first."""
    recent = [move for move in record if now - move.at <= LOOK_BACK]
    overruled = Counter(one.undone.entity_id for one in overrides(recent))
    by_entity: dict[str, list[Move]] = defaultdict(list)
    for move in recent:
        by_entity[move.entity_id].append(move)
    found = []
    for entity_id, moves in by_entity.items():
        presses = [move.at for move in moves if move.cause in BY_HAND]
        if not presses or now - presses[-1] > FRESH:
            continue
        days = len({dt_util.as_local(at).date() for at in presses})
        if (times := overruled[entity_id]) >= FEWEST_OVERRIDES:
            found.append(Puzzle(entity_id, Noticed.OVERRULED, times, tuple(moves)))
        # Nobody needs asking why they switch a light on.
        elif days >= FEWEST_DAYS and domain_of(entity_id) != "light":
            found.append(Puzzle(entity_id, Noticed.REPEATED, days, tuple(moves)))
    return sorted(found, key=lambda one: (one.noticed is Noticed.REPEATED, -one.times))
