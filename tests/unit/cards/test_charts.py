"""Declared charts, against the real recorder."""

from datetime import datetime, timedelta

from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_add_external_statistics
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.base.errors import BrainError
from custom_components.brain.features.cards.categories import Category
from custom_components.brain.features.cards.charts.buckets import edges_of
from custom_components.brain.features.cards.charts.chart import Chart
from custom_components.brain.features.cards.charts.checking import async_check_chart
from custom_components.brain.features.cards.charts.drawing import async_draw
from custom_components.brain.features.cards.making.gathering import async_gather
from custom_components.brain.features.cards.model import Card
from custom_components.brain.house.house import House
from tests.support.cards import chart, series
from tests.unit.measurements.recorded import generate, sensor

ROOM, DAMP, GAS, DAILY = "sensor.room", "sensor.damp", "supplier:gas", "supplier:daily"


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=dt_util.get_default_time_zone())


@pytest.fixture
async def house(recorder_mock, hass, freezer):
    """Hold the days around the Sunday of 25 hours. Nothing is recorded on the Saturday."""
    await hass.config.async_set_time_zone("Europe/Berlin")
    freezer.move_to(local("2027-11-01 12:30"))
    rows = generate(lambda at: None if at.day == 30 else at.day + at.hour % 2, 4)
    await sensor(hass, ROOM, "temperature", "°C", rows)
    await sensor(hass, DAMP, "humidity", "%", rows)
    about = {"statistic_id": GAS, "source": "supplier", "name": None, "has_sum": True}
    about |= {"mean_type": StatisticMeanType.NONE, "unit_class": "volume"}
    hours = enumerate(generate(lambda _: 0, 4))
    sums = [{"start": dt_util.utc_from_timestamp(at), "sum": 2 * n} for n, (at, _) in hours]
    async_add_external_statistics(hass, about | {"unit_of_measurement": "m³"}, sums)
    about |= {"statistic_id": DAILY, "unit_of_measurement": "m³"}
    async_add_external_statistics(hass, about, sums[::24])
    await async_wait_recording_done(hass)
    return hass


async def drawn(hass, *rows, **more):
    await async_wait_recording_done(hass)
    drawing = await async_draw(hass, Chart.from_stored(chart(*rows, **more)), dt_util.utcnow())
    return [(one.unit, one.values) for one in drawing.series]


async def test_statistics_by_the_days_of_the_house(house):
    rows = series(ROOM), series(ROOM, "max"), series(GAS, "change")

    assert await drawn(house, *rows, days=4) == [
        ("°C", [29.5, None, 31.48, 1.5]),
        ("°C", [30, None, 32, 2]),
        ("m³", [48, 48, 50, 24]),
    ]
    assert await drawn(house, *rows[1:], days=4, kind="totals") == [("°C", [32]), ("m³", [170])]
    assert await drawn(house, rows[2], days=2, bucket="month") == [("m³", [166, 24])]
    assert await drawn(house, rows[2], days=2, bucket="week") == [("m³", [166, 24])]


async def test_the_total_of_a_meter_with_one_row_a_day_is_the_sum_of_its_bars(house):
    daily = series(DAILY, "change")

    assert await drawn(house, daily, days=3, kind="bar") == [("m³", [48, 48, None])]
    assert await drawn(house, daily, days=3, kind="totals") == [("m³", [96])]


async def test_a_total_says_since_when_it_counts(house, freezer):
    house.states.async_set("light.porch", "on")
    freezer.tick(3600)
    await async_wait_recording_done(house)
    both = chart(series("light.porch", "hours", state="on"), series(ROOM), kind="totals", days=31)

    drawing = await async_draw(house, Chart.from_stored(both), dt_util.utcnow())

    since = [local("2027-11-01 12:30").timestamp(), local("2027-10-28 00:00").timestamp()]
    assert [one.since for one in drawing.series] == since


