"""What is usual for a sensor, and the findings and tools that rest on it."""

from datetime import timedelta

from homeassistant.const import EntityCategory
import pytest

from custom_components.brain.house.measurements.kinds.baselines import Baselines
from custom_components.brain.house.measurements.norms import baseline_of
from custom_components.brain.house.measurements.week import Days, Hours, hour_of_week
from tests.support.extent import repeated

from ..checks.equipment import Maker
from ..tools.reader import VOICE, expose, offered, read
from .recorded import generate, sensor, show
from .weeks import (
    NOW,
    age,
    begin,
    found,
    healthy,
    measure,
    move_in,
    noisy,
    plant,
    series,
    show_all,
)

UNUSUAL = "base.unusual"
CELSIUS = ("temperature", "°C")


@pytest.fixture
async def house(recorder_mock, home, freezer):
    await begin(home, freezer)
    return home


def usual(rows, unit="°C"):
    return baseline_of(series(rows), unit, Days(NOW, 28), Hours())


def stepping(level, by, hours, seed=0, days=35):
    return noisy(lambda at: level + by * (age(at) * 24 <= hours), 0.1, seed, days)


async def test_the_hours_are_those_of_the_house_s_clock(home, freezer):
    await begin(home, freezer)
    week = usual(generate(lambda at: at.weekday() * 24 + at.hour, 35), None)

    assert list(week.medians) == list(range(168))
    assert week.days == 28
    assert week.norm_at(NOW + timedelta(minutes=59)).median == 3 * 24 + 4


async def test_a_gap_is_not_zero_and_a_wild_hour_moves_nothing(home, freezer):
    await begin(home, freezer)

    def level(at):
        if at.hour == 5 and age(at) < 15:
            return None
        return 85 if age(at) == 3 else 20

    week = usual(generate(level, 28))

    assert [hour for hour in range(168) if week.bucket(hour) is None] == list(range(5, 168, 24))
    assert {week.bucket(hour).band for hour in range(168) if hour % 24 != 5} == {(18.8, 21.2)}
    assert week.norm_at(NOW + timedelta(hours=1)).all_hours
    assert (week.low, week.high, week.peak) == (20, 20, 20)


async def test_an_hour_s_spread_is_its_own_where_that_is_the_wider(home, freezer):
    await begin(home, freezer)
    mondays = iter((10, 31, 20, 24))
    week = usual(generate(lambda at: next(mondays) if hour_of_week(at) == 9 else 20, 28))

    assert (week.bucket(9).median, week.bucket(9).spread) == (22, pytest.approx(5.5 * 1.4826))
    assert week.bucket(24 + 9).spread == 0.4


@pytest.mark.parametrize(
    ("unit", "level", "spread"), [("°C", 20, 0.4), ("°F", 68, 0.72), ("kW", 0, 0.02 / 6)]
)
def test_a_steady_sensor_has_the_same_least_spread_in_any_unit(unit, level, spread):
    week = usual(generate(lambda at: level, 28, end=NOW), unit)

    assert week.bucket(0).spread == pytest.approx(spread)


@pytest.mark.parametrize("seed", repeated(*range(2)))
async def test_a_healthy_house_raises_nothing_at_any_hour(house, freezer, seed):
    await move_in(house, sensors := healthy(seed))
    assert len(house.runtime.house.measurements.ready(Baselines)) == len(sensors) - 1

    for hour in range(25):
        freezer.move_to(NOW + timedelta(hours=hour))
        show_all(house.hass, sensors)
        assert await found(house) == [], hour


@pytest.mark.parametrize("seed", repeated(*range(2)))
async def test_each_planted_fault_raises_one_finding(house, seed):
    sensors = healthy(seed)
    plant(sensors, "sensor.gefrierschrank", lambda days: 9 * (days < 0.2))
    plant(sensors, "sensor.fridge_power", lambda days: 90 * (days < 2))
    plant(sensors, "sensor.boiler", lambda days: -0.025 * max(0, 30 - days))
    plant(sensors, "sensor.cellar", lambda days: 0.7 * max(0, 30 - days))
    plant(sensors, "sensor.door_battery", lambda days: days - 40)
    await move_in(house, sensors)

    assert await found(house) == [
        (UNUSUAL, "sensor.fridge_power"),
        (UNUSUAL, "sensor.gefrierschrank"),
        ("forecast.battery", "sensor.door_battery"),
        ("forecast.decline", "sensor.boiler"),
        ("forecast.decline", "sensor.cellar"),
    ]


