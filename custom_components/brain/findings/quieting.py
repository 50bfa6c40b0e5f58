"""Writes to the record of decisions what people's answers keep quiet."""

from collections.abc import Collection

from homeassistant.core import HomeAssistant, callback

from ..base.texts import day_and_time
from .corrections import Correction, Extent, Scope, async_describe_extent, is_corrected
from .decision import Matter, Reason
from .decisions import Decisions
from .model import Answer, Finding, Given, Report
from .places import Places

_BY_AN_ANSWER = (
    *(Reason.SNOOZED, Reason.LISTED, Reason.NOT_A_PROBLEM),
    *(Reason.CORRECTED, Reason.MUTED),
)


class Quieting:
    """The findings' store tells it of each answer, and asks it about each report."""

    def __init__(self, hass: HomeAssistant, decisions: Decisions) -> None:
        self._hass = hass
        self._decisions = decisions

    @callback
    def async_covers(
        self, corrections: Collection[Correction], places: Places, source: str, report: Report
    ) -> bool:
        """Tell whether corrections cover a report, and note which one does."""
        if not corrections:
            return False
        matter = Matter.of(source, report)
        if not is_corrected(corrections, places, matter.key, source, report):
            return False
        found = places.of(report)
        whole = (c for c in corrections if is_corrected([c], places, matter.key, source, report))
        partly = (c for c in corrections if any(c.covers_place(source, one) for one in found))
        one = next(whole, None) or next(partly)
        extent = async_describe_extent(self._hass, Extent(one.scope, one.target))
        reason = Reason.MUTED if one.scope is Scope.CHECK else Reason.CORRECTED
        self._decisions.async_note(matter, reason, one.at, extent=extent, time=day_and_time(one.at))
        return True

    @callback
    def async_answered(self, answer: Answer, given: Given, now: Finding | None) -> None:
        """Note an answer that takes findings out of sight. `now` is its finding afterwards."""
        for finding in given.before:
            if now and now.snoozed_until:
                until = day_and_time(now.snoozed_until)
                self._decisions.async_note_on(finding, Reason.SNOOZED, until=until)
            elif answer is Answer.ADD_TO_LIST:
                self._decisions.async_note_on(finding, Reason.LISTED)
            elif answer is Answer.NOT_A_PROBLEM:
                self._decisions.async_note_on(finding, Reason.NOT_A_PROBLEM)

    @callback
    def async_taken_back(self, given: Given) -> None:
        """Strike what an answer had brought about."""
        for finding in given.before:
            self._decisions.async_strike(finding.id, given.at, *_BY_AN_ANSWER)
