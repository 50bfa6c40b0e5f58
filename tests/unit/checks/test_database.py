"""The checks that read the recorder's database."""

from datetime import timedelta
from itertools import accumulate
from pathlib import Path
import shutil
from types import SimpleNamespace

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.db_schema import States, StatesMeta
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import insert, select

from custom_components.brain.findings.model import Status
from custom_components.brain.house.probes import disk

FROZEN, SPIKE, MISSING = "dev.frozen", "energy.spike", "energy.missing_stat"
ORPHANS, HOG, SIZE = "sys.orphaned_statistics", "sys.recorder_hog", "sys.recorder_size"
UNIT_CLASSES = {"°C": "temperature", "W": "power", "kWh": "energy", "Wh": "energy", "L": "volume"}
DAY = [0.25, 0.5, 0.25, 1.5] * 6


@pytest.fixture
async def house(recorder_mock, home):
    await home.start(load=["energy"])
    return home


def sensor(house, name, state, kind, unit, state_class="measurement", **more):
    about = {"device_class": kind, "unit_of_measurement": unit, "state_class": state_class}
    house.hass.states.async_set(f"sensor.{name}", state, about | more)


async def record(house, name, unit, rows, days_ago=0):
    """Import a row for each hour up to then. None is an hour with no row."""
    end = dt_util.utcnow().replace(minute=0, second=0, microsecond=0) - timedelta(days=days_ago)
    counts = "sum" in rows[0]
    about = {
        "statistic_id": f"sensor.{name}",
        "source": "recorder",
        "name": None,
        "has_sum": counts,
        "mean_type": StatisticMeanType.NONE if counts else StatisticMeanType.ARITHMETIC,
        "unit_class": UNIT_CLASSES.get(unit),
        "unit_of_measurement": unit,
    }
    hours = [
        {"start": end - timedelta(hours=len(rows) - n), **row} for n, row in enumerate(rows) if row
    ]
    async_import_statistics(house.hass, about, hours)
    await async_wait_recording_done(house.hass)


def steady(value, hours=121):
    return [{"mean": value, "min": value, "max": value}] * hours


def counted(changes):
    totals = accumulate(change or 0 for change in changes)
    return [None if c is None else {"sum": t} for c, t in zip(changes, totals, strict=True)]


async def test_with_no_recorder_they_are_skipped(home):
    await home.start()
    skipped = await home.skipped()
    reasons = {skipped[one] for one in (FROZEN, SPIKE, ORPHANS, HOG, SIZE)}
    assert reasons == {"The recorder integration is not in use."}


async def test_a_migrating_recorder_is_not_waited_for(house):
    assert await house.check(FROZEN, SPIKE, MISSING, ORPHANS, HOG, SIZE) == []
    get_instance(house.hass).migration_in_progress = True
    skipped = await house.skipped()
    get_instance(house.hass).migration_in_progress = False
    assert {skipped[one] for one in (FROZEN, MISSING)} == {"The recorder is busy."}


async def test_a_frozen_thermometer_in_fahrenheit(house):
    sensor(house, "loft", 68, "temperature", "°F")
    await record(house, "loft", "°C", steady(20))
    (found,) = await house.check(FROZEN)
    assert found["entity_id"] == "sensor.loft"
    assert "68 °F" in found["detail"]
    for state in (68.2, "unavailable"):
        sensor(house, "loft", state, "temperature", "°F")
        assert await house.check(FROZEN) == []


async def test_what_may_hold_still_is_not_frozen(house):
    for name, value, kind, unit, rows in (
        ("tariff", 0.3, "monetary", "EUR", steady(0.3)),
        ("target_temperature", 21, "temperature", "°C", steady(21)),
        ("vorlauf_solltemperatur", 45, "temperature", "°C", steady(45)),
        ("battery_size", 10, "energy_storage", "kWh", steady(10)),
        ("standby", 0.9, "power", "W", steady(0.9)),
        ("at_zero", 0, "temperature", "°C", steady(0)),
        ("new", 20, "temperature", "°C", steady(20, 72)),
        ("moved", 20, "temperature", "°C", steady(19, 40) + steady(20, 81)),
        ("control", 20, "temperature", "°C", steady(20)),
    ):
        sensor(house, name, value, kind, unit)
        await record(house, name, unit, rows)
    assert [one["entity_id"] for one in await house.check(FROZEN)] == ["sensor.control"]


async def test_more_than_five_frozen_are_one_finding(house):
    for number in range(6):
        assert len(await house.check(FROZEN)) == number
        sensor(house, f"room_{number}", 20, "temperature", "°C")
        await record(house, f"room_{number}", "°C", steady(20))
    (found,) = await house.check(FROZEN)
    assert len(found["entities"]) == 6


def jumps(house):
    (fix,) = (
        one.report.fix
        for one in house.runtime.findings.with_status(Status.OPEN)
        if one.source == f"check:{SPIKE}"
    )
    return fix.arguments["jumps"]


