"""What a report or an answer makes of a finding. The store saves it and tells its listeners."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from ..base.errors import InvalidRequestError
from .corrections import Terms, new_correction
from .events import Announcer
from .model import (
    SNOOZE,
    WAITING,
    WITH_PLAN,
    Answer,
    Ending,
    Finding,
    Given,
    Report,
    Status,
    finding_id,
)
from .places import Places
from .quieting import Quieting
from .records import Records


class Transitions:
    """Changes the records, and announces each case that opens or ends."""

    def __init__(
        self,
        records: Records,
        announcer: Announcer,
        quieting: Quieting,
        places: Callable[[], Places],
    ) -> None:
        self._records = records
        self._announcer = announcer
        self._quieting = quieting
        self._places = places

    def file(self, source: str, report: Report) -> str:
        """Raise a finding, or bring the one that stands up to date. Return its id."""
        key = finding_id(source, report.subject)
        known = self._records.findings.get(key)
        if known and (
            known.status in WAITING or not (known.status is Status.FIXED or known.is_news(report))
        ):
            # What Claude said of the lesser fault would play this one down.
            review = None if known.is_news(report) else known.review
            self._records.findings[key] = replace(known, report=report, review=review)
        else:
            finding = Finding(id=key, source=source, report=report, filed_at=dt_util.utcnow())
            self._records.findings[key] = finding
            self._announcer.async_filed(finding)
        return key

    def answer(
        self, finding: Finding, answer: Answer, terms: Terms, context: Context | None
    ) -> None:
        """Apply a person's answer, and note it so that it can be taken back."""
        if answer not in finding.answers:
            raise InvalidRequestError("answer_does_not_fit")
        now = dt_util.utcnow()
        if finding.status in WITH_PLAN:
            # The plan goes with the answer, so taking that back cannot bring it back.
            finding = replace(finding, status=Status.OPEN, note=None)
        given, findings = Given(at=now, before=(finding,)), self._records.findings
        answered = replace(finding, answered=True, snoozed_until=None, unchecked=None)
        match answer:
            case Answer.DISMISS:
                until = now + SNOOZE[finding.report.severity]
                findings[finding.id] = replace(answered, status=Status.SNOOZED, snoozed_until=until)
            case Answer.ADD_TO_LIST:
                self._announcer.async_ended(finding, Ending.LISTED, context)
                findings[finding.id] = replace(answered, status=Status.LISTED)
            case Answer.GOT_IT:
                del findings[finding.id]
            case Answer.FIXED:
                self.settle(answered, Ending.FIXED, context=context)
            case Answer.NOT_A_PROBLEM:
                correction = new_correction(finding, terms, self._places())
                covered = [finding, *self._records.correct(correction, self._places())]
                for one in covered:
                    ended = replace(one, answered=True)
                    self.settle(ended, Ending.NOT_A_PROBLEM, correction.reason, context)
                given = Given(at=now, before=tuple(covered), correction_id=correction.id)
        self._records.given[finding.id] = given
        self._quieting.async_answered(answer, given, self._records.findings.get(finding.id))

    def take_back(self, given: Given) -> None:
        """Put findings as they were before an answer."""
        self._records.corrections.pop(given.correction_id or "", None)
        self._quieting.async_taken_back(given)
        for before in given.before:
            self._put_back(before, given)

    def _put_back(self, before: Finding, given: Given) -> None:
        records, now = self._records, self._records.findings.get(before.id)
        if now and now.filed_at != before.filed_at:
            return
        records.findings[before.id] = replace(before, report=now.report) if now else before
        if before.status is Status.FIXED:
            return
        if (line := records.ledger.get(before.id)) and line.at >= given.at:
            del records.ledger[before.id]
        if before.status is not Status.LISTED and (now is None or now.status is Status.LISTED):
            self._announcer.async_opened(before)

    def settle(
        self,
        finding: Finding,
        ending: Ending,
        reason: str | None = None,
        context: Context | None = None,
    ) -> None:
        """End a finding, and write that in the ledger."""
        # A finding on the list had its case ended when it was put there.
        if finding.status is not Status.LISTED:
            self._announcer.async_ended(finding, ending, context)
        self._records.settle(finding, ending, reason)
