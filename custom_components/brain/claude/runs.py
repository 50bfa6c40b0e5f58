"""The one way in to running Claude."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..base.caller import Face
from ..base.errors import BrainError, InvalidRequestError
from ..base.listeners import Observable
from ..base.run import (
    Answered,
    Failure,
    Priority,
    RunError,
    RunEvent,
    RunSpec,
    Spent,
    WordedRunError,
    async_answer_of,
)
from ..base.settings import AUTO_ENABLED, ENABLE_INSIGHTS, Settings
from ..house.house import House
from .journal import CANCELLED, INVALID, OK, RunJournal, RunRecord
from .link import Link
from .request_log import RequestLog
from .runner import Runner
from .seats import Seats
from .status import Credential
from .streak import Streak
from .tally import Tally
from .usage import Usage

_LOGGER = logging.getLogger(__name__)

RETRY_PAUSE_SECONDS = 15
SHORTEST_RETRY_SECONDS = 15
"""With less than this left after the pause, `overloaded` would only turn into `timeout`."""

_PAUSED, _OFF, _BUDGET, _DAILY_CAP = HELD_UP_KEYS = (
    "scheduled_paused",
    "scheduled_off",
    "scheduled_budget",
    "scheduled_daily_cap",
)


class HeldUpError(WordedRunError):
    """A scheduled run may not start."""


class Runs(Observable):
    """Admits, queues, retries and records runs. Listeners hear of each that ends, and of faults."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        link: Link | None,
        runner: Runner,
    ) -> None:
        super().__init__()
        self._loop = hass.loop
        self._entry = entry
        self._settings = settings
        self._link = link
        self._runner = runner
        self._open: set[Tally] = set()
        self._stopped = asyncio.Event()
        self.seats = Seats(hass.loop, self.async_notify)
        self.journal = RunJournal(hass)
        self.log = RequestLog(hass, entry, house, self.async_notify)
        self.usage = Usage(hass, settings, link)
        self.streak = Streak()
        self.readers: list[Callable[[Tally, RunRecord], None]] = []
        """Each is given every run that has ended."""
        self.doctors_mark: str | None = None
        """A run that is given this word is booked as the doctor's, whatever its door."""
        self.recording_broken = False
        """Whether the last run could not be recorded in full."""

    async def async_start(self) -> None:
        """Load the stores and begin, until the entry is unloaded."""
        await self.journal.async_load()
        await self.usage.async_load()
        await self.log.async_prune()
        self.usage.async_listen(lambda: self.streak.note_credential(self.usage.credential))
        self.usage.async_start()
        self._entry.async_on_unload(self._async_stop)
        self._entry.async_on_unload(self._entry.add_update_listener(self._async_settings_changed))

    def holdup(self) -> Failure | None:
        """Return why a scheduled run would be refused now. Listeners of `usage` hear it change."""
        return error.code if (error := self._holdup()) else None

    def absence(self) -> Failure | None:
        """Return why no run would reach Claude now, as far as that is known without trying."""
        if self._link is None:
            return Failure.NO_SHIM
        return Failure.AUTH if self.usage.credential is Credential.NONE else self._link.failure

    @property
    def must_wait(self) -> bool:
        """Tell whether a run that nobody asked for has to wait: paused, spent or out of touch."""
        return (self.holdup() or self.absence()) is not None

    def require_claude(self) -> None:
        """Raise what `absence` says, for a press whose run would only fail later."""
        if (absence := self.absence()) in (Failure.NO_SHIM, Failure.AUTH):
            raise RunError(absence)
        if absence:
            raise BrainError("no_link", code=absence.value)

    async def async_answer(self, spec: RunSpec) -> Answered:
        """Run to the end and return the answer."""
        return await async_answer_of(self.async_stream(spec))

    async def async_stream(self, spec: RunSpec) -> AsyncGenerator[RunEvent]:
        """Yield a run's events, ending with `Answered`, or raise. Closing it cancels the run.

        `Started` comes once for each attempt, and `Spent` once for all of them. By then the seat
        is free and the run recorded, so a reader may stop at the answer.
        """
        if self._stopped.is_set():
            raise RunError(Failure.SHIM_LOST)
        self._open.add(tally := Tally(spec, self._loop.time(), self._face_of(spec)))
        outcome, failure = CANCELLED, None
        try:
            async with aclosing(self._async_seated(tally)) as events:
                async for event in events:
                    yield event
            outcome = OK
        except RunError as error:
            outcome, failure = error.code.value, error
        except Exception as error:
            outcome = INVALID if isinstance(error, InvalidRequestError) else Failure.ERROR.value
            raise
        finally:
            self._async_record(tally, outcome)
        if tally.spent:
            yield tally.spent
        if failure:
            raise failure
        assert tally.answer
        yield tally.answer

    async def _async_seated(self, tally: Tally) -> AsyncGenerator[RunEvent]:
        """Yield the events of each attempt, keeping what it spent and its answer in the tally."""
        self._admit(tally.spec)
        async with self.seats.async_take(tally.spec.priority, tally.deadline) as waited:
            while tally.answer is None:
                self._admit(tally.spec)
                spec = self._with_time_left(tally) if waited or tally.attempts else tally.spec
                tally.attempts += 1
                try:
                    async with aclosing(self._runner.async_stream(spec)) as events:
                        async for event in events:
                            tally.note(event)
                            if isinstance(event, Answered):
                                return
                            if not isinstance(event, Spent):
                                yield event
                    raise RunError(Failure.EMPTY)
                except RunError as error:
                    if not self._may_retry(tally, error):
                        raise
                with suppress(TimeoutError):
                    async with asyncio.timeout(RETRY_PAUSE_SECONDS):
                        await self._stopped.wait()

    def _face_of(self, spec: RunSpec) -> Face:
        mark = self.doctors_mark
        is_doctors = mark and (mark in spec.prompt or mark in spec.caller.words)
        return Face.DOCTOR if is_doctors else spec.caller.face

    def _admit(self, spec: RunSpec) -> None:
        if self._stopped.is_set():
            raise RunError(Failure.SHIM_LOST)
        if spec.priority is Priority.SCHEDULED and (error := self._holdup()):
            raise error

    def _holdup(self) -> HeldUpError | None:
        if not self._settings[AUTO_ENABLED]:
            return HeldUpError(Failure.PAUSED, _PAUSED)
        if not self._settings[ENABLE_INSIGHTS]:
            return HeldUpError(Failure.PAUSED, _OFF)
        if not self.usage.budget_spent:
            return None
        if self.usage.credential is Credential.API_KEY:
            return HeldUpError(Failure.BUDGET, _DAILY_CAP)
        return HeldUpError(Failure.BUDGET, _BUDGET)

    def _with_time_left(self, tally: Tally) -> RunSpec:
        if (left := tally.deadline - self._loop.time()) <= 0:
            raise RunError(Failure.TIMEOUT)
        return replace(tally.spec, timeout=left)

    def _may_retry(self, tally: Tally, error: RunError) -> bool:
        return (
            error.code is Failure.OVERLOADED
            and tally.attempts == 1
            and tally.repeatable
            and tally.spec.priority is not Priority.AT_ONCE
            and tally.deadline - self._loop.time() >= RETRY_PAUSE_SECONDS + SHORTEST_RETRY_SECONDS
        )

    @callback
    def _async_record(self, tally: Tally, outcome: str) -> None:
        """Record a run, once. What goes wrong here costs neither its answer nor the other books."""
        if tally not in self._open:
            return
        self._open.remove(tally)
        record = tally.record(outcome, self._loop.time())
        done = [
            _attempt(lambda: self.streak.note(record)),
            _attempt(lambda: self.usage.async_add(record)),
            _attempt(lambda: self.journal.async_add(record)),
            _attempt(lambda: self.log.async_add(record, len(tally.spec.prompt), tally.reply)),
            *(_attempt(partial(reader, tally, record)) for reader in self.readers),
        ]
        self.recording_broken = not all(done)
        _attempt(self.async_notify)

    async def _async_settings_changed(self, *_: object) -> None:
        self.usage.async_notify()

    async def _async_stop(self) -> None:
        self._stopped.set()
        self.seats.close()
        # Later, they would write to stores that have been removed or loaded anew.
        for tally in list(self._open):
            self._async_record(tally, Failure.SHIM_LOST.value)
        await self.usage.async_stop()
        await self.journal.async_save()


def _attempt(step: Callable[[], None]) -> bool:
    try:
        step()
    except Exception:
        _LOGGER.exception("A run could not be recorded")
        return False
    return True
