from datetime import timedelta

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_add_external_statistics
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from .reader import VOICE, read


@pytest.fixture
async def house(recorder_mock, home):
    await home.start(load=["logbook", "energy"])
    return home


def record(home, entity_id, states, apart):
    first = dt_util.utcnow().timestamp() - len(states) * apart
    for number, state in enumerate(states):
        home.hass.states.async_set(entity_id, state, timestamp=first + number * apart)


async def add_meter(home, statistic_id, unit, unit_class, hourly):
    """Count steadily through the three days before today."""
    first = dt_util.start_of_local_day() - timedelta(days=3)
    metadata = {"statistic_id": statistic_id, "source": "grid", "name": None, "has_sum": True}
    metadata |= {"mean_type": StatisticMeanType.NONE, "unit_class": unit_class}
    rows = [{"start": first + timedelta(hours=n), "sum": hourly * (n + 1)} for n in range(72)]
    async_add_external_statistics(home.hass, metadata | {"unit_of_measurement": unit}, rows)
    await async_wait_recording_done(home.hass)


async def test_thinning_keeps_the_peaks_and_an_outage(house):
    readings = [str(20 + number % 7) for number in range(400)]
    readings[123], readings[234], readings[345] = "99.5", "unavailable", "-3"
    record(house, "sensor.a", readings, 60)

    result = await read(house, "get_history", entity_id="sensor.a")

    shown = [state for _, state in result["history"]]
    assert (result["min"][1], result["max"][1], result["recorded"]) == ("-3", "99.5", 400)
    assert {"99.5", "unavailable", "-3"} <= set(shown)
    assert (shown[0], "next_offset" in result) == (readings[-1], False)
    assert len(shown) < 150


async def test_other_states_are_timed_within_the_hours_asked_for(house):
    record(house, "light.a", ["on", "off", "on", "off"], 2400)

    day = await read(house, "get_history", entity_id="light.a")
    hour = await read(house, "get_history", entity_id="light.a", hours=1)

    assert [state for _, state in day["history"]] == ["off", "on", "off", "on"]
    assert dict(day["seconds_in"])["on"] == 4800
    assert hour["total"] < day["total"]


async def test_the_logbook_gives_the_newest_fifty(house):
    record(house, "sensor.mode", [f"mode{number}" for number in range(70)], 600)

    result = await read(house, "get_logbook", entity_id="sensor.mode")

    assert [one["state"] for one in result["entries"]] == [f"mode{n}" for n in range(69, 19, -1)]
    assert "older" in result["note"]


async def test_statistics_without_an_entity_are_for_the_whole_house(house):
    await add_meter(house, "grid:import", "kWh", "energy", 0.5)

    result = await read(house, "get_statistics", entity_id="grid:import")

    assert [day["change"] for day in result["statistics"]] == [12, 12, 12]
    assert (result["total_change"], result["unit"]) == (36, "kWh")
    assert "no such entity" in await read(house, "get_statistics", VOICE, entity_id="grid:import")
    assert "get_history" in await read(house, "get_statistics", entity_id="sensor.none")


async def test_energy_totals_are_in_one_unit_with_their_cost(house):
    assert "not set up" in await read(house, "get_energy")
    await add_meter(house, "grid:import", "kWh", "energy", 0.5)
    await add_meter(house, "grid:cost", "EUR", None, 0.25)
    await add_meter(house, "grid:oven", "Wh", "energy", 100)
    grid = {"type": "grid", "stat_energy_from": "grid:import", "stat_cost": "grid:cost"}
    grid |= {"stat_energy_to": "grid:export", "stat_compensation": None}
    (await async_get_manager(house.hass)).data = {
        "energy_sources": [grid],
        "device_consumption": [{"stat_consumption": "grid:oven"}],
    }
    today = dt_util.now().date()
    yesterday = str(today - timedelta(days=1))

    assert (await read(house, "get_energy", start=yesterday, end=str(today)))["meters"] == [
        {"role": "grid_import", "id": "grid:import", "total": 12, "unit": "kWh", "cost": 6},
        {"role": "grid_export", "id": "grid:export", "total": "no data"},
        {"role": "device", "id": "grid:oven", "total": 2.4, "unit": "kWh"},
    ]
    assert "after the start" in await read(house, "get_energy", start=yesterday, end=yesterday)
    assert "Write a time" in await read(house, "get_energy", start="last week")
