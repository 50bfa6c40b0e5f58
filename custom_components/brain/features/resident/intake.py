"""Decides which sightings and findings are worth a look, and records why the others are not."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...base.texts import Message, day_and_time
from ...findings.corrections import is_corrected
from ...findings.decision import Reason
from ...findings.model import CHECK_PREFIX, Finding, Severity, Status
from ...findings.places import Places
from ...findings.review import NOTICED_SOURCE
from ..safety.lane import SAFETY_SOURCE
from .parts import Parts
from .signals import Kind, Sighting, Signal, Verdict

RESTS_FOR = timedelta(days=7)
"""What was ignored or investigated costs no further look for this long."""
STALE_AFTER = timedelta(hours=12)
QUEUED_FOR = timedelta(days=2)
"""A finding that has waited so long for its investigation gets none, so that a backlog ends."""
MAX_WAITING = 100
"""Of happenings. Findings have their own bounds."""

_BACKLOG = Message("resident_backlog")
_NO_SIGNALS = (NOTICED_SOURCE, SAFETY_SOURCE)
"""The Resident's own, and those that are investigated without a first look."""
_EVERYDAY = f"{CHECK_PREFIX}evening."
_TWINS = {
    Kind.OUTLIER: f"{CHECK_PREFIX}base.unusual",
    Kind.OVERRIDE: f"{CHECK_PREFIX}auto.overridden",
}
"""The check that says much the same, and whose findings and corrections count here too."""


class Intake:
    """Puts signals on the desk."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._desk = parts.desk

    def is_vital(self, signal: Signal) -> bool:
        """Tell whether it is about a detector, a lock, an alarm or something protected."""
        places = Places(self._parts.hass, self._parts.settings)
        # Of an override, the thing counts and not all that its automation touches.
        thing = replace(signal, entity_ids=signal.entity_ids[-1:])
        return places.is_vital(NOTICED_SOURCE, thing.report(Severity.WARNING))

    @callback
    def async_take(self, sighting: Sighting) -> None:
        """Have a signal wait for the next look, unless code can settle it."""
        signal, desk, note = sighting.signal, self._desk, self._parts.async_note
        desk.remember(signal.key, signal.at)
        if sighting.usual:
            note(signal, Reason.USUAL, why=sighting.usual)
        elif signal.key in desk.to_investigate:
            desk.to_investigate[signal.key] = signal
        elif why := self._why_settled(signal):
            note(signal, Reason.SETTLED, why=why)
        elif signal.finding_id or signal.key in desk.to_look_at or self._has_room():
            desk.to_look_at[signal.key] = signal
        else:
            note(signal, Reason.UNCHECKED, why=_BACKLOG)

    @callback
    def async_take_findings(self) -> None:
        """Take in each open finding once, the gravest first, and again when it gets graver."""
        desk, findings = self._desk, self._parts.findings
        desk.taken_in = {key: was for key, was in desk.taken_in.items() if findings.get(key)}
        for finding in findings.with_status(Status.OPEN):
            filing = f"{finding.filed_at.isoformat()} {finding.report.severity}"
            if finding.source not in _NO_SIGNALS and desk.taken_in.get(finding.id) != filing:
                desk.taken_in[finding.id] = filing
                if usual := _why_plain(finding):
                    self._parts.async_note(Signal.of(finding), Reason.USUAL, why=usual)
                    desk.async_save_soon()
                else:
                    self.async_take(Sighting(Signal.of(finding)))

    async def async_drop_stale(self, now: datetime) -> None:
        """Let go of findings that no longer wait, and of what is old news."""
        overdue = [
            signal
            for signal in self._desk.to_investigate.values()
            if not any(
                now - one.at < QUEUED_FOR for one in self._desk.history(signal.key, now).looks
            )
        ]
        for signal in overdue:
            del self._desk.to_investigate[signal.key]
            self._desk.async_save_soon()
        for waiting in (self._desk.to_look_at, self._desk.to_investigate):
            for signal in list(waiting.values()):
                if signal.finding_id and self._parts.finding_of(signal):
                    continue
                if signal.finding_id or now - signal.at > STALE_AFTER:
                    del waiting[signal.key]
                    self._desk.async_save_soon()
        await self._parts.async_leave_unchecked(overdue, _BACKLOG)

    def _has_room(self) -> bool:
        return sum(not one.finding_id for one in self._desk.to_look_at.values()) < MAX_WAITING

    def _why_settled(self, signal: Signal) -> Message | None:
        findings, now = self._parts.findings, dt_util.utcnow()
        looks = self._desk.history(signal.key, now).looks
        if looks and looks[-1].verdict is not Verdict.WATCH and now - looks[-1].at < RESTS_FOR:
            return Message("settled_lately", {"time": day_and_time(looks[-1].at)})
        key = signal.finding_id or signal.matter.key
        if findings.was_answered(key):
            return Message("settled_answered")
        if signal.finding_id:
            return None
        if findings.get(key):
            return Message("settled_reported")
        if (twin := _TWINS.get(signal.kind)) is None:
            return None
        about = signal.entity_ids[0]
        if any(one.source == twin and _names(one, about) for one in findings.with_status(*Status)):
            return Message("settled_reported")
        places = Places(self._parts.hass, self._parts.settings)
        corrections = findings.records.corrections.values()
        report = replace(signal.report(Severity.INFO), entities=())
        covered = is_corrected(corrections, places, key, twin, report) or any(
            one.finding.source == twin and _names(one.finding, about) for one in corrections
        )
        return Message("settled_corrected") if covered else None


def _why_plain(finding: Finding) -> Message | None:
    if finding.report.severity is Severity.INFO or finding.source.startswith(_EVERYDAY):
        return Message("usual_finding")
    return None


def _names(finding: Finding, entity_id: str) -> bool:
    return entity_id in (finding.report.entity_id, *finding.report.entities)
