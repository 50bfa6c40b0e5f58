"""A simulated room of which the truth is known: air and walls, a thermostat, sun and people."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import groupby
from math import cos, pi, sin, sqrt
from random import Random
from statistics import fmean
from zoneinfo import ZoneInfo

from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util import dt as dt_util

from custom_components.brain.house.measurements.thermal.alarms import Moment, draught, frost
from custom_components.brain.house.measurements.thermal.cooling import fit
from custom_components.brain.house.measurements.thermal.model import Heating
from custom_components.brain.house.measurements.thermal.room import Thermometer, room_of
from custom_components.brain.house.measurements.thermal.trail import Trail

from . import recorded

ZONE = ZoneInfo("Europe/Berlin")
START = int(datetime(2025, 10, 6, tzinfo=ZONE).timestamp())
"""A Monday. The clocks go back on day 20."""
STEP, HOUR, DAY = 300, 3600, 86400
AIR_SHARE, COUPLING = 0.12, 0.9
"""The air and furniture's share of the heat capacity, and how fast they follow the walls."""


def at(day, hour=0):
    """Return the timestamp of an hour on the clock."""
    midnight = datetime.fromtimestamp(START + day * DAY + DAY / 2, ZONE).replace(hour=0)
    return int(midnight.timestamp() + hour * HOUR)


@cache
def weather(seed, days, mean=4.0):
    """Return (timestamp, clock hour, is weekend, outdoors, sunshine) for each step."""
    dice, rows, spell, front = Random(seed), [], 0, 0
    for now in range(START, START + days * DAY, STEP):
        local = datetime.fromtimestamp(now, ZONE)
        hour = local.hour + local.minute / 60
        if hour == 0:
            clear = dice.random()
            front = 0.7 * front + dice.gauss(0, 2.5)
        spell += (front - spell) / 150
        outdoors = mean + spell + 3 * cos((hour - 15) * pi / 12)
        sun = clear * sin((hour - 8) * pi / 9) if 8 < hour < 17 else 0
        rows.append((now, hour, local.weekday() > 4, outdoors, sun))
    return rows


@dataclass
class Plan:
    """A room and what happens in it. Spans are pairs of timestamps."""

    tau: float = 20
    seed: int = 0
    days: int = 30
    outdoors: float = 4.0
    comfort: float = 21
    setback: float = 7
    on: float = 4.5
    off: float = 22.5
    power: float | None = None
    """In degrees an hour. By default, enough."""
    walls: bool = True
    airings: bool = True
    showers: bool = False
    ajar: float = 0.1
    """The share of nights with a tilted window."""
    windows: tuple = ()
    failures: tuple = ()


