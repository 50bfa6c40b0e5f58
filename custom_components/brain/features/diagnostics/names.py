"""What things in the house are called, and the stand-ins that take their place."""

from collections.abc import Iterator
from hashlib import blake2s
import re
from unicodedata import normalize

from homeassistant.const import Platform
from homeassistant.util import slugify

from ...base.const import DOMAIN, NAME
from ...house.snapshot import Snapshot

DOTTED = re.compile(r"(?<![\w.])([a-z0-9_]+)\.([a-z0-9_]+)(?!\w)")
"""An entity id, an action, or whatever else looks like one."""
STAND_IN_BYTES = 3
SHORTEST_GIVEN_NAME = 3

_WORD = re.compile(r"[^\W_]+")
_PERSON = "person"
_PRODUCTS = ("Home Assistant", NAME, "Claude")

type _Words = tuple[str, ...]


def names_in(house: Snapshot) -> Iterator[tuple[str, str]]:
    """Yield each name and alias after the kind of thing that has it, the people first."""
    found: list[tuple[str, object]] = [(_PERSON, one.name) for one in house.in_domain(_PERSON)]
    for kind, places in (("floor", house.floors), ("area", house.areas)):
        found += [(kind, name) for one in places.values() for name in (one.name, *one.aliases)]
    for device in house.devices.values():
        found += [("device", device.name), ("device", device.name_by_user)]
    found += [("entity", state.name) for state in house.states.values()]
    for entry in house.entities.values():
        found += [("entity", name) for name in (entry.name, *entry.aliases)]
    return ((kind, name) for kind, name in found if isinstance(name, str) and name)


class StandIns:
    """Replaces ids and names. One key always gives the same, and without it none can be guessed."""

    def __init__(self, house: Snapshot, key: str) -> None:
        self._key = blake2s(key.encode()).digest()
        ids = (*house.states, *house.entities, *house.actions)
        self._domains = {*Platform, *(one.partition(".")[0] for one in ids)} - {DOMAIN}
        self._by_words: dict[_Words, str | None] = {_words(name): None for name in _PRODUCTS}
        for kind, name in names_in(house):
            stand_in = self._stand_in(kind, name)
            parts = _words(name) if kind == _PERSON else ()
            given = (part for part in parts if len(part) >= SHORTEST_GIVEN_NAME)
            for spelling in (name, slugify(name), *given):
                # A floor called "1" would take the numbers out of dates and versions.
                if any(map(str.isalpha, name)):
                    self._by_words.setdefault(_words(spelling), stand_in)
        self._longest = max(map(len, self._by_words))

    def text(self, text: str) -> str:
        """Return the text with its ids and names replaced, in any case and with any separator."""
        text, pieces, done = normalize("NFC", text), [], 0
        for match in DOTTED.finditer(text):
            if match[1] in self._domains:
                stand_in = f"{match[1]}.{self._stand_in('entity', match[0])}"
                pieces += [self._without_names(text[done : match.start()]), stand_in]
                done = match.end()
        return "".join([*pieces, self._without_names(text[done:])])

    def _without_names(self, text: str) -> str:
        spans, words = [match.span() for match in _WORD.finditer(text)], _words(text)
        pieces, done, first = [], 0, 0
        while first < len(words):
            ends = range(min(first + self._longest, len(words)), first, -1)
            end = next((end for end in ends if words[first:end] in self._by_words), first + 1)
            if stand_in := self._by_words.get(words[first:end]):
                pieces += [text[done : spans[first][0]], stand_in]
                done = spans[end - 1][1]
            first = end
        return "".join([*pieces, text[done:]])

    def _stand_in(self, kind: str, name: str) -> str:
        digest = blake2s(name.encode(errors="replace"), key=self._key, digest_size=STAND_IN_BYTES)
        return f"{kind}_{digest.hexdigest()}"


def _words(text: str) -> _Words:
    return tuple(word.casefold() for word in _WORD.findall(normalize("NFC", text)))