async def test_a_reading_counted_twice_is_corrected_to_what_was_used(house):
    rows = counted([*DAY, *DAY, 5000.5, *DAY])
    rows[47]["state"], rows[48]["state"] = 5000, 5000.5
    await record(house, "grid", "kWh", rows)
    assert len(await house.check(SPIKE)) == 1
    (jump,) = jumps(house)
    assert (jump["change"], jump["to"]) == (5000.5, 0.5)
    start = dt_util.parse_datetime(jump["start"])
    get_instance(house.hass).async_adjust_statistics("sensor.grid", start, -5000, "kWh")
    await async_wait_recording_done(house.hass)
    assert await house.check(SPIKE) == []


async def test_a_fall_and_its_return_are_both_jumps(house):
    await record(house, "water", "L", counted([*[40] * 30, -900_000, 900_000, 40]))
    assert len(await house.check(SPIKE)) == 1
    assert [(one["change"], one["to"]) for one in jumps(house)] == [(-900_000, 0), (900_000, 0)]


async def test_what_is_large_but_plausible_is_no_spike(house):
    for name, unit, changes in (
        ("outage", "kWh", [*DAY, *DAY, *[None] * 400, 260, *DAY]),
        ("offline", "kWh", [*DAY, *DAY, *[0] * 200, 130]),
        ("long_gone", "kWh", [0, 0, 3000, *DAY, *DAY]),
        ("car", "kWh", [*DAY, *DAY, 22, 22, 85]),
        ("monthly", "kWh", [0, 310, *[None] * 600, 290]),
        ("watt_hours", "Wh", [*[5] * 48, 3000]),
        ("factory", "kWh", [*[150] * 48, 900]),
    ):
        await record(house, name, unit, counted(changes))
    assert await house.check(SPIKE) == []


async def show_on_dashboard(house, *ids):
    manager = await async_get_manager(house.hass)
    await manager.async_update({"device_consumption": [{"stat_consumption": one} for one in ids]})


async def test_what_the_energy_dashboard_cannot_use(house):
    sensor(house, "new", 1, "energy", "kWh", "total_increasing")
    sensor(house, "away", "unavailable", "energy", "kWh", "total_increasing")
    await show_on_dashboard(house, "sensor.new", "sensor.away")
    assert await house.check(MISSING) == []
    sensor(house, "watts", 1, "power", "W")
    sensor(house, "litres", 1, "energy", "L", "total")
    await show_on_dashboard(house, "sensor.gone", "supplier:gas", "sensor.watts", "sensor.litres")
    (found,) = await house.check(MISSING)
    assert found["missing"] == ["sensor.gone", "supplier:gas"]
    assert found["entities"] == ["sensor.litres", "sensor.watts"]


async def test_statistics_whose_entity_is_gone(house):
    sensor(house, "alive", 20, "temperature", "°C")
    er.async_get(house.hass).async_get_or_create(
        "sensor", "hub", "1", suggested_object_id="off", disabled_by=er.RegistryEntryDisabler.USER
    )
    await show_on_dashboard(house, "sensor.old_meter")
    for name in ("alive", "off", "old_meter"):
        await record(house, name, "°C", steady(20, 2), days_ago=30)
    await record(house, "just_away", "°C", steady(20, 2), days_ago=2)
    assert await house.check(ORPHANS) == []
    await record(house, "aquarium", "°C", steady(20, 2), days_ago=30)
    (found,) = await house.check(ORPHANS)
    assert "added to sensor.aquarium for" in found["detail"]


@pytest.mark.parametrize(
    ("seconds", "sharing", "hog"), [(1, 1, True), (10, 1, False), (0.1, 12, False)]
)
async def test_an_entity_that_writes_most_rows(house, seconds, sharing, hog):
    ids = [f"sensor.busy_{number}" for number in range(sharing)]
    house.add_states(*ids)
    await async_wait_recording_done(house.hass)

    def write():
        now = dt_util.utcnow().timestamp()
        with session_scope(hass=house.hass) as session:
            named = select(StatesMeta.metadata_id).where(StatesMeta.entity_id.in_(ids))
            keys = session.scalars(named).all()
            rows = [
                {"metadata_id": keys[n % sharing], "last_updated_ts": now - n * seconds}
                for n in range(21_000)
            ]
            session.execute(insert(States), rows)

    await get_instance(house.hass).async_add_executor_job(write)
    assert [one["entities"] for one in await house.check(HOG)] == [ids] * hog


@pytest.mark.parametrize("persistent_database", [True])
async def test_a_large_database(house, recorder_db_url, monkeypatch):
    space = SimpleNamespace(free=2**40, total=2**41)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: space)
    assert await house.check(SIZE) == []
    file = Path(recorder_db_url.removeprefix("sqlite:///"))
    with (damaged := Path(f"{file}.corrupt.2026-01-01")).open("wb") as stream:
        stream.truncate(2**31)
    (found,) = await house.check(SIZE)
    assert "take up 2.0 GB" in found["detail"]

    damaged.unlink()
    monkeypatch.setattr(disk, "GIGABYTE", file.stat().st_size // 2)
    assert [one["severity"] for one in await house.check(SIZE)] == ["info"]
    space.free = 1
    assert [one["severity"] for one in await house.check(SIZE)] == ["warning"]
