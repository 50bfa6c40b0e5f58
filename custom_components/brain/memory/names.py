"""Finds the entities, people and areas that a text tells of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set as AbstractSet
from dataclasses import dataclass
from functools import lru_cache
import re

from homeassistant.helpers.entity_registry import RegistryEntryHider

from ..base.const import DOMAIN
from ..house.snapshot import Snapshot
from .model import About, Subject
from .wording import FILLERS, Stems, stems

ENTITY_ID = re.compile(r"(?<![^\W_])[a-z][a-z0-9_]*\.[a-z0-9_]*[a-z0-9]", re.IGNORECASE)

_EVERYDAY_WORDS = ("zone.home", "sun.sun", "conversation.")
"""To say "home" or "sun" is not to tell of these."""
_CACHED = 1 << 13
_SHORTEST_PART = 5
_JOINTS = str.maketrans("y", "i", "sne")


@dataclass(frozen=True, slots=True)
class Mentions:
    """What a text tells of."""

    subjects: tuple[Subject, ...]
    """Entities first, then people, then areas."""
    entities: frozenset[str]
    """A person's name stands for the human, so a person is here only if named by id."""

    def without(self, hidden: AbstractSet[str]) -> Mentions:
        """Return it as if these entities did not exist."""
        subjects = tuple(one for one in self.subjects if one.id not in hidden)
        return Mentions(subjects, self.entities - hidden)


class Names:
    """What everything in the house is called. It is slow to build, so that is done in a thread."""

    def __init__(
        self,
        house: Snapshot,
        former_names: Iterable[tuple[str, str]],
        former_ids: Mapping[str, str],
    ) -> None:
        known = sorted({*house.states, *house.entities})
        self._ids = {**former_ids, **{one: one for one in known}}
        self._areas = frozenset(house.areas)
        self.area_of = {one: area.id for one in known if (area := house.area_of(one))}
        self.name_of = {one: house.name_of(one) for one in known}
        self._phrases: dict[Stems, dict[Subject, None]] = defaultdict(dict)
        for area in house.areas.values():
            for name in (area.name, *area.aliases):
                self._phrases[_phrase(name)][Subject(About.AREA, area.id)] = None
        self._add_entities(house, known, former_names)
        self._phrases.pop((), None)
        # Each name is looked up by its rarest word, and as one compound.
        self._by_word: dict[str, list[Stems]] = defaultdict(list)
        self._compounds: dict[str, list[Stems]] = defaultdict(list)
        for phrase in self._phrases:
            self._by_word[min(phrase, key=lambda word: len(self._by_word[word]))].append(phrase)
            if len(compound := _compound(phrase)) >= _SHORTEST_PART:
                self._compounds[compound].append(phrase)
        self.find = lru_cache(_CACHED)(self._find)

    def named(self, wanted: str) -> Mentions:
        """Return what is meant by a subject: an id or a name."""
        if (plain := wanted.strip().lower()) in self._areas:
            return Mentions((Subject(About.AREA, plain),), frozenset())
        if ENTITY_ID.fullmatch(plain):
            entity_id = self._ids.get(plain, plain)
            return Mentions((_subject(entity_id),), frozenset({entity_id}))
        return self.find(wanted)

    def _add_entities(
        self, house: Snapshot, known: list[str], former: Iterable[tuple[str, str]]
    ) -> None:
        lesser: dict[Stems, dict[Subject, None]] = defaultdict(dict)
        for entity_id in known:
            if not entity_id.startswith(_EVERYDAY_WORDS):
                for name, is_own in _names(house, entity_id):
                    (self._phrases if is_own else lesser)[_phrase(name)][_subject(entity_id)] = None
        for name, entity_id in former:
            if not entity_id.startswith(_EVERYDAY_WORDS):
                lesser[_phrase(name)][_subject(self._ids.get(entity_id, entity_id))] = None
        for phrase, subjects in lesser.items():
            self._phrases.setdefault(phrase, subjects)

    def _find(self, text: str) -> Mentions:
        ids = [self._ids[one] for one in ENTITY_ID.findall(text.lower()) if one in self._ids]
        prose = ENTITY_ID.sub(lambda one: " " if one[0].lower() in self._ids else one[0], text)
        named = [one for phrase in self._matches(_phrase(prose)) for one in self._phrases[phrase]]
        subjects = dict.fromkeys((*map(_subject, ids), *named))
        order = (About.ENTITY, About.PERSON, About.AREA)
        return Mentions(
            tuple(sorted(subjects, key=lambda one: order.index(one.kind))),
            frozenset((*ids, *(one.id for one in named if one.kind is About.ENTITY))),
        )

    def _matches(self, words: Stems) -> Iterator[Stems]:
        """Yield the names whose words are all there, unless only as part of a longer name."""
        present = set(words)
        candidates = [
            phrase
            for word in dict.fromkeys(words)
            for phrase in self._by_word.get(word, ())
            if present.issuperset(phrase)
        ]
        spans = {
            phrase: [
                set(range(at, at + len(phrase)))
                for at in range(len(words))
                if words[at : at + len(phrase)] == phrase
            ]
            for phrase in candidates
        }
        for phrase in sorted(candidates, key=lambda one: not spans[one]):
            inside = {
                at
                for longer in candidates
                if set(phrase) < set(longer)
                for span in spans[longer]
                for at in span
            }
            if {word for at, word in enumerate(words) if at not in inside} >= set(phrase):
                yield phrase
        yield from self._written_otherwise(words)

    def _written_otherwise(self, words: Stems) -> Iterator[Stems]:
        """Yield Haustür Schloss for Haustürschloss, the reverse, and Tresor for Tresorcode."""
        for at, word in enumerate(words):
            whole = self._compounds.get(_compound((word,)), ())
            yield from (phrase for phrase in whole if len(phrase) > 1)
            if len(pair := words[at : at + 2]) > 1:
                yield from (
                    one for one in self._compounds.get(_compound(pair), ()) if len(one) == 1
                )
            if not whole:
                heads = ((word[:cut],) for cut in range(_SHORTEST_PART, len(word) - 2))
                yield from (head for head in heads if head in self._phrases)


def _names(house: Snapshot, entity_id: str) -> Iterator[tuple[str, bool]]:
    """Yield each name, and whether it counts even where something else is called the same."""
    entry, state = house.entities.get(entity_id), house.states.get(entity_id)
    # A switch that is shown as a light shares its name with the light.
    is_own = not (entry and (entry.hidden_by is RegistryEntryHider.INTEGRATION or entry.disabled))
    if state:
        yield str(state.name), is_own
    if "_" in (object_id := entity_id.partition(".")[2]):
        yield object_id, False
    if entity_id.startswith("person.") and state:
        yield str(state.name).partition(" ")[0], False
    if entry:
        yield from ((one, is_own) for one in (entry.name, *entry.aliases) if isinstance(one, str))
        device = house.device_of(entity_id)
        of_device = (device.name_by_user or device.name or "") if device else ""
        if not state:
            yield f"{of_device if entry.has_entity_name else ''} {entry.original_name or ''}", False
        if not entry.entity_category and not entry.disabled and entry.platform != DOMAIN:
            yield of_device, False


def _phrase(text: str) -> Stems:
    return tuple(word for word in stems(text) if word not in FILLERS)


def _compound(words: Stems) -> str:
    """Return words as one, without the letters that stemming drops or that join German words."""
    return "".join(words).translate(_JOINTS)


def _subject(entity_id: str) -> Subject:
    return Subject(About.PERSON if entity_id.startswith("person.") else About.ENTITY, entity_id)
