"""Plays events in order, and notes each change of state with its cause."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any

from .clock import Clock

LATENCY = 0.05


@dataclass(frozen=True, eq=False)
class Cause:
    """Stands for a context of Home Assistant's."""

    at: float
    resident: int | None = None
    parent: Cause | None = None


@dataclass(frozen=True)
class Change:
    """A row of the states table."""

    at: float
    entity_id: str
    state: str
    attributes: dict[str, Any]
    cause: Cause


@dataclass(frozen=True)
class Happening:
    """A row of the events table."""

    at: float
    event_type: str
    data: dict[str, Any]
    cause: Cause


class Stage:
    """A small state machine with a clock of its own."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.time = clock.start
        self.changes: list[Change] = []
        self.happenings: list[Happening] = []
        self.latest: dict[str, Change] = {}
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()
        self._listeners: dict[str, list[Callable[[Change], None]]] = defaultdict(list)

    def plan(self, moment: float, action: Callable[..., object], *values: Any, **more: Any) -> None:
        """Have something happen later. What lies before the start never does."""
        if moment >= self.clock.start:
            due: Callable[[], object] = partial(action, *values, **more)
            heappush(self._due, (moment, next(self._order), due))

    def play(self) -> None:
        """Let all that is planned happen."""
        while self._due:
            moment, _, action = heappop(self._due)
            self.time = max(self.time, moment)
            action()

    def listen(self, entity_id: str, listener: Callable[[Change], None]) -> None:
        """Hear of each new state of an entity."""
        self._listeners[entity_id].append(listener)

    def state(self, entity_id: str) -> str:
        """Return the state that an entity has got to."""
        return self.latest[entity_id].state

    def set(self, entity_id: str, state: str, cause: Cause | None = None, **values: Any) -> None:
        """Give an entity a state and attributes. With no cause, its device reported them."""
        old = self.latest.get(entity_id)
        attributes = (old.attributes if old else {}) | values
        if old and (old.state, old.attributes) == (state, attributes):
            return
        self.time += LATENCY
        change = Change(self.time, entity_id, state, attributes, cause or Cause(self.time))
        self.latest[entity_id] = change
        self.changes.append(change)
        if old and old.state != state:
            for listener in self._listeners[entity_id]:
                listener(change)

    def fire(self, event_type: str, cause: Cause, **data: Any) -> None:
        """Note an event."""
        self.time += LATENCY
        self.happenings.append(Happening(self.time, event_type, data, cause))

    def call(self, cause: Cause, action: str, entity_id: str, state: str, **values: Any) -> None:
        """Call an action, which leaves the entity in this state."""
        domain = entity_id.partition(".")[0]
        target = {"entity_id": entity_id}
        self.fire("call_service", cause, domain=domain, service=action, service_data=target)
        self.set(entity_id, state, cause, **values)

    def turn(self, cause: Cause, state: str, *entity_ids: str) -> None:
        """Turn things on or off."""
        for entity_id in entity_ids:
            self.call(cause, f"turn_{state}", entity_id, state)

    def draw(self, cause: Cause, blind: str, state: str) -> None:
        """Open or close a blind."""
        action, position = ("open_cover", 100) if state == "open" else ("close_cover", 0)
        self.call(cause, action, blind, state, current_position=position)
