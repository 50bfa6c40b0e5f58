"""What a run is handed of the house: a map to look things up by, or a summary in place of tools."""

from collections import Counter
from collections.abc import Sequence

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, STATE_ON
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ....house.search import search
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from ..categories import Category, members
from ..charts.chart import ATTRIBUTES, Aggregate, Bucket, Chart, Kind, Series
from ..charts.drawing import async_draw, async_statistics, has_recorder
from ..model import Card

MOST_ON_MAP = 40
MOST_IN_SUMMARY = 200
MOST_WITH_DAYS = 30
MOST_AREAS = 80
LONGEST_VALUE = 60
_ON_AND_OFF = ("binary_sensor", "fan", "input_boolean", "light", "switch")
TELLING_ATTRIBUTES = (*ATTRIBUTES, "last_triggered")


def outline(house: Snapshot) -> Json:
    """Return the house's size and shape."""
    areas = Counter(area.name for one in house.states if (area := house.area_of(one)))
    return {
        "entities_by_domain": {one: len(house.in_domain(one)) for one in sorted(house.domains)},
        "entities_by_area": dict(sorted(areas.most_common(MOST_AREAS))),
    }


def candidates(house: Snapshot, card: Card) -> list[State]:
    """Return the entities that a card is likely to need, the likeliest first."""
    used = card.current.entities if card.current else ()
    found = [house.states[one] for one in used if one in house.states]
    found += search(house, house.states.values(), f"{card.question} {card.wish}")
    found += members(house, card.category or Category.OVERVIEW)
    return list({state.entity_id: state for state in found}.values())


async def async_rows(hass: HomeAssistant, house: Snapshot, states: Sequence[State]) -> list[Json]:
    """Return a line on each entity, with what its statistics can give."""
    kept = await async_statistics(hass, {state.entity_id for state in states})
    rows = []
    for state in states:
        area, about = house.area_of(state.entity_id), kept.get(state.entity_id)
        row = {
            "id": state.entity_id,
            "name": house.name_of(state.entity_id),
            "area": area and area.name,
            "class": state.attributes.get(ATTR_DEVICE_CLASS),
            "state": state.state,
            "unit": state.attributes.get(ATTR_UNIT_OF_MEASUREMENT),
            "statistics": about and (Aggregate.CHANGE if about["has_sum"] else Aggregate.MEAN),
            **{name: state.attributes.get(name) for name in TELLING_ATTRIBUTES},
        }
        rows.append({key: _short(key, value) for key, value in row.items() if value is not None})
    return rows


def _short(key: str, value: object) -> object:
    """Leave out what is long. Cutting it could leave the half of a secret that no mask knows."""
    return value if key == "id" or len(str(value)) <= LONGEST_VALUE else "…"


async def async_gather(
    hass: HomeAssistant, house: Snapshot, card: Card, summary_days: int | None
) -> Json:
    """Return the map or, given a number of days, the summary with a figure for each."""
    found = await hass.async_add_executor_job(candidates, house, card)
    rows = await async_rows(hass, house, found[: MOST_IN_SUMMARY if summary_days else MOST_ON_MAP])
    gathered = await hass.async_add_executor_job(outline, house)
    gathered |= {"likely_entities": rows, "likely_entities_left_out": len(found) - len(rows)}
    if summary_days and has_recorder(hass):
        gathered |= await _async_days(hass, rows, summary_days)
    return gathered


async def _async_days(hass: HomeAssistant, rows: Sequence[Json], days: int) -> Json:
    series = [one for row in rows if (one := _usual_series(row))][:MOST_WITH_DAYS]
    chart = Chart(Kind.BAR, days, Bucket.DAY, tuple(series))
    drawn = await async_draw(hass, chart, dt_util.utcnow())
    return {
        "dates": [dt_util.as_local(dt_util.utc_from_timestamp(at)).date() for at in drawn.starts],
        "by_day": [
            {
                "id": one.id,
                "aggregate": one.aggregate,
                "of": one.attribute or one.state or "state",
                "unit": filled.unit,
                "values": [value and round(value, 2) for value in filled.values],
            }
            for one, filled in zip(series, drawn.series, strict=True)
        ],
    }


def _usual_series(row: Json) -> Series | None:
    domain = row["id"].partition(".")[0]
    if "statistics" in row:
        return Series(row["id"], "", row["statistics"])
    if "current_temperature" in row:
        return Series(row["id"], "", Aggregate.MEAN, attribute="current_temperature")
    state = STATE_ON if domain in _ON_AND_OFF else {"media_player": "playing"}.get(domain)
    return Series(row["id"], "", Aggregate.HOURS, state) if state else None
