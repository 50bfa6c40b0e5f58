"""Holds a verdict to what it quotes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ....base.errors import BrainError
from ....base.texts import Message
from ....claude.tally import one_line
from ...tasks.shapes import Json
from .model import Advice, Line, Notes, Verdict

SHORTEST_PART = 12
"""Of a quote that is not a whole line. Anything shorter could be found by chance."""


def verdict_in(answer: Json, notes: Notes, config: Sequence[Line]) -> Verdict:
    """Return the verdict with its quotes as whole lines, or raise if they are not there."""
    advice, now = Advice(answer["verdict"]), dt_util.utcnow()
    note = line = None
    if quote := answer.get("note"):
        note = _found(quote, notes.lines, str)
        if note is None:
            raise BrainError("upkeep_unknown_note")
    if (place := answer.get("config")) and place["line"]:
        of_file = [one for one in config if one.file == place["file"]]
        line = _found(place["line"], of_file, lambda one: one.text)
        if line is None:
            raise BrainError("upkeep_unknown_line")
        if sum(_bare(one.text) == _bare(line.text) for one in of_file) > 1:
            line = replace(line, number=None)
    if advice is not Advice.CANNOT_TELL and not (note and line):
        raise BrainError("upkeep_no_grounds")
    if advice is Advice.SAFE and notes.is_cut:
        return Verdict(Advice.CANNOT_TELL, now, Message("update_notes_too_long"))
    reason = Message("update_reason", {"reason": one_line(answer["reason"])})
    return Verdict(advice, now, reason, note, line)


def _bare(text: str) -> str:
    return one_line(text).lstrip("-*# ")


def _found[T](quote: str, lines: Sequence[T], text_of: Callable[[T], str]) -> T | None:
    if not (wanted := _bare(quote)):
        return None
    holding = [line for line in lines if wanted in _bare(text_of(line))]
    whole = [line for line in holding if wanted == _bare(text_of(line))]
    return next(iter(whole or (holding if len(wanted) >= SHORTEST_PART else ())), None)
