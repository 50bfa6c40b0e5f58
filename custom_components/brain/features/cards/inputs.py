"""Tells whether what a card rests on has moved since it was made."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...house.history import async_let_recorder_write, changes_of
from ...house.recorder import async_in_recorder
from ...house.snapshot import Snapshot
from .categories import members
from .charts.chart import ATTRIBUTES
from .charts.drawing import has_recorder
from .model import Card, Version
from .parts import Parts

_MEMBERS = "members"
_WATCHED = (*ATTRIBUTES, "last_triggered")


def digest(values: Iterable[object]) -> str:
    """Return a short text that differs whenever the values do."""
    return sha256("\n".join(map(str, values)).encode()).hexdigest()[:12]


async def async_marks(parts: Parts, card: Card, version: Version) -> dict[str, str]:
    """Return how a version's inputs stand now."""
    ids = {one: parts.house.departures.present_id(one) for one in version.entities}
    return await parts.hass.async_add_executor_job(_marks, parts.house.async_glance(), card, ids)


def _marks(house: Snapshot, card: Card, ids: dict[str, str]) -> dict[str, str]:
    marks = {named: _mark(house.states.get(present)) for named, present in ids.items()}
    if card.category:
        marks[_MEMBERS] = digest(state.entity_id for state in members(house, card.category))
    return marks


def _mark(state: State | None) -> str:
    return digest((state.state, *map(state.attributes.get, _WATCHED))) if state else ""


async def async_have_moved(parts: Parts, card: Card) -> bool:
    """Tell whether anything differs now, or did for a while in between."""
    hass, version = parts.hass, card.current
    if version is None or await async_marks(parts, card, version) != card.marks:
        return True
    if not has_recorder(hass):
        return False
    await async_let_recorder_write(hass)
    for one in map(parts.house.departures.present_id, version.entities):
        moved = _state_moved if hass.states.get(one) else _statistic_moved
        if await async_in_recorder(hass, moved, hass, one, version.made_at):
            return True
    return False


def _state_moved(hass: HomeAssistant, entity_id: str, since: datetime) -> bool:
    """Leave outages out, as a restart takes every entity away for a moment."""
    states = {one.state for one in changes_of(hass, entity_id, since, dt_util.utcnow())}
    return len(states - {STATE_UNAVAILABLE, STATE_UNKNOWN}) > 1


def _statistic_moved(hass: HomeAssistant, statistic_id: str, since: datetime) -> bool:
    """Count from the start of the card's day, as a supplier's figures come late."""
    start = dt_util.start_of_local_day(dt_util.as_local(since))
    found = statistics_during_period(
        hass, start, None, {statistic_id}, "hour", None, {"change", "mean"}
    )
    rows = found.get(statistic_id, [])
    return any(row.get("change") for row in rows) or len({row.get("mean") for row in rows}) > 1
