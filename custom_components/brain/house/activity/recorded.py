"""Reads moves, with their causes, out of the recorder. All of it blocks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from heapq import merge
from itertools import batched
from operator import itemgetter
from typing import Any

from homeassistant.components.recorder.models import (
    bytes_to_ulid_or_none,
    bytes_to_uuid_hex_or_none,
)
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from .causes import TELLING_DOMAINS, TELLING_EVENTS, Cast
from .model import Move
from .queries import recorded_events, recorded_states
from .tracker import WITH_TARGET, Seen, Tracker, target_in

ENTITIES_PER_QUERY = 100
ROWS_PER_QUERY = 3000
MAX_EVENTS = 50_000
LEAD_SECONDS = 3 * 3600
"""A run that began this long before the period is still recognised."""

_EVENT_COLUMNS = 6


def recorded_moves(
    hass: HomeAssistant, cast: Cast, entity_ids: Collection[str], start: datetime, end: datetime
) -> list[Move]:
    """Return these entities' moves, oldest first. Name those of `TELLING_DOMAINS` too."""
    since, until = start.timestamp(), end.timestamp()
    states: list[Any] = []
    for whole in (False, True):
        ids = sorted(one for one in entity_ids if (_domain(one) in WITH_TARGET) is whole)
        for batch in batched(ids, ENTITIES_PER_QUERY, strict=False):
            states += _states(hass, batch, since, until, whole=whole)
    states.sort(key=lambda row: (row[0], _domain(row[4]) not in TELLING_DOMAINS))
    events = recorded_events(hass, TELLING_EVENTS, since - LEAD_SECONDS, until, MAX_EVENTS)
    return list(_moves(Tracker(cast), merge(events, states, key=itemgetter(0))))


def _domain(entity_id: str) -> str:
    return entity_id.partition(".")[0]


def _states(
    hass: HomeAssistant, ids: Sequence[str], since: float, until: float, *, whole: bool
) -> list[Any]:
    """Halve a batch that has too many rows, so that only the entity that chatters is cut short."""
    rows = recorded_states(hass, ids, since, until, ROWS_PER_QUERY, whole=whole)
    if len(rows) < ROWS_PER_QUERY:
        return rows
    if len(ids) == 1:
        return rows[-ROWS_PER_QUERY:]
    halves = (ids[: len(ids) // 2], ids[len(ids) // 2 :])
    return [row for half in halves for row in _states(hass, half, since, until, whole=whole)]


def _moves(tracker: Tracker, rows: Iterable[Any]) -> Iterator[Move]:
    last: dict[str, Seen] = {}
    for row in rows:
        at = dt_util.utc_from_timestamp(row[0])
        own, parent = bytes_to_ulid_or_none(row[1]), bytes_to_ulid_or_none(row[2])
        context = Context(bytes_to_uuid_hex_or_none(row[3]), parent, own)
        if len(row) == _EVENT_COLUMNS:
            tracker.note_event(at, row[4], _parsed(row[5]), context)
            continue
        seen = Seen(at, row[4], row[5] or "", target_in(_parsed(row[6])), context)
        if move := tracker.follow(last.get(seen.entity_id), seen):
            yield move
        last[seen.entity_id] = seen


def _parsed(text: str | None) -> dict[str, Any]:
    try:
        return json_loads_object(text) if text else {}
    except ValueError:
        return {}