async def test_states_are_weighed_by_time_and_an_outage_is_no_zero(house, freezer):
    for moment, door, level in (
        ("02 18:00", "off", "10"),
        ("02 22:00", "on", "40"),
        ("03 01:00", "unavailable", "unavailable"),
        ("03 02:00", "on", "7"),
        ("03 02:30", "unavailable", "unavailable"),
        ("05 06:00", "off", "4"),
    ):
        freezer.move_to(local(f"2027-11-{moment}"))
        house.states.async_set("binary_sensor.door", door)
        house.states.async_set("input_number.level", level, {"unit_of_measurement": "cm"})
        attributes = {} if level == "unavailable" else {"current_temperature": float(level)}
        house.states.async_set("climate.hall", "heat", attributes)
        await async_wait_recording_done(house)
    freezer.tick(timedelta(hours=1))

    assert await drawn(
        house,
        series("binary_sensor.door", "hours", state="on"),
        series("binary_sensor.door", "count", state="on"),
        series("input_number.level"),
        series("climate.hall", "min", attribute="current_temperature"),
        days=5,
    ) == [
        ("h", [None, 2, 1.5, None, 0]),
        ("", [None, 1, 0, None, 0]),
        ("cm", [None, 20, 29, None, 4]),
        ("°C", [None, 10, 7, None, 4]),
    ]


async def test_a_chart_that_cannot_be_drawn_as_declared_is_refused(house, freezer):
    house.states.async_set("sensor.word", "rain")
    house.states.async_set("binary_sensor.door", "off")
    freezer.tick(60)
    await async_wait_recording_done(house)

    async def verdict(*rows, **more):
        try:
            await async_check_chart(house, Chart.from_stored(chart(*rows, **more)))
        except BrainError as error:
            return error.translation_key.removeprefix("card_chart_")
        return "drawn"

    assert await verdict(series(ROOM), series(DAMP), days=366) == "drawn"
    assert await verdict(series(ROOM), series(DAMP), kind="bar") == "units"
    assert await verdict(series(ROOM), series(DAMP), series(GAS, "change")) == "units"
    assert await verdict(series(ROOM), days=32, bucket="hour") == "too_fine"
    assert await verdict(series(ROOM, "change")) == "not_kept"
    assert await verdict(series(GAS)) == "not_kept"
    assert await verdict(series("sensor.word", "hours")) == "not_kept"
    assert await verdict(series("sensor.word", "hours", state="rain"), days=32) == "not_kept"
    assert await verdict(series("sensor.word")) == "empty"
    assert await verdict(series("binary_sensor.door", "hours", state="on")) == "drawn"
    assert await verdict(series("binary_sensor.door", "hours", state="open")) == "no_such_state"


@pytest.mark.parametrize(("bucket", "count"), [("5minute", 288), ("hour", 24), ("day", 1)])
def test_a_day_has_its_number_of_points(bucket, count):
    for moment in ("2027-03-01 10:00", "2027-03-01 10:07"):
        edges = edges_of(Chart.from_stored(chart(days=1, bucket=bucket)), local(moment))
        assert len(edges) - 1 == count


async def test_a_summary_has_the_days_and_a_map_has_not(house):
    house.states.async_set("person.a", "home", {"latitude": 52.5})
    glance, card = House(house).async_glance(), Card(id="a", name="a", category=Category.CLIMATE)

    summary = await async_gather(house, glance, card, 2)

    assert [(row["id"], row["values"]) for row in summary["by_day"]] == [
        (DAMP, [31.48, 1.5]),
        (ROOM, [31.48, 1.5]),
    ]
    assert list(map(str, summary["dates"])) == ["2027-10-31", "2027-11-01"]
    overview = await async_gather(house, glance, Card(id="a", name="a"), None)
    assert overview["likely_entities"] == [{"id": "person.a", "name": "a", "state": "home"}]
    assert "by_day" not in overview
