"""Sends the brief and the report when they are due, and the report when it is asked for."""

from datetime import date, timedelta
from typing import Final

from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.notifier import Notifier
from ...base.run import Priority
from ...base.scheduler import LOOK_AGAIN, Job, Scheduler
from ...base.setting_kinds import Setting
from ...base.settings import AUTO_ENABLED, FINDINGS_NOTIFY_SERVICE, MORNING_BRIEF, WEEKLY_REPORT
from ...checks.checker import JOB as CHECKS_JOB
from ...findings.model import Finding
from ...house.measurements.kinds.rhythm import Rhythm
from . import morning, week_points
from .delivery import async_deliver
from .draft import Kind, Worded
from .hours import is_brief_owed, is_the_hour, report_owed
from .parts import ReportParts
from .past import Past
from .week import Week, async_week
from .writer import async_plain, async_word

JOB: Final = "reports"


class Reports:
    """Its job is held until something is due, so it follows any change of the hour or the clock."""

    def __init__(self, scheduler: Scheduler, parts: ReportParts) -> None:
        self._parts = parts
        self._past = Past(parts.hass)
        scheduler.async_add(
            Job(JOB, self._async_run, self._interval, is_held=self._is_held, after=CHECKS_JOB)
        )

    async def async_load(self) -> None:
        """Recall what has been told."""
        await self._past.async_load()

    async def async_weekly(self) -> tuple[Week, Worded]:
        """Return the report as it stands, in code's words."""
        week = await async_week(self._parts, dt_util.now())
        return week, await async_plain(self._parts, week_points.draft_of(week))

    def notifier(self) -> str:
        """Return the notifier, or raise if there is none, so that no run is spent on it."""
        if not (target := self._parts.settings[FINDINGS_NOTIFY_SERVICE]):
            raise InvalidRequestError("weekly_no_notifier")
        if not Notifier(self._parts.hass, target).exists:
            raise InvalidRequestError("weekly_notifier_missing", target=target)
        return target

    async def async_send_weekly(self, context: Context) -> tuple[Week, Worded]:
        """Send the report because someone asks. The scheduled one still goes on its day."""
        parts, target = self._parts, self.notifier()
        week = await async_week(parts, dt_util.now())
        worded = await async_word(parts, week_points.draft_of(week), Priority.PRESSED)
        if not await async_deliver(parts, Kind.WEEKLY, worded, target, context):
            raise BrainError("weekly_undelivered", target=target)
        return week, worded

    def _is_on(self, switch: Setting[bool]) -> bool:
        settings = self._parts.settings
        return settings[switch] and settings[AUTO_ENABLED] and bool(self._target)

    @property
    def _target(self) -> str:
        return self._parts.settings[FINDINGS_NOTIFY_SERVICE]

    def _interval(self) -> timedelta | None:
        return LOOK_AGAIN if self._is_on(MORNING_BRIEF) or self._is_on(WEEKLY_REPORT) else None

    def _is_held(self) -> bool:
        return not (self._is_the_hour() and (self._is_brief_owed() or self._report_owed()))

    def _is_the_hour(self) -> bool:
        rhythms = self._parts.house.measurements.known(Rhythm)
        return is_the_hour(self._parts.settings, rhythms, dt_util.utcnow())

    def _is_brief_owed(self) -> bool:
        return self._is_on(MORNING_BRIEF) and is_brief_owed(self._past.looked_at, dt_util.utcnow())

    def _report_owed(self) -> date | None:
        if not self._is_on(WEEKLY_REPORT):
            return None
        return report_owed(self._parts.settings, self._past.reported_for, dt_util.utcnow())

    async def _async_run(self) -> None:
        """Send the report first, so that the brief can leave out what that names."""
        try:
            if day := self._report_owed():
                await self._async_report(day)
        except Exception:
            await self._async_brief()
            raise
        await self._async_brief()

    async def _async_report(self, day: date) -> None:
        parts, now = self._parts, dt_util.now()
        week = await async_week(parts, now)
        worded = await async_word(parts, week_points.draft_of(week), Priority.SCHEDULED)
        # A run takes time, in which brAIn may have been paused.
        if self._is_on(WEEKLY_REPORT):
            target, thing = self._target, week.worth_doing
            named = [morning.key_of(thing)] if isinstance(thing, Finding) else []
            await self._past.async_note_report(day, now.date(), named)
            await async_deliver(parts, Kind.WEEKLY, worded, target)

    async def _async_brief(self) -> None:
        if not self._is_brief_owed():
            return
        parts, now = self._parts, dt_util.now()
        news = morning.gather(parts, now)
        points = [
            one.point for one in news if one.point and not self._past.has_told(one.key, now.date())
        ]
        draft = morning.draft_of(points)
        worded = await async_word(parts, draft, Priority.SCHEDULED) if points else None
        if self._is_on(MORNING_BRIEF):
            target = self._target
            await self._past.async_note_morning(now, (one.key for one in news))
            if worded:
                await async_deliver(parts, Kind.BRIEF, worded, target)