async def test_only_what_lasts_is_unusual_and_it_ends_back_in_the_band(house):
    hass = house.hass
    await sensor(hass, "sensor.lasting", *CELSIUS, stepping(20, 8, 3))
    await sensor(hass, "sensor.brief", *CELSIUS, stepping(20, 8, 2))
    await sensor(hass, "sensor.slight", *CELSIUS, stepping(20, 2, 9))
    await sensor(hass, "sensor.young", *CELSIUS, stepping(20, 8, 3, days=6))
    await sensor(hass, "sensor.broken", *CELSIUS, stepping(20, 65, 9))
    await sensor(hass, "sensor.total", *CELSIUS, stepping(20, 8, 3), state_class="total")
    Maker(house).entity("sensor.inner", entity_category=EntityCategory.DIAGNOSTIC)
    await sensor(hass, "sensor.inner", *CELSIUS, stepping(20, 8, 3))
    await house.start()

    (one,) = await house.check(UNUSUAL)
    assert one["title"] == "lasting is far from its usual reading"
    assert "averaged 28." in one["detail"]
    for state, stands in (("unavailable", 1), (21.8, 1), (20.5, 0)):
        show(hass, "sensor.lasting", state, *CELSIUS)
        assert len(await house.check(UNUSUAL)) == stands


async def test_an_hour_with_no_norm_of_its_own_needs_nine_spreads(house):
    for name, by in (("seven", 2.9), ("ten", 4.2)):
        rows = generate(lambda at, by=by: 20 + by * (age(at) < 0.2), 14)
        await sensor(house.hass, f"sensor.{name}", *CELSIUS, rows)
    await house.start()

    assert await found(house, UNUSUAL) == [(UNUSUAL, "sensor.ten")]


async def test_many_at_once_are_one_finding_unless_it_is_the_weather(house):
    for n in range(5):
        await sensor(house.hass, f"sensor.room_{n}", *CELSIUS, stepping(20, 6, 5, n))
    await sensor(house.hass, "sensor.aussen", "temperature", "°F", stepping(60, 20, 9))
    await house.start()
    assert await found(house) == []

    show(house.hass, "sensor.aussen", 68, "temperature", "°F")
    assert await found(house) == [(UNUSUAL, None)]


async def test_a_change_of_unit_is_no_fault(house):
    await sensor(house.hass, "sensor.hall", *CELSIUS, stepping(20, 0, 0))
    await sensor(house.hass, "sensor.tank", None, "cm", stepping(80, 0, 0))
    await house.start()
    show(house.hass, "sensor.hall", 68, "temperature", "°F")
    show(house.hass, "sensor.tank", 40, None, "%")
    assert await found(house) == []
    assert "normal_now" not in await read(house, "what_is_normal", entity_id="sensor.hall")

    await measure(house)
    known = house.runtime.house.measurements.known(Baselines)
    assert {k: (v.unit, round(v.overall.median)) for k, v in known.items()} == {
        "sensor.hall": ("°F", 68)
    }


async def test_the_tools(house):
    await sensor(house.hass, "sensor.hall", *CELSIUS, generate(lambda at: 10 + at.hour, 35))
    await sensor(house.hass, "sensor.young", *CELSIUS, stepping(20, 0, 0, days=3))
    show(house.hass, "sensor.hall", 17, *CELSIUS)
    house.add_states("light.desk")
    house.hass.states.async_set("sensor.cell", "90", {"device_class": "battery"})
    await house.start()

    assert "75% or less" in (await read(house, "what_is_normal", entity_id="sensor.cell"))["why"]
    week = await read(house, "get_baseline", entity_id="sensor.hall")
    assert week["median_and_spread_from_midnight"]["sunday"][10] == [20, 0.4]
    now = await read(house, "what_is_normal", entity_id="sensor.hall")
    assert (now["unit"], now["normal_now"]["band"]) == ("°C", [13.16, 14.84])
    assert (now["now"]["is"], now["last_hour"]["is"]) == ("above", "normal")
    for name in ("get_baseline", "what_is_normal"):
        assert (await read(house, name, entity_id="sensor.young"))["progress"] == "collecting"
        assert "Only measurement sensors" in await read(house, name, entity_id="light.desk")
        for exposed in (False, True):
            expose(house, "sensor.hall", to=exposed)
            answer = await read(house, name, VOICE, entity_id="sensor.hall")
            assert ("days_of_data" in answer) is exposed
    model = {one["name"]: one for one in (await read(house, "get_house_model"))["measurements"]}
    assert (model["baselines"]["subjects_ready"], model["baselines"]["subjects_waiting"]) == (1, 1)
    assert "get_house_model" not in offered(house, VOICE)
