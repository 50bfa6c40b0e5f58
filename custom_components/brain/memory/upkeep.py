"""Keeps facts true as the house changes and time passes."""

from dataclasses import replace
from datetime import datetime

from .ledger import SECOND_THOUGHTS, Ledger, Taken, about
from .model import Fact
from .names import ENTITY_ID, Names
from .reader import fact_line


def locate(ledger: Ledger, names: Names) -> None:
    """Add to each fact what its text, and the headings and bullets above it, tell of."""
    by_line: dict[str, list[str]] = {}
    for line in ledger.document.facts:
        by_line.setdefault(line.key, []).extend((line.text, *reversed(line.context)))
    for fact in ledger.facts.values():
        located = fact
        for text in by_line.get(fact.line, [fact.text]):
            located = about(located, names.find(text))
        ledger.facts[fact.id] = located


def has_lapsed(fact: Fact, now: datetime) -> bool:
    """Tell whether a fact's time is up."""
    return fact.expires is not None and fact.expires <= now


def lapse(ledger: Ledger, now: datetime) -> None:
    """Drop the facts whose time is up, and those that can no longer be put back."""
    ledger.take([fact for fact in ledger.facts.values() if has_lapsed(fact, now)])
    ledger.forgotten = {
        key: one for key, one in ledger.forgotten.items() if now - one[0] <= SECOND_THOUGHTS
    }


def follow_rename(ledger: Ledger, old: str, new: str, *, in_document: bool) -> None:
    """Make every fact, in the history too, tell of an entity by its new id."""

    def reworded(text: str) -> str:
        return ENTITY_ID.sub(lambda found: new if found[0].lower() == old else found[0], text)

    def renamed(fact: Fact) -> Fact:
        return replace(
            fact,
            text=reworded(fact.text) if in_document or fact.pending else fact.text,
            subject=replace(fact.subject, id=new) if fact.subject.id == old else fact.subject,
            entities=frozenset(new if one == old else one for one in fact.entities),
        )

    def retaken(one: Taken) -> Taken:
        return Taken(
            renamed(one.fact), one.place and replace(one.place, raw=reworded(one.place.raw))
        )

    keys = {}
    for index, line in enumerate(ledger.document.lines if in_document else ()):
        if line.key and (raw := reworded(line.raw)) != line.raw:
            ledger.document.lines[index] = changed = fact_line(raw, line.section, line.context)
            keys[line.key] = changed.key
    ledger.facts = {
        key: replace(renamed(fact), line=keys.get(fact.line, fact.line))
        for key, fact in ledger.facts.items()
    }
    ledger.history = [replace(one, taken=tuple(map(retaken, one.taken))) for one in ledger.history]
    ledger.forgotten = {key: (at, retaken(one)) for key, (at, one) in ledger.forgotten.items()}
