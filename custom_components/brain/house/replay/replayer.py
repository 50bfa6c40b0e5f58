"""Replays automations, one at a time."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.const import STATE_OFF
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity import entity_sources
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import Redactor
from .. import handles
from ..history import async_let_recorder_write, changes_of
from ..recorder import async_in_recorder
from . import folder, open_loop, subject as subjects
from .adapting import Adapted, reads_attributes
from .engine import canary
from .engine.wire import Attempt, Job
from .model import Call, Gap, GapKind, Replay, Run, minute
from .pasts import Pasts
from .period import Period, period_of
from .process import async_run_engine
from .subject import Subject

DEFAULT_DAYS = 7
MAX_DAYS = 31
TIME_LIMIT_SECONDS = 60
MAX_WAITING = 8
LEAD = timedelta(days=1)

_SETTINGS = (
    *("country", "currency", "elevation", "language", "latitude", "longitude", "radius"),
    "time_zone",
)


def last_days(days: float) -> tuple[datetime, datetime]:
    """Return the window that ends now."""
    now = dt_util.utcnow()
    return now - timedelta(days=days), now


@dataclass(frozen=True, slots=True)
class Comparison:
    """A configuration, and the loaded automation that it would replace, if there is one."""

    new: Replay
    old: Replay | None = None

    @property
    def gained(self) -> list[Run]:
        """Return the runs that only the new one has."""
        return self.new.not_in(self.old) if self.old else []

    @property
    def lost(self) -> list[Run]:
        """Return the runs that only the old one has."""
        return self.old.not_in(self.new) if self.old else []

    @property
    def gaps(self) -> list[Gap]:
        """Return what could not be replayed of either."""
        return sorted({*self.new.gaps, *(self.old.gaps if self.old else ())})


class Replayer:
    """With a `redactor`, a configuration that could read what that masks is fed masked states."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[Replay]] = set()

    async def async_stop(self) -> None:
        """End the replay under way, and those that wait."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def async_compare(
        self, subject: Subject, start: datetime, end: datetime, redactor: Redactor | None = None
    ) -> Comparison:
        """Replay it, and the working automation with its id if it is a new version of one."""
        key = None if subject.entity_id else subject.config.get("id")
        old = subjects.async_find(self._hass, str(key)) if key else None
        if old is None or subjects.async_is_broken(self._hass, old):
            return Comparison(await self.async_replay(subject, start, end, redactor))
        # Both get the same input, or the masks would show as runs gained and lost.
        redactor = _masks_for(redactor, subject, old)
        new = await self._async_in_turn(subject, start, end, redactor, False)
        return Comparison(
            new, await self._async_in_turn(Subject(old.config), start, end, redactor, False)
        )

    async def async_replay(
        self,
        subject: Subject,
        start: datetime,
        end: datetime,
        redactor: Redactor | None = None,
        *,
        explain: bool = False,
    ) -> Replay:
        """Return what it would have done. With `explain`, what did not start is a run too."""
        return await self._async_in_turn(
            subject, start, end, _masks_for(redactor, subject), explain
        )

    async def _async_in_turn(
        self,
        subject: Subject,
        start: datetime,
        end: datetime,
        redactor: Redactor | None,
        explain: bool,
    ) -> Replay:
        if "recorder" not in self._hass.config.components:
            raise InvalidRequestError("replay_no_history")
        if subjects.async_is_broken(self._hass, subject):
            raise InvalidRequestError("replay_broken", entity_id=subject.entity_id)
        if len(self._tasks) >= MAX_WAITING:
            raise BrainError("replay_busy")

        async def in_turn() -> Replay:
            async with self._lock:
                return await self._async_replay(subject, start, end, redactor, explain)

        task = self._hass.async_create_background_task(in_turn(), "brain replay")
        self._tasks.add(task)
        try:
            return await task
        except asyncio.CancelledError:
            if (own := asyncio.current_task()) and own.cancelling():
                raise
            raise InvalidRequestError("not_loaded") from None
        finally:
            self._tasks.discard(task)

    async def _async_replay(
        self,
        subject: Subject,
        start: datetime,
        end: datetime,
        redactor: Redactor | None,
        explain: bool,
    ) -> Replay:
        hass, macros = self._hass, handles.async_macros(self._hass)
        adapted = await hass.async_add_executor_job(Adapted, subject.config, macros)
        await async_let_recorder_write(hass)
        lead = (LEAD + adapted.longest_wait).total_seconds()
        period = await async_in_recorder(
            hass, period_of, hass, start.timestamp(), end.timestamp(), lead
        )
        pasts = Pasts(hass, period, redactor)
        job = Job(
            config=adapted.config,
            settings=self._async_settings(coarse=redactor is not None),
            entity_ids=hass.states.async_entity_ids(),
            providers={one: source["domain"] for one, source in entity_sources(hass).items()},
            first=sorted(adapted.listened_to),
            events=await pasts.async_events(adapted.event_types),
            downtimes=period.downtimes,
            begin=period.begin - canary.SECONDS,
            start=period.start,
            end=period.end,
            explain=explain,
            seconds=TIME_LIMIT_SECONDS,
        )
        stores = handles.async_registry_stores(hass)
        fill = partial(folder.fill, stores=stores, macros=macros, redactor=redactor)
        result = await async_run_engine(hass, job, fill, pasts.async_states)
        runs = await hass.async_add_executor_job(lambda: list(map(_run, result["attempts"])))
        gaps = {
            *adapted.gaps,
            *pasts.gaps,
            *(Gap(GapKind.ATTRIBUTE, f"{one}: {name}") for one, name in result["unknown"]),
            *(Gap(GapKind.ERROR, text) for text in result["errors"]),
            *await open_loop.async_gaps(
                hass, runs, {*pasts.read, result["entity_id"]}, adapted.event_types
            ),
            *await self._async_first_time_off(subject, period),
        }
        moment = dt_util.utc_from_timestamp
        return Replay(
            start=moment(period.start),
            end=moment(period.end),
            downtimes=[(moment(a), moment(b)) for a, b in period.downtimes if b > period.start],
            runs=runs,
            stopped=result["stopped"],
            gaps=sorted(gaps),
        )

    @callback
    def _async_settings(self, *, coarse: bool) -> dict[str, Any]:
        config = self._hass.config
        settings = {name: getattr(config, name) for name in _SETTINGS}
        if coarse:
            # Or a template could find the house with `distance`. The sun moves by seconds.
            settings |= {name: round(settings[name], 1) for name in ("latitude", "longitude")}
        is_us = config.units is US_CUSTOMARY_SYSTEM
        return settings | {"units": "us_customary" if is_us else "metric"}

    async def _async_first_time_off(self, subject: Subject, period: Period) -> list[Gap]:
        if subject.entity_id is None:
            return []
        start, end = map(dt_util.utc_from_timestamp, (period.start, period.end))
        changes = await async_in_recorder(
            self._hass, changes_of, self._hass, subject.entity_id, start, end
        )
        off = (dt_util.utc_from_timestamp(one.at) for one in changes if one.state == STATE_OFF)
        return [Gap(GapKind.SWITCHED_OFF, minute(at)) for at in off][:1]


def _masks_for(redactor: Redactor | None, *subjects: Subject) -> Redactor | None:
    return redactor if any(reads_attributes(one.config) for one in subjects) else None


def _run(attempt: Attempt) -> Run:
    calls = tuple(
        Call(
            at=dt_util.utc_from_timestamp(call["at"]),
            action=call["action"],
            target=call["target"],
            data=call["data"],
        )
        for call in attempt["calls"]
    )
    return Run(
        at=dt_util.utc_from_timestamp(attempt["at"]),
        trigger=attempt["trigger"],
        outcome=attempt["outcome"],
        started=attempt["started"],
        error=attempt["error"],
        calls=calls,
        trace=attempt["trace"],
    )
