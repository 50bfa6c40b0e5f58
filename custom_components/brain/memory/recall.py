"""Chooses facts: for a search, for a message, for a prompt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from math import log

from ..house.words import terms_of
from .model import About, Fact, Section
from .names import Mentions, Names
from .wording import keywords, stem, stems

DISTILLATE_BYTES = 2048

_BULLET_BYTES, _MARK_BYTES = 3, 17
_ITSELF, _WITHIN, _AROUND = 4.0, 2.0, 1.0
_EXACT, _ALIKE = 1.0, 0.5
_SHORTEST_PART = 4
_FEW_FACTS = 4
"""One word ties a message to a fact only if no more facts than this have it."""
_LATEST = 3
_FOR_VOICE = (Section.NICKNAMES, Section.PREFERENCES, Section.PATTERNS, Section.DEVICES)


def recall(
    facts: Sequence[Fact], names: Names, query: str, subject: str | None, hidden: frozenset[str]
) -> list[Fact]:
    """Return the facts about a subject, or those that match words, the best first."""
    facts = _newest_first(facts)
    if subject and subject.strip().lower() == About.HOUSE:
        facts = [fact for fact in facts if fact.subject.kind is About.HOUSE]
    elif subject and (meant := names.named(subject).without(hidden)).subjects:
        facts = [fact for fact in facts if _closeness(fact, meant, names) >= _WITHIN]
    elif subject:
        facts = recall(facts, names, subject, None, hidden)
    if not query.strip():
        return list(facts)
    mentions = names.find(query).without(hidden)
    terms = keywords(query) or frozenset(stems(query))
    hits, counts = _hits(facts, names, query, terms)
    scores = {
        fact.id: _closeness(fact, mentions, names) + _weight(hits[fact.id], counts, len(facts))
        for fact in facts
    }
    matches = (fact for fact in facts if subject or scores[fact.id])
    return sorted(matches, key=lambda fact: -scores[fact.id])


def bearing_on(
    facts: Sequence[Fact], names: Names, message: str, hidden: frozenset[str]
) -> list[Fact]:
    """Return the facts about what a message names, or that share its telling words."""
    mentions = names.find(message).without(hidden)
    hits, counts = _hits(facts, names, message, keywords(message))
    scores = {}
    for fact in facts:
        closeness, found = _closeness(fact, mentions, names), hits[fact.id]
        has_rare_word = any(found[term] == _EXACT and counts[term] <= _FEW_FACTS for term in found)
        if closeness or has_rare_word or sum(found.values()) > _EXACT:
            scores[fact.id] = closeness + _weight(found, counts, len(facts))
    matches = (fact for fact in _newest_first(facts) if fact.id in scores)
    return sorted(matches, key=lambda fact: (-scores[fact.id], not fact.confirmed))


def excerpt(facts: Sequence[Fact], max_bytes: int) -> list[Fact]:
    """Return what fits, taking turns between the sections, in the order of the document."""
    trusted_first = sorted(facts, key=lambda fact: not fact.confirmed)
    sections = ([fact for fact in trusted_first if fact.section is one] for one in Section)
    in_turns = filter(None, chain.from_iterable(zip_longest(*sections)))
    chosen = {fact.id for fact in within(in_turns, max_bytes)}
    return [fact for fact in facts if fact.id in chosen]


def distillate(facts: Sequence[Fact]) -> list[Fact]:
    """Return the latest confirmed facts, then nicknames and preferences before the rest."""
    newest = _newest_first(facts)
    latest = [fact.id for fact in newest if fact.confirmed][:_LATEST]
    newest.sort(
        key=lambda fact: (fact.id not in latest, not fact.confirmed, _FOR_VOICE.index(fact.section))
    )
    return within(newest, DISTILLATE_BYTES)


def within(facts: Iterable[Fact], max_bytes: int) -> list[Fact]:
    """Return the first facts that fit when written as bullets."""
    chosen = []
    for fact in facts:
        size = len(fact.text.encode()) + _BULLET_BYTES + (0 if fact.confirmed else _MARK_BYTES)
        if size <= max_bytes:
            max_bytes -= size
            chosen.append(fact)
    return chosen


def _newest_first(facts: Sequence[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: fact.at)[::-1]


def _closeness(fact: Fact, mentions: Mentions, names: Names) -> float:
    if not mentions.subjects:
        return 0
    asked = {one.id for one in mentions.subjects}
    own = {fact.subject.id, *(one.id for one in names.find(fact.text).subjects)}
    if not asked.isdisjoint(own | fact.entities):
        return _ITSELF
    if any(names.area_of.get(one) in asked for one in fact.entities):
        return _WITHIN
    return _AROUND * any(names.area_of.get(one) == fact.subject.id for one in mentions.entities)


def _hits(
    facts: Sequence[Fact], names: Names, query: str, terms: frozenset[str]
) -> tuple[dict[str, dict[str, float]], Counter[str]]:
    """Return how well each fact matches each term, and how many facts match each term."""
    words = {
        fact.id: frozenset((*stems(fact.text), *stems(names.name_of.get(fact.subject.id, ""))))
        for fact in facts
    }
    vocabulary = frozenset[str]().union(*words.values())
    synonyms = {stem(term): set(map(stem, others)) for term, others in terms_of(query).items()}
    alike = {
        term: synonyms.get(term, set()) | {word for word in vocabulary if _is_part(term, word)}
        for term in terms
    }
    hits = {
        key: {
            term: _EXACT if term in own else _ALIKE
            for term in terms
            if term in own or not own.isdisjoint(alike[term])
        }
        for key, own in words.items()
    }
    return hits, Counter(chain.from_iterable(hits.values()))


def _is_part(term: str, word: str) -> bool:
    """Match heat with heating, and Lampe with Stehlampe."""
    return (term in word and len(term) >= _SHORTEST_PART) or (
        word in term and len(word) >= _SHORTEST_PART
    )


def _weight(hits: dict[str, float], counts: Counter[str], total: int) -> float:
    return sum(weight * log(1 + total / counts[term]) for term, weight in hits.items())
