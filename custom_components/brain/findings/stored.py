"""The stored form of findings. What one release wrote, every later one must read."""

from datetime import datetime

from ..base.formats import rebuilt
from ..base.location import Location
from ..base.storage import Stored
from ..base.texts import Message
from .corrections import Correction, Scope
from .fix import Fix, Remedy
from .model import Ending, Finding, Given, Report, Settled, Severity, Status
from .review import Review

_LISTS = ("entities", "devices", "dependents", "missing", "items")


def dump_finding(finding: Finding) -> Stored:
    """Return a finding's stored form."""
    report = finding.report
    return {
        "id": finding.id,
        "source": finding.source,
        "filed_at": finding.filed_at.isoformat(),
        "status": finding.status.value,
        "snoozed_until": finding.snoozed_until and finding.snoozed_until.isoformat(),
        "answered": finding.answered,
        "change_id": finding.change_id,
        "note": finding.note and finding.note.to_stored(),
        "review": finding.review and finding.review.to_stored(),
        "was_held": finding.was_held,
        "unchecked": finding.unchecked and finding.unchecked.to_stored(),
        "subject": report.subject,
        "severity": report.severity.value,
        "title": report.title.to_stored(),
        "detail": [line.to_stored() for line in report.detail],
        "entity_id": report.entity_id,
        **{name: list(getattr(report, name)) for name in _LISTS},
        "link": report.link,
        "urgent": report.urgent,
        "fix": report.fix
        and {"remedy": report.fix.remedy.value, "arguments": dict(report.fix.arguments)},
        "locations": [location.as_dict() for location in report.locations],
    }


def load_finding(row: Stored) -> Finding:
    """Rebuild a finding."""
    return Finding(
        id=row["id"],
        source=row["source"],
        filed_at=datetime.fromisoformat(row["filed_at"]),
        status=Status(row["status"]),
        snoozed_until=row["snoozed_until"] and datetime.fromisoformat(row["snoozed_until"]),
        answered=row.get("answered", False),
        change_id=row.get("change_id"),
        note=Message.from_stored(note) if (note := row.get("note")) else None,
        review=Review.from_stored(review) if (review := row.get("review")) else None,
        was_held=row.get("was_held", False),
        unchecked=Message.from_stored(why) if (why := row.get("unchecked")) else None,
        report=Report(
            subject=row["subject"],
            severity=Severity(row["severity"]),
            title=Message.from_stored(row["title"]),
            detail=tuple(map(Message.from_stored, row["detail"])),
            entity_id=row["entity_id"],
            **{name: tuple(row.get(name, ())) for name in _LISTS},
            link=row.get("link"),
            urgent=row.get("urgent", False),
            fix=Fix(Remedy(fix["remedy"]), fix["arguments"]) if (fix := row.get("fix")) else None,
            locations=tuple(rebuilt(Location, location) for location in row["locations"]),
        ),
    )


def dump_settled(settled: Settled) -> Stored:
    """Return a ledger line's stored form."""
    return {
        "finding": dump_finding(settled.finding),
        "ending": settled.ending.value,
        "at": settled.at.isoformat(),
        "reason": settled.reason,
    }


def load_settled(row: Stored) -> Settled:
    """Rebuild a ledger line."""
    return Settled(
        finding=load_finding(row["finding"]),
        ending=Ending(row["ending"]),
        at=datetime.fromisoformat(row["at"]),
        reason=row["reason"],
    )


def dump_correction(correction: Correction) -> Stored:
    """Return a correction's stored form."""
    return {
        "id": correction.id,
        "finding": dump_finding(correction.finding),
        "scope": correction.scope.value,
        "target": correction.target,
        "at": correction.at.isoformat(),
        "until": correction.until and correction.until.isoformat(),
        "reason": correction.reason,
    }


def load_correction(row: Stored) -> Correction:
    """Rebuild a correction."""
    return Correction(
        id=row["id"],
        finding=load_finding(row["finding"]),
        scope=Scope(row["scope"]),
        target=row["target"],
        at=datetime.fromisoformat(row["at"]),
        until=row["until"] and datetime.fromisoformat(row["until"]),
        reason=row["reason"],
    )


def dump_given(given: Given) -> Stored:
    """Return the stored form of an answer that can still be taken back."""
    return {
        "at": given.at.isoformat(),
        "before": [dump_finding(finding) for finding in given.before],
        "correction_id": given.correction_id,
    }


def load_given(row: Stored) -> Given:
    """Rebuild such an answer."""
    return Given(
        at=datetime.fromisoformat(row["at"]),
        before=tuple(map(load_finding, row["before"])),
        correction_id=row["correction_id"],
    )
