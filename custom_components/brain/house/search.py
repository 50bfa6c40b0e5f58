"""Finds entities by the words that a person would use."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log
import re
import unicodedata

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State

from .snapshot import Snapshot

_OWN, _PLACE, _OTHER = 1.0, 0.8, 0.5
_PARTIAL = 0.6
_SHORTEST_PARTIAL = 4


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    """Split text into words, so that Küche, Kueche and kuche are one."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(re.findall(r"[^\W_]+", re.sub(r"(?<=[aou])e", "", plain)))


def _descriptions(house: Snapshot, state: State) -> Iterator[tuple[float, str]]:
    yield _OWN, state.name
    yield _OWN, state.entity_id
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


def _hits(house: Snapshot, state: State, query: frozenset[str]) -> dict[str, float]:
    hits: dict[str, float] = {}
    for weight, text in _descriptions(house, state):
        words = _words(text)
        for wanted in query:
            if wanted in words:
                hits[wanted] = max(hits.get(wanted, 0), weight)
            elif any(_overlaps(wanted, word) for word in words):
                hits[wanted] = max(hits.get(wanted, 0), weight * _PARTIAL)
    return hits


def _overlaps(wanted: str, word: str) -> bool:
    """Match plurals and compounds: lights and light, Stehlampe and Lampe."""
    shorter, longer = (wanted, word) if len(wanted) < len(word) else (word, wanted)
    return len(shorter) >= _SHORTEST_PARTIAL and shorter in longer


def search(house: Snapshot, states: Iterable[State], text: str) -> list[State]:
    """Return the states that match any word, best first. A rare word counts for more."""
    query = _words(text)
    matches = [(state, hits) for state in states if (hits := _hits(house, state, query))]
    rarity = {
        word: log(1 + len(matches) / max(1, sum(word in hits for _, hits in matches)))
        for word in query
    }

    def rank(match: tuple[State, dict[str, float]]) -> tuple[float, int, str]:
        state, hits = match
        score = sum(weight * rarity[word] for word, weight in hits.items())
        return -score, len(state.name), state.entity_id

    return [state for state, _ in sorted(matches, key=rank)]
