"""Levels that drift."""

import pytest

from custom_components.brain.house.measurements.drift import daily_levels, trend_of
from custom_components.brain.house.measurements.week import Days

from .recorded import sensor
from .weeks import NOW, age, begin, found, noisy, series

DECLINE = "forecast.decline"


@pytest.fixture
async def house(recorder_mock, home, freezer):
    await begin(home, freezer)
    return home


def trend(level, seed, days=35):
    def weekly(at):
        return level(age(at)) + 3 * (8 <= at.hour < 22) + 4 * (at.weekday() > 4)

    rows = noisy(weekly, 0.5, seed, days)
    return trend_of(daily_levels(series(rows), Days(NOW, 30)), "°C")


async def ramp(house, name, kind, unit, level, month):
    rows = noisy(lambda at: level - month * age(at) / 30, abs(month) / 20, name)
    await sensor(house.hass, f"sensor.{name}", kind, unit, rows)


@pytest.mark.parametrize("days", [17, 35])
async def test_a_slope_is_found_under_the_weekly_shape(home, freezer, days):
    await begin(home, freezer)
    for seed in range(10):
        line = trend(lambda ago: 20 - 0.2 * ago, seed, days)
        assert line.per_day == pytest.approx(0.2, rel=0.2)
        assert line.is_drifting


@pytest.mark.parametrize(
    "level",
    [
        lambda ago: 20,
        lambda ago: 20 + 8 * (ago < 15),
        lambda ago: 20 + 8 * (ago < 4),
        lambda ago: 20 + 0.4 * max(0, ago - 15),
        lambda ago: 20 + 0.02 * ago,
    ],
    ids=["flat", "a step", "a late step", "over", "slight"],
)
def test_what_is_no_drift(level):
    assert not any(trend(level, seed).is_drifting for seed in range(10))


async def test_a_drift_is_one_finding_with_its_figures(house):
    await ramp(house, "freezer", "temperature", "°F", 12, 12)
    await ramp(house, "garten", "temperature", "°F", 70, 20)
    await house.start()

    assert await found(house) == [(DECLINE, "sensor.freezer")]
    (one,) = await house.check(DECLINE)
    assert one["title"] == "freezer has been drifting for weeks"
    assert " to 11." in one["detail"]


@pytest.mark.parametrize(
    ("other", "month", "count"), [("hall", 0.1, 1), ("hall", 2, 0), ("outdoor", 8, 0)]
)
async def test_a_room_that_follows_the_season_is_left_alone(house, other, month, count):
    await ramp(house, "study", "temperature", "°C", 23, 4)
    await ramp(house, other, "temperature", "°C", 20, month)
    await house.start()

    assert len(await found(house)) == count


async def test_three_of_a_class_are_dropped_and_four_in_all_are_one_finding(house):
    for n in range(3):
        await ramp(house, f"line_{n}", "voltage", "V", 12, -3)
    for n in range(2):
        await ramp(house, f"circuit_{n}", "pressure", "bar", 1, -0.8)
        await ramp(house, f"pump_{n}", "power", "W", 150, 50)
    await house.start()

    (one,) = await house.check(DECLINE)
    assert one["title"] == "Several sensors have been drifting for weeks"
    assert one["detail"].count("has moved steadily") == 4
    assert "line" not in one["detail"]
