"""Trends: where each sensor's level is heading, and when each battery will be empty."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import PERCENTAGE

from ...history import Change
from ...snapshot import Snapshot
from ..drain import drain_of
from ..drift import Trend, daily_levels, trend_of
from ..measurement import Measurement, Result, measurement
from ..scales import is_measurement, measured_units, unit_of
from ..sources import HOURLY_DAYS, Sources
from ..statistics import Series, async_means
from ..week import Days

BATTERY_DAYS = 60
FULL_ENOUGH = 75
"""Ten days' loss that leaves more than this cannot empty a battery in three weeks."""
SILENT_AFTER = timedelta(days=3)
"""A line that ends longer ago says nothing about today."""

_FIELDS = [field.name for field in fields(Trend)]


@measurement
class Trends(Measurement[Trend]):
    """By entity id. Only a battery's has an `empty_at`."""

    name = "trends"
    needs_days = 14

    async def async_measure(self, sources: Sources, earlier: Result[Trend] | None) -> Result[Trend]:
        """Fit a month of each sensor's days, and two months of each battery's."""
        hass, house, run = sources.hass, sources.house, sources.hass.async_add_executor_job
        units = await run(house.derived, measured_units)
        hourly = await sources.async_hourly(units)
        used, start = await run(_used_batteries, house), house.now - timedelta(BATTERY_DAYS)
        batteries = await async_means(hass, used, start, house.now, "hour")
        return await run(self._measure, hourly, units, batteries, house.now)

    def _measure(
        self,
        hourly: Mapping[str, Series],
        units: Mapping[str, str | None],
        batteries: Mapping[str, Series],
        now: datetime,
    ) -> Result[Trend]:
        month, months = Days(now, HOURLY_DAYS), Days(now, BATTERY_DAYS)
        heard_since, most = (now - SILENT_AFTER).timestamp(), 0
        items = {}
        for entity_id, series in hourly.items():
            levels = daily_levels(series, month)
            most = max(most, len(levels))
            if len(levels) >= self.needs_days and series.starts[-1] >= heard_since:
                items[entity_id] = trend_of(levels, units[entity_id])
        for entity_id, series in batteries.items():
            if series.starts[-1] >= heard_since and (drain := drain_of(series, months)):
                items[entity_id], most = drain, max(most, drain.days)
        waiting = len(units) + len(batteries) - len(items)
        return Result(at=now, items=items, waiting=waiting, days=most)

    def dump(self, item: Trend) -> Any:
        """Return the figures by name."""
        return {name: getattr(item, name) for name in _FIELDS}

    def load(self, dumped: Any) -> Trend:
        """Rebuild them."""
        return Trend(**dumped)


def _used_batteries(house: Snapshot) -> list[str]:
    return [
        state.entity_id
        for state in house.sensors_of_class(SensorDeviceClass.BATTERY)
        if is_measurement(state)
        and unit_of(state) == PERCENTAGE
        and (Change(0, state.state).number or 0) <= FULL_ENOUGH
    ]
