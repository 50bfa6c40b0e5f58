"""Keeps the area maps, so that a turn does not have to wait for one."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.core import CALLBACK_TYPE, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)

from ...base.caller import Caller, Reach
from ...base.state_changes import async_listen_past_readings
from ...guard.access import ASSISTANT, async_visibility
from ...house.house import House
from .area_map import area_map

_REGISTRIES: tuple[Any, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
)


class Maps:
    """The map of what is exposed, and that of everything. A change drops both at once."""

    def __init__(self, hass: HomeAssistant, house: House, changed: Callable[[], None]) -> None:
        self._hass = hass
        self._house = house
        self._changed = changed
        self._maps: dict[bool, str] = {}

    @callback
    def async_listen(self) -> list[CALLBACK_TYPE]:
        """Begin to listen, and return what stops it."""
        listen = self._hass.bus.async_listen
        return [
            *(listen(event, self._async_drop) for event in _REGISTRIES),
            async_listen_past_readings(self._hass, self._async_drop, _came_or_went),
            async_listen_entity_updates(self._hass, ASSISTANT, self._async_drop),
        ]

    async def async_get(self, caller: Caller) -> str:
        """Return the map for a caller who may read every entity that is within its reach."""
        whole = caller.reach >= Reach.HOUSE
        if (known := self._maps.get(whole)) is not None:
            return known
        redactor = await self._house.async_redactor()
        can_see = await async_visibility(self._hass, caller)
        visible = list(filter(can_see, self._hass.states.async_entity_ids()))
        # A change from here on replaces this dict, and the map then serves only this turn.
        maps, house = self._maps, self._house.async_glance()
        maps[whole] = await self._hass.async_add_executor_job(area_map, house, visible, redactor)
        return maps[whole]

    @callback
    def _async_drop(self, *_: object) -> None:
        self._maps = {}
        self._changed()


@callback
def _came_or_went(data: EventStateChangedData) -> bool:
    return data["old_state"] is None or data["new_state"] is None
