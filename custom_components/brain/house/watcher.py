"""Notices when the configuration or what it names may have changed."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import (
    ATTR_RESTORED,
    EVENT_CALL_SERVICE,
    EVENT_LOVELACE_UPDATED,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..base.state_changes import async_listen_past_readings
from ..base.timer import Timer
from .house import House
from .references.model import Kind
from .snapshot import DEFINED_BY_CONFIG, is_leftover

QUIET_SECONDS = 1.0
"""A reload takes things away before it puts them back, so wait until it has gone quiet."""
LONGEST_WAIT_SECONDS = 3.5
SLOW_RELOAD = timedelta(seconds=45)
"""How long an integration that fetches from elsewhere may take to put its entities back."""

_RELOADED = ("automation_reloaded", "scene_reloaded", "event_template_reloaded")
_REGISTRIES: Mapping[Any, Kind] = {
    er.EVENT_ENTITY_REGISTRY_UPDATED: Kind.ENTITY,
    dr.EVENT_DEVICE_REGISTRY_UPDATED: Kind.DEVICE,
    ar.EVENT_AREA_REGISTRY_UPDATED: Kind.AREA,
    fr.EVENT_FLOOR_REGISTRY_UPDATED: Kind.FLOOR,
    lr.EVENT_LABEL_REGISTRY_UPDATED: Kind.LABEL,
}


class Watcher:
    """Records departures, and calls `changed` once for each burst of changes."""

    def __init__(self, hass: HomeAssistant, house: House, changed: Callable[[], None]) -> None:
        self._hass = hass
        self._house = house
        self._changed = changed
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._timer = Timer(hass, self._async_settled)
        self._deadline: float | None = None
        self._recheck = Timer(hass, self._async_poke)
        self._reloading_until: datetime | None = None

    @callback
    def async_start(self) -> None:
        """Begin to listen. What is here has not departed, though a crash may have undone that."""
        for kind, gone in self._house.departures.all():
            if kind is Kind.ENTITY and _is_there(self._hass.states.get(gone)):
                self._house.departures.async_returned(kind, gone)
        listen = self._hass.bus.async_listen
        self._subscriptions = [
            *(listen(event, self._async_poke) for event in (*_RELOADED, EVENT_LOVELACE_UPDATED)),
            *(
                listen(event, callback(partial(self._async_registry_changed, kind)))
                for event, kind in _REGISTRIES.items()
            ),
            listen(EVENT_CALL_SERVICE, self._async_reloading, _is_reload),
            listen(EVENT_SERVICE_REGISTERED, self._async_action_changed),
            listen(EVENT_SERVICE_REMOVED, self._async_action_changed),
            async_listen_past_readings(self._hass, self._async_entity_changed, _came_or_went),
            async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_poke),
        ]

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        while self._subscriptions:
            self._subscriptions.pop()()
        self._timer.async_stop()
        self._recheck.async_stop()

    @callback
    def _async_reloading(self, event: Event[Any]) -> None:
        if event.data["domain"] not in DEFINED_BY_CONFIG or event.data["service"] == "reload_all":
            self._reloading_until = dt_util.utcnow() + SLOW_RELOAD
            self._recheck.async_set_after(SLOW_RELOAD)
        self._async_poke()

    @callback
    def _async_poke(self, *_: object) -> None:
        now = self._hass.loop.time()
        if self._deadline is None:
            self._deadline = now + LONGEST_WAIT_SECONDS
        delay = max(0, min(QUIET_SECONDS, self._deadline - now))
        self._timer.async_set_after(delay)

    @callback
    def _async_settled(self, _: datetime) -> None:
        self._deadline = None
        self._changed()

    @callback
    def _async_registry_changed(self, kind: Kind, event: Event[Any]) -> None:
        departures, data = self._house.departures, event.data
        changed = data.get(f"{kind}_id")
        if data["action"] == "create":
            departures.async_returned(kind, changed)
        elif data["action"] == "remove":
            device = data.get("device", {})
            departures.async_deleted(
                kind, changed, device.get("name_by_user") or device.get("name")
            )
        elif "old_entity_id" in data:
            departures.async_renamed(data["old_entity_id"], changed)
        self._async_poke()

    @callback
    def _async_action_changed(self, event: Event[Any]) -> None:
        action = f"{event.data['domain']}.{event.data['service']}"
        if event.event_type == EVENT_SERVICE_REGISTERED:
            self._house.departures.async_returned(Kind.ACTION, action)
        elif action in self._house.references.ids:
            until = None if event.data["domain"] == "script" else self._reloading_until
            self._house.departures.async_deleted(Kind.ACTION, action, None, until)
        self._async_poke()

    @callback
    def _async_entity_changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id, state = event.data["entity_id"], event.data["new_state"]
        if _is_there(state):
            self._house.departures.async_returned(Kind.ENTITY, entity_id)
        if entity_id not in self._house.references.ids:
            return
        entry = er.async_get(self._hass).async_get(entity_id)
        if entry is None and state is None:
            self._house.departures.async_deleted(
                Kind.ENTITY, entity_id, None, self._reloading_until
            )
        elif entry and state and is_leftover(entry, state):
            self._house.departures.async_deleted(Kind.ENTITY, entity_id)
        self._async_poke()


@callback
def _is_reload(data: Mapping[str, Any]) -> bool:
    return str(data["service"]).startswith("reload")


@callback
def _came_or_went(data: EventStateChangedData) -> bool:
    return _is_there(data["old_state"]) is not _is_there(data["new_state"])


def _is_there(state: State | None) -> bool:
    return state is not None and ATTR_RESTORED not in state.attributes
