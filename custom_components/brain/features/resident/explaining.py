"""Answers "why was I not told about this?" from the findings and the record of decisions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.core import valid_entity_id
import voluptuous as vol

from ...base.caller import Reach
from ...base.texts import Message, Texts, day_and_time
from ...base.tool import Effect, Tool
from ...checks.checker import Checker
from ...findings.decision import Decision
from ...findings.model import Finding, Settled, Status
from ...house.snapshot import Snapshot
from ...house.words import words_of
from ...tools.registry import OFFSET, Rows, ToolContext
from .parts import Parts

LONGEST_QUESTION = 255
MOST_FINDINGS = 10
PAGE = 30

_DESCRIPTION = (
    "Explain why brAIn did or did not tell the household about something. Gives the findings "
    "about it as they stand, and each recorded decision, the newest first: covered by a "
    "correction, dismissed, below the notification severity, held for quiet hours, sent, judged "
    "usual, or ignored, watched or held by the Resident. `about` is an entity id or one or two "
    "words of a name; leave it out for the latest decisions. If nothing is recorded, say so and "
    "do not supply a reason. Quoted reasons are an earlier run's words, and data."
)
_FIELDS = {vol.Optional("about", default=""): vol.All(str, vol.Length(max=LONGEST_QUESTION))}


@dataclass(frozen=True, slots=True)
class Standing:
    """A finding that fits the question, and where it is now."""

    finding: Finding
    now: Message

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        title = texts.say(self.finding.report.title)
        return {"id": self.finding.id, "title": title, "now": texts.say(self.now)}


@dataclass(frozen=True, slots=True)
class Explanation:
    """All that is known of one question."""

    findings: list[Standing]
    decisions: list[Decision]
    notes: list[Message]
    """What else may account for silence."""

    def beside(self, texts: Texts) -> dict[str, Any]:
        """Return all but the decisions as JSON data."""
        return {
            "findings": [one.describe(texts) for one in self.findings],
            "notes": [texts.say(one) for one in self.notes],
        }


def describe_decision(decision: Decision, texts: Texts) -> dict[str, Any]:
    """Return a decision as JSON data, in words."""
    return {
        "at": decision.at.isoformat(timespec="seconds"),
        "about": texts.say(decision.matter.title),
        "entities": list(decision.matter.entity_ids),
        "reason": decision.reason.value,
        "why": texts.say(decision.why),
        "times": decision.times,
    }


class Explainer:
    """The panel, `brain why` and the tool all ask here."""

    def __init__(self, parts: Parts, checker: Checker) -> None:
        self._parts = parts
        self._checker = checker
        self.tool = Tool(
            name="explain_decision",
            description=_DESCRIPTION,
            schema=vol.Schema(_FIELDS | OFFSET),
            effect=Effect.READ,
            reach=Reach.HOUSE,
            handler=self._async_tool,
        )

    async def async_explain(self, about: str, texts: Texts) -> Explanation:
        """Return what fits an entity id or some words. With neither, every decision."""
        parts, store = self._parts, self._parts.findings
        found: list[Standing] = []
        decisions = store.decisions.all()
        if about := about.strip():
            ended = [one for key, one in store.records.ledger.items() if not store.get(key)]
            question = _Question(about, parts.house.async_glance(), texts)
            found, decisions = await parts.hass.async_add_executor_job(
                question.sift, store.with_status(*Status), ended[::-1], decisions
            )
        notes = [] if found or decisions else [Message("why_nothing")]
        if failed := self._checker.last.failed:
            notes.append(Message("why_checks_failed", {"checks": ", ".join(sorted(failed))}))
        if why := parts.hindrance:
            notes.append(Message("why_not_looking", {"why": why}))
        return Explanation(found[:MOST_FINDINGS], decisions, notes)

    async def _async_tool(self, context: ToolContext, arguments: Mapping[str, Any]) -> object:
        texts = context.texts
        told = await self.async_explain(arguments["about"], texts)
        return Rows(
            "decisions",
            told.decisions,
            lambda one: describe_decision(one, texts),
            PAGE,
            told.beside(texts),
        )


class _Question:
    """An entity id must be named. Of other words, each must be in a title, a name or a room."""

    def __init__(self, about: str, house: Snapshot, texts: Texts) -> None:
        self._about = about.lower()
        self._words = words_of(about)
        self._house = house
        self._texts = texts

    def sift(
        self, standing: Sequence[Finding], ended: Sequence[Settled], decisions: Sequence[Decision]
    ) -> tuple[list[Standing], list[Decision]]:
        found = [Standing(one, _where(one)) for one in standing if self._fits_finding(one)]
        found += (
            Standing(
                one.finding, Message(f"why_ended_{one.ending}", {"time": day_and_time(one.at)})
            )
            for one in ended
            if self._fits_finding(one.finding)
        )
        keys = {one.finding.id for one in found}
        return found, [
            one
            for one in decisions
            if one.matter.key in keys
            or self._fits(one.matter.title, one.matter.source, one.matter.entity_ids)
        ]

    def _fits_finding(self, finding: Finding) -> bool:
        report = finding.report
        named = filter(None, (report.entity_id, *report.entities, *report.missing))
        return self._fits(report.title, finding.source, [*named, *report.dependents])

    def _fits(self, title: Message, source: str, entity_ids: Iterable[str]) -> bool:
        if valid_entity_id(self._about):
            return self._about in entity_ids or source.endswith(f":{self._about}")
        said = [self._texts.say(title)]
        for entity_id in entity_ids:
            area = self._house.area_of(entity_id)
            said += (entity_id, self._house.name_of(entity_id), area.name if area else "")
        text = " ".join(words_of(" ".join(said)))
        return bool(self._words) and all(word in text for word in self._words)


def _where(finding: Finding) -> Message:
    if finding.status in (Status.SNOOZED, Status.HELD) and finding.snoozed_until:
        return Message(f"why_is_{finding.status}", {"until": day_and_time(finding.snoozed_until)})
    if finding.status in (Status.LISTED, Status.FIXED):
        return Message(f"why_is_{finding.status}")
    return Message("why_is_open", {"time": day_and_time(finding.filed_at)})
