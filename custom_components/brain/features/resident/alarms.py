"""Investigates what the safety lane has pushed, whatever the pause and the budget."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ...base.run import Failure, Priority
from ...base.settings import RESIDENT
from ...base.texts import Message, day_and_time
from ...findings.decision import Reason
from ...findings.model import Finding, Status
from ..safety.lane import SAFETY_SOURCE
from .investigation import async_investigate
from .parts import Parts, hindrance_of
from .signals import Signal

PUSHED = (Reason.SENT, Reason.SHOWN)
RESTS_FOR = timedelta(hours=6)
"""No budget holds these runs back, so a detector that keeps tripping gets only one in this time."""

_TAKEN = "alarm"


class Alarms:
    """An alarm needs no first look, and waits behind no other investigation."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def waiting(self) -> list[Finding]:
        """Return the alarms that have gone out and for which something can be done now."""
        parts = self._parts
        if not parts.settings[RESIDENT] or parts.runs.absence() is Failure.NO_SHIM:
            return []
        return [
            one
            for one in parts.findings.with_status(Status.OPEN)
            if one.source == SAFETY_SOURCE
            and one.id not in parts.desk.taken_in
            and not (one.unchecked and parts.runs.absence())
            and parts.findings.decisions.has(one, *PUSHED)
        ]

    async def async_run(self) -> None:
        """Deal with each. One that finds Claude out of reach waits for the next time."""
        parts, desk = self._parts, self._parts.desk
        while waiting := self.waiting():
            if code := parts.runs.absence():
                await parts.async_leave_unchecked(map(Signal.of, waiting), hindrance_of(code))
                return
            finding, now = waiting[0], dt_util.utcnow()
            signal, detector = Signal.of(finding), f"{_TAKEN} {finding.report.entity_id}"
            desk.taken_in[finding.id] = _TAKEN
            desk.async_save_soon()
            if (times := desk.history(detector, now).times) and now - times[-1] < RESTS_FOR:
                why = Message("settled_lately", {"time": day_and_time(times[-1])})
                parts.async_note(signal, Reason.SETTLED, why=why)
            elif desk.may_investigate(now, finding.report.severity, safety=True):
                desk.remember(detector, now)
                await async_investigate(parts, signal, Priority.SAFETY)
            else:
                await parts.async_leave_unchecked([signal], Message("resident_enough"))
