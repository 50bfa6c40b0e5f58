"""Keeps what shadow checks report from people: it is only counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..findings.model import Finding, Report, Status, finding_id
from ..findings.store import FindingsStore
from .registry import CHECKS

_NOT_TAKEN_UP = (Status.OPEN, Status.SNOOZED, Status.HELD)


@dataclass(frozen=True, slots=True)
class Shadowed:
    """How a shadow check fared in a pass. With neither a count nor an error, it was skipped."""

    found: int | None
    error: str | None
    undecided: frozenset[str]
    """The findings from before it was a shadow check that this pass must not call over."""


def take_shadows(
    reports: dict[str, list[Report]], failed: dict[str, str], earlier: Sequence[Finding]
) -> dict[str, Shadowed]:
    """Take the shadow checks' reports and failures out of a pass, and return them by check."""
    taken = {}
    for one in (one for one in CHECKS.values() if one.shadow):
        if one.source in reports:
            seen = frozenset(finding_id(one.source, r.subject) for r in reports[one.source])
            reports[one.source] = []
            taken[one.id] = Shadowed(len(seen), None, seen)
        else:
            own = frozenset(finding.id for finding in earlier if finding.source == one.source)
            taken[one.id] = Shadowed(None, failed.pop(one.id, None), own)
    return taken


async def async_withdraw_shadowed(findings: FindingsStore) -> None:
    """End what a shadow check filed earlier, unless someone has listed it or begun on a fix."""
    for finding in findings.with_status(*_NOT_TAKEN_UP):
        if (check := CHECKS.get(finding.check or "")) and check.shadow:
            await findings.async_clear(finding.id)
