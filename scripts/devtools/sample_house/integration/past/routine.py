"""When the residents get up, go out, come home and go to bed."""

from dataclasses import dataclass
from datetime import date
from random import Random

from .clock import MINUTE, Clock, is_workday

type Span = tuple[float, float]

WEDNESDAY = 2
LATE_NIGHTS = (4, 5)
"""Friday and Saturday."""


@dataclass(frozen=True)
class Day:
    """One day of the household."""

    date: date
    wake: float
    settle: float
    outings: tuple[Span | None, Span | None]
    """Of each resident."""
    showers: tuple[float, ...]
    dinner: float


def plan_days(clock: Clock, random: Random) -> list[Day]:
    """Return every day, each a little different."""
    return [_day(clock, random, day) for day in clock.days()]


def _day(clock: Clock, random: Random, day: date) -> Day:
    def about(hour: float, minutes: float) -> float:
        return clock.at(day, hour) + max(-2, min(2, random.gauss())) * minutes * MINUTE

    outings: tuple[Span | None, Span | None]
    if is_workday(day):
        wake = about(6.95, 5)
        second = None if day.weekday() == WEDNESDAY else (about(8.6, 8), about(16.9, 20))
        outings = (about(8.1, 6), about(17.9, 15)), second
    else:
        wake = about(8.4, 15)
        leave, back = about(11.2, 25), about(15, 50)
        outings = (leave, back), random.choice([(leave + 20, back + 20)] * 3 + [None])
    settle = about(23.4, 12) if day.weekday() in LATE_NIGHTS else about(22.9, 10)
    showers = (wake + random.uniform(8, 20) * MINUTE, about(21, 25))
    return Day(day, wake, settle, outings, showers[: random.choice([1, 1, 2])], about(19, 12))
