"""What Z-Wave JS and ZHA know of their devices. Neither is imported."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, callback
from homeassistant.util import dt as dt_util

from ...base.state_changes import async_listen_past_readings
from ...base.texts import Message
from ..handles import async_zha_last_seen
from ..snapshot import Snapshot
from .durations import SOON, next_crossing
from .probe import AbsentError, Probe

ZWAVE = "zwave_js"
DEAD = "dead"
UNSEEN_AFTER = timedelta(days=7)
REVIVAL = timedelta(minutes=1)
"""A node that missed one command is often back with the next."""


def dead_nodes(house: Snapshot) -> list[str]:
    """Return the status sensors of the Z-Wave nodes that are dead, whatever they are called."""
    return [
        state.entity_id
        for state in house.in_domain("sensor")
        if state.state == DEAD
        and (entry := house.entities.get(state.entity_id))
        and entry.platform == ZWAVE
        and entry.unique_id.endswith(".node_status")
    ]


class ZWave(Probe[None]):
    """Says whether there is a Z-Wave network. The status of its nodes is among the states."""

    name = "zwave"

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Ask for a pass when a node dies or comes back."""
        return (async_listen_past_readings(self.hass, self._async_changed, _is_or_was_dead),)

    async def async_read(self, house: Snapshot) -> None:
        """Raise if nothing in the house is Z-Wave's."""
        if ZWAVE not in self.hass.config.components and not any(
            entry.platform == ZWAVE for entry in house.entities.values()
        ):
            raise AbsentError(Message("skipped_no_integration", {"integration": "Z-Wave"}))

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        state = event.data["new_state"]
        self.async_check_at(dt_util.utcnow() + (REVIVAL if state and state.state == DEAD else SOON))


class ZhaUnseen(Probe[Mapping[str, datetime]]):
    """Reads the devices that ZHA has not heard for a week. It has no entity for that."""

    name = "zha_unseen"

    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        """Return when each was last seen, by device id."""
        if (seen := async_zha_last_seen(self.hass)) is None:
            raise AbsentError(Message("skipped_no_integration", {"integration": "ZHA"}))
        if due := next_crossing(seen.values(), (UNSEEN_AFTER,), house.now):
            self.async_check_at(due)
        limit = (house.now - UNSEEN_AFTER).timestamp()
        return {key: dt_util.utc_from_timestamp(at) for key, at in seen.items() if at <= limit}


@callback
def _is_or_was_dead(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return (old is not None and old.state == DEAD) or (new is not None and new.state == DEAD)
