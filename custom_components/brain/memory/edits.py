"""Takes in what a person has done to the document."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
import logging

from homeassistant.util.ulid import ulid_now

from ..base.errors import BrainError, InvalidRequestError
from ..changes.merge import OverlapError, merge_lines
from .document import Document, with_newline
from .file import DOCUMENT, MAX_FILE_KB
from .history import record, unmerge
from .layout import section_for
from .ledger import Ledger, Taken, about
from .model import Confidence, Fact, PassKind, Section, Source, Subject
from .names import Mentions, Names
from .reader import Line, read
from .wording import likeness, repeats, shortened

_LOGGER = logging.getLogger(__name__)

MAX_FILED = 4000
_REWORDED = 0.5
"""A new line with this share of the keywords of one that went is taken to be that one, reworded."""


def take_in(
    ledger: Ledger, text: str, names: Names, mask: Callable[[str], str], now: datetime
) -> None:
    """Make the filed facts those that this text of the document holds."""
    places = ledger.document.places()
    ledger.document.lines = read(text)
    lines: dict[str, Line] = {}
    for line in ledger.document.facts:
        if line.key not in lines or (lines[line.key].marked and not line.marked):
            lines[line.key] = line
    if len(lines) > MAX_FILED:
        raise BrainError("memory_too_large", file=DOCUMENT)
    filed = {fact.line: fact for fact in ledger.facts.values() if not fact.pending}
    gone = [Taken(fact, places.get(key)) for key, fact in filed.items() if key not in lines]
    pending = {fact.id: fact for fact in ledger.pending}
    recorded = [one.fact for done in reversed(ledger.history) for one in done.taken]
    origins = {fact.line: fact for fact in (*recorded, *ledger.upcoming)} | filed
    earlier = [one.fact for one in (*gone, *(one for _, one in ledger.forgotten.values()))]
    earlier = [fact for fact in earlier if fact.subject != Subject() or fact.entities]

    ledger.facts = {}
    for key, line in lines.items():
        fact = origins.get(key)
        if not fact or fact.id in ledger.facts:
            fact = _written(line, mask, earlier, names, now)
            for twin in [one for one in pending.values() if repeats(one.text, fact.text)]:
                fact = about(fact, Mentions((twin.subject,), pending.pop(twin.id).entities))
            ledger.news.append((fact, True))
        pending.pop(fact.id, None)
        section = line.section or fact.section
        ledger.facts[fact.id] = replace(fact, confirmed=not line.marked, section=section)
    ledger.facts |= pending
    if gone and not text.strip():
        _LOGGER.warning("%s is gone or blank. Undo the last pass to get its facts back", DOCUMENT)
        record(ledger, tuple(gone), {}, now, kind=PassKind.VANISHED)
    elif gone:
        ledger.note_forgotten(gone, now)
        ledger.news += [(one.fact, False) for one in gone]
    ledger.upcoming = ()


def _written(
    line: Line, mask: Callable[[str], str], earlier: Sequence[Fact], names: Names, now: datetime
) -> Fact:
    fact = Fact(
        id=ulid_now(),
        text=shortened(mask(line.text)),
        section=Section.PREFERENCES,
        subject=Subject(),
        entities=frozenset(),
        source=Source.DOCUMENT if line.marked else Source.PERSON,
        at=now,
        confidence=Confidence.LOW if line.marked else Confidence.HIGH,
        confirmed=not line.marked,
        line=line.key,
    )
    fact = about(fact, names.find(line.text))
    for old in earlier:
        # What the old words named, the new ones name or not. The rest would be lost.
        if likeness(old.text, fact.text) >= _REWORDED:
            unspoken = old.entities - names.find(old.text).entities
            if unspoken or not fact.entities:
                fact = about(fact, Mentions((old.subject,), unspoken or old.entities))
    return replace(fact, section=section_for(fact.text, of_entity=bool(fact.entities)))


def shown(ledger: Ledger) -> str:
    """Return the document as an editor gets it."""
    text = ledger.document.text
    return with_newline(text, "\n") if text.strip() else ledger.document.layout.blank


def edited(ledger: Ledger, text: str, base: str | None) -> str:
    """Return the document after an edit, which was made to `base` if that is not the current."""
    if len(text) > MAX_FILE_KB << 10:
        raise InvalidRequestError("memory_too_large", file=DOCUMENT)
    text = text.encode(errors="replace").decode().removeprefix("\ufeff").replace("\0", "")
    text, newline = with_newline(text, "\n"), ledger.document.newline
    return with_newline(text if base is None else _merged(ledger, base, text), newline)


def _merged(ledger: Ledger, base: str, text: str) -> str:
    """Return an edit of an earlier text of the document, with what has changed since."""
    before = {line.key for line in read(base) if line.key}
    document = Document(read(text), ledger.document.layout)
    theirs = {line.key for line in document.facts}
    removed = before - theirs
    unmerge(ledger, lambda fact: fact.line in removed)
    current = shown(ledger)
    try:
        document.lines = read(merge_lines(base, text, current))
    except OverlapError:
        now = {line.key: line for line in read(current) if line.key}
        for key in before - now.keys():
            document.remove(key)
        for key, line in now.items():
            if key not in before and key not in theirs:
                document.add(line.raw, line.section or Section.PREFERENCES)
    for key in removed:
        document.remove(key)
    return document.text
