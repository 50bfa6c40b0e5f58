"""Refuses a chart that cannot be drawn as it was declared."""

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ....base.errors import BrainError
from .chart import (
    LONGEST_DAYS_OF_STATES,
    MOST_DAYS_BY,
    MOST_UNITS,
    OF_A_STATE,
    Aggregate,
    Chart,
    Kind,
)
from .drawing import async_draw, async_statistics, is_in_statistics


async def async_check_chart(hass: HomeAssistant, chart: Chart) -> None:
    """Raise unless the recorder can fill it. Its ids are known to exist."""
    most = MOST_DAYS_BY.get(chart.bucket)
    if most and chart.days > most and chart.kind is not Kind.TOTALS:
        raise BrainError("card_chart_too_fine", days=chart.days)
    kept = await async_statistics(hass, {one.id for one in chart.series})
    for one in chart.series:
        if is_in_statistics(one, kept.get(one.id)):
            continue
        if (
            one.aggregate is Aggregate.CHANGE
            or (one.aggregate in OF_A_STATE and not one.state)
            or chart.days > LONGEST_DAYS_OF_STATES
            or hass.states.get(one.id) is None
        ):
            raise BrainError("card_chart_not_kept", id=one.id)
    drawn = (await async_draw(hass, chart, dt_util.utcnow())).series
    if all(value is None for one in drawn for value in one.values):
        raise BrainError("card_chart_empty")
    if len({one.unit for one in drawn}) > (MOST_UNITS if chart.kind is Kind.LINE else 1):
        raise BrainError("card_chart_units")
