"""Puts the parts together. The same clock always gives the same house."""

from dataclasses import dataclass, field
from random import Random

from ..devices import DEVICES
from . import batteries, power
from .automations import Automations
from .clock import MINUTE, Clock
from .household import Household
from .rooms import Indoors
from .routine import Day, plan_days
from .setting import set_stage
from .stage import Change, Happening, Stage
from .track import Track, total

SEED = 1
UPSTAIRS = ("bedroom", "bathroom", "office")
SENSORS = [part for device in DEVICES for part in device.parts if part.domain == "sensor"]


@dataclass(frozen=True, kw_only=True)
class Story:
    """What some entities did, and will do."""

    clock: Clock
    tracks: dict[str, Track]
    changes: list[Change] = field(default_factory=list)
    happenings: list[Happening] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Life(Story):
    """The story of the whole house, with what lay behind it."""

    days: list[Day]
    cycles: list[power.Cycle]
    battery_ends: dict[str, float]


def simulate(clock: Clock) -> Life:
    """Live through the weeks. Run it in a thread."""
    random, stage = Random(SEED), Stage(clock)
    days = plan_days(clock, random)
    tracks, cycles = power.run_machines(clock, days, random)
    set_stage(stage)
    automations = Automations(stage)
    household = Household(stage, automations, random)
    indoors = Indoors(stage, days, Random(SEED + 1), automations.fan)
    for day in days:
        automations.plan(day.date)
        household.live(day)
    for cycle in cycles:
        if cycle.sensor == power.WASHER:
            stage.plan(cycle.start, automations.laundry, "Laundry started", "Washing")
            stage.plan(cycle.end + 5 * MINUTE, automations.laundry, "Laundry finished", "Finished")
    for moment in clock.steps:
        stage.plan(moment, indoors.step, moment)
    stage.play()

    tracks["sensor.coffee_machine_power"] = power.coffee_machine(clock, stage.changes, random)
    plugs = list(tracks.values())
    tracks["sensor.house_power"] = power.whole_house(clock, days, stage.changes, plugs, random)
    tracks |= indoors.tracks
    upstairs = [tracks[f"sensor.{room}_temperature"] for room in UPSTAIRS]
    tracks["sensor.upstairs_temperature"] = total(upstairs, divided_by=len(upstairs), digits=2)
    ends = {}
    for sensor in SENSORS:
        entity_id, reading = sensor.entity_id, float(sensor.initial)
        if sensor.device_class == "energy":
            drawn = tracks[entity_id.replace("_energy", "_power")]
            tracks[entity_id] = power.meter(clock, drawn, reading)
        elif entity_id.endswith("_phone_battery"):
            tracks[entity_id] = batteries.phone(clock, days, random)
        elif sensor.device_class == "battery":
            tracks[entity_id] = batteries.drain(clock, entity_id, reading, random)
            ends[entity_id] = batteries.empty_at(clock, entity_id, reading)
    return Life(
        clock=clock,
        days=days,
        cycles=cycles,
        battery_ends=ends,
        tracks=tracks,
        changes=stage.changes,
        happenings=stage.happenings,
    )
