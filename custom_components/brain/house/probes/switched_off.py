"""Since when each automation has been off. A restart resets what its state says of that."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import override

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, callback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.util import dt as dt_util

from ..snapshot import Snapshot
from .probe import Probe

MAX_NOTED = 2000

_DOMAIN = "automation"


class SwitchedOff(Probe[Mapping[str, datetime]]):
    """Its notes map an entity id to a Unix time."""

    name = "switched_off"

    @callback
    @override
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        states = TrackStates(all_states=False, entities=set(), domains={_DOMAIN})
        return (async_track_state_change_filtered(self.hass, states, self._changed).async_remove,)

    @override
    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        notes: dict[str, int] = {}
        off: dict[str, datetime] = {}
        for state in self.hass.states.async_all(_DOMAIN):
            if state.state == STATE_ON:
                continue
            noted = self.notes.get(state.entity_id)
            since = noted if type(noted) is int and noted > 0 else None
            if state.state == STATE_OFF:
                changed = int(state.last_changed.timestamp())
                since = min(since or changed, changed)
                off[state.entity_id] = dt_util.utc_from_timestamp(since)
            # One that is being reloaded is unavailable, and keeps its note.
            if since and len(notes) < MAX_NOTED:
                notes[state.entity_id] = since
        if notes != self.notes:
            self.notes.clear()
            self.notes.update(notes)
            self.async_noted()
        return off

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        state = event.data["new_state"]
        if state and state.state == STATE_ON and self.notes.pop(state.entity_id, None):
            self.async_noted()
