"""A probe for what comes and goes within hours, between the passes of the checks."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, ClassVar

from homeassistant.core import CALLBACK_TYPE, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ...base.state_changes import async_listen_past_readings
from ..snapshot import Snapshot
from .durations import SOON, stored_timestamps
from .probe import AbsentError, Probe

type Seen = Mapping[str, float]
"""Entities, each with the timestamp that tells this occasion from the next."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """What there is to see, and what there was at the last pass."""

    now: Seen
    before: Seen

    def is_new(self, entity_id: str) -> bool:
        """Tell whether no pass has seen this occasion yet."""
        return self.now[entity_id] != self.before.get(entity_id)

    def repeats(self, entity_ids: Iterable[str]) -> tuple[str, ...]:
        """Name the occasions that follow another with no pass between, to make them news."""
        again = (one for one in entity_ids if one in self.before and self.is_new(one))
        return tuple(f"{one} {self.now[one]:.0f}" for one in again)


class Lookout(Probe[Sighting]):
    """Looks often and cheaply by itself, and asks for a pass only when it sees a difference."""

    every: ClassVar[timedelta]

    _asked_about: Seen | None = None

    @abstractmethod
    async def async_look(self, before: Seen, now: datetime) -> Seen:
        """Return what there is to see, or raise `AbsentError`."""

    @abstractmethod
    def enders(self, seen: Seen) -> Collection[str]:
        """Return the entities of which a change may end what was seen."""

    @abstractmethod
    def require_measured(self) -> None:
        """Raise `AbsentError` unless the measurement that it goes by is ready."""

    @property
    def _seen(self) -> Seen:
        return stored_timestamps(self.notes.get("seen"))

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Look at intervals, and at once when something may have ended."""

        @callback
        def may_end(data: EventStateChangedData) -> bool:
            return bool(self.notes.get("seen")) and data["entity_id"] in self.enders(self._seen)

        return (
            async_track_time_interval(
                self.hass, self._async_glance, self.every, cancel_on_shutdown=True
            ),
            async_listen_past_readings(self.hass, self._async_glance, may_end),
        )

    async def async_read(self, house: Snapshot) -> Sighting:
        """Look, and remember it. What was seen can end even if the measurement has lapsed."""
        if not (before := self._seen):
            self.require_measured()
        seen = await self.async_look(before, house.now)
        self._asked_about = None
        if seen != before:
            self.notes["seen"] = dict(seen)
            self.async_noted()
        return Sighting(seen, before)

    async def _async_glance(self, _: Any) -> None:
        with suppress(AbsentError):
            seen = await self.async_look(self._seen, dt_util.utcnow())
            if seen not in (self._seen, self._asked_about):
                self._asked_about = seen
                self.async_check_at(dt_util.utcnow() + SOON)
