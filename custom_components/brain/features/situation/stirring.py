"""Follows the signs that somebody is up and about."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime, timedelta

from homeassistant.const import (
    STATE_HOME,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    Platform,
)
from homeassistant.core import EventStateChangedData, callback

from ...house.activity.model import BY_HAND, Move
from .picture import Stir
from .signs import senses_people

QUIET_AFTER = timedelta(minutes=20)

_TELLING = (STATE_ON, STATE_OFF)


class Stirring:
    """Goes by changes, as a sensor beside a bed says "occupied" all night."""

    def __init__(self) -> None:
        self.noticed: dict[str, datetime] = {}
        """When each sensor last began or ceased to see somebody, if that was lately."""
        self.ignored: frozenset[str] = frozenset()
        self._stir: Stir | None = None

    @callback
    def async_note(self, change: EventStateChangedData) -> None:
        """Take in a change of any state. Coming home counts as movement."""
        old, new = change["old_state"], change["new_state"]
        if old is None or new is None or old.state in (new.state, STATE_UNKNOWN, STATE_UNAVAILABLE):
            return
        if new.entity_id in self.ignored:
            return
        if new.domain == "person" and new.state == STATE_HOME:
            self._extend(new.last_changed)
        elif new.domain == Platform.BINARY_SENSOR and new.state in _TELLING and senses_people(new):
            self.noticed[new.entity_id] = new.last_changed
            self._extend(new.last_changed)

    def stir(self, moves: Sequence[Move], now: datetime) -> Stir | None:
        """Return the spell that is going on, counting what was done by hand too."""
        since = now - QUIET_AFTER
        self.noticed = {key: at for key, at in self.noticed.items() if at > since}
        for move in moves[bisect_right(moves, since, key=lambda move: move.at) :]:
            if move.cause in BY_HAND:
                self._extend(move.at)
        return self._stir if self._stir and self._stir.last > since else None

    def _extend(self, at: datetime) -> None:
        last = self._stir
        if last and at - last.last < QUIET_AFTER:
            self._stir = Stir(min(last.began, at), max(last.last, at))
        else:
            self._stir = Stir(at, at)
