"""Actions that fill the recorder's statistics, and time the nightly pass and its bare queries."""

from dataclasses import dataclass, field
from datetime import timedelta
import gc
from itertools import batched
from time import process_time
from typing import Any, Literal

from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import (
    STATISTIC_UNIT_TO_UNIT_CONVERTER,
    async_import_statistics,
    get_metadata,
    statistics_during_period,
)
from homeassistant.config_entries import SOURCE_USER
from homeassistant.core import HomeAssistant, ServiceCall, State, SupportsResponse, callback
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy import insert

from .means import DAY, FIVE_MINUTES, HOUR, OUTDOOR, is_appliance, means
from .timing import timed

SHORT_TERM_DAYS = 10
ROWS_PER_QUERY = 8000
"""Batches are quicker than one query for all, so this is the harder yardstick."""


@callback
def async_register_nightly(hass: HomeAssistant, domain: str) -> None:
    """Register `fill_statistics`, `bare_queries` and `nightly_pass`."""
    bench = _Bench(hass)
    hass.services.async_register(domain, "fill_statistics", bench.async_fill)
    for name, handler in (("bare_queries", bench.async_bare), ("nightly_pass", bench.async_pass)):
        hass.services.async_register(domain, name, handler, None, SupportsResponse.ONLY)


@dataclass(slots=True)
class _Bench:
    hass: HomeAssistant
    days: int = 0
    sensors: list[State] = field(default_factory=list)

    async def async_fill(self, call: ServiceCall) -> None:
        """Give some sensors a past, and then install brAIn."""
        hass, recorder = self.hass, get_instance(self.hass)
        celsius = {"device_class": "temperature", "unit_of_measurement": "°C"}
        hass.states.async_set(OUTDOOR, "5", celsius | {"state_class": "measurement"})
        measured = [
            state
            for state in hass.states.async_all("sensor")
            if state.attributes.get("state_class") == "measurement"
            and state.attributes["device_class"] != "battery"
        ]
        measured.sort(key=lambda state: state.entity_id != OUTDOOR)
        self.days, self.sensors = call.data["days"], measured[: call.data["sensors"]]
        for state in self.sensors:
            _async_introduce(hass, state)
        await recorder.async_block_till_done()
        await recorder.async_add_executor_job(self._fill)
        form = await hass.config_entries.flow.async_init("brain", context={"source": SOURCE_USER})
        await hass.config_entries.flow.async_configure(form["flow_id"], {})

    async def async_bare(self, _: ServiceCall) -> dict[str, Any]:
        """Time reading the rows that the pass needs, and doing nothing with them."""
        began = process_time()
        async with timed(watch=False) as figures:
            rows = await get_instance(self.hass).async_add_executor_job(self._read_all)
        figures["cpu_ms"] = (process_time() - began) * 1000
        # These large batches bring a full collection nearer, which is not the pass's doing.
        gc.collect()
        return figures | {"rows": rows}

    async def async_pass(self, call: ServiceCall) -> dict[str, Any]:
        """Time the pass. The checks that it sets off come after it."""
        runtime = self.hass.config_entries.async_entries("brain")[0].runtime_data
        await runtime.scheduler.async_join("measurements")
        began = process_time()
        async with timed(watch=call.data["watch"]) as figures:
            await runtime.scheduler.async_run("measurements")
        figures["cpu_ms"] = (process_time() - began) * 1000
        await runtime.scheduler.async_join("checks")
        standings = runtime.house.measurements.standings()
        return figures | {"ready": {one.name: one.ready for one in standings if one.ready}}

    def _fill(self) -> None:
        known, now = get_metadata(self.hass), int(dt_util.utcnow().timestamp())
        end = now // HOUR * HOUR - HOUR
        hourly = (Statistics, range(end - self.days * DAY, end, HOUR))
        brief = (StatisticsShortTerm, range(end - SHORT_TERM_DAYS * DAY, end, FIVE_MINUTES))
        for state in self.sensors:
            key = known[state.entity_id][0]
            for table, starts in (hourly, brief) if is_appliance(state) else (hourly,):
                rows = [
                    {"metadata_id": key, "start_ts": at, "mean": mean, "min": mean, "max": mean}
                    for at, mean in means(state, starts)
                ]
                with session_scope(hass=self.hass) as session:
                    session.connection().execute(insert(table), rows)

    def _read_all(self) -> int:
        appliances = list(filter(is_appliance, self.sensors))
        hourly = self._read(self.sensors, self.days, "hour", HOUR)
        return hourly + self._read(appliances, SHORT_TERM_DAYS, "5minute", FIVE_MINUTES)

    def _read(
        self, sensors: list[State], days: int, period: Literal["hour", "5minute"], seconds: int
    ) -> int:
        start, rows = dt_util.utcnow() - timedelta(days, hours=2), 0
        for batch in batched(sensors, ROWS_PER_QUERY * seconds // (days * DAY), strict=False):
            wanted = {state.entity_id for state in batch}
            found = statistics_during_period(self.hass, start, None, wanted, period, None, {"mean"})
            rows += sum(map(len, found.values()))
        return rows


@callback
def _async_introduce(hass: HomeAssistant, state: State) -> None:
    unit = state.attributes["unit_of_measurement"]
    converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
    async_import_statistics(
        hass,
        {
            "statistic_id": state.entity_id,
            "source": "recorder",
            "name": None,
            "has_sum": False,
            "mean_type": StatisticMeanType.ARITHMETIC,
            "unit_class": converter.UNIT_CLASS if converter else None,
            "unit_of_measurement": unit,
        },
        [],
    )
