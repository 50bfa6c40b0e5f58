"""Sensors whose reading ought to move, and has not."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from itertools import batched
from math import inf, isclose
import re

from homeassistant.components.recorder.db_schema import Statistics, StatisticsMeta
from homeassistant.components.recorder.statistics import STATISTIC_UNIT_TO_UNIT_CONVERTER
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import State
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from ..history import Change
from ..snapshot import Snapshot
from .database import IDS_PER_QUERY, async_query, has_statistics_before
from .probe import Probe

FROZEN_DAYS = 5
FEWEST_HOURS = 100
FIRST_LOOK = timedelta(hours=6)
"""Nearly every sensor has moved within this, which spares reading its other hours."""

# What never holds still for days, and the reading up to which it may rest: standby, a dark room.
_RESTS_UP_TO: Mapping[str, float] = {
    "temperature": -inf,
    "humidity": 0,
    "absolute_humidity": 0,
    "atmospheric_pressure": 0,
    "moisture": 0,
    "wind_speed": 0,
    "carbon_dioxide": 450,
    "illuminance": 10,
    "power": 50,
}
_COMPUTED = frozenset(
    {"template", "group", "min_max", "statistics", "filter", "compensation", "powercalc"}
)
_SET_NOT_MEASURED = re.compile(
    r"(?<![a-z])(set|max|min|rated|peak|eco|away|frost|design|contract(ed)?)(?![a-z])"
    r"|set_?point|setting|target|desired|limit|threshold|offset|capacity|nominal|maxim|minim"
    r"|comfort|tariff|calibrat|hysteres|fridge|refrigerator|freezer|oven|installed"
    r"|soll|ziel|grenz|schwell|kapazit|nenn|komfort|absenk|tarif|einstell|eingestellt|vorgabe"
    r"|wunsch|spitze|frostschutz|k(ü|ue?)hlschrank|gefrier|ofen|installiert"
)


class FrozenSensors(Probe[Mapping[str, str]]):
    """Reads hourly statistics, which outlast a restart."""

    name = "frozen_sensors"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> Mapping[str, str]:
        """Return the state in which each is stuck."""
        return await async_query(self.hass, _frozen, house)


def _frozen(session: Session, house: Snapshot) -> dict[str, str]:
    start = house.now - timedelta(days=FROZEN_DAYS)
    if not has_statistics_before(session, start + timedelta(hours=1)):
        return {}
    states = {s.entity_id: s for s in house.in_domain(Platform.SENSOR) if _may_not_rest(s)}
    known = select(
        StatisticsMeta.id, StatisticsMeta.statistic_id, StatisticsMeta.unit_of_measurement
    )
    meta = {
        key: (states[name], unit) for key, name, unit in session.execute(known) if name in states
    }
    lately = _constant(session, meta, house.now - FIRST_LOOK, 1)
    suspects = [key for key in lately if _is_measured(house, meta[key][0])]
    return {
        meta[key][0].entity_id: meta[key][0].state
        for key, value in _constant(session, suspects, start, FEWEST_HOURS).items()
        if _still_reads(*meta[key], value)
    }


def _may_not_rest(state: State) -> bool:
    resting = _RESTS_UP_TO.get(str(state.attributes.get(ATTR_DEVICE_CLASS)))
    if resting is None or not (value := Change(0, state.state).number):
        return False
    in_kilowatts = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) == "kW"
    return abs(value) * (1000 if in_kilowatts else 1) > resting


def _is_measured(house: Snapshot, state: State) -> bool:
    entry = house.entities.get(state.entity_id)
    if entry and (entry.entity_category or entry.platform in _COMPUTED):
        return False
    words = f"{state.object_id} {state.name} {entry.translation_key if entry else ''}"
    return not _SET_NOT_MEASURED.search(words.lower())


def _constant(
    session: Session, keys: Collection[int], start: datetime, hours: int
) -> dict[int, float]:
    """Return the one value of each statistic that has had no other, over enough hours."""
    lowest = func.min(Statistics.min)
    query = (
        select(Statistics.metadata_id, lowest)
        .where(Statistics.start_ts >= start.timestamp())
        .group_by(Statistics.metadata_id)
        .having(lowest == func.max(Statistics.max), func.count() >= hours)
    )
    return {
        key: value
        for batch in batched(keys, IDS_PER_QUERY, strict=False)
        for key, value in session.execute(query.where(Statistics.metadata_id.in_(batch)))
    }


def _still_reads(state: State, unit: str | None, value: float) -> bool:
    shown = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    if shown != unit:
        converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
        if converter is None or shown not in converter.VALID_UNITS:
            return False
        value = converter.convert(value, unit, shown)
    return isclose(value, float(state.state), rel_tol=1e-4)
