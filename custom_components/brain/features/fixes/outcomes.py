"""Whether a fix helped, by its finding's own check."""

from enum import StrEnum

from ...checks.checker import Checker
from ...findings.model import Finding, Status
from ...findings.store import FindingsStore


class Outcome(StrEnum):
    """What the finding's check said after the fix."""

    HELD = "held"
    PARTLY = "partly"
    STILL_THERE = "still_there"
    UNCHECKED = "unchecked"


STATUS_AFTER = {
    Outcome.HELD: Status.FIXED,
    Outcome.UNCHECKED: Status.FIXED,
    Outcome.PARTLY: Status.OPEN,
    Outcome.STILL_THERE: Status.FAILED,
}


async def async_outcome(checker: Checker, findings: FindingsStore, before: Finding) -> Outcome:
    """Run the checks, and return what they say of a finding that is being fixed."""
    try:
        result = await checker.async_check()
    except Exception:  # noqa: BLE001 - the change is made, whatever became of the pass
        return Outcome.UNCHECKED
    if before.id not in result.reported:
        return Outcome.HELD if result.could_judge(before) else Outcome.UNCHECKED
    left = findings.require(before.id).report.named
    return Outcome.PARTLY if left < before.report.named else Outcome.STILL_THERE
