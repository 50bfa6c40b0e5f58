"""Puts generated statistics into the real recorder, quickly."""

from datetime import timedelta

from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import (
    STATISTIC_UNIT_TO_UNIT_CONVERTER,
    async_import_statistics,
    get_metadata,
)
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import insert

HOUR, FIVE_MINUTES = 3600, 300


def generate(value_at, days, step=HOUR, end=None):
    """Return (timestamp, mean) for each whole period up to `end`, by default now.

    `value_at` gets the period's start on the house's clock, and gives None for a gap.
    """
    last = int((end or dt_util.utcnow()).timestamp()) // step * step
    starts = range(last - int(timedelta(days).total_seconds()) // step * step, last, step)
    rows = ((at, value_at(dt_util.as_local(dt_util.utc_from_timestamp(at)))) for at in starts)
    return [(float(at), float(value)) for at, value in rows if value is not None]


def show(hass, entity_id, state, device_class, unit, **more):
    """Give a measurement sensor its state."""
    about = {"device_class": device_class, "unit_of_measurement": unit}
    attributes = {"state_class": "measurement"} | {k: v for k, v in about.items() if v} | more
    hass.states.async_set(entity_id, str(state), attributes)


async def record(hass, entity_id, unit, rows, step=HOUR):
    """Store (timestamp, mean) rows as hourly or 5-minute statistics. Call it again to add more."""
    converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
    about = {
        "statistic_id": entity_id,
        "source": "recorder",
        "name": None,
        "has_sum": False,
        "mean_type": StatisticMeanType.ARITHMETIC,
        "unit_class": converter and converter.UNIT_CLASS,
        "unit_of_measurement": unit,
    }
    async_import_statistics(hass, about, [])
    await async_wait_recording_done(hass)
    table = Statistics if step == HOUR else StatisticsShortTerm
    await get_instance(hass).async_add_executor_job(_insert, hass, entity_id, table, rows)


async def sensor(hass, entity_id, device_class, unit, rows, step=HOUR, **more):
    """Record the rows, and show the last of them as the state."""
    show(hass, entity_id, round(rows[-1][1], 2), device_class, unit, **more)
    await record(hass, entity_id, unit, rows, step)


def _insert(hass, entity_id, table, rows):
    key = get_metadata(hass, statistic_ids={entity_id})[entity_id][0]
    values = [
        {"metadata_id": key, "created_ts": at, "start_ts": at, "mean": v, "min": v, "max": v}
        for at, v in rows
    ]
    if values:
        with session_scope(hass=hass) as session:
            session.connection().execute(insert(table), values)
