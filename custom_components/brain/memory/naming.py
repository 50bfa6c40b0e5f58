"""Follows what things in the house are called."""

from collections import deque
from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_FRIENDLY_NAME
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er

from ..base.state_changes import async_listen_past_readings
from ..base.timer import Timer
from ..house.house import House
from .names import Names

MAX_FORMER_NAMES = 500
CATCH_UP_SECONDS = 30


class Naming:
    """Builds the names anew when they are next needed after a change."""

    def __init__(self, hass: HomeAssistant, house: House) -> None:
        self._hass = hass
        self._house = house
        self._names: Names | None = None
        self._changes = 0
        self._catch_up: Timer | None = None
        self._former: deque[tuple[str, str]] = deque(maxlen=MAX_FORMER_NAMES)
        """A line that nobody has read yet may still use a name that has just been changed."""
        self.renames: list[tuple[str, str]] = []
        """The changes of id that the facts have yet to follow."""

    @callback
    def async_start(self, entry: ConfigEntry[Any], catch_up: Callable[..., None]) -> None:
        """Listen until the entry is unloaded. `catch_up` spares the next reader the wait."""
        self._catch_up = Timer(self._hass, catch_up)

        @callback
        def entity_changed(event: Event[Any]) -> None:
            self._async_changed(event)
            entity_id, changes = event.data["entity_id"], event.data.get("changes", {})
            names = (changes.get("name"), *changes.get("aliases", ()))
            self._former.extend((one, entity_id) for one in names if isinstance(one, str))
            if old := event.data.get("old_entity_id"):
                self.renames.append((old, entity_id))
                catch_up()

        listen = self._hass.bus.async_listen
        for stop in (
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, entity_changed),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._async_changed),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_changed),
            async_listen_past_readings(self._hass, self._async_state_named, _is_named_anew),
            self._catch_up.async_stop,
        ):
            entry.async_on_unload(stop)

    async def async_names(self) -> Names:
        """Return the names as they are now."""
        if names := self._names:
            return names
        changes = self._changes
        former_ids = {
            gone: departure.renamed_to
            for (_, gone), departure in self._house.departures.all().items()
            if departure.renamed_to
        }
        names = await self._hass.async_add_executor_job(
            Names, self._house.async_glance(), [*self._former], former_ids | dict(self.renames)
        )
        if changes == self._changes:
            self._names = names
        return names

    @callback
    def _async_changed(self, _: Event[Any]) -> None:
        if self._names and self._catch_up:
            self._catch_up.async_set_after(CATCH_UP_SECONDS)
        self._names = None
        self._changes += 1

    @callback
    def _async_state_named(self, event: Event[EventStateChangedData]) -> None:
        self._async_changed(event)
        if old := event.data["old_state"]:
            self._former.append((str(old.name), old.entity_id))


@callback
def _is_named_anew(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None:
        return True
    return old.attributes.get(ATTR_FRIENDLY_NAME) != new.attributes.get(ATTR_FRIENDLY_NAME)
