"""Findings, their answers and their endings."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from hashlib import sha256
from typing import Any

from ..base.location import Location
from ..base.texts import Message, Texts
from .fix import FIXABLE_CHECKS, Fix
from .review import Review


class Severity(StrEnum):
    """How grave a finding is, the gravest first."""

    CRITICAL = "critical"
    SERIOUS = "serious"
    WARNING = "warning"
    INFO = "info"

    @property
    def rank(self) -> int:
        """Return 0 for the gravest, and more for the milder."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}
SNOOZE = {
    Severity.CRITICAL: timedelta(days=1),
    Severity.SERIOUS: timedelta(days=1),
    Severity.WARNING: timedelta(days=3),
    Severity.INFO: timedelta(days=7),
}


class Answer(StrEnum):
    """What a person can say to a finding."""

    FIXED = "fixed"
    ADD_TO_LIST = "add_to_list"
    DISMISS = "dismiss"
    NOT_A_PROBLEM = "not_a_problem"
    GOT_IT = "got_it"


PROBLEM_ANSWERS = (Answer.FIXED, Answer.ADD_TO_LIST, Answer.DISMISS, Answer.NOT_A_PROBLEM)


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
    HELD = "held"
    """The Resident keeps it out of sight for a while. The review says why."""
    PLANNING = "planning"
    """Claude is working out a fix."""
    PLANNED = "planned"
    NEEDS_YOU = "needs_you"
    """What is left takes a person. The note says what."""
    FIXING = "fixing"
    FAILED = "failed"
    """A fix was tried, and the fault is still there."""
    FIXED = "fixed"
    """brAIn has fixed it, and nobody has acknowledged the change."""


WITH_PLAN = (Status.PLANNING, Status.PLANNED)
WAITING = (Status.OPEN, *WITH_PLAN, Status.NEEDS_YOU, Status.FIXING, Status.FAILED)
"""A problem that is before a person now."""
CHECK_PREFIX = "check:"
TAKE_BACK_WITHIN = timedelta(minutes=5)


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """What a check sees. Its subject and title stay the same from pass to pass."""

    subject: str
    severity: Severity
    title: Message
    detail: tuple[Message, ...] = ()
    entity_id: str | None = None
    """The one entity that it is most about."""
    entities: tuple[str, ...] = ()
    """Every entity at fault, where there are several."""
    devices: tuple[str, ...] = ()
    """The ids of the devices at fault. Those of its entities go without saying."""
    dependents: tuple[str, ...] = ()
    """The automations, scripts and the like that suffer from it, by entity id."""
    missing: tuple[str, ...] = ()
    """Ids that the configuration names and the house does not have."""
    items: tuple[str, ...] = ()
    """Whatever else it lists, such as add-ons or areas."""
    locations: tuple[Location, ...] = ()
    link: str | None = None
    """The page of Home Assistant on which to deal with it, as a path."""
    urgent: bool = False
    """It may ring a phone in quiet hours."""
    fix: Fix | None = None

    @property
    def named(self) -> frozenset[str]:
        """Return all that it lists. An answer was given to these, so a further one is news."""
        return frozenset((*self.entities, *self.devices, *self.missing, *self.items))


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """A report that has been filed."""

    id: str
    source: str
    report: Report
    filed_at: datetime
    status: Status = Status.OPEN
    snoozed_until: datetime | None = None
    """When a dismissal or a hold ends."""
    answered: bool = False
    change_id: str | None = None
    """The change by which its fix can be undone."""
    note: Message | None = None
    """How its fix went."""
    review: Review | None = None
    was_held: bool = False
    """It is not held a second time."""
    unchecked: Message | None = None
    """Why the Resident has not looked at it, though it would."""

    @property
    def check(self) -> str | None:
        """Return the id of the check that reports it, if one does."""
        return name if (name := self.source.removeprefix(CHECK_PREFIX)) != self.source else None

    @property
    def answers(self) -> tuple[Answer, ...]:
        """Return what a person can say to it now."""
        match self.status:
            case Status.FIXED:
                return (Answer.GOT_IT,)
            case Status.FIXING | Status.HELD:
                return ()
            case Status.LISTED:
                return (Answer.FIXED, Answer.NOT_A_PROBLEM)
        return PROBLEM_ANSWERS

    @property
    def fix(self) -> Fix | None:
        """Return the fix that can be applied now."""
        at_rest = self.status in (Status.HELD, Status.FIXING, Status.FIXED)
        return None if at_rest else self.report.fix

    @property
    def fixable(self) -> bool:
        """Tell whether a fix, with or without Claude, is likely to mend it."""
        return self.report.fix is not None or self.check in FIXABLE_CHECKS

    @property
    def can_be_planned(self) -> bool:
        """Tell whether Claude can be asked for a fix now."""
        return bool(self.check) and self.status not in (
            Status.LISTED,
            Status.HELD,
            Status.PLANNING,
            Status.FIXING,
            Status.FIXED,
        )

    def is_news(self, report: Report) -> bool:
        """Tell whether a later report says more than whoever answered this one knew."""
        return not report.named <= self.report.named or (
            report.severity.rank < self.report.severity.rank
        )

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
            "entities": list(report.entities),
            "dependents": list(report.dependents),
            "missing": list(report.missing),
            "link": report.link,
            "fix": texts.say(self.fix.summary) if self.fix else None,
            "locations": [location.as_dict() for location in report.locations],
        } | self._reviewed(texts)

    def _reviewed(self, texts: Texts) -> dict[str, str]:
        said = {"unchecked": texts.say(self.unchecked)} if self.unchecked else {}
        if review := self.review:
            at = review.at.isoformat(timespec="minutes")
            said |= {"investigation": review.found, "investigated_at": at}
            if review.is_guarded:
                said["caution"] = texts.say(Message("review_caution"))
            else:
                said["confidence"] = review.certainty.value
            if review.held_because and self.status is Status.HELD:
                said["held_because"] = review.held_because
        return said


@dataclass(frozen=True, slots=True, kw_only=True)
class Settled:
    """A line of the ledger: how a finding last ended."""

    finding: Finding
    ending: Ending
    at: datetime
    reason: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Given:
    """What it takes to take an answer back."""

    at: datetime
    before: tuple[Finding, ...]
    """The finding as it stood, and any others that the same correction ended."""
    correction_id: str | None = None

    @property
    def expires(self) -> datetime:
        """Return the moment from which it is too late."""
        return self.at + TAKE_BACK_WITHIN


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
