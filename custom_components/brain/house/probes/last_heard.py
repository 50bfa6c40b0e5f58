"""When each battery and each person's tracker last gave a sign of life, across restarts."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import (
    EVENT_HOMEASSISTANT_STOP,
    EVENT_STATE_CHANGED,
    EVENT_STATE_REPORTED,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import CALLBACK_TYPE, Event, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..snapshot import Snapshot
from .durations import (
    MAX_REMEMBERED,
    SETTLING,
    SOON,
    async_follow_renames,
    is_timestamp,
    next_crossing,
    stored_timestamps,
)
from .probe import Probe

SILENT_AFTER = timedelta(days=7)
LONGEST_GAP = timedelta(days=1)
"""After a longer time with nobody listening, what was remembered proves nothing."""
SAVE_EVERY = timedelta(hours=1)

_NO_VALUE = (STATE_UNAVAILABLE, STATE_UNKNOWN)


def trackers_of(person: State) -> list[str]:
    """Return the ids of a person's trackers."""
    return list(person.attributes.get("device_trackers") or ())


class LastHeard(Probe[Mapping[str, datetime]]):
    """Reads those that have been silent for a week. Any entity of the same device counts."""

    name = "last_heard"

    _speaks_for: Mapping[str, list[str]] = {}
    _settled_at = 0.0
    _saved_at = 0.0

    @cached_property
    def _heard(self) -> dict[str, float]:
        until = self.notes.get("until", 0)
        recent = is_timestamp(until) and until >= (dt_util.utcnow() - LONGEST_GAP).timestamp()
        self.notes["heard"] = heard = stored_timestamps(self.notes.get("heard")) if recent else {}
        return heard

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Follow reports, whether or not they change anything."""
        self._settled_at = (dt_util.utcnow() + SETTLING).timestamp()
        listen = self.hass.bus.async_listen
        return (
            listen(EVENT_STATE_CHANGED, self._async_reported, self._is_followed),
            listen(EVENT_STATE_REPORTED, self._async_reported, self._is_followed),
            listen(EVENT_HOMEASSISTANT_STOP, self._async_note),
            async_follow_renames(self.hass, self._async_renamed),
            self._async_note,
        )

    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        """Choose whom to follow, and return since when the silent ones have been."""
        heard, states = self._heard, house.states
        subjects = list(islice(_subjects(house), MAX_REMEMBERED))
        voices, self._speaks_for = house.remembered(_voices, subjects, house.entities)
        followed: dict[str, float] = {}
        for entity_id, several in voices.items():
            if times := [states[one].last_reported_timestamp for one in several if one in states]:
                latest = max(times)
                followed[entity_id] = min(latest, heard.get(entity_id, latest))
        changed = followed.keys() != heard.keys()
        # One that is missing just after a start may be on its way.
        if house.now.timestamp() >= self._settled_at:
            heard.clear()
        heard.update(followed)
        if changed:
            self._async_note()
        if due := next_crossing(followed.values(), (SILENT_AFTER,), house.now):
            self.async_check_at(due)
        limit = (house.now - SILENT_AFTER).timestamp()
        return {key: dt_util.utc_from_timestamp(at) for key, at in followed.items() if at <= limit}

    @callback
    def _is_followed(self, data: Mapping[str, Any]) -> bool:
        return data["entity_id"] in self._speaks_for

    @callback
    def _async_reported(self, event: Event[Any]) -> None:
        new = event.data["new_state"]
        old = event.data.get("old_state", new)
        # An integration writes what it last knew when it loads. That is no word from the device.
        if old is None or new is None or STATE_UNAVAILABLE in (old.state, new.state):
            return
        at = new.last_reported_timestamp
        if at < self._settled_at and (old.state == new.state or old.state in _NO_VALUE):
            return
        for entity_id in self._speaks_for.get(event.data["entity_id"], ()):
            if at - self._heard.get(entity_id, at) >= SILENT_AFTER.total_seconds():
                self.async_check_at(dt_util.utcnow() + SOON)
            self._heard[entity_id] = at
        if at - self._saved_at >= SAVE_EVERY.total_seconds():
            self._async_note()

    @callback
    def _async_renamed(self, old: str, new: str) -> None:
        if old in self._heard:
            self._heard[new] = self._heard.pop(old)
            self._async_note()

    @callback
    def _async_note(self, _: Event | None = None) -> None:
        if self._heard:
            self.notes["until"] = self._saved_at = dt_util.utcnow().timestamp()
            self.async_noted()


def _voices(
    subjects: list[str], entities: Mapping[str, er.RegistryEntry]
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Return the entities that speak for each subject, and the subjects that each speaks for."""
    devices = {one: entry.device_id if (entry := entities.get(one)) else None for one in subjects}
    parts: dict[str | None, list[str]] = {device: [] for device in devices.values() if device}
    for entity_id, entry in entities.items():
        if entry.device_id in parts:
            parts[entry.device_id].append(entity_id)
    voices = {one: parts.get(device) or [one] for one, device in devices.items()}
    speaks_for: dict[str, list[str]] = {}
    for subject, several in voices.items():
        for voice in several:
            speaks_for.setdefault(voice, []).append(subject)
    return voices, speaks_for


def _subjects(house: Snapshot) -> Iterable[str]:
    for person in house.in_domain("person"):
        yield from trackers_of(person)
    yield from (state.entity_id for state in house.sensors_of_class(SensorDeviceClass.BATTERY))
