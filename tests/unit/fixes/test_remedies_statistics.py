"""Correcting a meter's statistics."""

from datetime import timedelta
from itertools import accumulate

from homeassistant.components.recorder import get_instance, statistics
from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.step import ConflictError
from custom_components.brain.changes.adjustment import async_await_recorder
from custom_components.brain.findings.fix import Remedy

from .pressing import planned, prove, touched

METER = "sensor.grid"
START = dt_util.utcnow().replace(minute=0, second=0, microsecond=0) - timedelta(hours=70)
HOURS = [0.5] * 40 + [90000.25] + [0.5] * 9 + [-4000] + [0.5] * 9
SPIKE = START + timedelta(hours=40)
MINUTES = [0.0] * 5 + [90000.25] + [0.0] * 6
JUMP = {"start": SPIKE.isoformat(), "change": 90000.25, "to": 0}


@pytest.fixture
async def metered(recorder_mock, home):
    metadata = {"statistic_id": METER, "source": "recorder", "name": None, "has_sum": True}
    metadata |= {"mean_type": StatisticMeanType.NONE}
    metadata |= {"unit_of_measurement": "kWh", "unit_class": "energy"}
    for table, start, step, sums in (
        (Statistics, START, 60, accumulate(HOURS)),
        (StatisticsShortTerm, SPIKE - timedelta(minutes=5), 5, accumulate([20, *MINUTES])),
    ):
        rows = [
            {"start": start + timedelta(minutes=step * index), "sum": total}
            for index, total in enumerate(sums)
        ]
        recorder_mock.async_import_statistics(metadata, rows, table)
    # It is shown in another unit than it is kept in.
    home.hass.states.async_set(METER, "1", {"unit_of_measurement": "Wh", "friendly_name": "Grid"})
    await async_await_recorder(home.hass)
    await home.start()
    return home


async def changes(home):
    def read(period):
        query = (home.hass, START, None, {METER}, period, {"energy": "kWh"}, {"change"})
        return [row["change"] for row in statistics.statistics_during_period(*query)[METER]]

    recorder = get_instance(home.hass)
    return [await recorder.async_add_executor_job(read, period) for period in ("hour", "5minute")]


async def test_both_jumps_are_corrected_in_both_tables(metered):
    diff, (hours, minutes) = await prove(metered, "energy.spike", changes)

    assert hours == [change if change == 0.5 else 0 for change in HOURS]
    assert minutes == [20] + [0] * 12
    assert "--- statistics/Grid (sensor.grid)" in diff
    assert f"-{dt_util.as_local(SPIKE):%Y-%m-%d %H:%M}: 90000.25 kWh" in diff


async def test_it_is_never_done_twice_nor_over_a_persons_own_adjustment(metered):
    hass, arguments = metered.hass, {"statistic_id": METER, "jumps": [JUMP]}
    (step,) = await planned(metered, Remedy.CORRECT_STATISTIC, **arguments)
    assert touched(metered, [step]) == {METER}
    assert await step.inverse().async_rebase(hass) is None

    await (await step.async_rebase(hass)).async_apply(hass, Context())

    assert await step.async_rebase(hass) is None
    assert await planned(metered, Remedy.CORRECT_STATISTIC, **arguments) == []
    get_instance(hass).async_adjust_statistics(METER, SPIKE, 2, "kWh")
    with pytest.raises(ConflictError):
        await step.inverse().async_rebase(hass)


async def test_a_statistic_that_has_gone(metered):
    assert await planned(metered, Remedy.CORRECT_STATISTIC, statistic_id="a.b", jumps=[JUMP]) == []
