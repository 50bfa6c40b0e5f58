"""Holds a book to its sources, and keeps secrets out of it."""

from collections.abc import Mapping

from ....base.errors import BrainError
from ....base.redaction import Redactor
from ....claude.tally import one_line
from ...tasks.shapes import Json
from ..material import clipped
from ..secrecy import may_give_away
from .model import Chapter, Source, Statement
from .prompt import MOST_CHAPTERS, MOST_SOURCES, MOST_STATEMENTS


def chapters_in(
    answer: Json, sources: Mapping[str, Source], redactor: Redactor
) -> tuple[Chapter, ...]:
    """Return what may be printed. Raise if that is nothing, or a source is not there. It blocks."""
    chapters = []
    for said in answer["chapters"]:
        title = one_line(said["title"])
        statements = [_statement(one, sources) for one in said["statements"]]
        fit = [one for one in statements if one.text and not may_give_away(one.text, redactor)]
        if title and fit and not may_give_away(title, redactor):
            chapters.append(Chapter(title, tuple(fit[:MOST_STATEMENTS])))
    if not chapters:
        raise BrainError("upkeep_empty_book")
    return tuple(chapters[:MOST_CHAPTERS])


def _statement(said: Json, sources: Mapping[str, Source]) -> Statement:
    if unknown := [key for key in said["sources"] if key not in sources]:
        raise BrainError("upkeep_unknown_source", id=clipped(unknown[0]))
    cited = list(dict.fromkeys(said["sources"]))[:MOST_SOURCES]
    return Statement(one_line(said["text"]), tuple(sources[key].label for key in cited))
