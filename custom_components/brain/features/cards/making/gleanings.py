"""The findings, facts and guesses that come with a card."""

from homeassistant.util import dt as dt_util

from ....base.planted import is_planted
from ....base.settings import LEARNING
from ....base.texts import Message
from ....claude.tally import one_line
from ....findings.model import Ending, Finding, Report, Severity, finding_id
from ....findings.store import ANSWER_STANDS
from ....house.words import words_of
from ....memory.model import Source
from ...learning.answers import MOST_ASKED, async_lesson
from ...tasks.shapes import Json
from ..parts import Parts
from .shape import MOST_FACTS, MOST_FINDINGS

CARD_SOURCE = "card"
MOST_KNOWN = 40


def known(parts: Parts) -> Json:
    """Return what a run is told so that it raises and asks nothing twice."""
    records, learns = parts.findings.records, parts.settings[LEARNING]

    def titles(findings: list[Finding]) -> list[str]:
        return [parts.texts.say(one.report.title) for one in findings[-MOST_KNOWN:]]

    refused = [one.finding for one in records.ledger.values() if one.ending is Ending.NOT_A_PROBLEM]
    return {
        "known_findings": titles(list(records.findings.values())),
        "not_problems": titles(refused),
        "room_for_guesses": parts.guesses.room if learns else 0,
        "asked_before": parts.guesses.asked[:MOST_ASKED],
    }


async def async_file(parts: Parts, reply: Json, title: str) -> dict[int, Finding]:
    """File what a checked reply brings along. Return the new findings, by their place in it."""
    raised = {}
    for place, row in enumerate(reply.get("findings", [])[:MOST_FINDINGS]):
        if not is_planted(row["entity_id"]) and _is_news(parts, report := _report(row, title)):
            await parts.findings.async_add(CARD_SOURCE, report)
            if finding := parts.findings.get(finding_id(CARD_SOURCE, report.subject)):
                raised[place] = finding
    if parts.settings[LEARNING]:
        await _async_learn(parts, reply)
    return raised


async def _async_learn(parts: Parts, reply: Json) -> None:
    for row in reply.get("guesses", [])[:MOST_FACTS]:
        if lesson := async_lesson(parts.hass, row, Source.CARD):
            await parts.guesses.async_ask(row["question"], lesson, row["because"])
    for row in reply.get("facts", [])[:MOST_FACTS]:
        if lesson := async_lesson(parts.hass, row, Source.CARD):
            await parts.memory.async_teach(lesson)


def _report(row: Json, card: str) -> Report:
    # Without its figures, which differ from run to run.
    gist = sorted(word for word in words_of(row["title"]) if not word.isdecimal())
    return Report(
        subject=" ".join((row["entity_id"], *gist)),
        severity=Severity(row["severity"]),
        title=Message("quoted", {"text": one_line(row["title"])}),
        detail=(
            Message("quoted", {"text": one_line(row["detail"])}),
            Message("card_raised_it", {"card": card}),
        ),
        # A statistic of no entity has a colon in place of the dot.
        entity_id=row["entity_id"] if "." in row["entity_id"] else None,
    )


def _is_news(parts: Parts, report: Report) -> bool:
    """Claude words one fault differently each time, so cards raise one an entity at a time."""
    records, now = parts.findings.records, dt_util.utcnow()
    same = records.ledger.get(finding_id(CARD_SOURCE, report.subject))
    if same and same.ending is Ending.NOT_A_PROBLEM:
        return False
    lately = (one.finding for one in records.ledger.values() if now < one.at + ANSWER_STANDS)
    return not any(
        one.source == CARD_SOURCE and _about(one.report) == _about(report)
        for one in (*records.findings.values(), *lately)
    )


def _about(report: Report) -> str:
    return report.subject.partition(" ")[0]
