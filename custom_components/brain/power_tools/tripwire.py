"""Finding the tripwire, and creating it."""

from collections.abc import Callable
from typing import override

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    async_track_state_added_domain,
    async_track_state_removed_domain,
)

from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.settings import Settings
from ..changes.changes import Plan
from ..changes.tables.collections import HELPERS
from ..guard.protection import TRIPWIRE, Protection
from .items import async_creation

_DOMAIN = split_entity_id(TRIPWIRE)[0]
# Home Assistant makes the id from the name.
_ITEM = {"name": "brAIn honeytoken", "icon": "mdi:bee"}


class Tripwire(Observable):
    """The toggle that nothing has a reason to touch. Listeners hear when it may come or go."""

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        super().__init__()
        self._hass = hass
        self._settings = settings

    @property
    def entity_id(self) -> str | None:
        """Return its present id, if it exists."""
        protection = Protection(self._hass, self._settings)
        ids = (*self._hass.states.async_entity_ids(_DOMAIN), *er.async_get(self._hass).entities)
        return next(filter(protection.is_tripwire, ids), None)

    async def async_plan(self) -> Plan:
        """Plan to create it."""
        if existing := self.entity_id:
            raise InvalidRequestError("tripwire_exists", entity_id=existing)
        return await async_creation(self._hass, HELPERS[_DOMAIN], _ITEM, helper_type=_DOMAIN)

    @override
    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        heard = callback(lambda _: listener())
        stops = [
            track(self._hass, _DOMAIN, heard)
            for track in (async_track_state_added_domain, async_track_state_removed_domain)
        ]

        def stop() -> None:
            for one in stops:
                one()

        return stop
