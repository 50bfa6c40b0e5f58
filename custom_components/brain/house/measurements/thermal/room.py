"""Puts a room's figures together from a month of hourly means."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf
from statistics import median

from .model import Cooling, Heating, Hourly, Room, Usual, clock
from .units import shown, shown_difference

SUNNY_HOURS = range(9, 16)
LEAST_GAIN = 0.15
SHORT = 1.0
"""By this much a room must be below its target to count as cold."""
_LONG_DEMAND = range(-3, 2)
COLDER_DAYS, WORSE_DAYS = 0.1, 0.8


@dataclass(frozen=True, slots=True)
class Thermometer:
    """A sensor and its month, in °C."""

    entity_id: str
    means: Hourly


def by_day(hourly: Hourly) -> list[list[float]]:
    """Return the values of each day of the house's clock."""
    days: dict[int, list[float]] = defaultdict(list)
    for hour, value in hourly.items():
        days[clock(hour).toordinal()].append(value)
    return list(days.values())


def room_of(
    inside: Thermometer, outside: Thermometer, cooling: Cooling, heating: Heating, unit: str
) -> Room:
    """Return a room, with the figures that people read in the house's unit."""
    usual = _usual(inside.means, outside.means, cooling, heating.targets)
    kept = inside.means if heating.targets else {}
    return Room(
        sensor=inside.entity_id,
        outdoor_sensor=outside.entity_id,
        unit=unit,
        time_constant=round(cooling.time_constant, 1),
        loss_rate=shown_difference(cooling.rate(cooling.usual_gap), unit),
        gain=usual.gain and shown_difference(usual.gain, unit),
        nights=cooling.nights,
        curve=tuple(
            replace(
                point,
                measured=shown(point.measured, unit),
                modelled=shown(point.modelled, unit),
                outdoors=shown(point.outdoors, unit),
            )
            for point in cooling.typical_night
        ),
        cooling=cooling,
        usual=usual,
        heating=heating,
        temperatures={hour: round(mean, 2) for hour, mean in kept.items()},
    )


def _usual(inside: Hourly, outside: Hourly, cooling: Cooling, targets: Hourly) -> Usual:
    added = {
        hour: inside[hour + 1] - now + cooling.rate((now + inside[hour + 1]) / 2 - outside[hour])
        for hour, now in inside.items()
        if hour + 1 in inside and hour in outside
    }
    sunless = {hour: one for hour, one in added.items() if clock(hour).hour not in SUNNY_HOURS}
    gain = _quantile(map(max, by_day(sunless)), 0.5)
    # The air warms quickly at first. Only later hours show what the heating does for the walls.
    lasting = [
        one
        for hour, one in sunless.items()
        if all(targets.get(hour + n, -inf) > inside[hour] + SHORT for n in _LONG_DEMAND)
    ]
    coldest = min(outside.values())
    lift = median(lasting) * cooling.time_constant + cooling.offset if lasting else None
    return Usual(
        temperature=median(inside.values()),
        low=_quantile(map(min, by_day(inside)), COLDER_DAYS),
        extra_fall=max(0, _quantile((-min(day) for day in by_day(added)), WORSE_DAYS)),
        gain=gain if gain >= LEAST_GAIN else None,
        ceiling=None if lift is None else coldest + lift,
        coldest_outdoors=coldest,
    )


def _quantile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[int(share * len(ordered))] if ordered else 0
