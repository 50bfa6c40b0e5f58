"""What people do by hand with each thing, and when."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, time, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ...activity.model import BY_HAND, Move
from ...activity.observed import Observed
from ...activity.overrides import Override, overrides
from ...activity.record import by_entity
from .. import circular
from ..habit import LOOK_BACK, MIN_DAYS, Habit, HabitDays, habits_in
from ..measurement import Measurement, Result, measurement
from ..sources import Sources

ONE_PRESS = timedelta(minutes=1)
"""Presses that follow sooner are one, such as the taps that raise a thermostat."""
ODD_WITHIN = timedelta(days=7)
ODD_APART_MINUTES = 120
ODD_AMONG = 20
"""The presses that it takes to call one of them odd."""
MOST_KEPT = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Handling:
    """How one entity was handled over the last five weeks."""

    entity_id: str
    presses: int
    habits: tuple[Habit, ...]
    overridden: int
    overrides: tuple[Override, ...]
    """The latest of them, oldest first."""
    odd: tuple[Move, ...]
    """Last week's presses at a time of day at which it is otherwise never touched."""


@measurement
class Habits(Measurement[Handling]):
    """Its subjects are the entities that somebody has moved by hand."""

    name = "habits"
    needs_days = MIN_DAYS

    async def async_measure(
        self, sources: Sources, earlier: Result[Handling] | None
    ) -> Result[Handling]:
        """Read the record of moves."""
        activity = sources.activity
        return await sources.hass.async_add_executor_job(
            measure_habits, activity.moves(), activity.observed, sources.house.now
        )

    def dump(self, item: Handling) -> Any:
        """Write moves as rows, and times as text or timestamps."""
        return {
            "entity_id": item.entity_id,
            "presses": item.presses,
            "overridden": item.overridden,
            "habits": [
                asdict(one)
                | {"at": one.at.isoformat(), "evidence": [at.timestamp() for at in one.evidence]}
                for one in item.habits
            ],
            "overrides": [[one.done.to_row(), one.undone.to_row()] for one in item.overrides],
            "odd": [move.to_row() for move in item.odd],
        }

    def load(self, dumped: Any) -> Handling:
        """Read them back."""

        def moves(rows: list[Any]) -> tuple[Move, ...]:
            return tuple(Move.from_row(dumped["entity_id"], row) for row in rows)

        typed = {
            "habits": tuple(map(_loaded_habit, dumped["habits"])),
            "overrides": tuple(Override(*moves(pair)) for pair in dumped["overrides"]),
            "odd": moves(dumped["odd"]),
        }
        return Handling(**dumped | typed)


def measure_habits(moves: Sequence[Move], observed: Observed, now: datetime) -> Result[Handling]:
    """Return how each entity is handled, once enough days have been observed."""
    since = now - LOOK_BACK
    days = len(observed.after(since).days())
    handled = {
        entity_id: (own, presses)
        for entity_id, own in by_entity(move for move in moves if move.at >= since).items()
        if (presses := _presses(own))
    }
    if days < MIN_DAYS:
        return Result(at=now, waiting=len(handled), days=days)
    items = {}
    for entity_id, (own, presses) in handled.items():
        undone = overrides(own)
        items[entity_id] = Handling(
            entity_id=entity_id,
            presses=len(presses),
            habits=tuple(habits_in(presses, observed, now)),
            overridden=len(undone),
            overrides=tuple(undone[-MOST_KEPT:]),
            odd=tuple(_odd(presses, now)[-MOST_KEPT:]),
        )
    return Result(at=now, items=items, days=days)


def _presses(moves: Sequence[Move]) -> list[Move]:
    presses: list[Move] = []
    for move in moves:
        if move.cause not in BY_HAND:
            continue
        last = presses[-1] if presses else None
        if last and last.attribute == move.attribute and move.at - last.at < ONE_PRESS:
            presses.pop()
        presses.append(move)
    return presses


def _odd(presses: Sequence[Move], now: datetime) -> list[Move]:
    if len(presses) < ODD_AMONG:
        return []
    timed = [(move, circular.minute_of_day(move.at)) for move in presses]
    same_occasion = timedelta(minutes=2 * ODD_APART_MINUTES)
    return [
        move
        for move, minute in timed
        if now - move.at <= ODD_WITHIN
        and not any(
            abs(circular.offset(then, minute)) <= ODD_APART_MINUTES
            and abs(other.at - move.at) > same_occasion
            for other, then in timed
        )
    ]


def _loaded_habit(dumped: Any) -> Habit:
    typed = {
        "days": HabitDays(dumped["days"]),
        "at": time.fromisoformat(dumped["at"]),
        "evidence": tuple(map(dt_util.utc_from_timestamp, dumped["evidence"])),
    }
    return Habit(**dumped | typed)
