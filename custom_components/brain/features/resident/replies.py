"""Reads Claude's answers, which have passed their schemas, and refuses those that invent."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...claude.tally import one_line
from ...findings.model import Severity
from ...findings.review import Certainty, Review
from ...house.activity.model import CONTROLLED
from ...house.snapshot import DEFINED_BY_CONFIG
from ...tools.hiding import ids_in
from ..tasks.shapes import Json
from .parts import Parts
from .signals import Looked, Verdict

UNFIT = Message("resident_unfit")

_DOMAINS = {*Platform, *CONTROLLED, *DEFINED_BY_CONFIG, "person", "zone"} - {"homeassistant"}


class UnfitError(Exception):
    """An answer is refused as a whole."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an investigation came to."""

    review: Review
    title: str | None = None
    """Of the finding that it wants filed."""
    severity: Severity = Severity.INFO


def read_verdicts(
    parts: Parts, answer: Json, ids: Collection[str], asked: str
) -> dict[str, Looked]:
    """Return the verdicts by the ids of their signals. Some may be lacking."""
    rows, now = answer["verdicts"], dt_util.utcnow()
    looks = {
        row["signal"]: Looked(now, Verdict(row["verdict"]), _said(row["reason"])) for row in rows
    }
    if len(looks) < len(rows) or not looks.keys() <= set(ids):
        raise UnfitError("It names a signal twice, or one that it was not given")
    _check_entities(parts, (), [one.reason for one in looks.values()], asked)
    return looks


def read_outcome(parts: Parts, answer: Json, asked: str) -> Outcome:
    """Return what an investigation came to."""
    hold, filing = answer.get("hold"), answer.get("file")
    review = Review(
        at=dt_util.utcnow(),
        found=_said(answer["found"]),
        certainty=Certainty(answer["confidence"]),
        held_because=_said(hold) if hold else None,
    )
    title = _said(filing["title"]) if filing else None
    _check_entities(parts, answer["entities"], [review.found, hold or "", title or ""], asked)
    return Outcome(review, title, Severity(filing["severity"])) if filing else Outcome(review)


def _said(text: str) -> str:
    if not (line := one_line(text)):
        raise UnfitError("It has a blank for a sentence")
    return line


def _check_entities(parts: Parts, listed: Iterable[str], texts: list[str], asked: str) -> None:
    """Refuse an unknown id, unless the request or the configuration names it too."""
    hass = parts.hass
    in_prose = (
        found
        for found in ids_in(texts)
        if (halves := found.split("."))[0] in _DOMAINS
        and halves[1] != "yaml"
        and not hass.services.has_service(*halves)
    )
    for entity_id in {*listed, *in_prose} - ids_in(asked):
        if not (
            hass.states.get(entity_id)
            or er.async_get(hass).async_is_registered(entity_id)
            or entity_id in parts.house.references.ids
        ):
            raise UnfitError(f"It names {entity_id!r}, which the house does not have")
