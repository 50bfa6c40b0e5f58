"""Fills a chart from the recorder."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import isfinite
from typing import Any, cast

from homeassistant.components.recorder.models import StatisticMeanType, StatisticMetaData
from homeassistant.components.recorder.statistics import (
    get_display_unit,
    get_metadata,
    statistic_during_period,
    statistics_during_period,
)
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, PERCENTAGE, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ....base.errors import BrainError
from ....house.energy import counted
from ....house.history import changes_of
from ....house.recorder import async_in_recorder
from .buckets import Values, edges_of, fold
from .chart import (
    HUMIDITIES,
    LONGEST_DAYS_OF_STATES,
    OF_A_STATE,
    TEMPERATURES,
    Aggregate,
    Chart,
    Kind,
    Series,
)

DIGITS = 4


@dataclass(frozen=True, slots=True)
class Filled:
    """A series with its figures."""

    label: str
    unit: str
    values: Values
    since: float | None
    """When its records begin, within the period. A total covers no more than that."""


@dataclass(frozen=True, slots=True)
class Drawing:
    """A chart with its figures."""

    kind: str
    bucket: str
    starts: Sequence[float]
    """When each bucket begins."""
    end: float
    series: Sequence[Filled]


def has_recorder(hass: HomeAssistant) -> bool:
    """Tell whether there is anything to draw from."""
    return "recorder" in hass.config.components


async def async_statistics(hass: HomeAssistant, ids: set[str]) -> dict[str, StatisticMetaData]:
    """Return what the recorder keeps statistics of, among these ids."""
    if not ids or not has_recorder(hass):
        return {}
    found = await async_in_recorder(hass, lambda: get_metadata(hass, statistic_ids=ids))
    return {key: about for key, (_, about) in found.items()}


def is_in_statistics(series: Series, about: StatisticMetaData | None) -> bool:
    """Tell whether the series is read from statistics, and not from single states."""
    if about is None or series.attribute or series.aggregate in OF_A_STATE:
        return False
    if series.aggregate is Aggregate.CHANGE:
        return about["has_sum"]
    return about["mean_type"] is not StatisticMeanType.NONE


async def async_draw(hass: HomeAssistant, chart: Chart, end: datetime) -> Drawing:
    """Return the chart for the period that ends then."""
    if not has_recorder(hass):
        raise BrainError("card_no_recorder")
    edges = edges_of(chart, end)
    kept = await async_statistics(hass, {one.id for one in chart.series})
    # A query each, so that others get their turn in between.
    filled = [
        await async_in_recorder(hass, _fill, hass, chart, one, kept.get(one.id), edges)
        for one in chart.series
    ]
    return Drawing(chart.kind.value, chart.bucket.value, edges[:-1], edges[-1], filled)


def _fill(
    hass: HomeAssistant,
    chart: Chart,
    series: Series,
    about: StatisticMetaData | None,
    edges: Sequence[float],
) -> Filled:
    start, end = dt_util.utc_from_timestamp(edges[0]), dt_util.utc_from_timestamp(edges[-1])
    values: Values = [None] * (len(edges) - 1)
    unit, moments = _unit(hass, series), []
    if about and is_in_statistics(series, about):
        unit = get_display_unit(hass, series.id, about["unit_class"], about["unit_of_measurement"])
        wanted, period = (
            cast("Any", {name := series.aggregate.value}),
            cast("Any", chart.bucket.value),
        )
        if chart.kind is Kind.TOTALS:
            period = "day"
        found = statistics_during_period(hass, start, end, {series.id}, period, None, wanted)
        rows = cast("list[dict[str, Any]]", found.get(series.id, []))
        moments = [row["start"] for row in rows]
        if chart.kind is not Kind.TOTALS:
            for row in rows:
                if edges[0] <= row["start"] < edges[-1]:
                    values[bisect_right(edges, row["start"]) - 1] = row.get(name)
        elif series.aggregate is Aggregate.CHANGE:
            values = [counted(hass, series.id, start, end)]
        else:
            values = [statistic_during_period(hass, start, end, series.id, wanted, None).get(name)]
    elif series.aggregate is not Aggregate.CHANGE and chart.days <= LONGEST_DAYS_OF_STATES:
        changes = changes_of(hass, series.id, start, end, series.attribute)
        values, moments = fold(changes, series, edges), [one.at for one in changes[:1]]
    rounded = [round(one, DIGITS) if one is not None and isfinite(one) else None for one in values]
    since = max(edges[0], moments[0]) if moments else None
    return Filled(series.label, str(unit or ""), rounded, since)


def _unit(hass: HomeAssistant, series: Series) -> object:
    attributes = state.attributes if (state := hass.states.get(series.id)) else None
    if series.aggregate in OF_A_STATE:
        return UnitOfTime.HOURS if series.aggregate is Aggregate.HOURS else None
    if series.attribute in TEMPERATURES:
        own = attributes and attributes.get("temperature_unit")
        return own or hass.config.units.temperature_unit
    if series.attribute in HUMIDITIES:
        return PERCENTAGE
    return attributes and attributes.get(ATTR_UNIT_OF_MEASUREMENT)
