"""Named jobs that run on a timer or on request, never two of one name at once."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field
from datetime import datetime, time, timedelta
import logging
from typing import Self

from homeassistant.core import CALLBACK_TYPE, CoreState, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .clock import async_track_jumps
from .errors import BrainError
from .storage import BrainStore, Stored, StoreName

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=12)
LOOK_AGAIN = timedelta(minutes=1)
SAVE_DELAY_SECONDS = 30
DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Job:
    """Work to repeat. With no interval and no time of day it runs only on request."""

    name: str
    run: Callable[[], Awaitable[object]]
    interval: Callable[[], timedelta | None]
    daily_at: Callable[[], time | None] = lambda: None
    """A time on the house's clock. One that was missed is made up for, once."""
    is_held: Callable[[], bool] = lambda: False
    """Keeps a run that is due waiting. A request runs regardless."""
    first_retry: timedelta = FIRST_RETRY
    title: Callable[[], str] | None = None
    """What a person calls it, where the name is only an id."""
    after: str | None = None
    """A more urgent job. A run of it that is under way is waited for."""


@dataclass(slots=True)
class JobStatus:
    """How a job has fared. It survives a restart."""

    last_run: datetime | None = None
    failures: int = 0
    error: str | None = None
    daily_at: time | None = None
    served_until: datetime | None = None
    """No daily run up to this moment is owed."""

    def come_back_to(self, now: datetime) -> None:
        """Give up moments in the future: the clock was wrong then, or has been put back."""
        self.last_run = self.last_run and min(self.last_run, now)
        # Put back by some hours, it passes the time of a daily run that has been made.
        if self.served_until and self.served_until > now + DAY:
            self.served_until = now

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            name: value.isoformat() if isinstance(value, datetime | time) else value
            for name, value in asdict(self).items()
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a status from `to_stored`."""
        last_run, daily_at, served = row["last_run"], row.get("daily_at"), row.get("served_until")
        return cls(
            datetime.fromisoformat(last_run) if last_run else None,
            row["failures"],
            row["error"],
            time.fromisoformat(daily_at) if daily_at else None,
            datetime.fromisoformat(served) if served else None,
        )


@dataclass(slots=True)
class _Slot:
    job: Job
    task: asyncio.Task[None] | None = None
    cancel_timer: CALLBACK_TYPE | None = None
    wanted: bool = False
    waiters: list[asyncio.Future[None]] = field(default_factory=list)


class Scheduler:
    """Runs every repeating job."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = BrainStore(hass, StoreName.SCHEDULE)
        self._slots: dict[str, _Slot] = {}
        self._started = False
        self._stop_tracking: CALLBACK_TYPE | None = None
        self.status: dict[str, JobStatus] = {}

    async def async_load(self) -> None:
        """Recall when each job last ran."""
        await self._store.async_restore(self._restore)

    @callback
    def async_add(self, job: Job) -> None:
        """Take on a job."""
        self._slots[job.name] = slot = _Slot(job)
        self.status.setdefault(job.name, JobStatus())
        self._advance(slot)

    @callback
    def async_remove(self, name: str) -> None:
        """Drop a job with its past, and cancel it if it is running."""
        slot = self._slots.pop(name)
        del self.status[name]
        self._advance(slot)
        if slot.task:
            slot.task.cancel()
        _release(slot.waiters, BrainError("job_removed"))
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    @callback
    def async_start(self) -> None:
        """Begin. Until now requests have only been noted."""
        self._started = True
        self._stop_tracking = async_track_jumps(self._hass, self.async_reschedule)
        for name in self.status.keys() - self._slots.keys():
            del self.status[name]
        for slot in self._slots.values():
            self._advance(slot)

    async def async_stop(self) -> None:
        """Cancel timers and running jobs, and save."""
        self._started = False
        if self._stop_tracking:
            self._stop_tracking()
            self._stop_tracking = None
        for slot in list(self._slots.values()):
            self._advance(slot)
            if slot.task:
                slot.task.cancel()
                await asyncio.wait([slot.task])
            _release(slot.waiters, BrainError("not_loaded"))
        await self._store.async_save(self._to_stored())

    @callback
    def async_reschedule(self) -> None:
        """Set the timers anew, after a schedule, the time zone or the clock has changed."""
        for slot in self._slots.values():
            self._advance(slot)

    def title(self, name: str) -> str:
        """Return what to call the job in front of a person."""
        slot = self._slots.get(name)
        return slot.job.title() if slot and slot.job.title else name

    def is_running(self, name: str) -> bool:
        """Tell whether the job is running now."""
        return self._slots[name].task is not None

    @callback
    def async_request(self, name: str) -> None:
        """Run the job now. Requests during a run add up to one more run."""
        slot = self._slots[name]
        slot.wanted = True
        self._advance(slot)

    async def async_run(self, name: str) -> None:
        """Wait for a run that begins after this call, and raise if it fails."""
        waiter = self._hass.loop.create_future()
        self._slots[name].waiters.append(waiter)
        self.async_request(name)
        await waiter

    async def async_join(self, name: str) -> None:
        """Wait for the run that is under way, if there is one."""
        if task := self._slots[name].task:
            await asyncio.wait([task])

    def _advance(self, slot: _Slot) -> None:
        if slot.cancel_timer:
            slot.cancel_timer()
            slot.cancel_timer = None
        if not self._started or not self._holds(slot):
            return
        # Home Assistant shuts down without unloading us, and takes its threads with it.
        if self._hass.state is not CoreState.running:
            _release(slot.waiters, BrainError("not_loaded"))
            return
        self.status[slot.job.name].come_back_to(dt_util.utcnow())
        self._note_daily_time(slot.job)
        if slot.task:
            return
        if slot.wanted:
            slot.task = self._hass.async_create_background_task(
                self._run(slot), f"brain job {slot.job.name}", eager_start=False
            )
            slot.task.add_done_callback(lambda _: self._finished(slot))
        elif due := _due(slot.job, self.status[slot.job.name]):
            self._set_timer(slot, due)

    def _holds(self, slot: _Slot) -> bool:
        return self._slots.get(slot.job.name) is slot

    def _note_daily_time(self, job: Job) -> None:
        """Count a new time of day from now, so that setting an earlier one starts no run."""
        status = self.status[job.name]
        if (daily_at := job.daily_at()) != status.daily_at:
            status.daily_at, status.served_until = daily_at, dt_util.utcnow()
            self._store.async_delay_save(self._to_stored)

    def _set_timer(self, slot: _Slot, due: datetime) -> None:
        @callback
        def wake(_: datetime) -> None:
            if slot.job.is_held():
                self._set_timer(slot, dt_util.utcnow() + LOOK_AGAIN)
            else:
                self.async_request(slot.job.name)

        slot.cancel_timer = async_track_point_in_utc_time(
            self._hass, HassJob(wake, cancel_on_shutdown=True), due
        )

    def _finished(self, slot: _Slot) -> None:
        slot.task = None
        self._advance(slot)

    async def _run(self, slot: _Slot) -> None:
        waiters, slot.waiters, slot.wanted = slot.waiters, [], False
        status, began = self.status[slot.job.name], dt_util.utcnow()
        title = self.title(slot.job.name)
        try:
            if slot.job.after:
                await self.async_join(slot.job.after)
            await slot.job.run()
        except asyncio.CancelledError:
            _release(waiters, BrainError("not_loaded" if self._holds(slot) else "job_removed"))
            raise
        except BrainError as error:
            _LOGGER.warning("The job %s failed: %s", title, error)
            status.failures, status.error = status.failures + 1, error.translation_key
            _release(waiters, error)
        except Exception as error:
            _LOGGER.exception("The job %s failed", title)
            status.failures, status.error = status.failures + 1, type(error).__name__
            _release(waiters, BrainError("job_failed", job=title))
        else:
            status.failures, status.error = 0, None
            status.served_until = max(began, status.served_until or began)
            _release(waiters, None)
        status.last_run = dt_util.utcnow()
        # Saved at once, a daily run is not repeated even after a power cut.
        self._store.async_delay_save(self._to_stored, 0 if status.daily_at else SAVE_DELAY_SECONDS)

    def _restore(self, stored: Stored) -> None:
        self.status |= {name: JobStatus.from_stored(row) for name, row in stored["jobs"].items()}

    def _to_stored(self) -> Stored:
        return {
            "jobs": {
                name: status.to_stored()
                for name, status in self.status.items()
                if status.last_run or status.daily_at
            }
        }


