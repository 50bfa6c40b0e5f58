"""Turns states into moves. The running house and the recorder both go through here."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from homeassistant.const import EVENT_CALL_SERVICE, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Context

from .causes import NOBODY, TELLING_DOMAINS, Cast, Causes, named_in
from .model import TARGET, Move

WITH_TARGET = frozenset({"climate", "water_heater"})
TRAVEL = timedelta(minutes=2)
"""How long after it was sent on its way a slow thing may arrive."""

_SLOW = frozenset({"alarm_control_panel", "cover", "lock", "valve"})
_ON_ITS_WAY = frozenset({"arming", "closing", "disarming", "locking", "opening", "unlocking"})
_SILENT = frozenset({STATE_UNAVAILABLE, STATE_UNKNOWN, ""})
_RANGE = ("target_temp_low", "target_temp_high")


class Seen(NamedTuple):
    """As much of a state as matters here."""

    at: datetime
    entity_id: str
    state: str
    target: str | None
    context: Context


def target_in(attributes: Mapping[str, Any]) -> str | None:
    """Return a thermostat's target, or its range, as text."""
    for keys in ((TARGET,), _RANGE):
        values = [attributes.get(key) for key in keys]
        if all(isinstance(value, int | float) for value in values):
            return " to ".join(f"{value:g}" for value in values)
    return None


class Tracker:
    """Is told events and states in their order."""

    def __init__(self, cast: Cast) -> None:
        self.causes = Causes(cast)
        self._left: dict[str, str] = {}
        self._sent: dict[str, tuple[datetime, Context]] = {}

    def note_event(
        self, at: datetime, event_type: str, data: Mapping[str, Any], context: Context
    ) -> None:
        """Learn from one of `TELLING_EVENTS`."""
        self.causes.note_event(event_type, data, context)
        if event_type == EVENT_CALL_SERVICE and data.get("domain") in _SLOW:
            self._sent = {key: sent for key, sent in self._sent.items() if at - sent[0] <= TRAVEL}
            self._sent |= dict.fromkeys(named_in(data), (at, context))

    def follow(self, old: Seen | None, new: Seen) -> Move | None:
        """Return the move that a new state completes, if any."""
        entity_id, domain = new.entity_id, new.entity_id.partition(".")[0]
        if old is None or old.state == STATE_UNAVAILABLE or new.state in _SILENT:
            self._left.pop(entity_id, None)
        elif domain in TELLING_DOMAINS:
            self.causes.note_state(entity_id, new.state, new.context)
        elif old.state == new.state:
            if old.target and new.target and old.target != new.target:
                doing = self.causes.doing(new.context)
                return Move(new.at, entity_id, old.target, new.target, *doing, TARGET)
        elif domain in _SLOW:
            return self._follow_slowly(old, new)
        elif old.state not in _SILENT:
            return self._move(old.state, new, new.context)
        return None

    def _follow_slowly(self, old: Seen, new: Seen) -> Move | None:
        """Make one move of closed, opening and open, with the cause of its start."""
        entity_id = new.entity_id
        before = self._left.pop(entity_id, "") if old.state in _ON_ITS_WAY else old.state
        context, sent = new.context, self._sent.pop(entity_id, None)
        if sent and new.at - sent[0] <= TRAVEL and self.causes.doing(context) == NOBODY:
            context = sent[1]
        if new.state in _ON_ITS_WAY:
            self._left[entity_id], self._sent[entity_id] = before, (new.at, context)
            return None
        if before in _SILENT or before == new.state:
            return None
        return self._move(before, new, context)

    def _move(self, before: str, new: Seen, context: Context) -> Move:
        doing = self.causes.doing_of(new.entity_id, new.state, context)
        return Move(new.at, new.entity_id, before, new.state, *doing)
