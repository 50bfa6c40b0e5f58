"""Work on the dashboard that may outlast a tool call, and what it has printed."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
import logging
import re

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base.redaction import MASK, Redactor
from ...base.tool import ToolError
from .dashboard import CommandRefusedError

_LOGGER = logging.getLogger(__name__)

MAX_RUNNING = 4
MAX_KEPT = 20
MAX_LINES = 1000
LONGEST_LINE = 1000
LONGEST_RUN = timedelta(hours=1)
KEPT_FOR = timedelta(hours=1)

# In the dashboard's mode, ESPHome spells the escape character out.
_ESCAPE = r"(?:\x1b|\\033)\["
_CONCEALED = re.compile(rf"{_ESCAPE}8m.*?(?:{_ESCAPE}28m|$)")
_STYLE = re.compile(rf"{_ESCAPE}[0-9;?]*[A-Za-z]")


class Kind(StrEnum):
    """What a job does."""

    VALIDATE = "validate"
    LOGS = "logs"
    COMPILE = "compile"
    INSTALL = "install"
    CLEAN = "clean"

    @property
    def builds(self) -> bool:
        """Tell whether it uses the build folder. The dashboard ends one such job for the next."""
        return self not in (Kind.VALIDATE, Kind.LOGS)


class State(StrEnum):
    """How a job stands."""

    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    STOPPED = "stopped"


@dataclass(kw_only=True)
class Job:
    """One piece of work. Its lines are masked as they are read, and are never stored."""

    kind: Kind
    configuration: str
    redactor: Redactor | None
    """None if the dashboard's secrets are not known, so that no line may be shown."""
    id: str = field(default_factory=ulid_now)
    state: State = State.RUNNING
    notes: list[str] = field(default_factory=list)
    lines: deque[str] = field(default_factory=lambda: deque(maxlen=MAX_LINES), repr=False)
    printed: int = 0
    ended_at: datetime | None = None

    def add_line(self, text: str) -> None:
        """Keep a line. A long one is not cut, since that could split a secret."""
        line = _STYLE.sub("", _CONCEALED.sub(MASK, text)).rstrip()
        if line and self.redactor:
            fits = len(line) <= LONGEST_LINE
            self.lines.append(line if fits else f"(a line of {len(line)} characters)")
            self.printed += 1


type Work = Callable[[Job], Awaitable[bool]]
"""Does a job, and tells whether it succeeded."""


class Jobs:
    """The jobs that run, and those that have ended lately."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._jobs: dict[str, Job] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._stopped = False

    def get(self, job_id: str) -> Job:
        """Return a job, or raise."""
        self.async_prune()
        if (job := self._jobs.get(job_id.strip())) is None:
            raise ToolError("There is no such job, or no longer. esphome_list_devices has them.")
        return job

    def all(self) -> list[Job]:
        """Return the jobs, the oldest first."""
        self.async_prune()
        return list(self._jobs.values())

    def check_room(self, kind: Kind, configuration: str) -> None:
        """Raise unless such a job could start now."""
        if self._stopped:
            raise ToolError("brAIn is stopping. Try again later.")
        running = [self._jobs[job_id] for job_id in self._tasks]
        for job in running:
            if kind.builds and job.kind.builds and job.configuration == configuration:
                raise ToolError(f"Job {job.id} is at work on it. Follow that with esphome_job.")
        if len(running) >= MAX_RUNNING:
            raise ToolError(
                f"{MAX_RUNNING} jobs are running. Wait for one with esphome_job: {running[0].id}."
            )

    @callback
    def async_start(self, job: Job, work: Work) -> None:
        """Begin a job, which goes on when the run that asked for it ends."""
        self.check_room(job.kind, job.configuration)
        self._jobs[job.id] = job
        self._tasks[job.id] = task = self._hass.async_create_background_task(
            _async_run(job, work), f"brain esphome {job.kind}", eager_start=False
        )
        task.add_done_callback(lambda _: self._tasks.pop(job.id))
        self.async_prune()

    async def async_wait(self, job: Job, seconds: float) -> None:
        """Return when the job has ended, or the time is up."""
        if task := self._tasks.get(job.id):
            await asyncio.wait([task], timeout=seconds)

    @callback
    def async_prune(self) -> None:
        """Forget the ended jobs that are too old or too many."""
        oldest = dt_util.utcnow() - KEPT_FOR
        for job in list(self._jobs.values()):
            is_due = job.ended_at and (job.ended_at < oldest or len(self._jobs) > MAX_KEPT)
            if is_due and job.id not in self._tasks:
                del self._jobs[job.id]

    async def async_stop(self) -> None:
        """End every job, and take no more."""
        self._stopped = True
        if tasks := list(self._tasks.values()):
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _async_run(job: Job, work: Work) -> None:
    state = State.STOPPED
    try:
        async with asyncio.timeout(LONGEST_RUN.total_seconds()):
            state = State.SUCCEEDED if await work(job) else State.FAILED
    except TimeoutError:
        job.notes.append("It ran for too long, and was stopped.")
    except (ToolError, HomeAssistantError) as error:
        state = State.FAILED
        job.notes.append(str(error))
        if isinstance(error, CommandRefusedError):
            job.add_line(error.details)
    except Exception:
        state = State.FAILED
        job.notes.append("It failed; the reason is in Home Assistant's log.")
        _LOGGER.exception("An ESPHome job (%s) failed", job.kind)
    finally:
        job.state, job.ended_at = state, dt_util.utcnow()
