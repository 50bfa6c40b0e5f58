"""Begins examinations, one at a time, and keeps the last of each kind. None runs unasked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.core import CoreState, HassJob, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.listeners import Observable
from ...base.storage import BrainStore, Stored, StoreName
from ...base.texts import Message
from .deep.stages import STAGES, async_deep_check
from .free.lines import async_examine
from .leftovers import BY_HAND, async_clean_up, async_leftovers, left_behind
from .model import Examination, Kind, Result, State, failed, ok, skipped, warning
from .parts import Parts, Visit
from .rehearsal.rehearsal import CLEANUP, LINES, Offer, async_offer, async_rehearse

type Work = Callable[[Visit, Callable[[str, Result], None]], Awaitable[None]]


class Doctor(Observable):
    """Listeners hear an examination begin, each of its lines, and its end."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._store = BrainStore(parts.hass, StoreName.DOCTOR)
        self._task: asyncio.Task[None] | None = None
        self._may_have_left = False
        """Only a start clears it: Home Assistant saves a helper's removal late, or not at all."""
        self.last: dict[Kind, Examination] = {}
        """The deep check and the rehearsal, under way or ended."""

    async def async_start(self) -> None:
        """Load the store. What a crash cut short is cleaned up before the checks look."""
        await self._store.async_restore(self._restore)
        hass, on_unload = self._parts.hass, self._parts.entry.async_on_unload
        # Once Home Assistant is stopping, no change can be made.
        on_unload(hass.async_add_shutdown_job(HassJob(self.async_stop)))
        if self._may_have_left:
            on_unload(async_at_started(hass, self._async_tidy))

    async def async_stop(self) -> None:
        """End the examination under way, and wait until it has cleaned up."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def async_examine(self) -> Examination:
        """Return what the free doctor finds."""
        return await async_examine(self._parts, self._async_leftovers)

    def verdicts(self) -> dict[str, Any]:
        """Return how the last deep check and rehearsal went, with no word of the house."""
        kinds = (Kind.DEEP, Kind.REHEARSAL)
        return {kind: (one := self.last.get(kind)) and one.summary() for kind in kinds}

    @callback
    def async_begin_deep(self, user_id: str | None) -> Examination:
        """Begin a deep check, or return the one that is under way."""
        names = tuple(stage.name for stage in STAGES)
        return self._async_begin(Kind.DEEP, names, async_deep_check, user_id)

    async def async_offer(self) -> Offer:
        """Return what a rehearsal would create, or raise if there can be none now."""
        self._require_idle()
        return await async_offer(self._parts)

    async def async_begin_rehearsal(self, user_id: str | None) -> Examination:
        """Begin a rehearsal that a person has agreed to, or return the one that is under way."""
        if not self.is_running(Kind.REHEARSAL):
            await self.async_offer()
        return self._async_begin(Kind.REHEARSAL, LINES, async_rehearse, user_id)

    def is_running(self, kind: Kind) -> bool:
        """Tell whether one of this kind is under way."""
        return kind in self.last and self.last[kind].is_running

    def _require_idle(self) -> None:
        if self._parts.hass.state is not CoreState.running:
            raise BrainError("starting")
        if self._task and not self._task.done():
            raise InvalidRequestError("doctor_busy")

    @callback
    def _async_begin(
        self, kind: Kind, names: tuple[str, ...], work: Work, user_id: str | None
    ) -> Examination:
        if not self.is_running(kind):
            self._require_idle()
            self.last[kind] = begun = Examination(kind, dt_util.utcnow(), names, is_running=True)
            # Not the entry's task: an unload would cancel that a second time, as it cleans up.
            self._task = self._parts.hass.async_create_background_task(
                self._async_run(begun, work, Visit(self._parts, user_id)), "brain doctor"
            )
        return self.last[kind]

    async def _async_run(self, examination: Examination, work: Work, visit: Visit) -> None:
        def note(name: str, result: Result) -> None:
            examination.results[name] = result
            self._store.async_delay_save(self._to_stored)
            self.async_notify()

        self._parts.runs.doctors_mark, self._may_have_left = visit.mark, True
        try:
            await self._async_save()
            await work(visit, note)
        finally:
            self._parts.runs.doctors_mark = None
            _end(examination)
            await self._async_save()

    @callback
    def _async_tidy(self, hass: HomeAssistant) -> None:
        async def tidy() -> None:
            async with self._parts.checker.standstill:
                cleaned = await async_clean_up(self._parts)
            self._may_have_left = cleaned.state is not State.OK
            rehearsal = self.last.get(Kind.REHEARSAL)
            if rehearsal and rehearsal.results[CLEANUP].state is not State.OK:
                rehearsal.results[CLEANUP] = cleaned
            await self._async_save()

        self._task = hass.async_create_background_task(tidy(), "brain doctor")

    async def _async_leftovers(self) -> Result:
        if any(map(self.is_running, Kind)):
            return skipped(Message("doctor_under_way"))
        if left := await async_leftovers(self._parts):
            return warning(left_behind(left), BY_HAND)
        return ok(Message("doctor_nothing_left"))

    async def _async_save(self) -> None:
        self.async_notify()
        await self._store.async_save(self._to_stored())

    def _to_stored(self) -> Stored:
        last = {kind.value: one.to_stored() for kind, one in self.last.items()}
        return {"last": last, "may_have_left": self._may_have_left}

    def _restore(self, stored: Stored) -> None:
        self._may_have_left = stored["may_have_left"]
        for name, row in stored["last"].items():
            self.last[Kind(name)] = _end(Examination.from_stored(Kind(name), row))


def _end(examination: Examination) -> Examination:
    """Give each line that it did not get to a result."""
    results, cut = examination.results, Message("doctor_cut_short")
    missed = [name for name in examination.names if name not in results]
    results |= dict.fromkeys(missed, skipped(cut))
    results |= dict.fromkeys(missed[:1], failed(cut, Message("doctor_advice_cut_short")))
    examination.is_running = False
    return examination
