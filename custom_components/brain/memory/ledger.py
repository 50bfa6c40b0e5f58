"""The facts, the document and the history, as one value that is copied to be changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Self

from ..base.errors import InvalidRequestError
from .document import Document, Place
from .model import Fact, Pass, Subject
from .names import Mentions
from .reader import read
from .wording import repeats

SECOND_THOUGHTS = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Taken:
    """A fact as it was before it was taken from the document or the inbox."""

    fact: Fact
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """What it takes to undo a pass."""

    summary: Pass
    taken: tuple[Taken, ...] = ()
    made: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The id of each fact that it filed, and the ids of those that this one replaced."""


@dataclass(slots=True)
class Ledger:
    """Everything that is remembered."""

    document: Document
    facts: dict[str, Fact] = field(default_factory=dict)
    history: list[Record] = field(default_factory=list)
    """The newest first."""
    upcoming: tuple[Fact, ...] = ()
    """The origins of lines that are about to be written, in case the power fails just then."""
    forgotten: dict[str, tuple[datetime, Taken]] = field(default_factory=dict)
    """What can still be put back. It is not stored."""
    news: list[tuple[Fact, bool]] = field(default_factory=list, compare=False)
    """What this copy has learned (True) and forgotten (False)."""

    def copy(self) -> Self:
        """Return one that can be changed without changing this."""
        return replace(
            self,
            document=replace(self.document, lines=[*self.document.lines]),
            facts={**self.facts},
            history=[*self.history],
            forgotten={**self.forgotten},
            news=[],
        )

    @property
    def pending(self) -> list[Fact]:
        """Return the inbox, the oldest first."""
        return [fact for fact in self.facts.values() if fact.pending]

    def get(self, fact_id: str) -> Fact:
        """Return a fact, or raise."""
        if fact_id not in self.facts:
            raise InvalidRequestError("memory_fact_unknown", id=fact_id)
        return self.facts[fact_id]

    def twin_of(self, text: str) -> Fact | None:
        """Return the fact that already says this, a confirmed one if there are several."""
        twins = (fact for fact in self.facts.values() if repeats(fact.text, text))
        return max(twins, key=lambda fact: fact.confirmed, default=None)

    def file(self, fact: Fact, *, beside: str = "", place: Place | None = None) -> None:
        """Write a fact into the document."""
        document = self.document
        if not document.text.strip():
            document.lines = read(document.layout.blank)
        if place:
            key = document.put_back(place, fact.section)
        else:
            raw = document.layout.line(fact.text, confirmed=fact.confirmed)
            key = document.add(raw, fact.section, beside)
        self.facts[fact.id] = replace(fact, pending=False, line=key)

    def update(self, fact: Fact) -> Fact:
        """Keep a changed fact, and show in its line whether it is confirmed."""
        if not fact.pending and fact.confirmed != self.facts[fact.id].confirmed:
            self.document.mark(fact.line, confirmed=fact.confirmed)
        self.facts[fact.id] = fact
        return fact

    def take(self, facts: Iterable[Fact]) -> tuple[Taken, ...]:
        """Remove facts, and return what it takes to restore them."""
        places = self.document.places()
        taken = tuple(Taken(fact, places.get(fact.line)) for fact in facts)
        for one in taken:
            del self.facts[one.fact.id]
            if one.place:
                self.document.remove(one.fact.line)
        return taken

    def restore(self, taken: Iterable[Taken]) -> None:
        """Return facts to where they were, unless they are known again."""
        known = self.copy()
        for one in sorted(taken, key=lambda one: one.place.index if one.place else 0):
            twin = known.twin_of(one.fact.text)
            if one.fact.id in self.facts:
                continue
            if twin and twin.id in self.facts:
                self.absorb(self.facts[twin.id], one.fact)
            elif one.fact.pending:
                self.facts[one.fact.id] = one.fact
            else:
                self.file(one.fact, place=one.place)

    def absorb(self, known: Fact, repeat: Fact) -> Fact:
        """Merge a repeat into the fact that it repeats. What is confirmed outweighs what is not."""
        if known.confirmed and not repeat.confirmed:
            return known
        merged = about(known, Mentions((repeat.subject,), repeat.entities))
        if known.expires and repeat.expires:
            merged = replace(merged, expires=max(known.expires, repeat.expires))
        if repeat.confirmed and not known.confirmed:
            merged = replace(
                merged,
                confirmed=True,
                source=repeat.source,
                at=repeat.at,
                confidence=repeat.confidence,
                expires=repeat.expires,
            )
        return self.update(merged)

    def note_forgotten(self, taken: Iterable[Taken], now: datetime) -> None:
        """Keep forgotten facts for second thoughts, and strike them from the history."""
        gone = {one.fact.id: (now, one) for one in taken}
        self.forgotten |= gone
        texts = [one.fact.text for _, one in gone.values()]

        def stays(text: str) -> bool:
            return not any(repeats(text, other) for other in texts)

        self.history = [
            replace(
                record,
                summary=replace(
                    record.summary,
                    added=tuple(filter(stays, record.summary.added)),
                    removed=tuple(filter(stays, record.summary.removed)),
                ),
                taken=tuple(one for one in record.taken if stays(one.fact.text)),
            )
            for record in self.history
        ]


def about(fact: Fact, mentions: Mentions) -> Fact:
    """Return a fact that also tells of these. It never ceases to tell of an entity."""
    subject = fact.subject
    if subject == Subject() and mentions.subjects:
        subject = mentions.subjects[0]
    if subject == fact.subject and mentions.entities <= fact.entities:
        return fact
    return replace(fact, subject=subject, entities=fact.entities | mentions.entities)
