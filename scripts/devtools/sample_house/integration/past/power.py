"""The appliances' cycles, all else that draws power, and the meters that add it up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from . import names as n
from .clock import HOUR, MINUTE, STEP, Clock
from .routine import Day
from .stage import Change
from .track import Track, total

type Programme = tuple[tuple[float, float], ...]
"""Minutes and watts of each phase."""

WASHER = "sensor.washing_machine_power"
DISHWASHER = "sensor.dishwasher_power"
IDLE = {WASHER: 0.6, DISHWASHER: 0.9}
# fmt: off
PROGRAMMES: dict[str, Programme] = {
    # Fill, heat, wash, soak, two rinses with a pause after each, spin.
    WASHER: ((4, 25), (17, 2050), (32, 120), (3, 2), (12, 160), (2, 2), (12, 160), (3, 2),
             (11, 430)),
    # Pre-wash, heat, wash, drain, rinse, hot rinse, drip dry, drain.
    DISHWASHER: ((9, 60), (16, 1950), (34, 75), (3, 25), (9, 65), (14, 1950), (11, 4), (3, 30)),
}
# fmt: on
WASH_DAYS = (1, 3, 5, 6)
DISH_DAYS = 0.7
PUT_AWAY = 15 * HOUR
"""No machine has run this shortly before the present, so that none waits to be emptied."""
WATTS_WHEN_ON = {
    **dict.fromkeys((*n.DOWNSTAIRS_LIGHTS, n.BEDSIDE_LAMP, n.LANTERN), 9),
    n.FAN: 18,
    n.TELEVISION: 115,
}


@dataclass(frozen=True)
class Cycle:
    """One run of a machine."""

    sensor: str
    start: float
    end: float


def run_machines(
    clock: Clock, days: Sequence[Day], random: Random
) -> tuple[dict[str, Track], list[Cycle]]:
    """Return the power of the washing machine and the dishwasher, and their cycles."""
    tracks = {sensor: Track([clock.start], [watts]) for sensor, watts in IDLE.items()}
    cycles, (stopped, resumed) = [], clock.outage
    for sensor, start in _starts(days, random):
        phases = [(minutes * random.uniform(0.9, 1.1), w) for minutes, w in PROGRAMMES[sensor]]
        end = start + sum(minutes for minutes, _ in phases) * MINUTE
        unseen = stopped - HOUR < end and start < resumed + HOUR
        if start < clock.start + HOUR or end > clock.now - PUT_AWAY or unseen:
            continue
        moment = start
        for minutes, watts in phases:
            for second in range(0, int(minutes * MINUTE), MINUTE):
                spread = min(watts * 0.2, 35)
                tracks[sensor].add(moment + second, round(watts + random.uniform(-1, 1) * spread))
            moment += minutes * MINUTE
        tracks[sensor].add(end, IDLE[sensor])
        cycles.append(Cycle(sensor, start, end))
    return tracks, cycles


def _starts(days: Sequence[Day], random: Random) -> Iterator[tuple[str, float]]:
    for day in days:
        if day.date.weekday() in WASH_DAYS:
            early, late = day.wake + 0.7 * HOUR, day.dinner - 0.5 * HOUR
            yield WASHER, random.choice([early, late]) + random.uniform(0, 20) * MINUTE
        if random.random() < DISH_DAYS:
            yield DISHWASHER, day.dinner + random.uniform(45, 110) * MINUTE


def coffee_machine(clock: Clock, changes: Sequence[Change], random: Random) -> Track:
    """Return its power: it heats up, and then keeps warm until it is switched off."""
    track, switched = (
        Track([clock.start], [0]),
        [one for one in changes if one.entity_id == n.COFFEE],
    )
    for on, off in zip(switched[1::2], switched[2::2], strict=False):
        if off.at < clock.now:
            track.add(on.at, round(random.gauss(1250, 15)))
            track.add(min(off.at - 1, on.at + random.uniform(3, 4) * MINUTE), 45)
            track.add(off.at, 0)
    return track


def whole_house(
    clock: Clock,
    days: Sequence[Day],
    changes: Sequence[Change],
    plugs: Sequence[Track],
    random: Random,
) -> Track:
    """Return what the meter sees: standby, fridge, cooking, lights and the plugs."""
    standby, kitchen, switched = Track(), Track([clock.start], [0]), Track([clock.start], [0])
    for moment in clock.steps:
        fridge = 75 if moment % (11 * STEP) < 4 * STEP else 0
        standby.add(moment, random.gauss(135, 7) + fridge)
    for day in days:
        kettle = day.wake + random.uniform(4, 15) * MINUTE
        cooking = day.dinner - random.uniform(20, 45) * MINUTE
        if kettle > clock.start:
            kitchen.add(kettle, 2800)
            kitchen.add(kettle + random.uniform(2, 3) * MINUTE, 0)
            kitchen.add(cooking, random.uniform(900, 2600))
            kitchen.add(day.dinner, 0)
    drawn: dict[str, int] = {}
    for change in changes:
        if watts := WATTS_WHEN_ON.get(change.entity_id):
            drawn[change.entity_id] = 0 if change.state == "off" else watts
            switched.add(change.at, sum(drawn.values()))
    return total([standby, kitchen, switched, *plugs], digits=0)


def meter(clock: Clock, power: Track, reading_now: float) -> Track:
    """Return the kilowatt-hours that a meter shows, which has got to `reading_now` by now."""
    used, kilowatt_hours = Track(), 0.0
    for moment in clock.steps:
        used.add(moment, kilowatt_hours)
        kilowatt_hours += power.summary(moment, moment + STEP)[0] * STEP / HOUR / 1000
    shown, before = Track(), reading_now - used.at(clock.now)
    for at, value in zip(used.times, used.values, strict=True):
        shown.add(at, round(before + value, 2))
    return shown
