"""Finds entities by the words that a person would use."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from math import log
import unicodedata

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State

from .snapshot import Snapshot
from .words import terms_of, words_of

_DOMAIN, _OWN, _PLACE, _OTHER = 1.4, 1.0, 0.8, 0.5
_SYNONYM, _PARTIAL = 0.8, 0.6
_SHORTEST_PARTIAL, _SHORTEST_PREFIX = 4, 3

type _Hits = dict[str, float]


def _descriptions(house: Snapshot, state: State) -> Iterator[tuple[float, str]]:
    yield _DOMAIN, state.domain
    yield _OWN, str(state.name)
    yield _OWN, state.object_id
    yield _PLACE, str(state.attributes.get(ATTR_DEVICE_CLASS) or "")
    if area := house.area_of(state.entity_id):
        yield from ((_PLACE, name) for name in (area.name, *area.aliases))
        if floor := house.floors.get(area.floor_id or ""):
            yield from ((_OTHER, name) for name in (floor.name, *floor.aliases))
    if device := house.device_of(state.entity_id):
        yield _OTHER, device.name_by_user or device.name or ""
    if entry := house.entities.get(state.entity_id):
        yield from ((_OWN, alias) for alias in entry.aliases if isinstance(alias, str))
        labels = entry.labels | (device.labels if device else set())
        yield from ((_PLACE, house.labels[key].name) for key in labels if key in house.labels)


def _likeness(term: str, synonyms: frozenset[str], word: str) -> float:
    if term == word:
        return 1
    if word in synonyms:
        return _SYNONYM
    begins = len(term) >= _SHORTEST_PREFIX and word.startswith(term)
    if begins or _within(term, word) or _within(word, term):
        return _PARTIAL
    return _SYNONYM * _PARTIAL * any(_within(other, word) for other in synonyms)


def _within(part: str, word: str) -> bool:
    """Match plurals and compounds: light in lights, Lampe in Stehlampe, 灯 in 客厅灯."""
    return part in word and (
        len(part) >= _SHORTEST_PARTIAL or unicodedata.east_asian_width(part[0]) == "W"
    )


def _best(weighted: Iterable[tuple[float, _Hits]]) -> _Hits:
    best: _Hits = {}
    for weight, hits in weighted:
        for term, likeness in hits.items():
            best[term] = max(best.get(term, 0), weight * likeness)
    return best


def search(
    house: Snapshot, states: Iterable[State], text: str, mask: Callable[[str], str] = str
) -> list[State]:
    """Return the states that match any word: most words first, then a rare word counts more.

    Only what `mask` leaves of a name can match, or searching could spell out a secret in it.
    """
    terms = terms_of(text)

    @cache
    def in_word(word: str) -> _Hits:
        return {t: alike for t, others in terms.items() if (alike := _likeness(t, others, word))}

    @cache
    def in_text(description: str) -> _Hits:
        if not any(map(in_word, words_of(description))):
            return {}
        return _best((1, in_word(word)) for word in words_of(mask(description)))

    matches = [
        (state, hits)
        for state in states
        if (hits := _best((weight, in_text(one)) for weight, one in _descriptions(house, state)))
    ]
    counts = Counter(term for _, hits in matches for term in hits)
    rarity = {term: log(1 + len(matches) / count) for term, count in counts.items()}

    def rank(match: tuple[State, _Hits]) -> tuple[int, float, int, str]:
        state, hits = match
        score = sum(weight * rarity[term] for term, weight in hits.items())
        return -len(hits), -score, len(str(state.name)), state.entity_id

    return [state for state, _ in sorted(matches, key=rank)]
