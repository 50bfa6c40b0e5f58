"""All that the findings' store holds, and what time does to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..base.planted import is_planted
from ..base.storage import Stored
from . import stored
from .corrections import Correction, Scope, is_corrected
from .model import Answer, Ending, Finding, Given, Settled, Status
from .places import Places

MAX_LEDGER = 500
UNACKNOWLEDGED_FOR = timedelta(days=7)


@dataclass(slots=True)
class Records:
    """Each is keyed by its finding's id, except the corrections, which have their own."""

    findings: dict[str, Finding] = field(default_factory=dict)
    ledger: dict[str, Settled] = field(default_factory=dict)
    corrections: dict[str, Correction] = field(default_factory=dict)
    given: dict[str, Given] = field(default_factory=dict)
    ever_checked: bool = False
    """False tells a new installation from a house with nothing wrong."""

    def settle(self, finding: Finding, ending: Ending, reason: str | None) -> None:
        """Move a finding to the end of the ledger."""
        del self.findings[finding.id]
        self.given.pop(finding.id, None)
        self.ledger.pop(finding.id, None)
        line = Settled(finding=finding, ending=ending, at=dt_util.utcnow(), reason=reason)
        self.ledger[finding.id] = line
        if len(self.ledger) > MAX_LEDGER and not is_planted(finding.source):
            del self.ledger[next(iter(self.ledger))]

    def correct(self, correction: Correction, places: Places) -> list[Finding]:
        """Keep a correction, and return the other findings that it ends."""
        if correction.finding.check is None:
            return []
        self.corrections[correction.id] = correction
        if correction.scope in (Scope.ONCE, Scope.FINDING):
            return []
        return [
            one
            for one in self.findings.values()
            if one.id != correction.finding.id
            and one.check
            and Answer.NOT_A_PROBLEM in one.answers
            and is_corrected([correction], places, one.id, one.source, one.report)
        ]

    def ids_of(self, source: str) -> set[str]:
        """Return the id of each finding of a source that is kept in any form."""
        findings = [*self.findings.values(), *(line.finding for line in self.ledger.values())]
        findings += (one.finding for one in self.corrections.values())
        return {finding.id for finding in findings if finding.source == source}

    def erase(self, source: str) -> set[str]:
        """Take out all that is kept of a source's findings, and return their ids."""
        ids = self.ids_of(source)
        for key in ids:
            for table in (self.findings, self.ledger, self.given):
                table.pop(key, None)
        self.corrections = {k: c for k, c in self.corrections.items() if c.finding.id not in ids}
        return ids

    def pop_recent(self, keys: Iterable[str]) -> list[Given]:
        """Take out those answers to these findings that can still be taken back."""
        now, given = dt_util.utcnow(), self.given
        return [given.pop(key) for key in keys if key in given and now < given[key].expires]

    def expire(self, now: datetime) -> datetime | None:
        """End whatever has had its time, and return the next moment at which something will."""
        self.given = {key: one for key, one in self.given.items() if one.expires > now}
        self.corrections = {
            key: one for key, one in self.corrections.items() if not one.until or one.until > now
        }
        moments = [one.until for one in self.corrections.values() if one.until]
        moments += (one.expires for one in self.given.values())
        for finding in list(self.findings.values()):
            if (end := self._end_of(finding)) is None:
                continue
            if end > now:
                moments.append(end)
            elif finding.status is Status.FIXED:
                del self.findings[finding.id]
            else:
                self.findings[finding.id] = replace(finding, status=Status.OPEN, snoozed_until=None)
        return min(moments, default=None)

    def _end_of(self, finding: Finding) -> datetime | None:
        if finding.status is not Status.FIXED:
            return finding.snoozed_until
        line = self.ledger.get(finding.id)
        return (line.at if line else finding.filed_at) + UNACKNOWLEDGED_FOR

    def restore(self, data: Stored) -> None:
        """Take what `to_stored` gave. A fix that a restart cut short is open again."""
        for finding in map(stored.load_finding, data["findings"]):
            cut_short = finding.status is Status.FIXING
            self.findings[finding.id] = (
                replace(finding, status=Status.OPEN) if cut_short else finding
            )
        self.ledger = {row["finding"]["id"]: stored.load_settled(row) for row in data["ledger"]}
        corrections = map(stored.load_correction, data.get("corrections", ()))
        self.corrections = {one.id: one for one in corrections}
        self.given = {key: stored.load_given(row) for key, row in data.get("given", {}).items()}
        self.ever_checked = data["ever_checked"]

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "ever_checked": self.ever_checked,
            "findings": [stored.dump_finding(one) for one in self.findings.values()],
            "ledger": [stored.dump_settled(one) for one in self.ledger.values()],
            "corrections": [stored.dump_correction(one) for one in self.corrections.values()],
            "given": {key: stored.dump_given(one) for key, one in self.given.items()},
        }
