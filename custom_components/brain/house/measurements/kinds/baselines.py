"""Baselines: each sensor's usual week."""

from array import array
from collections.abc import Mapping
from datetime import datetime
from math import nan
from typing import Any

from ..measurement import Measurement, Result, measurement
from ..norms import Baseline, Norm, baseline_of, days_in
from ..scales import measured_units
from ..sources import Sources
from ..statistics import Series
from ..week import HOURS, Days, Hours

WINDOW_DAYS = 28


@measurement
class Baselines(Measurement[Baseline]):
    """By entity id."""

    name = "baselines"
    needs_days = 14

    async def async_measure(
        self, sources: Sources, earlier: Result[Baseline] | None
    ) -> Result[Baseline]:
        """Sort four weeks of hourly means into the hours of the week."""
        run = sources.hass.async_add_executor_job
        units = await run(sources.house.derived, measured_units)
        return await run(self._measure, await sources.async_hourly(units), units, sources.house.now)

    def _measure(
        self, hourly: Mapping[str, Series], units: Mapping[str, str | None], now: datetime
    ) -> Result[Baseline]:
        days, hours = Days(now, WINDOW_DAYS), Hours()
        had = {entity_id: days_in(series, days) for entity_id, series in hourly.items()}
        items = {
            entity_id: baseline_of(hourly[entity_id], units[entity_id], days, hours)
            for entity_id, count in had.items()
            if count >= self.needs_days
        }
        most = max(had.values(), default=0)
        return Result(at=now, items=items, waiting=len(units) - len(items), days=most)

    def dump(self, item: Baseline) -> Any:
        """Return the figures as a list. JSON makes a null of each NaN."""
        overall = (item.overall.median, item.overall.spread, item.low, item.high, item.peak)
        return [item.unit, item.days, overall, item.medians.tolist(), item.spreads.tolist()]

    def load(self, dumped: Any) -> Baseline:
        """Rebuild them."""
        unit, days, overall, medians, spreads = dumped
        median, spread, low, high, peak = map(float, overall)
        return Baseline(
            unit=unit,
            days=int(days),
            medians=_week(medians),
            spreads=_week(spreads),
            overall=Norm(median, spread, all_hours=True),
            low=low,
            high=high,
            peak=peak,
        )


def _week(values: list[float | None]) -> array[float]:
    if len(values) != HOURS:
        raise ValueError("Not a week")
    return array("d", [nan if value is None else value for value in values])
