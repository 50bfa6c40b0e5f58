"""The findings, and the ledger of those that have ended. Every door answers through here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.storage import BrainStore, Stored, StoreName
from .events import Announcer
from .model import Answer, Ending, Finding, Report, Settled, Severity, Status, finding_id
from .stored import dump_finding, dump_settled, load_finding, load_settled

SNOOZE = {
    Severity.CRITICAL: timedelta(days=1),
    Severity.SERIOUS: timedelta(days=1),
    Severity.WARNING: timedelta(days=3),
    Severity.INFO: timedelta(days=7),
}
MAX_LEDGER = 500
"""Lines that are only history. A "not a problem" is a person's word, and is never dropped."""

_GRAVITY = {severity: rank for rank, severity in enumerate(Severity)}


class FindingsStore(Observable):
    """Files each finding once, and keeps what people said about it."""

    def __init__(self, hass: HomeAssistant, announcer: Announcer) -> None:
        super().__init__()
        self._hass = hass
        self._announcer = announcer
        self._store = BrainStore(hass, StoreName.FINDINGS)
        self._findings: dict[str, Finding] = {}
        self._cancel_wake: CALLBACK_TYPE | None = None
        self.ledger: dict[str, Settled] = {}
        self.ever_checked = False
        """False tells a new installation from a house with nothing wrong."""

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)
        self._async_wake(dt_util.utcnow())

    @callback
    def async_stop(self) -> None:
        """Stop waiting for snoozes to end."""
        if self._cancel_wake:
            self._cancel_wake()
            self._cancel_wake = None

    def get(self, key: str) -> Finding | None:
        """Return the finding with this id, unless it has been settled."""
        return self._findings.get(key)

    def with_status(self, *statuses: Status) -> list[Finding]:
        """Return findings, the gravest and then the oldest first."""
        return sorted(
            (finding for finding in self._findings.values() if finding.status in statuses),
            key=lambda finding: (_GRAVITY[finding.report.severity], finding.filed_at),
        )

    async def async_file(
        self, reports: Mapping[str, Iterable[Report]], unsure: Callable[[Finding], bool]
    ) -> None:
        """Take all that each of these sources now reports.

        Their other findings clear, except where `unsure` says that the source could not look.
        """
        before = (dict(self._findings), self.ever_checked)
        seen = {self._file(source, one) for source, several in reports.items() for one in several}
        for finding in list(self._findings.values()):
            if finding.source in reports and finding.id not in seen and not unsure(finding):
                self._settle(finding, Ending.CLEARED)
        self.ever_checked = True
        if (self._findings, self.ever_checked) != before:
            await self._async_changed()

    async def async_add(self, source: str, report: Report) -> None:
        """File something that happened, which no later look will clear."""
        self._file(source, report)
        await self._async_changed()

    async def async_clear(self, key: str) -> None:
        """End what `async_add` filed, if it still stands: it is over."""
        if finding := self._findings.get(key):
            self._settle(finding, Ending.CLEARED)
            await self._async_changed()

    async def async_answer(
        self, key: str, answer: Answer, *, reason: str | None = None, context: Context | None = None
    ) -> None:
        """Take a person's answer. It is on disk when this returns."""
        if (finding := self._findings.get(key)) is None:
            raise InvalidRequestError("finding_gone")
        if answer is Answer.DISMISS:
            if finding.status is not Status.LISTED:
                until = dt_util.utcnow() + SNOOZE[finding.report.severity]
                self._findings[key] = replace(finding, status=Status.SNOOZED, snoozed_until=until)
        elif answer is Answer.ADD_TO_LIST:
            self._end_case(finding, Ending.LISTED, context)
            self._findings[key] = replace(finding, status=Status.LISTED, snoozed_until=None)
        else:
            self._settle(finding, Ending(answer), reason, context)
        await self._async_changed()

    def _file(self, source: str, report: Report) -> str | None:
        """Return the id of the report's finding, or None if it has been waved away."""
        key = finding_id(source, report.subject)
        if (settled := self.ledger.get(key)) and settled.covers(report):
            return None
        known = self._findings.get(key)
        # An answer was given to what was missing then. A further id reopens the finding.
        if known and (
            known.status is Status.OPEN or set(report.missing) <= set(known.report.missing)
        ):
            self._findings[key] = replace(known, report=report)
        else:
            finding = Finding(id=key, source=source, report=report, filed_at=dt_util.utcnow())
            self._findings[key] = finding
            self._announcer.async_filed(finding)
        return key

    def _settle(
        self,
        finding: Finding,
        ending: Ending,
        reason: str | None = None,
        context: Context | None = None,
    ) -> None:
        del self._findings[finding.id]
        self._end_case(finding, ending, context)
        earlier = self.ledger.pop(finding.id, None)
        line = Settled(finding=finding, ending=ending, at=dt_util.utcnow(), reason=reason)
        # What was waved away stays so when a later fault of the same subject ends otherwise.
        if earlier and earlier.ending is Ending.NOT_A_PROBLEM and ending is not earlier.ending:
            line = earlier
        self.ledger[finding.id] = line
        history = [
            key for key, one in self.ledger.items() if one.ending is not Ending.NOT_A_PROBLEM
        ]
        for key in history[:-MAX_LEDGER]:
            del self.ledger[key]

    def _end_case(self, finding: Finding, ending: Ending, context: Context | None) -> None:
        # A finding on the list had its case ended when it was put there.
        if finding.status is not Status.LISTED:
            self._announcer.async_ended(finding, ending, context)

    async def _async_changed(self) -> None:
        self._async_wake(dt_util.utcnow())
        await self._store.async_save(self._to_stored())

    @callback
    def _async_wake(self, now: datetime) -> None:
        """End the snoozes that are over, wait for the next, and tell the listeners."""
        self.async_stop()
        ends = []
        for finding in self.with_status(Status.SNOOZED):
            if finding.snoozed_until and finding.snoozed_until > now:
                ends.append(finding.snoozed_until)
            else:
                self._findings[finding.id] = replace(
                    finding, status=Status.OPEN, snoozed_until=None
                )
        if ends:
            job = HassJob(self._async_wake, cancel_on_shutdown=True)
            self._cancel_wake = async_track_point_in_utc_time(self._hass, job, min(ends))
        self.async_notify()

    def _restore(self, stored: Stored) -> None:
        self._findings = {row["id"]: load_finding(row) for row in stored["findings"]}
        self.ledger = {row["finding"]["id"]: load_settled(row) for row in stored["ledger"]}
        self.ever_checked = stored["ever_checked"]

    def _to_stored(self) -> Stored:
        return {
            "ever_checked": self.ever_checked,
            "findings": [dump_finding(finding) for finding in self._findings.values()],
            "ledger": [dump_settled(settled) for settled in self.ledger.values()],
        }
