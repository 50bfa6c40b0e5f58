"""Follows the house, and keeps what the recorder would soon forget."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ...base.caller import Caller
from ...base.const import DOMAIN
from ..history import async_let_recorder_write
from ..recorder import async_in_recorder
from .causes import NOBODY, TELLING_DOMAINS, Cast, Doing
from .listener import Listener, async_system_users
from .model import CONTROLLED, Move
from .observed import Observed, Span, by_day
from .queries import recorded_between
from .record import KEPT_FOR, MAX_MOVES, Record
from .recorded import recorded_moves

SAVE_EVERY = timedelta(hours=1)
TRIM_AT = MAX_MOVES + 10_000
LONGEST_QUIET = timedelta(hours=8)
"""A recorder that has no state at all for longer was not running."""

_NAMED = CONTROLLED | TELLING_DOMAINS | {"automation", "script"}


@callback
def _is_rename(data: er.EventEntityRegistryUpdatedData) -> bool:
    return "old_entity_id" in data and data["entity_id"].partition(".")[0] in _NAMED


class Activity:
    """The moves of things that can be controlled."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._cast = Cast()
        self._record = Record(hass)
        self._listener: Listener | None = None
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._catching_up = asyncio.Lock()
        self._trimming: asyncio.Task[None] | None = None
        self._unsaved = False

    @property
    def observed(self) -> Observed:
        """Return the times that the record covers. Another thread may read the result."""
        return self._record.observed

    @property
    def since(self) -> datetime | None:
        """Return when the record begins. `observed` tells of the gaps after that."""
        return spans[0][0] if (spans := self.observed.spans) else None

    async def async_load(self) -> None:
        """Load the record."""
        self._cast.system_users.update(await async_system_users(self._hass))
        await self._record.async_load()

    @callback
    def async_start(self, caller_of: Callable[[Context], Caller | None]) -> None:
        """Begin to follow the house. `caller_of` knows brAIn's own contexts."""
        hass = self._hass
        self._record.watching_since = dt_util.utcnow()
        self._listener = Listener(hass, self._cast, caller_of, self._async_moved)
        self._subscriptions = [
            *self._listener.async_listen(),
            hass.bus.async_listen(
                er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_renamed, _is_rename
            ),
            hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_save),
            async_track_time_interval(hass, self._async_tick, SAVE_EVERY, cancel_on_shutdown=True),
        ]

    async def async_stop(self) -> None:
        """End that, and save."""
        while self._subscriptions:
            self._subscriptions.pop()()
        await self._async_save()

    async def async_catch_up(self) -> None:
        """Take in what the recorder has from times when brAIn was not watching."""
        if "recorder" not in self._hass.config.components:
            return
        async with self._catching_up:
            await async_let_recorder_write(self._hass)
            now = dt_util.utcnow()
            if (held := await self._async_recorded_between(now - KEPT_FOR, now)) is None:
                return
            for gap in list(self.observed.gaps(held[0], now)):
                for start, end in by_day(*gap):
                    await self._async_catch_up_on(start, end)
            await self._async_tick()

    async def async_take_in(self, moves: Sequence[Move], start: datetime, end: datetime) -> None:
        """Add the moves of a period that was not yet observed."""
        await self._record.async_take_in(moves, (start, end))
        self._unsaved = True

    def moves(self) -> Sequence[Move]:
        """Return the record, oldest first. Another thread may read it."""
        return tuple(self._record.moves)

    async def async_moves_of(
        self, entity_ids: Collection[str], start: datetime, end: datetime
    ) -> list[Move]:
        """Return the moves of any entities, oldest first: the recorder's, and ours over them."""
        recorded: list[Move] = []
        if "recorder" in self._hass.config.components:
            await async_let_recorder_write(self._hass)
            recorded = await self._async_recorded(entity_ids, start, end)

        def laid_over(own: Sequence[Move]) -> list[Move]:
            wanted = set(entity_ids)
            ours = [move for move in own if start <= move.at < end and move.entity_id in wanted]
            known = {(move.entity_id, move.at) for move in ours}
            ours += (move for move in recorded if (move.entity_id, move.at) not in known)
            return sorted(ours, key=lambda move: move.at)

        return await self._hass.async_add_executor_job(laid_over, self.moves())

    @callback
    def async_doing(self, context: Context) -> Doing:
        """Return whose doing a recent context is."""
        return self._listener.async_doing(context) if self._listener else NOBODY

    async def _async_catch_up_on(self, start: datetime, end: datetime) -> None:
        if held := await self._async_recorded_between(start, end):
            entity_ids = self._hass.states.async_entity_ids(CONTROLLED)
            moves = await self._async_recorded(entity_ids, start, end)
            await self.async_take_in(
                moves, max(start, held[0] - LONGEST_QUIET), min(end, held[1] + LONGEST_QUIET)
            )

    async def _async_recorded_between(self, start: datetime, end: datetime) -> Span | None:
        held = await async_in_recorder(
            self._hass, recorded_between, self._hass, start.timestamp(), end.timestamp()
        )
        # Rounding a timestamp to a microsecond must not leave the first row out.
        return held and (
            dt_util.utc_from_timestamp(held[0] // 1),
            dt_util.utc_from_timestamp(held[1]),
        )

    async def _async_recorded(
        self, entity_ids: Collection[str], start: datetime, end: datetime
    ) -> list[Move]:
        hass, registry = self._hass, er.async_get(self._hass)
        self._cast.own_agents.update(
            entity_id
            for entity_id in hass.states.async_entity_ids("conversation")
            if (entry := registry.async_get(entity_id)) and entry.platform == DOMAIN
        )
        wanted = {*entity_ids, *hass.states.async_entity_ids(TELLING_DOMAINS)}
        return await async_in_recorder(hass, recorded_moves, hass, self._cast, wanted, start, end)

    @callback
    def _async_moved(self, move: Move) -> None:
        self._record.moves.append(move)
        self._unsaved = True
        if len(self._record.moves) > TRIM_AT and (not self._trimming or self._trimming.done()):
            trim = self._record.async_take_in(())
            self._trimming = self._hass.async_create_task(trim, "brain activity")

    async def _async_renamed(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] == "update":
            await self._record.async_rename(event.data["old_entity_id"], event.data["entity_id"])
            self._unsaved = True

    async def _async_tick(self, _: object = None) -> None:
        if self._unsaved:
            await self._async_save()

    async def _async_save(self, _: object = None) -> None:
        self._unsaved = False
        await self._record.async_save()
