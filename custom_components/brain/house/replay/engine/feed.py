"""Feeds an entity's history from the moment that anything first reads it or listens to it.

So nothing has to foresee what a template or a target will come to.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from homeassistant.components.sun.entity import Sun
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, HomeAssistant, State, StateMachine, States
from homeassistant.helpers import event
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from .attributes import Watched
from .clock import VirtualLoop
from .hooks import before
from .wire import Past, RecordedEvent, Row

SUN = "sun.sun"

type Fetch = Callable[[list[str]], dict[str, Past]]


class Feed:
    """There is one in the process, since it changes Core's classes."""

    def __init__(
        self, hass: HomeAssistant, loop: VirtualLoop, entity_ids: list[str], fetch: Fetch
    ) -> None:
        self._hass = hass
        self._loop = loop
        self._entity_ids = entity_ids
        self._fetch = fetch
        self._states = hass.states._states  # noqa: SLF001
        self._fed: set[str] = set()
        self._left_out: str | None = None
        self._fed_domains: set[str | None] = set()
        self.unknown: set[tuple[str, str]] = set()
        """Each entity and attribute that was read although it is not recorded."""

    def install(self) -> None:
        """Have every way of reading or tracking a state come here first."""
        before(StateMachine, "get", lambda _, entity_id: self.need([entity_id]))
        for name in ("async_all", "async_entity_ids", "async_entity_ids_count"):
            before(StateMachine, name, lambda _, domain_filter=None: self._need_all(domain_filter))
        before(States, "values", lambda _: self._need_all(None))
        before(event, "_async_track_state_change_event", lambda _, ids, *a, **k: self.need(ids))

    @contextmanager
    def leaving_out(self, domain: str) -> Iterator[list[str]]:
        """Feed nothing of a domain meanwhile, nor ever the entities that are put into the list."""
        own: list[str] = []
        self._left_out = f"{domain}."
        yield own
        self._left_out = None
        self._fed.update(own)

    def need(self, entity_ids: str | Iterable[str]) -> None:
        """Put the entities into their present states, with no event, and play the rest."""
        ids = [entity_ids] if isinstance(entity_ids, str) else entity_ids
        new = {one.lower() for one in ids} - self._fed
        if self._left_out:
            new = {one for one in new if not one.startswith(self._left_out)}
        if not new:
            return
        self._fed |= new
        if SUN in new and SUN in self._entity_ids:
            new.remove(SUN)
            self._compute_sun()
        for entity_id, past in (self._fetch(sorted(new)) if new else {}).items():
            self.play(entity_id, past)

    def play(self, entity_id: str, past: Past) -> None:
        """Feed one entity."""
        self._fed.add(entity_id)
        now, unknown = max(self._loop.wall(), past["begin"]), frozenset(past["unknown"])

        def note(name: str) -> None:
            self.unknown.add((entity_id, name))

        @lru_cache(maxsize=64)
        def attributes(text: str) -> Watched:
            known: dict[str, Any] = past["static"] | json_loads_object(text)
            for name in past["moments"]:
                with suppress(KeyError, TypeError, ValueError):
                    known[name] = (datetime if "T" in known[name] else date).fromisoformat(
                        known[name]
                    )
            return Watched(known, unknown, note)

        def state_of(row: Row) -> State | None:
            at, changed, state, text, context = row
            if state is None:
                return None
            updated, since = map(dt_util.utc_from_timestamp, (at, changed))
            made = State(entity_id, state, None, since, updated, updated, Context(*context), False)
            made.attributes = attributes(text)
            return made

        earlier = [row for row in past["rows"] if row[0] <= now]
        if earlier and (state := state_of(earlier[-1])):
            self._states[entity_id] = state
        self._chain(past["rows"][len(earlier) :], lambda row: self._set(entity_id, state_of(row)))

    def fire(self, events: list[RecordedEvent]) -> None:
        """Fire each of the events at its time."""

        def fire(row: RecordedEvent) -> None:
            _, event_type, data, context = row
            self._hass.bus.async_fire(
                event_type, json_loads_object(data), context=Context(*context)
            )

        self._chain(events, fire)

    def _need_all(self, domains: str | Iterable[str] | None) -> None:
        for domain in [domains] if domains is None or isinstance(domains, str) else domains:
            if domain not in self._fed_domains:
                self._fed_domains.add(domain)
                prefix = f"{domain.lower()}." if domain else ""
                self.need([one for one in self._entity_ids if one.startswith(prefix)])

    def _chain[T: (Row, RecordedEvent)](self, rows: list[T], do: Callable[[T], None]) -> None:
        """Keep one timer waiting, not one for each row."""

        def step(row: T | None, rest: Iterator[T]) -> None:
            if following := next(rest, None):
                self._loop.call_then(following[0], step, following, rest)
            if row:
                do(row)

        step(None, iter(rows))

    def _set(self, entity_id: str, new: State | None) -> None:
        """Unlike Core's own, this tells of a row that differs only in what is not recorded."""
        old = self._states.get(entity_id)
        if new:
            self._states[entity_id] = new
        elif old:
            del self._states[entity_id]
        data: Any = {"entity_id": entity_id, "old_state": old, "new_state": new}
        if old or new:
            self._hass.bus.async_fire(
                EVENT_STATE_CHANGED, data, context=new.context if new else None
            )

    def _compute_sun(self) -> None:
        """Use the real entity, as none of the sun's attributes is recorded."""
        sun = Sun(self._hass)

        def write() -> None:
            attributes = sun.extra_state_attributes | {"friendly_name": "Sun"}
            if SUN in self._states:
                self._hass.states.async_set(SUN, sun.state, attributes)
            else:
                self._states[SUN] = State(SUN, sun.state, attributes)

        sun.async_write_ha_state = write  # type: ignore[method-assign, misc]
        sun.update_location(initial=True)