@dataclass
class Run:
    plan: Plan
    readings: dict = field(default_factory=dict)
    outdoors: dict = field(default_factory=dict)
    targets: dict = field(default_factory=dict)

    def month(self, values, end):
        """Return the hourly means of the 30 days before a timestamp."""
        rows = [row for row in values.items() if end - 30 * DAY <= row[0] < end]
        hours = groupby(rows, key=lambda row: row[0] // HOUR)
        return {hour: fmean(value for _, value in same) for hour, same in hours}

    def room(self, end=None, thermostat=True):
        """Return what a pass at that moment makes of it."""
        end = end or START + self.plan.days * DAY
        inside, outside = self.month(self.readings, end), self.month(self.outdoors, end)
        if (cooling := fit(inside, outside)) is None:
            return None
        least = {h: min(self.targets[h * HOUR + m] for m in (0, HOUR - STEP)) for h in outside}
        heating = Heating(targets=least) if thermostat else Heating()
        sensors = Thermometer("sensor.in", inside), Thermometer("sensor.out", outside)
        return room_of(*sensors, cooling, heating, "°C")


def simulate(plan):
    """Return a reading every five minutes, rounded to 0.1° and with gaps."""
    dice, run, dt = Random(f"{plan.seed} {plan.tau}"), Run(plan), STEP / HOUR
    air_share = AIR_SHARE if plan.walls else 1
    leak = _leak(plan.tau) if plan.walls else 1 / plan.tau
    power = plan.power or 32 * leak + 0.7
    air = walls = plan.comfort - 1
    steam = silent_until = 0
    for now, hour, weekend, outdoors, sun in weather(plan.seed, plan.days, plan.outdoors):
        if hour == 12 or now == START:
            tilted, airing = dice.random() < plan.ajar, dice.uniform(6, 22)
            people = dice.uniform(0.6, 1.4)
        target = plan.comfort if plan.on + weekend <= hour < plan.off else plan.setback
        heat = (
            0 if _within(now, plan.failures) else power * min(1, max(0, (target + 0.2 - air) / 0.5))
        )
        wide = _within(now, plan.windows) or (plan.airings and airing <= hour < airing + 0.2)
        draught = 0.25 * wide + 0.5 * leak * (tilted and not 7 < hour < 22)
        gains = leak * (people + 1.5 * (17 < hour < 22) + 6 * sun)
        for _ in range(3):
            flow = COUPLING * AIR_SHARE * 2 * (air - walls) if plan.walls else 0
            loss = (draught + leak * (0.3 if plan.walls else 1)) * (air - outdoors)
            air += (heat + gains - loss - flow) / air_share * dt / 3
            walls += (flow - 0.7 * leak * (walls - outdoors)) / (1 - AIR_SHARE) * dt / 3
        steam = steam * 0.87 + 0.8 * (plan.showers and 7 <= hour < 7.35 and dice.random() < 0.8)
        if dice.random() < 1 / 2000:
            silent_until = now + dice.uniform(1, 8) * HOUR
        if now >= silent_until or _within(now + 6 * HOUR, plan.windows + plan.failures, 12):
            run.readings[now] = round(air + steam + dice.gauss(0, 0.04), 1)
        run.outdoors[now] = round(outdoors + dice.gauss(0, 0.15), 1)
        run.targets[now] = target
    return run


def _leak(tau):
    """Return the loss coefficient with which the slower of the room's two decays takes `tau`."""
    leak, link = 1 / tau, COUPLING * AIR_SHARE * 2
    for _ in range(20):
        air, walls = (link + 0.3 * leak) / AIR_SHARE, (link + 0.7 * leak) / (1 - AIR_SHARE)
        cross = link * link / AIR_SHARE / (1 - AIR_SHARE)
        leak /= tau * ((air + walls) / 2 - sqrt(((air - walls) / 2) ** 2 + cross))
    return leak


def _within(now, spans, hours_after=0):
    return any(start <= now < end + hours_after * HOUR for start, end in spans)


def alarms(run, room, start, *, thermostat=True):
    """Follow a run as the probe does, and return (kind, timestamp) for each alarm that begins."""
    trail, window, cold, begun = Trail(), None, None, []
    for now, inside in run.readings.items():
        if now < start:
            continue
        trail.add(now, inside)
        target = run.targets[now] if thermostat else None
        moment = Moment(at=now, inside=inside, outside=run.outdoors[now], target=target)
        before = {"window": window, "freeze": cold}
        window, cold = draught(room, trail, moment, window), frost(room, trail, moment, cold)
        after = {"window": window, "freeze": cold}
        begun += [(kind, now) for kind in after if after[kind] and not before[kind]]
    return begun


def place(hass, entity_id, area, device=None, **more):
    """Register an entity in an area, which is made if need be."""
    domain, name = entity_id.split(".")
    entities = er.async_get(hass)
    entities.async_get_or_create(
        domain, "acme", name, suggested_object_id=name, device_id=device and device.id, **more
    )
    if area:
        area_id = ar.async_get(hass).async_get_or_create(area).id
        entities.async_update_entity(entity_id, area_id=area_id, name=name)


def in_unit(celsius, unit):
    return round(celsius * 1.8 + 32, 2) if unit == "°F" else celsius


async def install(hass, entity_id, area, run, values=None, unit="°C"):
    """Give the house a thermometer, with a run's last month in the recorder."""
    means = run.month(values or run.readings, int(dt_util.utcnow().timestamp()) // HOUR * HOUR)
    place(hass, entity_id, area)
    rows = [(hour * HOUR, in_unit(mean, unit)) for hour, mean in means.items()]
    await recorded.sensor(hass, entity_id, "temperature", unit, rows)
