"""The report's figures, from a real recorder. The clocks went back in its week."""

from datetime import timedelta

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import (
    async_add_external_statistics,
    statistics_during_period,
)
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.house.recorder import async_in_recorder
from tests.unit.measurements.days import Days, local

FIRST, MIDDLE, LAST = (local(f"10-{day} 00:00") for day in (14, 21, 28))
HOUR = timedelta(hours=1)
HOURS = [FIRST + n * HOUR for n in range(-5, 14 * 24 + 9)]
CLASSES = {"kWh": "energy", "Wh": "energy", "m³": "volume", "EUR": None}


@pytest.fixture
async def meter(recorder_mock, home, freezer):
    """Return what adds a meter that counted this much an hour, in the week before and since."""
    await Days.begin(home, freezer)
    home.hass.config.currency = "EUR"
    await home.start(load=["energy"])

    async def add(name, before, since, unit="kWh", hours=HOURS):
        metadata = {"statistic_id": f"test:{name}", "source": "test", "name": None, "has_sum": True}
        metadata |= {"mean_type": StatisticMeanType.NONE, "unit_class": CLASSES[unit]}
        rows, total = [], 0
        for hour in hours:
            total += before if hour < MIDDLE else since
            rows.append({"start": hour, "sum": total})
        async_add_external_statistics(home.hass, metadata | {"unit_of_measurement": unit}, rows)
        await async_wait_recording_done(home.hass)
        return f"test:{name}"

    return add


async def set_up(hass, *sources, devices=()):
    manager = await async_get_manager(hass)
    manager.data = {"energy_sources": list(sources), "device_consumption": list(devices)}


def source(kind, meter, **more):
    return {"type": kind, "stat_energy_from": meter, **more}


async def test_the_figures_are_the_recorders(meter, hass, sh, home):
    grid = await meter("grid", 0.5, 0.6)
    await set_up(
        hass,
        source(
            "grid",
            grid,
            stat_cost=await meter("cost", 0.1, 0.25, "EUR"),
            stat_energy_to=await meter("export", 0, 0.1),
        ),
        source("solar", await meter("east", 100, 50, "Wh")),
        source("solar", await meter("west", 0.3, 0.15)),
        source("gas", await meter("gas", 0.1, 0.1, "m³")),
        devices=[
            {"stat_consumption": (circuit := await meter("kitchen", 0.3, 0.3))},
            {"stat_consumption": await meter("lamp", 0.01, 0.01)},
            {
                "stat_consumption": await meter("oven", 0.1, 0.2),
                "name": "Oven",
                "included_in_stat": circuit,
            },
        ],
    )

    report = await sh.json("brain weekly")

    used = {one["what"]: one for one in report["used"]}
    for field, period in (("total", (MIDDLE, LAST)), ("before", (FIRST, MIDDLE))):
        rows = await async_in_recorder(
            hass, statistics_during_period, hass, *period, {grid}, "hour", None, {"change"}
        )
        assert used["grid_import"][field] == pytest.approx(sum(r["change"] for r in rows[grid]))
    assert (report["first_day"], report["last_day"]) == ("2026-10-21", "2026-10-27")
    assert report["text"].splitlines() == [
        "Electricity used: 118 kWh, 22% less than the week before (151 kWh).",
        "Electricity from the grid: 101 kWh for 42.25 EUR, 21% more than the week before (84 kWh).",
        "Solar power: 33.8 kWh, 50% less than the week before (67.2 kWh).",
        "Fed into the grid: 16.9 kWh, after 0 kWh the week before.",
        "Gas: 16.9 m³, about as much as the week before (16.8 m³).",
        (
            "Of the metered devices, Oven used the most: 33.8 kWh, 101% more than the week before "
            "(16.8 kWh)."
        ),
    ]
    await hass.config.async_update(language="de")
    await home.settle()
    assert (
        "Strom aus dem Netz: 101 kWh für 42,25 EUR, 21 % mehr als in der Vorwoche (84 kWh)."
    ) in (await sh.json("brain weekly"))["text"]


async def test_what_was_not_observed_is_not_zero(meter, hass, sh):
    assert (await sh.json("brain weekly"))["used"] == []
    await set_up(
        hass,
        source("grid", await meter("grid", 1, 1, hours=HOURS[100:]), stat_cost="test:never"),
        source("solar", await meter("east", 1, 1)),
        source("solar", await meter("west", 1, 1, hours=HOURS[:250])),
        source("gas", await meter("daily", 2, 3, "m³", hours=HOURS[12::24])),
        source("water", await meter("backwards", 1, -1, "m³")),
        devices=[{"stat_consumption": "test:nothing"}],
    )

    assert (await sh.json("brain weekly"))["text"].splitlines() == [
        "Electricity from the grid: 169 kWh.",
        "Gas: 21 m³, 50% more than the week before (14 m³).",
    ]
