"""The events that findings fire. Automations depend on every field here."""

from typing import Any, Final

from homeassistant.core import Context, HomeAssistant, callback

from ..base.const import NAME
from ..base.planted import is_planted
from ..base.texts import Message, Texts
from .model import Ending, Finding

EVENT_FINDING: Final = "brain_finding"
EVENT_CASE: Final = "brain_case"
EVENT_CASE_ENDED: Final = "brain_case_ended"
EVENT_CHANGE: Final = "brain_change"


class Announcer:
    """Tells Home Assistant's bus."""

    def __init__(self, hass: HomeAssistant, texts: Texts) -> None:
        self._hass = hass
        self._texts = texts

    @callback
    def async_filed(self, finding: Finding) -> None:
        """Announce a new finding."""
        case = self._case(finding, "logbook_found")
        shared = ("severity", "entity_id", "fixable", "source", "name", "message")
        self._fire(
            EVENT_FINDING,
            {"ts": finding.id, "finding": case["title"], "text": case["title"]}
            | {key: case[key] for key in shared},
        )
        self.async_opened(finding)

    @callback
    def async_opened(self, finding: Finding) -> None:
        """Announce that a finding waits on someone."""
        answers = [*(["fix"] if finding.fix else []), *(one.value for one in finding.answers)]
        data = self._case(finding, "logbook_found") | {"answers": answers}
        self._fire(EVENT_CASE, data)

    @callback
    def async_changed(self, finding: Finding, change: Message, context: Context) -> None:
        """Announce that a finding's fix was applied."""
        said = self._texts.say(change)
        data = self._case(finding, "logbook_changed", change=said) | {
            "kind": "change",
            "change": said,
            "change_id": finding.change_id,
        }
        self._fire(EVENT_CHANGE, data, context)

    @callback
    def async_ended(self, finding: Finding, ending: Ending, context: Context | None) -> None:
        """Announce that a finding no longer waits on anyone."""
        data = self._case(finding, f"logbook_{ending}") | {"ending": ending.value}
        self._fire(EVENT_CASE_ENDED, data, context)

    def _fire(self, event: str, data: dict[str, Any], context: Context | None = None) -> None:
        if not is_planted(data["source"]):
            self._hass.bus.async_fire(event, data, context=context)

    def _case(self, finding: Finding, sentence: str, **words: str) -> dict[str, Any]:
        report = finding.report
        title = self._texts.say(report.title)
        return {
            "case_id": finding.id,
            "kind": "problem",
            "claim": title,
            "title": title,
            "severity": report.severity.value,
            "status": finding.status.value,
            "entity_id": report.entity_id,
            "fixable": finding.fixable,
            "source": finding.source,
            "name": NAME,
            "message": self._texts.say(Message(sentence, {"title": report.title, **words})),
        }
