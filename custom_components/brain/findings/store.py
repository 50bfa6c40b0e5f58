"""The findings, and what people have said about them. Every door answers through here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.backlog import on_disk
from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.planted import is_planted
from ..base.settings import Settings
from ..base.storage import BrainStore, StoreName
from ..base.timer import Timer
from .corrections import Extent, Scope, Terms, extents_of
from .decision import Reason
from .decisions import Decisions
from .events import Announcer
from .model import (
    Answer,
    Ending,
    Finding,
    Report,
    Status,
    finding_id,
)
from .places import Places
from .quieting import Quieting
from .records import Records
from .review import Review
from .transitions import Transitions

ANSWER_STANDS = timedelta(days=14)
"""How long an answer counts for a fault that comes back."""


class FindingsStore(Observable):
    """Files each finding once, and takes answers. An answer is on disk when its call returns."""

    def __init__(self, hass: HomeAssistant, settings: Settings, announcer: Announcer) -> None:
        super().__init__()
        self._hass = hass
        self._settings = settings
        self._announcer = announcer
        self._store = BrainStore(hass, StoreName.FINDINGS)
        self._timer = Timer(hass, self._async_wake)
        self.records = Records()
        self.decisions = Decisions(hass)
        self._quieting = Quieting(hass, self.decisions)
        self._moves = Transitions(self.records, announcer, self._quieting, self._places)
        self.outdated = Observable()
        """Heard when an answer no longer stands, so that the checks should look again."""

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self.records.restore)
        await self.decisions.async_load()
        self._async_wake(dt_util.utcnow())

    async def async_stop(self) -> None:
        """Stop waiting, and save."""
        self.async_stop_timer()
        await self._store.async_save(self.records.to_stored())
        await self.decisions.async_save()

    @callback
    def async_stop_timer(self) -> None:
        """Stop waiting for anything to expire."""
        self._timer.async_stop()

    def get(self, key: str) -> Finding | None:
        """Return the finding with this id, unless it has been settled."""
        return self.records.findings.get(key)

    def require(self, key: str) -> Finding:
        """Return the finding with this id, or raise."""
        if (finding := self.get(key)) is None:
            raise InvalidRequestError("finding_gone")
        return finding

    def with_status(self, *statuses: Status) -> list[Finding]:
        """Return findings, the gravest and then the oldest first. The doctor's is left out."""
        found = (one for one in self.records.findings.values() if one.status in statuses)
        return sorted(
            (finding for finding in found if not is_planted(finding.source)),
            key=lambda finding: (finding.report.severity.rank, finding.filed_at),
        )

    def was_answered(self, key: str) -> bool:
        """Tell whether a person has answered this finding, or the same one lately."""
        finding, line = self.get(key), self.records.ledger.get(key)
        return bool(finding and finding.answered) or bool(
            line and line.finding.answered and dt_util.utcnow() < line.at + ANSWER_STANDS
        )

    def extents(self, key: str) -> list[Extent]:
        """Return how far "not a problem" may reach for this finding, the default first."""
        return extents_of(self.require(key), self._places())

    @callback
    def async_file(
        self, reports: Mapping[str, Iterable[Report]], could_judge: Callable[[Finding], bool]
    ) -> frozenset[str]:
        """Take all that each of these sources now reports, and return the ids of that.

        Their other findings clear, except where the source could not look.
        """
        records, places, covers = self.records, self._places(), self._quieting.async_covers
        before = (dict(records.findings), len(records.corrections), records.ever_checked)
        reported, standing = set(), set()
        for source, several in reports.items():
            for report in several:
                reported.add(finding_id(source, report.subject))
                if not covers(records.corrections.values(), places, source, report):
                    standing.add(self._moves.file(source, report))

        def is_over(finding: Finding, seen: set[str]) -> bool:
            return finding.source in reports and finding.id not in seen and could_judge(finding)

        for finding in list(records.findings.values()):
            if finding.status not in (Status.FIXING, Status.FIXED) and is_over(finding, standing):
                self._moves.settle(finding, Ending.CLEARED)
        for one in list(records.corrections.values()):
            if one.scope is Scope.ONCE and is_over(one.finding, reported):
                del records.corrections[one.id]
        records.ever_checked = True
        if (records.findings, len(records.corrections), records.ever_checked) != before:
            # No answer is at stake, so the pass does not wait for the disk.
            self._async_wake(dt_util.utcnow())
            self._store.async_delay_save(records.to_stored)
        return frozenset(reported)

    async def async_add(self, source: str, report: Report, review: Review | None = None) -> None:
        """File something that happened. No check clears it, and no correction covers it."""
        key, findings = self._moves.file(source, report), self.records.findings
        findings[key] = replace(findings[key], review=review)
        await self._async_changed()

    async def async_clear(self, key: str) -> None:
        """End what `async_add` filed, if it still stands: it is over."""
        # Taking an answer back must not bring it to life again.
        given = self.records.given.pop(key, None)
        if finding := self.get(key):
            self._moves.settle(finding, Ending.CLEARED)
        if finding or given:
            await self._async_changed()

    async def async_put(self, finding: Finding, context: Context) -> None:
        """Note how a finding's fix stands."""
        known = self.require(finding.id)
        if finding.status is Status.FIXED:
            self._moves.settle(finding, Ending.FIXED, context=context)
        elif known.status in (Status.LISTED, Status.FIXED):
            self._announcer.async_opened(finding)
        self.records.findings[finding.id] = replace(finding, review=known.review, unchecked=None)
        self.records.given.pop(finding.id, None)
        await self._async_changed()

    async def async_replace(self, findings: list[Finding]) -> None:
        """Keep what `Reviews` has just made of findings that stand."""
        if findings:
            self.records.findings |= {finding.id: finding for finding in findings}
            await self._async_changed()

    async def async_answer(
        self,
        key: str,
        answer: Answer,
        *,
        terms: Terms | None = None,
        context: Context | None = None,
    ) -> None:
        """Take a person's answer."""
        self._moves.answer(self.require(key), answer, terms or Terms(), context)
        with on_disk():
            await self._async_changed()

    async def async_answer_all(
        self, keys: Iterable[str], answer: Answer, context: Context | None
    ) -> list[str]:
        """Give one answer to those of these findings that take it, and return their ids."""
        answered = []
        for key in dict.fromkeys(keys):
            if (finding := self.get(key)) and answer in finding.answers:
                self._moves.answer(finding, answer, Terms(), context)
                answered.append(key)
        await self._async_changed()
        return answered

    async def async_take_back(self, *keys: str) -> None:
        """Put findings as they were before their last answers."""
        if not (answers := self.records.pop_recent(keys)):
            raise InvalidRequestError("too_late_to_take_back")
        for given in answers:
            self._moves.take_back(given)
        await self._async_changed()
        self.outdated.async_notify()

    async def async_withdraw(self, correction_id: str) -> None:
        """Remove a correction."""
        if self.records.corrections.pop(correction_id, None) is None:
            raise InvalidRequestError("correction_gone")
        await self._async_changed()
        self.outdated.async_notify()

    async def async_erase(self, source: str) -> None:
        """Remove every trace of a source's findings, and tell nobody."""
        for key in self.records.erase(source):
            self.decisions.async_strike(key, dt_util.utc_from_timestamp(0), *Reason)
        await self._async_changed()

    def _places(self) -> Places:
        return Places(self._hass, self._settings)

    async def _async_changed(self) -> None:
        self._async_wake(dt_util.utcnow())
        await self._store.async_save(self.records.to_stored())

    @callback
    def _async_wake(self, now: datetime) -> None:
        """End what has expired, wait for the next such moment, and tell the listeners."""
        corrections = len(self.records.corrections)
        self._timer.async_set_at(self.records.expire(now))
        self.async_notify()
        if len(self.records.corrections) < corrections:
            self.outdated.async_notify()
