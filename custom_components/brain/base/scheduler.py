"""Named jobs that run on a timer or on request, never two of one name at once."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
import logging

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .errors import BrainError
from .storage import BrainStore, Stored, StoreName

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=12)
SAVE_DELAY_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Job:
    """Work to repeat. An interval of None keeps it off the timer."""

    name: str
    run: Callable[[], Awaitable[object]]
    interval: Callable[[], timedelta | None]


@dataclass(slots=True)
class JobStatus:
    """How a job has fared. It survives a restart."""

    last_run: datetime | None = None
    failures: int = 0
    error: str | None = None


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
        self.status: dict[str, JobStatus] = {}

    async def async_load(self) -> None:
        """Recall when each job last ran."""
        await self._store.async_restore(self._restore)

    @callback
    def async_add(self, job: Job) -> None:
        """Take on a job, before the start."""
        self._slots[job.name] = _Slot(job)
        self.status.setdefault(job.name, JobStatus())

    @callback
    def async_start(self) -> None:
        """Begin. Until now requests have only been noted."""
        self._started = True
        for slot in self._slots.values():
            self._advance(slot)

    async def async_stop(self) -> None:
        """Cancel timers and running jobs, and save."""
        self._started = False
        for slot in self._slots.values():
            self._advance(slot)
            if slot.task:
                slot.task.cancel()
                await asyncio.wait([slot.task])
            _release(slot.waiters, BrainError("not_loaded"))
        await self._store.async_save(self._to_stored())

    @callback
    def async_reschedule(self) -> None:
        """Set the timers anew, after an interval has changed."""
        for slot in self._slots.values():
            self._advance(slot)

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

    def _advance(self, slot: _Slot) -> None:
        if slot.cancel_timer:
            slot.cancel_timer()
            slot.cancel_timer = None
        if slot.task or not self._started:
            return
        if slot.wanted:
            slot.task = self._hass.async_create_background_task(
                self._run(slot), f"brain job {slot.job.name}", eager_start=False
            )
            slot.task.add_done_callback(lambda _: self._finished(slot))
        elif due := self._due(slot.job):
            wake = callback(lambda _: self.async_request(slot.job.name))
            slot.cancel_timer = async_track_point_in_utc_time(
                self._hass, HassJob(wake, cancel_on_shutdown=True), due
            )

    def _finished(self, slot: _Slot) -> None:
        slot.task = None
        self._advance(slot)

    def _due(self, job: Job) -> datetime | None:
        if (interval := job.interval()) is None:
            return None
        status, now = self.status[job.name], dt_util.utcnow()
        if status.last_run is None:
            return now
        if status.failures:
            interval = min(FIRST_RETRY * 2 ** min(status.failures - 1, 16), LONGEST_RETRY)
        # A last run in the future means that the clock was wrong then.
        return min(status.last_run, now) + interval

    async def _run(self, slot: _Slot) -> None:
        waiters, slot.waiters, slot.wanted = slot.waiters, [], False
        status = self.status[slot.job.name]
        try:
            await slot.job.run()
        except asyncio.CancelledError:
            _release(waiters, BrainError("not_loaded"))
            raise
        except Exception as error:
            _LOGGER.exception("The job %s failed", slot.job.name)
            status.failures, status.error = status.failures + 1, type(error).__name__
            _release(waiters, BrainError("job_failed", job=slot.job.name))
        else:
            status.failures, status.error = 0, None
            _release(waiters, None)
        status.last_run = dt_util.utcnow()
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _restore(self, stored: Stored) -> None:
        self.status |= {
            name: JobStatus(datetime.fromisoformat(row["last_run"]), row["failures"], row["error"])
            for name, row in stored["jobs"].items()
        }

    def _to_stored(self) -> Stored:
        return {
            "jobs": {
                name: {"last_run": s.last_run.isoformat(), "failures": s.failures, "error": s.error}
                for name, s in self.status.items()
                if s.last_run
            }
        }


def _release(waiters: list[asyncio.Future[None]], error: Exception | None) -> None:
    for waiter in waiters:
        if waiter.done():
            continue
        if error:
            waiter.set_exception(error)
        else:
            waiter.set_result(None)
    waiters.clear()
