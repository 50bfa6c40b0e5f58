"""Makes one round a night, and stays within its limits."""

from datetime import datetime, time, timedelta
import logging
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.scheduler import Job, Scheduler
from ...base.settings import AUTO_ENABLED, SELF_HEALING, Settings
from ...base.texts import Message
from ...changes.origin import OwnContext, Source
from ...findings.fix import Fix, Remedy
from ...findings.model import Finding, Report, Severity, Status, finding_id
from ...findings.store import FindingsStore
from ...guard.protection import Protection
from ..fixes.fixer import Fixer
from ..notifications.quiet import QuietHours
from .attempts import COUNTED_FOR, Attempt, Attempts, thing_of
from .reach import touched_by

_LOGGER = logging.getLogger(__name__)

HEALING_JOB: Final = "healing"
HEALING_SOURCE: Final = "healing:recurring"

REMEDIES = frozenset({Remedy.START_ADDON, Remedy.PING_NODE, Remedy.RELOAD_ENTRY})
MAX_A_NIGHT = 3
MAX_OF_ONE_THING = 3
BEST_HOUR = 3
NIGHT = QuietHours(BEST_HOUR, 5)
"""Stands in where no quiet hours are set."""
BETWEEN_ROUNDS = timedelta(hours=18)
"""Keeps a restart, or a change of hours or time zone, from making two rounds of one night."""


class Healer:
    """Applies fixes that a person could have pressed, in the same way."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        scheduler: Scheduler,
        findings: FindingsStore,
        fixer: Fixer,
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._findings = findings
        self._fixer = fixer
        self._attempts = Attempts(hass)
        scheduler.async_add(Job(HEALING_JOB, self._async_round, lambda: None, self._daily_at))

    async def async_load(self) -> None:
        """Recall what was tried."""
        await self._attempts.async_load()

    def tried_since(self, moment: datetime) -> list[Finding]:
        """Return the findings that it has tried to repair since then, as they stand now."""
        return [
            finding
            for attempt in self._attempts.made
            if attempt.at >= moment
            and (finding := self._findings.get(attempt.finding_id))
            and attempt.was_at(finding)
        ]

    @property
    def _night(self) -> QuietHours:
        return QuietHours.from_settings(self._settings) or NIGHT

    def _daily_at(self) -> time | None:
        if not self._settings[SELF_HEALING]:
            return None
        hours = self._night.hours
        return time(BEST_HOUR if BEST_HOUR in hours else hours[len(hours) // 2])

    def _may_act(self) -> bool:
        settings = self._settings
        return (
            settings[SELF_HEALING]
            and settings[AUTO_ENABLED]
            and self._night.covers(dt_util.utcnow())
        )

    async def _async_round(self) -> None:
        now, last = dt_util.utcnow(), self._attempts.last_round
        if not self._may_act() or (last and abs(now - last) < BETWEEN_ROUNDS):
            return
        self._attempts.begin_round(now, self._findings.get)
        made = 0
        for one in sorted(self._findings.with_status(Status.OPEN), key=lambda one: one.filed_at):
            # A repair takes time, in which anything may have been answered, mended or switched off.
            if made == MAX_A_NIGHT or not self._may_act():
                break
            if (finding := self._findings.get(one.id)) and (fix := self._allowed_fix(finding)):
                made += await self._async_attempt(finding, fix)
        await self._attempts.async_save()

    def _allowed_fix(self, finding: Finding) -> Fix | None:
        fix = finding.fix
        if fix is None or fix.remedy not in REMEDIES or finding.status is not Status.OPEN:
            return None
        if (
            self._findings.was_answered(finding.id)
            or any(attempt.was_at(finding) for attempt in self._attempts.made)
            or self._has_given_up(thing_of(fix))
        ):
            return None
        protection = Protection(self._hass, self._settings)
        if protection.in_use and any(
            map(protection.covers, touched_by(self._hass, finding.report, fix))
        ):
            _LOGGER.info(
                "Self-healing leaves %s alone: it touches what is protected", thing_of(fix)
            )
            return None
        return fix

    def _has_given_up(self, thing: str) -> bool:
        return (
            self._attempts.count(thing, dt_util.utcnow()) >= MAX_OF_ONE_THING
            or self._findings.get(finding_id(HEALING_SOURCE, thing)) is not None
        )

    async def _async_attempt(self, finding: Finding, fix: Fix) -> bool:
        """Apply a fix, and tell whether there still was something to repair."""
        attempt = Attempt(finding.id, finding.filed_at, thing_of(fix), dt_util.utcnow())
        await self._attempts.async_add(attempt)
        try:
            await self._fixer.async_apply(finding.id, OwnContext(Source.HEALING), None)
        except Exception as error:  # noqa: BLE001 - the finding shows it, and the round goes on
            if isinstance(error, InvalidRequestError) and self._findings.get(finding.id) is None:
                self._attempts.made.remove(attempt)
                return False
            _LOGGER.warning("Self-healing failed to %s: %s", attempt.thing, error)
        if self._attempts.count(attempt.thing, attempt.at) >= MAX_OF_ONE_THING:
            await self._findings.async_add(
                HEALING_SOURCE, _recurring(finding.report, attempt.thing)
            )
        return True


def _recurring(report: Report, thing: str) -> Report:
    limits = {"count": MAX_OF_ONE_THING, "days": COUNTED_FOR.days}
    return Report(
        subject=thing,
        severity=Severity.SERIOUS,
        title=Message("healing_recurring", {"title": report.title}),
        detail=(Message("healing_recurring_detail", limits),),
        entity_id=report.entity_id,
        link=report.link,
    )
