"""Five weeks of a healthy, noisy house, across the end of summer time."""

from array import array
from datetime import UTC, datetime, timedelta
from math import cos, pi
from random import Random

from homeassistant.util import dt as dt_util

from custom_components.brain.house.measurements.statistics import Series

from .recorded import generate, record, show

NOW = datetime(2026, 11, 5, 3, tzinfo=UTC)
LEVELS = ("base.unusual", "base.stale", "forecast.decline", "forecast.battery")


async def begin(home, freezer):
    await home.hass.config.async_set_time_zone("Europe/Berlin")
    freezer.move_to(NOW)


async def measure(home):
    await home.runtime.scheduler.async_run("measurements")
    await home.settle()


def series(rows):
    return Series(array("d", [at for at, _ in rows]), array("d", [value for _, value in rows]))


def age(at):
    """Return how many days before now a moment is."""
    return (NOW.timestamp() - at.timestamp()) / 86400


def noisy(level, noise, seed=0, days=35, ahead=0):
    """Return hourly rows of a function of time, with noise, lost hours and a long outage."""
    rng = Random(seed)
    lost = rng.uniform(5, 20)

    def value_at(at):
        if lost < age(at) < lost + 1.5 or (age(at) > 1 and rng.random() < 0.02):
            return None
        return level(at) + rng.gauss(0, noise)

    return generate(value_at, days + ahead, end=NOW + timedelta(ahead))


def healthy(seed, ahead=1):
    """Return each sensor's class, unit and rows, which go on for some days after now."""
    rng = Random(seed)
    sky, front = {}, 0.0
    for n in range(40, -ahead - 3, -1):
        front = 0.7 * front + rng.gauss(0, 1.8)
        sky[n] = (front, rng.uniform(0.1, 0.4) if n > 0 else 1)

    def dice(at, what):
        return Random(f"{seed}{at.date()}{what}").random()

    def daily(at):
        return -cos((at.hour - 3) * pi / 12)

    def weather(at):
        day, part = divmod(age(at), 1)
        snap = 16 * min(1, max(0, 0.5 - age(at)))
        return sky[day][0] * (1 - part) + sky[day + 1][0] * part + 0.25 * age(at) - snap

    def at_home(at):
        holiday = age(at) < 0
        return 6 <= at.hour < 23 and (holiday or at.weekday() > 4 or not 8 <= at.hour < 17)

    def runs(what, watts, hours, chance):
        def level(at):
            start = 7 + int(11 * dice(at, what))
            today = dice(at, f"{what}?") < chance or age(at) < 0
            return watts if today and start <= at.hour < start + hours else 0

        return level

    washer, oven = runs("washer", 600, 4, 0.3), runs("oven", 1500, 4, 0.03)
    kettle, shower = runs("kettle", 120, 1, 0.9), runs("shower", 28, 2, 0.8)

    def sun(at):
        return max(0, daily(at)) * sky[age(at) // 1][1]

    celsius, humid, watts = ("temperature", "°C"), ("humidity", "%"), ("power", "W")
    sensors = {
        "outdoor": (*celsius, lambda at: 6 + 4 * daily(at) + weather(at), 0.5),
        "lounge": (*celsius, lambda at: 18 + 3 * at_home(at) + 0.1 * weather(at), 0.2),
        "pantry": (*celsius, lambda at: 12 + 0.5 * weather(at), 0.1),
        "den": ("temperature", "°F", lambda at: 66 + 2 * daily(at) + 0.4 * weather(at), 0.3),
        "gefrierschrank": (*celsius, lambda at: -18, 0.4),
        "oven_temperature": (*celsius, lambda at: 20 + oven(at) / 9, 0.3),
        "bath": (*humid, lambda at: 52 + shower(at) + 0.4 * weather(at), 1.5),
        "bedroom": (*humid, lambda at: 45 + 1.3 * weather(at), 1),
        "cellar": (*humid, lambda at: 60 + 0.2 * weather(at), 1),
        "co2": ("carbon_dioxide", "ppm", lambda at: 450 + 500 * at_home(at), 40),
        "window_light": ("illuminance", "lx", lambda at: 9000 * sun(at), 0),
        "solar": (*watts, lambda at: 4000 * sun(at), 0),
        "plug_1": (*watts, lambda at: 1 + washer(at), 0.2),
        "plug_2": (*watts, lambda at: 2 + oven(at), 0.2),
        "plug_3": (*watts, kettle, 0),
        "fridge_power": (*watts, lambda at: 45, 5),
        "total": (*watts, lambda at: 200 + 150 * at_home(at) + washer(at) + oven(at), 30),
        "boiler": ("pressure", "bar", lambda at: 1.7 + 0.05 * at_home(at), 0.02),
        "barometer": ("atmospheric_pressure", "hPa", lambda at: 1010 - 2 * weather(at), 0.3),
        "door_battery": ("battery", "%", lambda at: 60 + 0.2 * age(at) + 0.2 * weather(at), 1),
    }
    return {
        f"sensor.{name}": (kind, unit, noisy(level, noise, f"{seed}{name}", ahead=ahead))
        for name, (kind, unit, level, noise) in sensors.items()
    }


def plant(sensors, entity_id, change):
    """Add a function of the age in days to a sensor's rows."""
    kind, unit, rows = sensors[entity_id]
    changed = [(at, v + change(age(dt_util.utc_from_timestamp(at)))) for at, v in rows]
    sensors[entity_id] = (kind, unit, changed)


def show_all(hass, sensors):
    """Give each sensor the state of the hour that has just ended."""
    now = dt_util.utcnow().timestamp()
    for entity_id, (kind, unit, rows) in sensors.items():
        value = next(value for at, value in reversed(rows) if at < now)
        show(hass, entity_id, round(value, 2), kind, unit)


async def move_in(home, sensors):
    """Record the sensors and start brAIn, which measures at once."""
    show_all(home.hass, sensors)
    for entity_id, (_, unit, rows) in sensors.items():
        await record(home.hass, entity_id, unit, rows)
    await home.start()


async def found(home, *checks):
    """Return the check and the entity of each finding about levels."""
    findings = await home.check(*(checks or LEVELS))
    return sorted((one["source"].removeprefix("check:"), one["entity_id"]) for one in findings)
