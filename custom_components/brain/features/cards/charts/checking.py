"""Refuses a chart that cannot be drawn as it was declared."""

from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers.translation import async_get_translations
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
    Series,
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
    if len(units := {one.unit for one in drawn}) > (MOST_UNITS if chart.kind is Kind.LINE else 1):
        raise BrainError("card_chart_units", units=", ".join(sorted(one or "1" for one in units)))
    for one, filled in zip(chart.series, drawn, strict=True):
        if one.aggregate in OF_A_STATE and not (
            any(filled.values) or await _async_can_be(hass, one)
        ):
            raise BrainError("card_chart_no_such_state", id=one.id, state=one.state)


async def _async_can_be(hass: HomeAssistant, series: Series) -> bool:
    """Tell a state that has not come up lately, which is a true zero, from one that never can."""
    domain, state = split_entity_id(series.id)[0], hass.states.get(series.id)
    if state and series.state in (state.state, *(state.attributes.get("options") or ())):
        return True
    named = await async_get_translations(hass, "en", "entity_component", {domain})
    of = f"state_attributes.{series.attribute}.state" if series.attribute else "state"
    return f"component.{domain}.entity_component._.{of}.{series.state}" in named
