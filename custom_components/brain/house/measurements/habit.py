"""Finds what is done by hand at about the same time on most days."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from math import comb, exp
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ..activity.model import Move
from ..activity.observed import Observed
from . import circular

LOOK_BACK = timedelta(days=35)
MIN_DAYS = 6
MIN_SHARE = 0.6
WITHIN_MINUTES = 45
SEEN_WITHIN = timedelta(days=10)
BY_CHANCE = 1e-5
"""Presses at random times may fall together like this no more often."""

_SHARE_OF_EACH_PART = 0.5
_AROUND_MINUTES = 180
_WAKING_MINUTES = 16 * 60
_STEP_MINUTES = 15
_TRIES = 4
_SATURDAY = 5


class HabitDays(StrEnum):
    """The days on which a habit holds."""

    EVERY_DAY = "every_day"
    WEEKDAYS = "weekdays"
    WEEKENDS = "weekends"

    def include(self, day: date) -> bool:
        """Tell whether a day is one of them."""
        is_weekend = day.weekday() >= _SATURDAY
        return self is HabitDays.EVERY_DAY or is_weekend == (self is HabitDays.WEEKENDS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit:
    """One entity being put into one state."""

    entity_id: str
    attribute: str | None
    """As of a `Move`."""
    state: str
    days: HabitDays
    at: time
    """On the house's clock."""
    spread_minutes: int
    """Half of the presses are this near."""
    eligible: int
    """The days of that kind on which this time was observed."""
    evidence: tuple[datetime, ...]
    """One press for each of those days that had one, oldest first."""


class _Press(NamedTuple):
    move: Move
    local: datetime
    minute: float

    def off(self, centre: float) -> float:
        return circular.offset(self.minute, centre)

    def day(self, centre: float) -> date:
        """Return the day of the nearest such time, which may lie across midnight."""
        return (self.local - timedelta(minutes=self.off(centre))).date()


def habits_in(presses: Sequence[Move], observed: Observed, now: datetime) -> list[Habit]:
    """Return the habits among one entity's presses, by their time of day."""
    by_outcome: dict[tuple[str | None, str], list[_Press]] = defaultdict(list)
    for move in presses:
        if now - move.at <= LOOK_BACK:
            press = _Press(move, dt_util.as_local(move.at), circular.minute_of_day(move.at))
            by_outcome[move.attribute, move.state].append(press)
    recent = observed.after(now - LOOK_BACK)
    found = (habit for same in by_outcome.values() for habit in _habits(same, recent, now))
    return sorted(found, key=lambda habit: habit.at)


def _habits(presses: list[_Press], observed: Observed, now: datetime) -> Iterator[Habit]:
    for days in HabitDays:
        for centre in list(_centres([one for one in presses if days.include(one.local)])):
            if habit := _habit_at(centre, days, presses, observed, now):
                yield habit
                presses = [
                    one
                    for one in presses
                    if abs(one.off(centre)) > WITHIN_MINUTES or not days.include(one.day(centre))
                ]


def _centres(presses: list[_Press]) -> Iterator[float]:
    """Yield the times of day around which the presses crowd, the most crowded first."""
    reach, steps = WITHIN_MINUTES // _STEP_MINUTES, circular.DAY // _STEP_MINUTES
    for _ in range(_TRIES):
        if len(presses) < MIN_DAYS:
            return
        marks = {(one.local.date(), int(one.minute // _STEP_MINUTES)) for one in presses}
        crowds = Counter((s + n) % steps for _, s in marks for n in range(1 - reach, reach + 1))
        centre: float = _STEP_MINUTES * max(sorted(crowds), key=crowds.__getitem__)
        for _ in range(2):
            near = [one.minute for one in presses if abs(one.off(centre)) <= WITHIN_MINUTES]
            centre = circular.median(near) if near else centre
        yield centre
        presses = [one for one in presses if abs(one.off(centre)) > WITHIN_MINUTES]


def _habit_at(
    centre: float, days: HabitDays, presses: Sequence[_Press], observed: Observed, now: datetime
) -> Habit | None:
    every = set(_observed_at(centre, observed, now))
    eligible = set(filter(days.include, every))
    theirs = [one for one in presses if one.day(centre) in eligible]
    near = [one for one in theirs if abs(one.off(centre)) <= WITHIN_MINUTES]
    kept = {one.day(centre): one for one in sorted(near, key=lambda one: -abs(one.off(centre)))}
    evidence = sorted(one.move.at for one in kept.values())
    if len(kept) < max(MIN_DAYS, MIN_SHARE * len(eligible)) or now - evidence[-1] > SEEN_WITHIN:
        return None
    # Five days out of seven would pass for every day.
    for part in (HabitDays.WEEKDAYS, HabitDays.WEEKENDS):
        if sum(map(part.include, kept)) < _SHARE_OF_EACH_PART * sum(map(part.include, eligible)):
            return None
    odds = max(_odds(centre, theirs, len(eligible)), _odds(centre, presses, len(every)))
    if _chance(len(kept), len(eligible), odds) > BY_CHANCE:
        return None
    move = near[0].move
    return Habit(
        entity_id=move.entity_id,
        attribute=move.attribute,
        state=move.state,
        days=days,
        at=circular.clock(centre),
        spread_minutes=round(circular.spread([one.minute for one in kept.values()], centre)),
        eligible=len(eligible),
        evidence=tuple(evidence),
    )


def _observed_at(centre: float, observed: Observed, now: datetime) -> Iterator[date]:
    today, margin = dt_util.as_local(now).date(), timedelta(minutes=WITHIN_MINUTES)
    for ago in range(LOOK_BACK.days + 1):
        day = today - timedelta(days=ago)
        moment = datetime.combine(day, circular.clock(centre), dt_util.get_default_time_zone())
        if observed.covers(moment - margin) and observed.covers(moment + margin):
            yield day


def _odds(centre: float, presses: Sequence[_Press], days: int) -> float:
    """Return how likely a day is to have a press then, were that time as busy as the others."""
    others = [off for one in presses if abs(off := one.off(centre)) > WITHIN_MINUTES]
    beside = max(sum(0 < side * one <= _AROUND_MINUTES for one in others) for side in (-1, 1))
    per_minute = max(len(others) / _WAKING_MINUTES, beside / (_AROUND_MINUTES - WITHIN_MINUTES))
    return 1 - exp(-2 * WITHIN_MINUTES * per_minute / days)


def _chance(hits: int, days: int, odds: float) -> float:
    return sum(comb(days, n) * odds**n * (1 - odds) ** (days - n) for n in range(hits, days + 1))
