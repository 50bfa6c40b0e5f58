from functools import partial

from homeassistant.components.recorder import get_instance, statistics
from homeassistant.util import dt as dt_util
import pytest
import voluptuous as vol

from .storage import start_storage

TOOL = "import_statistics"


def at(hour):
    return f"2026-01-01T{hour:02}:00:00+00:00"


def meter(*hours, statistic_id="meter:gas", factor=1, **more):
    stats = [{"start": at(hour), "sum": hour * factor, "last_reset": at(0)} for hour in hours]
    return {"statistic_id": statistic_id, "has_mean": False, "has_sum": True, "stats": stats} | more


@pytest.fixture
async def house(recorder_mock, home):
    return await start_storage(home)


async def stored(house, statistic_id="meter:gas", column="sum"):
    since = dt_util.parse_datetime(at(0))
    query = (house.hass, since, None, {statistic_id}, "hour", None, {column})
    rows = await get_instance(house.hass).async_add_executor_job(
        statistics.statistics_during_period, *query
    )
    return [row[column] for row in rows.get(statistic_id, [])]


async def metadata(house, statistic_id):
    read = partial(statistics.get_metadata, house.hass, statistic_ids={statistic_id})
    return (await get_instance(house.hass).async_add_executor_job(read))[statistic_id][1]


@pytest.mark.parametrize(("wanted", "source"), [("meter:gas", "meter"), ("sensor.gas", "recorder")])
async def test_import_statistics(house, wanted, source):
    data = meter(1, 2, statistic_id=wanted, unit_of_measurement="kWh", name="Gas")
    assert (await house.use(TOOL, **data))["dry_run"] is True
    assert await stored(house, wanted) == []

    dry, done = await house.prove(TOOL, undoable=False, **data)

    both = {"window_start": at(1), "window_end": at(3), "note": done["note"]}
    assert dry == both | {"rows_to_import": 2, "existing_rows_in_window": 0}
    assert done == both | {"rows_imported": 2}
    assert "cannot be undone" in done["note"]
    assert await stored(house, wanted) == [1, 2]
    about = await metadata(house, wanted)
    assert (about["source"], about["name"], about["unit_class"]) == (source, "Gas", "energy")


async def test_a_second_import_replaces_rows_and_keeps_the_description(house):
    await house.use(TOOL, dry_run=False, **meter(1, 2, 3, 4, unit_of_measurement="kWh", name="Gas"))
    before = await metadata(house, "meter:gas")

    dry, _ = await house.prove(TOOL, undoable=False, **meter(1, 3, factor=10))

    assert dry["existing_rows_in_window"] == 3
    assert dry["note"].endswith("replaces: 2.")
    assert await stored(house) == [10, 2, 30, 4]
    assert await metadata(house, "meter:gas") == before


async def test_means_take_the_entitys_unit_and_the_houses_time_zone(house):
    house.hass.states.async_set("sensor.attic", "3", {"unit_of_measurement": "°C"})
    row = {"start": "2026-01-01 00:00:00", "mean": 2, "min": 1, "max": None}
    data = {"statistic_id": "sensor.attic", "has_mean": True, "has_sum": False, "stats": row}

    done = await house.use(TOOL, dry_run=False, **data)

    assert done["window_start"] == at(8)
    assert await stored(house, "sensor.attic", "mean") == [2]
    assert (await metadata(house, "sensor.attic"))["unit_of_measurement"] == "°C"


@pytest.mark.parametrize(
    ("key", "data"),
    [
        ("invalid_statistic_id", meter(2, statistic_id="gas")),
        ("invalid_statistic_start", meter(2, 2)),
        ("invalid_statistic_start", meter(stats=[{"start": at(2)}, {"start": "2026-01-01 03:30"}])),
        ("statistic_differs", meter(2, unit_of_measurement="Wh")),
        ("statistic_differs", meter(2, has_mean=True)),
    ],
)
async def test_bad_imports_write_nothing(house, key, data):
    await house.use(TOOL, dry_run=False, **meter(1, unit_of_measurement="kWh"))

    await house.refused(key, TOOL, **data)

    assert await stored(house) == [1]


async def test_a_value_must_be_a_number(house):
    with pytest.raises(vol.Invalid, match="sum"):
        await house.use(TOOL, **meter(stats=[{"start": at(1), "sum": "nan"}]))


async def test_without_a_recorder(home):
    house = await start_storage(home)

    await house.refused("needs_integration", TOOL, **meter(1))
