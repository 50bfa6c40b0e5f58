"""Reads entities' histories for the engine, and notes what they lack."""

from collections.abc import Collection, Iterable
from datetime import date
from functools import cache
from itertools import batched
from operator import itemgetter
from typing import Any

from homeassistant.components.recorder.const import ALL_DOMAIN_EXCLUDE_ATTRS
from homeassistant.components.recorder.models import (
    bytes_to_ulid_or_none,
    bytes_to_uuid_hex_or_none,
)
from homeassistant.const import ATTR_RESTORED, MATCH_ALL
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.recorder import get_instance
from homeassistant.util.json import json_loads_object

from ...base.errors import InvalidRequestError
from ...base.redaction import Redactor
from ..activity.queries import recorded_events, recorded_states
from ..recorder import async_in_recorder
from .engine.wire import ContextIds, Past, RecordedEvent, Row
from .model import Gap, GapKind
from .period import Period

MAX_ROWS = 300_000
ENTITIES_PER_QUERY = 20
NEW_AFTER_SECONDS = 3600
"""An entity that appears this far into the window is worth a word."""

_STATIC = frozenset(
    {*ALL_DOMAIN_EXCLUDE_ATTRS, "device_class", "editable", "entity_id", "friendly_name"}
    | {"group_entities", "has_date", "has_time", "id", "initial", "max", "min", "mode", "options"}
    | {"order", "pattern", "state_class", "step", "unit_of_measurement"}
)
"""Beside an entity's capabilities: what is the same today as it was then."""
_NO_ATTRIBUTES = "{}"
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
            found |= await async_in_recorder(self._hass, self._states, today)
        return found

    async def async_events(self, event_types: Collection[str]) -> list[RecordedEvent]:
        """Return the events of these types, oldest first."""
        excluded = self._recorder.exclude_event_types
        self.gaps.update(Gap(GapKind.EVENT, one) for one in event_types if one in excluded)
        if not event_types:
            return []
        return await async_in_recorder(self._hass, self._events, event_types)

    def _events(self, event_types: Collection[str]) -> list[RecordedEvent]:
        period = self._period
        rows = recorded_events(self._hass, event_types, period.begin, period.end, self._room + 1)
        self._spend(len(rows))
        events = []
        for row in rows:
            data = json_loads_object(row[5] or "{}")
            if (shown := self._redactor.data(data) if self._redactor else data) != data:
                self.gaps.add(Gap(GapKind.MASKED, row[4]))
            events.append((row[0], row[4], json_dumps(shown), _context(row)))
        return events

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
        # Equal texts become one object, which is then pickled once.
        same = cache(str)
        for row in recorded:
            at, attributes = row[0], same(row[6] or _NO_ATTRIBUTES)
            rows[row[4]].append((at, row[7] or at, row[5] or None, attributes, _context(row)))
        pasts = {one: self._past(one, rows[one], *today[one]) for one in today}
        return {one: self._masked(one, past) for one, past in pasts.items() if past}

    def _past(
        self, entity_id: str, rows: list[Row], live: State | None, entry: er.RegistryEntry | None
    ) -> Past | None:
        begin = self._period.begin
        if live is None or ATTR_RESTORED in live.attributes:
            self.gaps.add(Gap(GapKind.MISSING_ENTITY, entity_id))
        if live is None:
            return Past(begin=begin, rows=rows, static={}, unknown=[], moments=[]) if rows else None
        is_kept, attributes = self._recorder.entity_filter, live.attributes
        if not rows or (is_kept and not is_kept(entity_id)):
            rows, unrecorded = [self._as_today(live)], set[str]()
        else:
            rows, unrecorded = self._completed(live, entry, rows), _unrecorded(live)
        if any(row[2] and row[3] == _NO_ATTRIBUTES for row in rows):
            # The recorder drops them all when they are too large.
            unrecorded |= attributes.keys()
        static = unrecorded & {*_STATIC, *((entry and entry.capabilities) or ())}
        return Past(
            begin=begin,
            rows=rows,
            static=json_loads_object(
                json_dumps({k: attributes[k] for k in static & attributes.keys()})
            ),
            unknown=sorted(unrecorded - static),
            moments=[name for name, value in attributes.items() if isinstance(value, date)],
        )

    def _completed(self, live: State, entry: er.RegistryEntry | None, rows: list[Row]) -> list[Row]:
        """Add what can be told of the time before its first row, and of restarts."""
        period, first = self._period, rows[0]
        is_older = entry is None or entry.created_at.timestamp() < period.begin
        if first[0] > period.begin and is_older and period.complete_from > period.begin:
            # What it was before has been purged. An update alone shows that it was the same.
            before = first[2] if first[1] < first[0] else _OPPOSITE.get(first[2] or "")
            at = period.begin - 1
            rows = [(at, min(first[1], at), before, first[3], _NOBODY), *rows]
            if first[1] > period.begin:
                self.gaps.add(Gap(GapKind.HISTORY_BEGINS, live.entity_id))
        elif first[0] > period.start + NEW_AFTER_SECONDS:
            self.gaps.add(Gap(GapKind.HISTORY_BEGINS, live.entity_id))
        if live.state_info is None:
            # A state that was set from outside, with no entity behind it, is lost in a restart.
            lost: list[Row] = [(s, s, None, _NO_ATTRIBUTES, _NOBODY) for s, _ in period.downtimes]
            rows = sorted([*rows, *lost], key=itemgetter(0))
        return rows

    def _as_today(self, live: State) -> Row:
        """Return the row of an entity with no history. If it has not changed, it needs none."""
        begin = self._period.begin
        if live.last_updated_timestamp > begin:
            self.gaps.add(Gap(GapKind.NOT_RECORDED, live.entity_id))
        since = min(live.last_changed_timestamp, begin)
        return (since, since, live.state, json_dumps(live.attributes), _NOBODY)

    def _masked(self, entity_id: str, past: Past) -> Past:
        """Take out each attribute that would be masked, so that reading it is noted."""
        if (redactor := self._redactor) is None:
            return past
        hidden: set[str] = set()

        def without(attributes: dict[str, Any]) -> dict[str, Any]:
            hidden.update(
                name for name, value in attributes.items() if redactor.hides({name: value})
            )
            return {name: value for name, value in attributes.items() if name not in hidden}

        @cache
        def state(text: str | None) -> str | None:
            if (shown := text and redactor.text(text)) != text:
                self.gaps.add(Gap(GapKind.MASKED, entity_id))
            return shown

        shown = cache(lambda text: json_dumps(without(json_loads_object(text))))
        past["rows"] = [(r[0], r[1], state(r[2]), shown(r[3]), r[4]) for r in past["rows"]]
        past["static"] = without(past["static"])
        past["unknown"] = sorted({*past["unknown"], *hidden})
        return past


def _unrecorded(state: State) -> set[str]:
    names: Iterable[str] = state.state_info["unrecorded_attributes"] if state.state_info else ()
    return {*ALL_DOMAIN_EXCLUDE_ATTRS, *(state.attributes if MATCH_ALL in names else names)}


def _context(row: Any) -> ContextIds:
    own, parent = bytes_to_ulid_or_none(row[1]), bytes_to_ulid_or_none(row[2])
    return (bytes_to_uuid_hex_or_none(row[3]), parent, own)
