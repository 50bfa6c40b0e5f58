"""Batteries that last for months, and phones that are charged each night."""

from collections.abc import Sequence
from random import Random

from .clock import DAY, HOUR, Clock
from .routine import Day
from .track import Track

PERCENT_A_DAY = {"sensor.front_door_lock_battery": 0.9, "sensor.garden_sensor_battery": 0.3}
SLOWLY = 0.06
REPORTS_EVERY = 6 * HOUR
PHONE_REPORTS_EVERY = HOUR // 2
CHARGED_AN_HOUR = 40


def drain(clock: Clock, entity_id: str, percent_now: float, random: Random) -> Track:
    """Return a battery's level."""
    track, rate = Track(), PERCENT_A_DAY.get(entity_id, SLOWLY)
    for moment in range(clock.steps.start, clock.steps.stop, REPORTS_EVERY):
        level = percent_now + rate * (clock.now - moment) / DAY
        track.add(moment, min(100, round(random.gauss(level, 0.3))))
    return track


def empty_at(clock: Clock, entity_id: str, percent_now: float) -> float:
    """Return when a battery will be flat."""
    return clock.now + percent_now / PERCENT_A_DAY.get(entity_id, SLOWLY) * DAY


def phone(clock: Clock, days: Sequence[Day], random: Random) -> Track:
    """Return a phone's level."""
    track, level = Track(), 80.0
    for moment in range(clock.steps.start, clock.steps.stop, PHONE_REPORTS_EVERY):
        in_use = any(day.wake < moment < day.settle for day in days)
        an_hour = -random.uniform(1, 6) if in_use else CHARGED_AN_HOUR
        level = min(100, level + an_hour * PHONE_REPORTS_EVERY / HOUR)
        track.add(moment, round(level))
    return track
