"""Tells whether what a card rests on has moved since it was made."""

from collections.abc import Iterable
from datetime import datetime

from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...changes.execution import digest_of
from ...house.history import async_let_recorder_write, changes_of
from ...house.recorder import async_in_recorder
from ...house.snapshot import Snapshot
from .categories import members
from .charts.drawing import has_recorder
from .making.gathering import TELLING_ATTRIBUTES
from .model import Card, Version
from .parts import Parts

_MEMBERS = "members"
_AWAY = frozenset({STATE_UNAVAILABLE, STATE_UNKNOWN})
MOST_MEMBERS = 100


def digest(values: Iterable[object]) -> str:
    """Return a short text that differs whenever the values do."""
    return digest_of("\n".join(map(str, values)))[:12]


async def async_marks(parts: Parts, card: Card, version: Version) -> dict[str, str]:
    """Return how a version's inputs stand now."""
    ids = {one: parts.house.departures.present_id(one) for one in version.entities}
    return await parts.hass.async_add_executor_job(_marks, parts.house.async_glance(), card, ids)


def _marks(house: Snapshot, card: Card, ids: dict[str, str]) -> dict[str, str]:
    """Leave out an entity that is away, as nothing is known of it."""
    own = [state.entity_id for state in members(house, card.category)] if card.category else []
    marks = {_MEMBERS: digest(own)}
    for named, present in ({one: one for one in own[:MOST_MEMBERS]} | ids).items():
        if (state := house.states.get(present)) is None:
            marks[named] = ""
        elif state.state not in _AWAY:
            marks[named] = digest((state.state, *map(state.attributes.get, TELLING_ATTRIBUTES)))
    return marks


async def async_have_moved(parts: Parts, card: Card) -> bool:
    """Tell whether anything differs now, or did for a while in between, or nobody can tell."""
    hass, version = parts.hass, card.current
    if version is None or not (version.entities or card.category):
        return True
    if not (await async_marks(parts, card, version)).items() <= card.marks.items():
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
    return len(states - _AWAY) > 1


def _statistic_moved(hass: HomeAssistant, statistic_id: str, since: datetime) -> bool:
    """Count from the start of the card's day, as a supplier's figures come late."""
    start = dt_util.start_of_local_day(dt_util.as_local(since))
    found = statistics_during_period(
        hass, start, None, {statistic_id}, "hour", None, {"change", "mean"}
    )
    rows = found.get(statistic_id, [])
    return any(row.get("change") for row in rows) or len({row.get("mean") for row in rows}) > 1
