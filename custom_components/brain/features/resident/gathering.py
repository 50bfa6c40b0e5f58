"""Goes round the senses. No model is involved."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime, timedelta

from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.util import dt as dt_util

from ...base.run import Failure
from ...base.settings import RESIDENT
from ...guard.protection import Protection
from ...house.activity.model import BY_HAND, Move
from .intake import Intake
from .parts import Parts
from .senses.arrivals import Arrivals
from .senses.outliers import Outliers
from .senses.overruling import overrulings
from .senses.protected import protected_changes
from .sentry import Sentry
from .signals import Sighting

PHONES_LAG = timedelta(minutes=2)
"""A move is judged this much later, when the phone of whoever turned the key has got home too."""


class Gatherer:
    """With no shim, only protected entities are followed: the rest would wait for ever."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._intake = Intake(parts)
        self._sentry = Sentry(parts)
        self._arrivals = Arrivals(parts)
        self._outliers = Outliers(parts)
        self._judged_until = dt_util.utcnow()

    @property
    def _has_claude(self) -> bool:
        return self._parts.runs.absence() is not Failure.NO_SHIM

    @callback
    def async_pass_over(self) -> None:
        """Leave alone what has happened so far."""
        self._judged_until = dt_util.utcnow()

    @callback
    def async_person_changed(self, event: Event[EventStateChangedData]) -> None:
        """Take in somebody's coming or going."""
        if not self._parts.settings[RESIDENT]:
            return
        if (sighting := self._arrivals.see(event.data)) and self._has_claude:
            self._intake.async_take(sighting)

    async def async_gather(self) -> None:
        """Take in what has happened since the last time."""
        parts, now = self._parts, dt_util.utcnow()
        moves = parts.house.activity.moves()
        fresh = self._fresh(moves, now, now - PHONES_LAG)
        await self._async_guard(fresh, moves)
        if not self._has_claude:
            return
        sightings: list[Sighting] = []
        if by_hand := [move for move in fresh if move.cause in BY_HAND]:
            judged = overrulings(parts.house.async_glance(), by_hand, moves)
            sightings += await parts.hass.async_add_executor_job(list[Sighting], judged)
        sightings += await self._outliers.async_read(now)
        await self._intake.async_drop_stale(now)
        for sighting in sightings:
            if sighting.usual or not self._intake.is_vital(sighting.signal):
                self._intake.async_take(sighting)
            else:
                await self._sentry.async_take(sighting)
        self._intake.async_take_findings()

    async def async_last_round(self) -> None:
        """Judge the protected moves that still wait for phones, which a restart would lose."""
        if self._parts.settings[RESIDENT]:
            moves, now = self._parts.house.activity.moves(), dt_util.utcnow()
            await self._async_guard(self._fresh(moves, now, now), moves)

    async def _async_guard(self, fresh: Sequence[Move], moves: Sequence[Move]) -> None:
        parts = self._parts
        await self._sentry.async_withdraw_explained(self._arrivals.last_passage)
        protection = Protection(parts.hass, parts.settings)
        if guarded := [move for move in fresh if protection.covers(move.entity_id)]:
            mode, passage = parts.situation.picture.mode, self._arrivals.last_passage
            judged = protected_changes(parts.house.async_glance(), guarded, moves, mode, passage)
            for sighting in await parts.hass.async_add_executor_job(list[Sighting], judged):
                await self._sentry.async_take(sighting)

    def _fresh(self, moves: Sequence[Move], now: datetime, until: datetime) -> Sequence[Move]:
        since = min(self._judged_until, now)
        self._judged_until = max(since, until)
        first, last = (bisect_right(moves, at, key=lambda move: move.at) for at in (since, until))
        return moves[first:last]
