"""Reads entities' histories for the engine, and notes what they lack."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import batched
from typing import Any

from homeassistant.components.recorder.const import ALL_DOMAIN_EXCLUDE_ATTRS
from homeassistant.components.recorder.models import (
    bytes_to_ulid_or_none,
    bytes_to_uuid_hex_or_none,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.recorder import get_instance
from homeassistant.util.json import json_loads_object

from ...base.errors import InvalidRequestError
from ...base.redaction import Redactor
from ..activity.queries import recorded_events, recorded_states
from .engine.wire import ContextIds, Past, RecordedEvent, Row
from .model import Gap, GapKind
from .period import Period

MAX_ROWS = 300_000
ENTITIES_PER_QUERY = 20

_STATIC = frozenset(
    {*ALL_DOMAIN_EXCLUDE_ATTRS, "device_class", "editable", "entity_id", "friendly_name"}
    | {"group_entities", "has_date", "has_time", "id", "initial", "max", "min", "mode", "options"}
    | {"order", "pattern", "state_class", "step", "unit_of_measurement"}
)
"""Beside an entity's capabilities: what is the same today as it was then."""
_OPPOSITE = {"on": "off", "off": "on"}
_NOBODY: ContextIds = (None, None, None)


class Pasts:
    """The input of one replay. With a redactor, the engine never sees what that would mask."""

    def __init__(self, hass: HomeAssistant, period: Period, redactor: Redactor | None) -> None:
        self._hass = hass
        self._period = period
        self._redactor = redactor
        self._recorder = get_instance(hass)
        self._room = MAX_ROWS
        self.read: set[str] = set()
        self.gaps: set[Gap] = set()

    async def async_states(self, entity_ids: list[str]) -> dict[str, Past]:
        """Return the history of each entity that has one."""
        self.read.update(entity_ids)
        registry, found = er.async_get(self._hass), dict[str, Past]()
        for batch in batched(entity_ids, ENTITIES_PER_QUERY, strict=False):
            today = {one: (self._hass.states.get(one), registry.async_get(one)) for one in batch}
            found |= await self._recorder.async_add_executor_job(self._states, today)
        return found

    async def async_events(self, event_types: Collection[str]) -> list[RecordedEvent]:
        """Return the events of these types, oldest first."""
        excluded = self._recorder.exclude_event_types
        self.gaps.update(Gap(GapKind.EVENT, one) for one in event_types if one in excluded)
        if not event_types:
            return []
        return await self._recorder.async_add_executor_job(self._events, event_types)

    def _events(self, event_types: Collection[str]) -> list[RecordedEvent]:
        period = self._period
        rows = recorded_events(self._hass, event_types, period.begin, period.end, self._room + 1)
        self._spend(len(rows))
        return [(row[0], row[4], self._masked(row[5] or "{}"), _context(row)) for row in rows]

    def _spend(self, rows: int) -> None:
        self._room -= rows
        if self._room < 0:
            raise InvalidRequestError("replay_too_much_history", limit=MAX_ROWS)

    def _states(
        self, today: dict[str, tuple[State | None, er.RegistryEntry | None]]
    ) -> dict[str, Past]:
        period, rows = self._period, {one: list[Row]() for one in today}
        recorded = recorded_states(
            self._hass, list(today), period.begin, period.end, self._room + 1, whole=True
        )
        self._spend(len(recorded))
        masked = cache(self._masked)
        for row in recorded:
            at, state = row[0], self._text(row[5]) if row[5] else None
            rows[row[4]].append((at, row[7] or at, state, masked(row[6] or "{}"), _context(row)))
        pasts = {one: self._past(one, rows[one], *today[one]) for one in today}
        return {entity_id: past for entity_id, past in pasts.items() if past}

    def _past(
        self, entity_id: str, rows: list[Row], live: State | None, entry: er.RegistryEntry | None
    ) -> Past | None:
        begin, is_kept = self._period.begin, self._recorder.entity_filter
        if live is None and not any(row[2] for row in rows):
            self.gaps.add(Gap(GapKind.MISSING_ENTITY, entity_id))
            return None
        if live and (not rows or (is_kept and not is_kept(entity_id))):
            return self._as_today(live)
        first = rows[0]
        is_older = entry is None or entry.created_at.timestamp() < begin
        if first[0] > begin and is_older and self._period.complete_from > begin:
            # What it was before has been purged. An update alone shows that it was the same.
            before = first[2] if first[1] < first[0] else _OPPOSITE.get(first[2] or "")
            rows.insert(0, (begin - 1, min(first[1], begin - 1), before, first[3], _NOBODY))
            if first[1] > begin:
                self.gaps.add(Gap(GapKind.HISTORY_BEGINS, entity_id))
        attributes = dict(live.attributes) if live else {}
        static = {*_STATIC, *((entry and entry.capabilities) or ())}
        unrecorded = _unrecorded(live)
        shown = self._shown(attributes)
        return Past(
            rows=rows,
            static={name: shown[name] for name in unrecorded & static & shown.keys()},
            unknown=sorted((unrecorded - static) | (attributes.keys() - shown.keys())),
        )

    def _as_today(self, live: State) -> Past:
        """Return an entity that has no history. If it has not changed since, it needs none."""
        begin = self._period.begin
        if live.last_updated_timestamp > begin:
            self.gaps.add(Gap(GapKind.NOT_RECORDED, live.entity_id))
        shown, since = self._shown(dict(live.attributes)), min(live.last_changed_timestamp, begin)
        row = (since, since, self._text(live.state), json_dumps(shown), _NOBODY)
        return Past(rows=[row], static={}, unknown=sorted(live.attributes.keys() - shown.keys()))

    def _shown(self, attributes: dict[str, Any]) -> dict[str, Any]:
        return json_loads_object(self._masked(json_dumps(attributes)))

    def _masked(self, text: str) -> str:
        return json_dumps(self._redactor.data(json_loads_object(text))) if self._redactor else text

    def _text(self, state: str) -> str:
        return self._redactor.text(state) if self._redactor else state


def _unrecorded(state: State | None) -> set[str]:
    if state is None:
        return set()
    names: Iterable[str] = state.state_info["unrecorded_attributes"] if state.state_info else ()
    return {*ALL_DOMAIN_EXCLUDE_ATTRS, *(state.attributes if MATCH_ALL in names else names)}


def _context(row: Any) -> ContextIds:
    own, parent = bytes_to_ulid_or_none(row[1]), bytes_to_ulid_or_none(row[2])
    return (bytes_to_uuid_hex_or_none(row[3]), parent, own)