def _due(job: Job, status: JobStatus) -> datetime | None:
    now = dt_util.utcnow()
    last_run = status.last_run or now
    retry = min(job.first_retry * 2 ** min(status.failures - 1, 16), LONGEST_RETRY)
    times = []
    if (interval := job.interval()) is not None:
        wait = retry if status.failures else interval
        times.append(last_run + wait if status.last_run else now)
    if status.daily_at is not None:
        owed = _next_daily(status.daily_at, status.served_until or now)
        if status.failures and owed <= last_run:
            owed = min(last_run + retry, _next_daily(status.daily_at, last_run))
        times.append(owed)
    return min(times, default=None)


def _next_daily(at: time, after: datetime) -> datetime:
    """Return the next such time. One that the clocks skip or repeat still comes once that day."""
    local = dt_util.as_local(after)
    days = (local.date() + timedelta(days=ahead) for ahead in range(3))
    moments = (dt_util.as_utc(datetime.combine(day, at, local.tzinfo)) for day in days)
    return next(moment for moment in moments if moment > after)


def _release(waiters: list[asyncio.Future[None]], error: Exception | None) -> None:
    for waiter in waiters:
        if waiter.done():
            continue
        if error:
            waiter.set_exception(error)
        else:
            waiter.set_result(None)
    waiters.clear()
