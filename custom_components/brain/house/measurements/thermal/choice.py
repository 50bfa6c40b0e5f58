"""Chooses among the thermometers by what they have read."""

from collections.abc import Sequence
from statistics import fmean, median, pstdev

from .model import Hourly, clock
from .room import Thermometer, by_day

ROOM_AIR = (3, 35)
"""Between these lies the median of a room, even of a cold one."""
FRIDGE = 10
ENOUGH_COVERAGE = 0.7
LEAST_OUTDOOR_RANGE = 3
WEATHER_SWING = 1.5
"""How much warmer afternoons are outdoors, and how much one day differs from the next."""
COLDER_THAN_ROOMS = 6
_AFTERNOON, _DAWN = range(13, 17), range(3, 7)


def room_thermometer(likeliest_first: Sequence[Thermometer]) -> Thermometer | None:
    """Return the first that reads like a room. One as cold as a fridge comes last."""
    air = [one for one in likeliest_first if ROOM_AIR[0] < _level(one) < ROOM_AIR[1]]
    warm = [one for one in air if _level(one) > FRIDGE]
    return next(iter(_well_covered(warm or air)), None)


def outdoor_thermometer(
    named: Sequence[Thermometer], unplaced: Sequence[Thermometer], rooms: Sequence[Thermometer]
) -> Thermometer | None:
    """Return the coldest that is outdoors, as the sun and the house can only warm one."""
    moving = [one for one in named if _range(one.means) >= LEAST_OUTDOOR_RANGE]
    if not moving and rooms:
        warmest = median(map(_level, rooms)) - COLDER_THAN_ROOMS
        moving = [one for one in unplaced if _level(one) <= warmest and _has_weather(one.means)]
    return min(_well_covered(moving), key=_level, default=None)


def _well_covered(thermometers: Sequence[Thermometer]) -> list[Thermometer]:
    most = max((len(one.means) for one in thermometers), default=0)
    return [one for one in thermometers if len(one.means) >= ENOUGH_COVERAGE * most]


def _has_weather(means: Hourly) -> bool:
    afternoon, dawn = (
        [mean for hour, mean in means.items() if clock(hour).hour in hours]
        for hours in (_AFTERNOON, _DAWN)
    )
    if not afternoon or not dawn or fmean(afternoon) - fmean(dawn) < WEATHER_SWING:
        return False
    return pstdev(map(fmean, by_day(means))) >= WEATHER_SWING


def _level(thermometer: Thermometer) -> float:
    return median(thermometer.means.values())


def _range(means: Hourly) -> float:
    return max(means.values()) - min(means.values())
