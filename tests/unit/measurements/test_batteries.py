"""When a battery will be empty."""

from random import Random
import re

import pytest

from custom_components.brain.house.measurements.drain import drain_of
from custom_components.brain.house.measurements.week import Days

from ..checks.equipment import Maker
from ..tools.reader import read
from .recorded import generate, sensor, show
from .weeks import NOW, age, begin, found, noisy, series

FORECAST = "forecast.battery"
BATTERY = ("battery", "%")


@pytest.fixture
async def house(recorder_mock, home, freezer):
    await begin(home, freezer)
    return home


def days_left(rows):
    drain = drain_of(series(rows), Days(NOW, 60))
    return drain and drain.empty_at and (drain.empty_at - NOW.timestamp()) / 86400


def falling(left, pace, seed=0, *, step=1, since=60, before=None):
    """Return what a battery reports that will be empty in `left` days."""
    rng = Random(seed)
    warmth = [rng.gauss(0, 0.7) for _ in range(61)]

    def level(at):
        ago = age(at)
        return warmth[int(ago)] + (pace * (left + ago) if ago < since else before)

    rows = noisy(level, 1, seed, days=60 if before is not None else since - 0.1)
    return [(at, min(100, round(value / step) * step)) for at, value in rows]


SHAPES = {
    "steady": lambda pace, left: {},
    "in steps of 5": lambda pace, left: {"step": 5},
    "in steps of 10": lambda pace, left: {"step": 10},
    "changed": lambda pace, left: {"since": 25, "before": 8},
    "held, then fell": lambda pace, left: {"since": 30, "before": pace * (left + 30)},
}


@pytest.mark.parametrize("shape", SHAPES)
async def test_the_end_is_known_within_three_days(home, freezer, shape):
    await begin(home, freezer)
    for seed in range(15):
        rng = Random(seed)
        pace, left = rng.uniform(0.8, 1.8), rng.uniform(12, 21)
        rows = falling(left, pace, seed, **SHAPES[shape](pace, left))
        assert days_left(rows) == pytest.approx(left, abs=3), seed


@pytest.mark.parametrize(
    "level",
    [
        lambda ago: 30,
        lambda ago: 20 + 0.1 * ago,
        lambda ago: 30 + 70 * (ago > 12),
        lambda ago: 25 + 2 * max(0, ago - 25),
        lambda ago: 20 + 4 * (ago % 18),
        lambda ago: 10 + ago if ago > 5 else 70,
        lambda ago: 20 + 5 * ago if ago < 8 else None,
    ],
    ids=["flat", "slow", "one step", "levelled off", "recharged", "just changed", "too new"],
)
def test_what_gives_no_forecast(level):
    assert days_left(generate(lambda at: level(age(at)), 60, end=NOW)) is None


async def test_only_a_battery_that_someone_must_change_soon_is_reported(house):
    acme = Maker(house)
    for name, beside, state in (
        ("pixel", "device_tracker.p", "home"),
        ("flag", "binary_sensor.f", "on"),
    ):
        acme.entity(beside, device := acme.device(name), state, {"device_class": "battery"})
        acme.entity(f"sensor.{name}", device)
    for name, left in (("door", 18), ("later", 30), ("low", 8), ("pixel", 18), ("flag", 18)):
        await sensor(house.hass, f"sensor.{name}", *BATTERY, falling(left, 1.3))
    await house.start()

    (one,) = await house.check(FORECAST)
    assert one["title"] == "door will soon need a new battery"
    assert re.search(r"9% a week, so it will be empty around 2\d November 2026", one["detail"])
    answer = await read(house, "what_is_normal", entity_id="sensor.door")
    assert answer["trend"]["empty_at"].startswith("2026-11-2")


@pytest.mark.parametrize(("state", "count"), [("unavailable", 1), (100, 0), (15, 0)])
async def test_it_ends_with_a_new_battery_or_gives_way_to_a_low_one(house, state, count):
    await sensor(house.hass, "sensor.door", *BATTERY, falling(18, 1.3))
    await house.start()
    assert await found(house, FORECAST) == [(FORECAST, "sensor.door")]

    show(house.hass, "sensor.door", state, *BATTERY)
    assert len(await found(house, FORECAST)) == count
    assert len(await house.check("dev.battery_low")) == (state == 15)
