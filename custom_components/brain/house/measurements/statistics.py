"""Reads the recorder's statistics, a few sensors at a time."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import batched
from math import isfinite
from typing import Literal

from homeassistant.components.recorder.statistics import (
    get_display_unit,
    get_metadata,
    statistics_during_period,
)
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant

from ..probes.probe import require
from ..recorder import async_in_recorder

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
        found |= await async_in_recorder(hass, _means, hass, set(batch), start, end, period)
    return found


def _means(
    hass: HomeAssistant, entity_ids: set[str], start: datetime, end: datetime, period: Period
) -> dict[str, Series]:
    if not (wanted := _in_shown_unit(hass, entity_ids)):
        return {}
    found = statistics_during_period(hass, start, end, wanted, period, None, {"mean"})
    series = {}
    for entity_id, rows in found.items():
        means = [mean for row in rows if (mean := row.get("mean")) is not None]
        if len(means) < len(rows) or not isfinite(sum(means)):
            known = {row["start"]: row.get("mean") for row in rows}
            kept = {at: mean for at, mean in known.items() if mean is not None and isfinite(mean)}
            starts, means = list(kept), list(kept.values())
        else:
            starts = [row["start"] for row in rows]
        if means:
            series[entity_id] = Series(array("d", starts), array("d", means))
    return series


def _in_shown_unit(hass: HomeAssistant, entity_ids: set[str]) -> set[str]:
    """Leave out a sensor that has taken a unit into which its statistics cannot be converted."""
    return {
        entity_id
        for entity_id, (_, about) in get_metadata(hass, statistic_ids=entity_ids).items()
        if (state := hass.states.get(entity_id)) is None
        or state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        == get_display_unit(hass, entity_id, about["unit_class"], about["unit_of_measurement"])
    }
