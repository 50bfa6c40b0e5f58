"""Findings, their answers and their endings."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from typing import Any

from ..base.location import Location
from ..base.texts import Message, Texts


class Severity(StrEnum):
    """How grave a finding is, the gravest first."""

    CRITICAL = "critical"
    SERIOUS = "serious"
    WARNING = "warning"
    INFO = "info"


class Answer(StrEnum):
    """What a person can say to a finding."""

    FIXED = "fixed"
    ADD_TO_LIST = "add_to_list"
    DISMISS = "dismiss"
    NOT_A_PROBLEM = "not_a_problem"


class Ending(StrEnum):
    """How a finding stopped waiting on a person."""

    FIXED = "fixed"
    LISTED = "listed"
    NOT_A_PROBLEM = "not_a_problem"
    CLEARED = "cleared"


class Status(StrEnum):
    """Where a finding that has not been settled stands."""

    OPEN = "open"
    SNOOZED = "snoozed"
    LISTED = "listed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """What a check sees. Its subject and title stay the same from pass to pass."""

    subject: str
    severity: Severity
    title: Message
    detail: tuple[Message, ...] = ()
    entity_id: str | None = None
    missing: tuple[str, ...] = ()
    locations: tuple[Location, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """A report that has been filed."""

    id: str
    source: str
    report: Report
    filed_at: datetime
    status: Status = Status.OPEN
    snoozed_until: datetime | None = None

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        report = self.report
        return {
            "id": self.id,
            "source": self.source,
            "severity": report.severity.value,
            "status": self.status.value,
            "title": texts.say(report.title),
            "detail": texts.say(*report.detail),
            "entity_id": report.entity_id,
            "missing": list(report.missing),
            "locations": [location.as_dict() for location in report.locations],
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Settled:
    """A line of the ledger: how a finding last ended."""

    finding: Finding
    ending: Ending
    at: datetime
    reason: str | None = None

    def covers(self, report: Report) -> bool:
        """Tell whether the person has already waved this away. A further missing id is news."""
        waved = self.finding.report.missing
        return self.ending is Ending.NOT_A_PROBLEM and set(report.missing) <= set(waved)


@dataclass(frozen=True, slots=True, kw_only=True)
class Chore:
    """Something that a person put on the to-do list."""

    id: str
    text: str
    description: str | None = None
    due: str | None = None
    """A date, or a date and time, in ISO format."""
    done: bool = False


def finding_id(source: str, subject: str) -> str:
    """Return the id that this source's finding about this subject always has."""
    return sha256(f"{source}\n{subject}".encode()).hexdigest()[:16]
