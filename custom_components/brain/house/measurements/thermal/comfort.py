"""Whether a room gets as warm as its thermostat asks, and in time."""

from dataclasses import dataclass
from datetime import datetime, time
from math import ceil, floor
from statistics import median

from homeassistant.util import dt as dt_util

from .model import HOUR, Hourly, Room, clock
from .room import SHORT, by_day

WIDE_OPEN = 26
"""A target above this means "open the valve", and not a temperature."""
HELD_HOURS = 4
LEAST_TARGET_DAYS = 7
LEAST_HOURS = 21 * 24
COLD_OUTDOORS = 10
CONTENT_SHARE = 0.25

ARRIVED = 0.5
ARRIVAL_MINUTES = range(0, 121, 5)
LEAST_LEAD = 20
RECENT_MORNINGS, LEAST_MORNINGS = 10, 5
LATE_SHARE = 0.7
_SATURDAY = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Shortfall:
    """A room that does not get warm."""

    target: float
    warmest: float
    days: int


@dataclass(frozen=True, slots=True, kw_only=True)
class LateStart:
    """A room that is warm only some time after the house has got up."""

    short: float
    minutes: int
    late: int
    mornings: int


def shortfall(room: Room) -> Shortfall | None:
    """Tell whether it has never come near its usual target, and could not on a cold day."""
    days = [sorted(day) for day in by_day(room.heating.targets) if len(day) >= HELD_HOURS]
    if len(days) < LEAST_TARGET_DAYS or len(room.temperatures) < LEAST_HOURS:
        return None
    held = [day[-HELD_HOURS] for day in days]
    # A target that was raised lately says nothing of the weeks before, and a lowered one is met.
    target = min(median(held), median(held[-LEAST_TARGET_DAYS:]))
    warmest, usual = max(room.temperatures.values()), room.usual
    if target > WIDE_OPEN or usual.coldest_outdoors > COLD_OUTDOORS:
        return None
    if warmest >= target - SHORT or usual.ceiling is None or usual.ceiling >= target:
        return None
    # A valve that is content only reads warmer than the room's sensor.
    asked = {hour for hour, one in room.heating.targets.items() if one >= target}
    if len(asked & room.heating.met) > CONTENT_SHARE * len(asked):
        return None
    return Shortfall(target=target, warmest=warmest, days=round(len(room.temperatures) / 24))


def late_start(room: Room, wake: time) -> LateStart | None:
    """Tell whether it is still warming up at this time on most weekdays."""
    zone = dt_util.get_default_time_zone()
    days = sorted({clock(hour).date() for hour in room.heating.targets})
    wakings = (datetime.combine(day, wake, zone) for day in days if day.weekday() < _SATURDAY)
    judged = (_morning(room, moment.timestamp() / HOUR) for moment in wakings)
    mornings = [one for one in judged if one][-RECENT_MORNINGS:]
    late = [(short, lead) for short, lead in mornings if short >= SHORT and lead >= LEAST_LEAD]
    if len(mornings) < LEAST_MORNINGS or len(late) < LATE_SHARE * len(mornings):
        return None
    return LateStart(
        short=median(short for short, _ in late),
        minutes=round(median(lead for _, lead in late) / 5) * 5,
        late=len(late),
        mornings=len(mornings),
    )


def _morning(room: Room, wake: float) -> tuple[float, int] | None:
    """Return how short the room was, and the minutes until it was warm: 0 if it never was."""
    target = room.heating.targets.get(ceil(wake))
    course = [_between(room.temperatures, wake + minutes / 60) for minutes in ARRIVAL_MINUTES]
    known = [one for one in course if one is not None]
    if target is None or len(known) < len(course):
        return None
    arrivals = (m for m, one in zip(ARRIVAL_MINUTES, known, strict=True) if one >= target - ARRIVED)
    return target - known[0], next(arrivals, 0)


def _between(means: Hourly, moment: float) -> float | None:
    """Return the temperature at a moment, taking each mean for the middle of its hour."""
    hour = floor(moment - 0.5)
    if hour not in means or hour + 1 not in means:
        return None
    return means[hour] + (means[hour + 1] - means[hour]) * (moment - 0.5 - hour)
