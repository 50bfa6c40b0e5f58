"""What the Resident's steps share."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback

from ...base.caller import Caller, Face, Reach
from ...base.run import Failure
from ...base.settings import RESIDENT, Settings
from ...base.texts import Message, Texts
from ...claude.runs import Runs
from ...findings.decision import Matter, Reason
from ...findings.model import WAITING, Finding, Severity
from ...findings.reviews import Reviews
from ...findings.store import FindingsStore
from ...house.house import House
from ..situation.situation import Situation
from .desk import Desk
from .signals import Signal

MAX_TRIES = 2

_HINDRANCES = {
    Failure.NO_SHIM: Message("resident_no_shim"),
    Failure.AUTH: Message("resident_signed_out"),
    Failure.SHIM_DOWN: Message("resident_no_shim"),
    Failure.PAUSED: Message("resident_paused"),
    Failure.BUDGET: Message("resident_budget"),
}


def hindrance_of(code: Failure) -> Message:
    """Return why a run did not start, or gave no answer."""
    return _HINDRANCES.get(code) or Message("resident_failed", {"code": code.value})


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of brAIn that the Resident works with."""

    hass: HomeAssistant
    settings: Settings
    texts: Texts
    house: House
    situation: Situation
    runs: Runs
    findings: FindingsStore
    reviews: Reviews
    desk: Desk

    @property
    def hindrance(self) -> Message | None:
        """Return why no scheduled run of the Resident's can start now."""
        if not self.settings[RESIDENT]:
            return Message("resident_off")
        code = self.runs.absence() or self.runs.holdup()
        return hindrance_of(code) if code else None

    def caller(self) -> Caller:
        """Return the caller of a new run, which changes nothing and sees no camera."""
        return Caller.reading(Face.RESIDENT, Reach.HOUSE, self.hass.config.language)

    def finding_of(self, signal: Signal) -> Finding | None:
        """Return the finding that a signal is, while that is before a person as it was."""
        finding = self.findings.get(signal.finding_id or "")
        if finding and finding.status in WAITING and finding.filed_at == signal.at:
            return finding if Signal.of(finding).key == signal.key else None
        return None

    def severity_of(self, signal: Signal) -> Severity:
        """Return how pressing it is. Nobody knows of a happening yet, so it counts as serious."""
        finding = self.findings.get(signal.finding_id or "")
        return finding.report.severity if finding else Severity.SERIOUS

    def by_urgency(self, signals: Iterable[Signal]) -> list[Signal]:
        """Return those that still stand, the gravest first, and of those the happenings."""
        standing = (one for one in signals if not one.finding_id or self.finding_of(one))
        return sorted(standing, key=lambda one: (self.severity_of(one).rank, bool(one.finding_id)))

    @callback
    def async_note(self, signal: Signal, reason: Reason, /, **words: str | int | Message) -> None:
        """Write what was decided about this occurrence to the record."""
        matter = signal.matter
        if signal.finding_id:
            if (finding := self.findings.get(signal.finding_id)) is None:
                return
            matter = Matter.of(finding.source, finding.report)
        self.findings.decisions.async_note(matter, reason, signal.at, **words)

    async def async_leave_unchecked(self, signals: Iterable[Signal], why: Message) -> None:
        """Say in the record, and on their findings, why Claude has not dealt with these."""
        keys = []
        for signal in signals:
            if (known := self.findings.get(signal.finding_id or "")) and known.unchecked == why:
                continue
            self.async_note(signal, Reason.UNCHECKED, why=why)
            if finding := self.finding_of(signal):
                keys.append(finding.id)
        await self.reviews.async_mark(keys, why)
