"""Reads the recorder's statistics, a few sensors at a time."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import batched
from typing import Literal

from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance

from ..probes.probe import require

type Period = Literal["5minute", "hour", "day"]

_SECONDS = {"5minute": 300, "hour": 3600, "day": 3600}
"""Of a row that is read. The recorder makes its days from hours."""
ROWS_PER_QUERY = 8000


@dataclass(frozen=True, slots=True)
class Series:
    """A sensor's means, oldest first, in the unit that it shows now. A gap has no entry."""

    starts: array[float]
    """The timestamp at which each period began."""
    means: array[float]


async def async_means(
    hass: HomeAssistant, entity_ids: Iterable[str], start: datetime, end: datetime, period: Period
) -> dict[str, Series]:
    """Return the series of each sensor that has one, or raise `AbsentError`."""
    require(hass, "recorder")
    rows_each = max(1, (end - start).total_seconds() / _SECONDS[period])
    found: dict[str, Series] = {}
    for batch in batched(sorted(entity_ids), max(1, int(ROWS_PER_QUERY / rows_each)), strict=False):
        found |= await get_instance(hass).async_add_executor_job(
            _means, hass, set(batch), start, end, period
        )
    return found


def _means(
    hass: HomeAssistant, entity_ids: set[str], start: datetime, end: datetime, period: Period
) -> dict[str, Series]:
    found = statistics_during_period(hass, start, end, entity_ids, period, None, {"mean"})
    series = {}
    for entity_id, rows in found.items():
        starts, means = array("d"), array("d")
        for row in rows:
            if (mean := row.get("mean")) is not None:
                starts.append(row["start"])
                means.append(mean)
        if starts:
            series[entity_id] = Series(starts, means)
    return series
