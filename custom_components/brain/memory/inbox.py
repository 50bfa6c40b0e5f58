"""Teaching, forgetting, and filing with no model."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util.ulid import ulid_now

from ..base.errors import BrainError, InvalidRequestError
from .history import record, unmerge
from .layout import section_for
from .ledger import SECOND_THOUGHTS, Ledger, Taken, about
from .model import MAX_FACT_LENGTH, Confidence, Fact, Lesson, Pass, Section, Subject
from .names import Names
from .wording import one_line, shortened

MAX_PENDING = 200
MAX_PENDING_UNCONFIRMED = 100
HEALTH_LASTS = timedelta(days=30)
MAX_SOURCE_LENGTH = 60


def worded(text: str, mask: Callable[[str], str]) -> str:
    """Return a text as it may be kept, or raise."""
    if (
        len(text) > MAX_FACT_LENGTH * 10
        or len(text := mask(one_line(mask(text)))) > MAX_FACT_LENGTH
    ):
        raise InvalidRequestError("memory_fact_too_long", limit=MAX_FACT_LENGTH)
    if not (text := one_line(text)):
        raise InvalidRequestError("memory_fact_empty")
    return text


def fact_of(lesson: Lesson, names: Names, mask: Callable[[str], str], now: datetime) -> Fact:
    """Return the pending fact that a lesson comes to."""
    fact = Fact(
        id=ulid_now(),
        text=worded(lesson.text, mask),
        section=Section.DEVICES,
        subject=Subject(),
        entities=frozenset(),
        source=shortened(mask(one_line(lesson.source)), MAX_SOURCE_LENGTH),
        at=now,
        confidence=Confidence(lesson.confidence),
        confirmed=lesson.confirmed,
        expires=now + HEALTH_LASTS if lesson.health else None,
        pending=True,
    )
    if lesson.subject:
        fact = about(fact, names.named(lesson.subject[:MAX_FACT_LENGTH]))
    fact = about(fact, names.find(fact.text))
    if lesson.health and not lesson.section:
        return fact
    section = lesson.section or section_for(fact.text, of_entity=bool(fact.entities))
    return replace(fact, section=Section(section))


def teach(ledger: Ledger, fact: Fact) -> Fact:
    """Put a fact in the inbox, or merge it into the one that it repeats."""
    if twin := ledger.twin_of(fact.text):
        return ledger.absorb(twin, fact)
    pending = ledger.pending
    unconfirmed = sum(not one.confirmed for one in pending)
    if len(pending) >= MAX_PENDING or (
        not fact.confirmed and unconfirmed >= MAX_PENDING_UNCONFIRMED
    ):
        raise BrainError("memory_inbox_full", count=len(pending))
    ledger.facts[fact.id] = fact
    ledger.news.append((fact, True))
    return fact


def unteach(ledger: Ledger, taught: Fact, before: Fact | None, now: datetime) -> None:
    """Take a teaching back: forget its fact, or leave it as it was before it was repeated."""
    unmerge(ledger, lambda fact: fact.id == taught.id)
    if (fact := ledger.facts.get(taught.id)) is None:
        return
    if before is None:
        forget(ledger, [fact.id], now)
    else:
        kept = replace(before, text=fact.text, subject=fact.subject, entities=fact.entities)
        ledger.update(replace(kept, pending=fact.pending, line=fact.line))


def forget(ledger: Ledger, ids: Collection[str], now: datetime) -> None:
    """Remove facts: all of them, or none if one is unknown."""
    taken = ledger.take([ledger.get(one) for one in dict.fromkeys(ids)])
    ledger.note_forgotten(taken, now)
    ledger.news += [(one.fact, False) for one in taken]


def put_back(ledger: Ledger, ids: Collection[str], now: datetime) -> None:
    """Restore facts that were forgotten a moment ago."""
    taken = []
    for fact_id in dict.fromkeys(ids):
        forgotten = ledger.forgotten.pop(fact_id, None)
        if not forgotten or now - forgotten[0] > SECOND_THOUGHTS:
            raise InvalidRequestError("memory_too_late")
        taken.append(forgotten[1])
    ledger.restore(taken)


def file_inbox(ledger: Ledger, max_kb: int, now: datetime) -> Pass | None:
    """File whatever fits, the confirmed first. Raise if something waits and nothing fits."""
    pending = ledger.pending
    filed = []
    for fact in sorted(pending, key=lambda one: not one.confirmed):
        lines = [*ledger.document.lines]
        ledger.file(fact)
        if fits(ledger, max_kb):
            filed.append(Taken(fact))
        else:
            ledger.document.lines, ledger.facts[fact.id] = lines, fact
    if pending and not filed:
        raise BrainError("memory_full", limit=max_kb)
    made = {one.fact.id: (one.fact.id,) for one in filed}
    return record(ledger, tuple(filed), made, now) if filed else None


def fits(ledger: Ledger, max_kb: int) -> bool:
    """Tell whether the document is within its cap."""
    return len(ledger.document.text.encode()) <= max_kb << 10
