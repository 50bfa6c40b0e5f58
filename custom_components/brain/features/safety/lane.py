"""Watches the detectors, and files one finding for each trip."""

from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base.state_changes import async_listen_past_readings
from ...base.timer import Timer
from ...findings.model import finding_id
from ...findings.store import FindingsStore
from ..notifications.store import NotifiedStore
from .detectors import PREFIX, is_detector, only_repeats, trip_report
from .trips import Trip, Trips

SAFETY_SOURCE: Final = "safety:lane"


class SafetyLane:
    """It waits for nothing: not for start-up, a pass of the checks or a setting."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        findings: FindingsStore,
        store: NotifiedStore,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._findings = findings
        self._store = store
        self._trips = Trips()
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._timer = Timer(hass, self._async_end_quiet_trips)
        store.add("trips", self._trips)

    @callback
    def async_start(self) -> None:
        """Begin, once the stores are loaded, with the detectors that are on already."""
        listen = self._hass.bus.async_listen
        self._subscriptions = [
            async_listen_past_readings(self._hass, self._async_changed, self._concerns_us),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_registered, self._is_tripped),
        ]
        self._async_end_quiet_trips()
        for state in self._hass.states.async_all(Platform.BINARY_SENSOR):
            self._see(state)

    @callback
    def async_stop(self) -> None:
        """Stop watching."""
        while self._subscriptions:
            self._subscriptions.pop()()
        self._timer.async_stop()

    @callback
    def _concerns_us(self, data: EventStateChangedData) -> bool:
        """Filter every change of state in the house."""
        if not data["entity_id"].startswith(PREFIX) or (state := data["new_state"]) is None:
            return False
        return state.entity_id in self._trips or (state.state == STATE_ON and is_detector(state))

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        if state := event.data["new_state"]:
            self._see(state)

    def _see(self, state: State) -> None:
        # A detector that has fallen silent may have burnt or drowned.
        if state.state not in (STATE_ON, STATE_OFF):
            return
        is_on = state.state == STATE_ON
        if (trip := self._trips.get(state.entity_id)) is None:
            if is_on and is_detector(state) and not only_repeats(self._hass, state):
                self._begin(state)
        elif not is_detector(state):
            self._end(state.entity_id)
        elif is_on == (trip.off_since is not None):
            trip.off_since = None if is_on else dt_util.utcnow()
            self._store.async_save_soon()
            self._async_end_quiet_trips()

    def _begin(self, state: State) -> None:
        self._trips[state.entity_id] = trip = Trip(f"{state.entity_id} {ulid_now()}")
        self._store.async_save_soon()
        report = trip_report(self._hass, state, trip.subject, state.last_changed)
        self._entry.async_create_task(self._hass, self._findings.async_add(SAFETY_SOURCE, report))

    def _end(self, entity_id: str) -> None:
        key = finding_id(SAFETY_SOURCE, self._trips.pop(entity_id).subject)
        self._store.async_save_soon()
        self._entry.async_create_task(self._hass, self._findings.async_clear(key))

    @callback
    def _async_end_quiet_trips(self, _: object = None) -> None:
        """End the trips that are over, and wait for the next."""
        now = dt_util.utcnow()
        for entity_id in [key for key, one in self._trips.items() if one.ends and one.ends <= now]:
            self._end(entity_id)
        ends = [trip.ends for trip in self._trips.values() if trip.ends]
        self._timer.async_set_at(min(ends, default=None))

    @callback
    def _is_tripped(self, data: er.EventEntityRegistryUpdatedData) -> bool:
        return data.get("old_entity_id", data["entity_id"]) in self._trips

    @callback
    def _async_registered(self, event: Event[Any]) -> None:
        """Follow a rename. A detector that was deleted or disabled will never say off."""
        entity_id = event.data["entity_id"]
        if trip := self._trips.pop(event.data.get("old_entity_id", ""), None):
            self._trips[entity_id] = trip
            self._store.async_save_soon()
        entry = er.async_get(self._hass).async_get(entity_id)
        if entity_id in self._trips and (entry is None or entry.disabled):
            self._end(entity_id)
