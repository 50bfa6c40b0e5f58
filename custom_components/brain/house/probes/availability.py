"""Since when each entity has been unavailable, however often Home Assistant has restarted."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice
import logging

from homeassistant.components.recorder import is_entity_recorded
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import ATTR_RESTORED, EVENT_STATE_CHANGED, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, State, callback
from homeassistant.helpers.entity import entity_sources
from homeassistant.helpers.recorder import async_migration_in_progress
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ...base.planted import is_planted
from ..handles import recorded_unavailable_since
from ..recorder import async_in_recorder
from ..snapshot import IN_TRANSITION, Snapshot
from .durations import (
    MAX_REMEMBERED,
    SETTLING,
    SOON,
    async_follow_renames,
    next_crossing,
    stored_ids,
    stored_timestamps,
)
from .probe import Probe

_LOGGER = logging.getLogger(__name__)

RESTORED_AFTER = timedelta(minutes=10)
"""Discovery may bring an entity back some time after its integration has loaded."""
HUB_AFTER = timedelta(hours=1)
DEVICE_AFTER = timedelta(days=1)
TRIGGER_AFTER = timedelta(days=2)

MAX_ASKED_OF_RECORDER = 2_000
RECORDER_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Gone:
    """An entity that is unavailable."""

    since: datetime
    platform: str | None
    restored: bool
    """No integration provides it: its state is only a placeholder."""


class Availability(Probe[Mapping[str, Gone]]):
    """Reads the unavailable entities. While an integration loads, its last verdicts stand."""

    name = "availability"

    _settled_at: datetime | None = None
    _asked_recorder = False

    @cached_property
    def _since(self) -> dict[str, float]:
        self.notes["since"] = since = stored_timestamps(self.notes.get("since"))
        return since

    @cached_property
    def _restored(self) -> dict[str, bool]:
        """Return whether each entity was a placeholder when that could last be told."""
        provided, restored = (stored_ids(self.notes.get(key)) for key in ("provided", "restored"))
        return dict.fromkeys(provided, False) | dict.fromkeys(restored, True)

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Follow entities as they go, come back and are renamed."""
        self._settled_at = dt_util.utcnow() + SETTLING
        since = self._since

        @callback
        def is_news(data: EventStateChangedData) -> bool:
            state = data["new_state"]
            return state is not None and (
                (state.state == STATE_UNAVAILABLE) is not (data["entity_id"] in since)
            )

        return (
            self.hass.bus.async_listen(EVENT_STATE_CHANGED, self._async_changed, is_news),
            async_follow_renames(self.hass, self._async_renamed),
        )

    async def async_read(self, house: Snapshot) -> Mapping[str, Gone]:
        """Bring the memory up to date, and ask for a pass when the next threshold is crossed."""
        down = [state for state in house.states.values() if state.state == STATE_UNAVAILABLE]
        recorded = await self._async_ask_recorder(down)
        before = dict(self._since), dict(self._restored)
        sources, reading = entity_sources(self.hass), {}
        for state in down:
            entity_id, changed = state.entity_id, state.last_changed_timestamp
            since = min(changed, self._since.get(entity_id) or recorded.get(entity_id, changed))
            self._remember(entity_id, since)
            began = dt_util.utc_from_timestamp(since)
            if (restored := self._judge(house, state, began)) is None:
                continue
            self._restored[entity_id] = restored
            entry, source = house.entities.get(entity_id), sources.get(entity_id)
            platform = entry.platform if entry else source["domain"] if source else None
            reading[entity_id] = Gone(began, platform, restored)
        self._forget_recovered()
        if before != (self._since, self._restored):
            self._note()
        self._ask_for_pass(house, down)
        return reading

    def _judge(self, house: Snapshot, state: State, since: datetime) -> bool | None:
        """Tell whether it is a placeholder, or return None if it is too early to say."""
        last = self._restored.get(state.entity_id)
        entry = house.entities.get(state.entity_id)
        if entry and entry.config_entry_id:
            owner = self.hass.config_entries.async_get_entry(entry.config_entry_id)
            if owner and owner.state in IN_TRANSITION:
                return last
            # It was gone before its integration was, and a restart has not changed why.
            if owner and owner.state is ConfigEntryState.SETUP_RETRY and last is False:
                return False
        if ATTR_RESTORED not in state.attributes:
            return False
        placed = since if last is None else state.last_updated
        return True if house.now - placed >= RESTORED_AFTER else last

    def _remember(self, entity_id: str, since: float) -> None:
        has_room = entity_id in self._since or len(self._since) < MAX_REMEMBERED
        if has_room and not is_planted(entity_id):
            self._since[entity_id] = since

    def _forget_recovered(self) -> None:
        # The snapshot may be older than what the listener has noted since.
        for entity_id in list(self._since):
            if self._is_over(self.hass.states.get(entity_id)):
                del self._since[entity_id]
        for entity_id in self._restored.keys() - self._since.keys():
            del self._restored[entity_id]

    def _is_over(self, state: State | None) -> bool:
        """Tell whether an outage has ended. After a start, `unknown` may only precede it."""
        if state is None or state.state == STATE_UNKNOWN:
            return self._settled_at is None or dt_util.utcnow() >= self._settled_at
        return state.state != STATE_UNAVAILABLE

    def _note(self) -> None:
        self.notes["provided"] = [key for key, restored in self._restored.items() if not restored]
        self.notes["restored"] = [key for key, restored in self._restored.items() if restored]
        self.async_noted()

    def _ask_for_pass(self, house: Snapshot, down: list[State]) -> None:
        placed = (one.last_updated_timestamp for one in down if ATTR_RESTORED in one.attributes)
        spans = (HUB_AFTER, DEVICE_AFTER, TRIGGER_AFTER)
        for moment in (
            next_crossing(self._since.values(), spans, house.now),
            next_crossing(placed, (RESTORED_AFTER,), house.now),
            self._settled_at if len(self._since) > len(down) else None,
        ):
            if moment and moment > house.now:
                self.async_check_at(moment)

    async def _async_ask_recorder(self, down: list[State]) -> Mapping[str, float]:
        """Ask, once, about the outages that began while nobody was watching."""
        hass = self.hass
        if self._asked_recorder or "recorder" not in hass.config.components:
            return {}
        if async_migration_in_progress(hass):
            return {}
        self._asked_recorder = True
        new = (state.entity_id for state in down if state.entity_id not in self._since)
        recorded = (entity_id for entity_id in new if is_entity_recorded(hass, entity_id))
        if not (asked := list(islice(recorded, MAX_ASKED_OF_RECORDER))):
            return {}
        try:
            async with asyncio.timeout(RECORDER_SECONDS):
                return await async_in_recorder(hass, recorded_unavailable_since, hass, asked)
        except (TimeoutError, SQLAlchemyError) as error:
            _LOGGER.debug("The recorder did not say when outages began: %r", error)
            return {}

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id, state = event.data["entity_id"], event.data["new_state"]
        # Connections are closed on the way down, which says nothing of the devices.
        if state is None or self.hass.is_stopping:
            return
        now = dt_util.utcnow()
        if state.state == STATE_UNAVAILABLE:
            self._remember(entity_id, state.last_changed_timestamp)
            self.async_noted()
            due = next_crossing((state.last_changed_timestamp,), (HUB_AFTER,), now)
            self.async_check_at(due or now + SOON)
            return
        since = self._since.get(entity_id)
        if since and now.timestamp() - since >= HUB_AFTER.total_seconds():
            self.async_check_at(now + SOON)
        if self._is_over(state):
            self._since.pop(entity_id, None)
            self._restored.pop(entity_id, None)
            self.async_noted()
        elif self._settled_at:
            self.async_check_at(self._settled_at)

    @callback
    def _async_renamed(self, old: str, new: str) -> None:
        if old in self._since:
            self._since[new] = self._since.pop(old)
            if old in self._restored:
                self._restored[new] = self._restored.pop(old)
            self._note()
