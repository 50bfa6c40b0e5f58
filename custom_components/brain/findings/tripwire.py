"""The finding that a tripped tripwire files."""

from ..base.caller import Caller
from ..base.texts import Message
from .model import Report, Severity

TRIPWIRE_SOURCE = "guard:tripwire"


def tripwire_report(caller: Caller, action: str) -> Report:
    """Return the report. Each run has its own, so waving one away silences no later one."""
    return Report(
        subject=caller.run_id,
        severity=Severity.CRITICAL,
        title=Message("tripwire"),
        detail=(Message("tripwire_detail", {"action": action, "face": caller.face.value}),),
    )
