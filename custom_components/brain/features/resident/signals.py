"""Something new in the house, and what became of the like before."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Self

from ...base.storage import Stored
from ...base.texts import Message
from ...findings.decision import Matter
from ...findings.model import Finding, Report, Severity
from ...findings.review import NOTICED_SOURCE


class Kind(StrEnum):
    """Where a signal comes from."""

    FINDING = "finding"
    ARRIVAL = "arrival"
    PROTECTED = "protected"
    OUTLIER = "outlier"
    OVERRIDE = "override"


class Verdict(StrEnum):
    """What a first look decides."""

    IGNORE = "ignore"
    WATCH = "watch"
    INVESTIGATE = "investigate"


class Remit(StrEnum):
    """What an investigation may do about its signal."""

    FILE = "file"
    HOLD = "hold"
    EXPLAIN = "explain"
    ASSIST = "assist"
    """Help somebody to act on a finding that touches on safety."""


@dataclass(slots=True, kw_only=True)
class Signal:
    """One occurrence."""

    key: str
    """The same each time that the same thing happens."""
    kind: Kind
    at: datetime
    title: Message
    detail: tuple[Message, ...] = ()
    entity_ids: tuple[str, ...] = ()
    finding_id: str | None = None
    tries: int = 0
    """How many runs have begun on its present step."""

    @classmethod
    def of(cls, finding: Finding) -> Self:
        """Return a finding as a signal. A graver one is another thing."""
        return cls(
            key=f"{finding.id} {finding.report.severity}",
            kind=Kind.FINDING,
            at=finding.filed_at,
            title=finding.report.title,
            entity_ids=Matter.of(finding.source, finding.report).entity_ids,
            finding_id=finding.id,
        )

    def report(self, severity: Severity) -> Report:
        """Return the report that it would be filed as."""
        return Report(
            subject=self.key,
            severity=severity,
            title=self.title,
            detail=self.detail,
            entity_id=next(iter(self.entity_ids), None),
            entities=self.entity_ids,
        )

    @property
    def matter(self) -> Matter:
        """Return one that is no finding as the record of decisions names it."""
        return Matter.of(NOTICED_SOURCE, self.report(Severity.INFO))

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "key": self.key,
            "kind": self.kind.value,
            "at": self.at.isoformat(),
            "title": self.title.to_stored(),
            "detail": [line.to_stored() for line in self.detail],
            "entity_ids": list(self.entity_ids),
            "finding_id": self.finding_id,
            "tries": self.tries,
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a signal from `to_stored`."""
        return cls(
            key=row["key"],
            kind=Kind(row["kind"]),
            at=datetime.fromisoformat(row["at"]),
            title=Message.from_stored(row["title"]),
            detail=tuple(map(Message.from_stored, row["detail"])),
            entity_ids=tuple(row["entity_ids"]),
            finding_id=row["finding_id"],
            tries=row["tries"],
        )


@dataclass(frozen=True, slots=True)
class Sighting:
    """What a sense has seen."""

    signal: Signal
    usual: Message | None = None
    """Why it needs no look, where code can tell."""
    may_be_a_key: bool = False
    """Somebody who comes or goes in the next minutes accounts for it."""
    cannot_wait: bool = False
    """It is filed as critical and urgent, so that it reaches a phone at any floor and hour."""


@dataclass(frozen=True, slots=True)
class Looked:
    """A first look at a signal. The reason is in Claude's words."""

    at: datetime
    verdict: Verdict
    reason: str


@dataclass(slots=True)
class History:
    """The occurrences of one key and the looks at it, the oldest first."""

    times: list[datetime] = field(default_factory=list)
    looks: list[Looked] = field(default_factory=list)

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "times": [at.isoformat() for at in self.times],
            "looks": [[one.at.isoformat(), one.verdict.value, one.reason] for one in self.looks],
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a history from `to_stored`."""
        return cls(
            list(map(datetime.fromisoformat, row["times"])),
            [
                Looked(datetime.fromisoformat(at), Verdict(verdict), reason)
                for at, verdict, reason in row["looks"]
            ],
        )
