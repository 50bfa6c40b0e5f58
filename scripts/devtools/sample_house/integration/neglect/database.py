"""A database that has been running for years, and the meters in it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
import time

from homeassistant.components.energy.data import EnergyPreferencesUpdate, async_get_manager
from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import States, StatesMeta
from homeassistant.components.recorder.models import StatisticData, StatisticMeanType
from homeassistant.components.recorder.statistics import (
    async_add_external_statistics,
    async_import_statistics,
)
from homeassistant.components.recorder.tasks import RecorderTask, SynchronizeTask
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from sqlalchemy import insert, select

from .plant import plant

DAMAGED_DATABASE_BYTES = 1400 * 1024**2
CHATTER_ROWS = 24_000


@plant("sys.recorder_size")
async def damaged_database(hass: HomeAssistant) -> str:
    """Leave a database that was set aside. The file is sparse, and takes no room."""

    def write() -> None:
        with Path(hass.config.path("home-assistant_v2.db.corrupt.2025-03-09")).open("wb") as file:
            file.truncate(DAMAGED_DATABASE_BYTES)

    await hass.async_add_executor_job(write)
    return "1.4 GB"


@dataclass(slots=True)
class _Chatter(RecorderTask):
    """Writes the past of an entity that reported every second."""

    entity_id: str

    def run(self, instance: Recorder) -> None:
        start = time.time() - CHATTER_ROWS
        with session_scope(session=instance.get_session()) as session:
            named = select(StatesMeta.metadata_id).where(StatesMeta.entity_id == self.entity_id)
            key = session.scalar(named)
            rows = [
                {"metadata_id": key, "state": str(-60 - n % 7), "last_updated_ts": start + n}
                for n in range(CHATTER_ROWS)
            ]
            session.execute(insert(States), rows)


@plant("sys.recorder_hog")
async def chattering_sensor(hass: HomeAssistant) -> str:
    """Add a sensor that has reported every second for hours."""
    entity_id = "sensor.doorbell_wifi_signal"
    about = {"friendly_name": "Doorbell Wi-Fi signal", "unit_of_measurement": "dBm"}
    hass.states.async_set(entity_id, "-63", about)
    await asyncio.sleep(0)
    get_instance(hass).queue_task(_Chatter(entity_id))
    await _async_written(hass)
    return entity_id


@plant("sys.orphaned_statistics")
async def statistics_left_behind(hass: HomeAssistant) -> str:
    """Keep the statistics of a thermometer that went two months ago."""
    entity_id = "sensor.aquarium_temperature"
    hours = _hours(24, ago=timedelta(days=60))
    rows = [StatisticData(start=hour, mean=25, min=24.6, max=25.3) for hour in hours]
    await _async_import(hass, entity_id, "temperature", "°C", rows)
    return entity_id


@plant("dev.frozen")
async def stuck_thermometer(hass: HomeAssistant) -> str:
    """Add a thermometer that has read the same for a week."""
    entity_id, name, reading = "sensor.loft_temperature", "Loft temperature", 14.2
    about = {"device_class": "temperature", "state_class": "measurement", "friendly_name": name}
    hass.states.async_set(entity_id, str(reading), about | {"unit_of_measurement": "°C"})
    rows = [StatisticData(start=h, mean=reading, min=reading, max=reading) for h in _hours(7 * 24)]
    await _async_import(hass, entity_id, "temperature", "°C", rows)
    return name


@plant("energy.spike")
async def meter_that_dipped(hass: HomeAssistant) -> str:
    """Add a meter that read zero for a moment, so that its whole reading was counted again."""
    statistic_id, name = "heat_pump:energy", "Heat pump energy"
    reading, total, rows = 4180.0, 0.0, []
    for number, hour in enumerate(_hours(7 * 24)):
        used = 0.25 + number % 4 / 4
        reading += used
        total += reading if number == 4 * 24 else used
        rows.append(StatisticData(start=hour, state=reading, sum=total))
    await _async_import(hass, statistic_id, "energy", "kWh", rows, name=name)
    return name


@plant("energy.missing_stat")
async def replaced_plug(hass: HomeAssistant) -> str:
    """Set the energy dashboard up, with a plug that the house no longer has."""
    gone = "sensor.tumble_dryer_energy"
    await async_setup_component(hass, "energy", {})
    manager = await async_get_manager(hass)
    preferences = manager.default_preferences()
    preferences["device_consumption"] = [
        {"stat_consumption": meter} for meter in ("sensor.dishwasher_energy", gone)
    ]
    await manager.async_update(EnergyPreferencesUpdate(**preferences))
    return gone


def _hours(count: int, ago: timedelta = timedelta(hours=1)) -> list[datetime]:
    """Return past hours. The recorder may be about to write the last one itself."""
    end = (dt_util.utcnow() - ago).replace(minute=0, second=0, microsecond=0)
    return [end - timedelta(hours=back) for back in range(count, 0, -1)]


async def _async_import(
    hass: HomeAssistant,
    statistic_id: str,
    unit_class: str,
    unit: str,
    rows: Sequence[StatisticData],
    *,
    name: str | None = None,
) -> None:
    counts = "sum" in rows[0]
    source, external, _ = statistic_id.partition(":")
    (async_add_external_statistics if external else async_import_statistics)(
        hass,
        {
            "statistic_id": statistic_id,
            "source": source if external else "recorder",
            "name": name,
            "has_sum": counts,
            "mean_type": StatisticMeanType.NONE if counts else StatisticMeanType.ARITHMETIC,
            "unit_class": unit_class,
            "unit_of_measurement": unit,
        },
        rows,
    )
    await _async_written(hass)


async def _async_written(hass: HomeAssistant) -> None:
    done = hass.loop.create_future()
    get_instance(hass).queue_task(SynchronizeTask(done))
    await done
