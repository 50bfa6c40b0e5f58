"""Sorts what a file says, by its place in the configuration, into entries and all the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from homeassistant.util import slugify

from ...base.const import ENTITY_PLATFORMS
from ...house.files.nodes import Block, Tagged, as_list
from ..tables.dashboards import acted_on
from .loading import ITEM, Loaded, Place, tags_in

DASHBOARD: Place = (0,)
"""The root of a YAML dashboard. No key of the configuration can spell it."""
HELPERS = frozenset(
    {"input_boolean", "input_button", "input_datetime", "input_number", "input_select"}
    | {"input_text", "counter", "timer", "schedule", "group"}
)

_LISTED = frozenset({"automation", "scene", "template"})
_KEYED = HELPERS | {"script"}
_PACKAGES: Place = ("homeassistant", "packages")


@dataclass(frozen=True)
class Entry:
    """An automation, a script, a scene, a helper, or a template block cut down to one entity."""

    domain: str
    key: str | None
    config: Any
    line: int

    @cached_property
    def meaning(self) -> str:
        """Return what two entries share if they are alike. To `==`, 1 is true and order nothing."""
        return repr((self.domain, self.key, self.config))


def in_package(place: Place) -> Place:
    """Return a place as seen from its package, if it is in one."""
    return place[3:] if place[:2] == _PACKAGES and place[2:] else place


def domain_at(place: Place) -> str:
    """Return the integration that a place configures."""
    inner = in_package(place)
    return str(inner[0]).partition(" ")[0] if inner else ""


def may_be_merged(place: Place) -> bool:
    """Tell whether each key of a mapping at this place stands by itself."""
    is_section = len(in_package(place)) == 1 and domain_at(place) in _KEYED
    return _holds_sections(place) or is_section or place[:1] == DASHBOARD


def _holds_sections(place: Place) -> bool:
    return not in_package(place) or place in (_PACKAGES, _PACKAGES[:1])


def _misnamed(place: Place) -> tuple[str, str] | None:
    """Return the fault and the name, if Home Assistant passes over what stands at this place."""
    if place[:2] == _PACKAGES and place[2:] and place[2] and slugify(str(place[2])) != place[2]:
        return "copy_package_name", str(place[2])
    if (domain := domain_at(place)) in _LISTED | _KEYED:
        key = str(in_package(place)[0])
        if key != domain and (domain in HELPERS or key.strip() == domain):
            return "copy_section_name", key
    return None


class Parts:
    """One file's value, taken at each of its places."""

    def __init__(self, value: Any, places: Iterable[Place]) -> None:
        self.entries: list[Entry] = []
        self.dashboards: list[tuple[Place, Any]] = []
        self.rest: list[tuple[Place, Any]] = []
        self.claims: list[Place] = []
        """The names that it takes. Of two files that take one, only one counts."""
        self.unread: list[tuple[str, str]] = []
        """What Home Assistant would not read: an error's key, and the name that it is about."""
        for place in places:
            self._sort(place, value)

    def _sort(self, place: Place, value: Any) -> None:
        inner, domain = in_package(place), domain_at(place)
        if place == DASHBOARD and isinstance(value, dict):
            for key, item in value.items():
                self._sort((*place, str(key)), item)
        elif place[:1] == DASHBOARD:
            is_code = place[1:2] == ("resources",)
            (self.rest if is_code else self.dashboards).append((place, value))
        elif fault := _misnamed(place):
            self.unread.append(fault)
            self.rest.append((place, value))
        elif isinstance(value, Tagged):
            self.rest.append((place, value))
        elif may_be_merged(place) and isinstance(value, dict | None):
            self._sort_keys(place, value or {})
        elif domain in _LISTED and len(inner) == 1:
            for item in as_list(value or None):
                self._sort((*place, ITEM), item)
        elif domain in _LISTED and inner[1:] == (ITEM,):
            self._add_listed(place, domain, value)
        elif domain in _KEYED and inner[1:] and not inner[2:] and inner[1] is not ITEM:
            self._add(domain, str(inner[1]), value)
        else:
            self.rest.append((place, value))

    def _sort_keys(self, place: Place, value: dict[Any, Any]) -> None:
        for key, item in value.items():
            self.claims.append(at := (*place, str(key)))
            if item is None and _PACKAGES in (at, place):
                self.unread.append(("copy_package_empty", str(key)))
            self._sort(at, item)

    def _add_listed(self, place: Place, domain: str, value: Any) -> None:
        if not isinstance(value, dict):
            if value is not None:
                self._add(domain, None, value)
        elif domain == "template":
            self.entries += _template_entities(value)
        elif domain != "scene" or "platform" not in value:
            self._add(domain, None if value.get("id") is None else str(value["id"]), value)
        elif value.keys() == {"platform", "states"} and value["platform"] == "homeassistant":
            for scene in as_list(value["states"]):
                self._sort(place, scene)
        else:
            self.rest.append((place, value))

    def _add(self, domain: str, key: str | None, value: Any) -> None:
        self.entries.append(Entry(domain, key, value, _line(value)))
        if key is not None:
            self.claims.append((ITEM, domain, key))


def _line(value: Any) -> int:
    return value.line + 1 if isinstance(value, Block) else 1


def _template_entities(block: dict[Any, Any]) -> Iterator[Entry]:
    shared = {key: item for key, item in block.items() if key not in ENTITY_PLATFORMS}
    entities = [
        (key, one) for key in block if key in ENTITY_PLATFORMS for one in as_list(block[key])
    ]
    for platform, entity in entities:
        yield Entry("template", None, shared | {platform: [entity]}, _line(entity))
    if not entities:
        yield Entry("template", None, block, _line(block))


@dataclass(frozen=True)
class Difference:
    """What two texts of one file really differ in."""

    old: list[Entry] = field(default_factory=list)
    new: list[Entry] = field(default_factory=list)
    others: frozenset[str] = frozenset()
    """The integrations whose configuration differs outside any entry."""
    tag: str | None = None
    """A tag that is new, has moved, or stands in an entry that differs."""
    tapped: frozenset[str] = frozenset()
    """Entities that a dashboard's cards act on otherwise than before."""

    @classmethod
    def between(cls, before: Loaded, after: Loaded, places: Iterable[Place]) -> Difference:
        """Compare by meaning, so that an edited anchor counts for each entry that uses it."""
        places = list(places)
        old, new = (Parts(side.value, places if side.exists else ()) for side in (before, after))
        written, replaced = _only_in(new.entries, old.entries), _only_in(old.entries, new.entries)
        rests = [Counter((at, repr(value)) for at, value in side.rest) for side in (old, new)]
        differing = (rests[0] - rests[1]) + (rests[1] - rests[0])
        tags = [
            *(after.tags - before.tags),
            *(tag for entry in (*written, *replaced) for _, tag in tags_in(entry.config)),
            *(tag for _, tag in _dashboard_tags(new) - _dashboard_tags(old)),
        ]
        return cls(
            old=replaced,
            new=written,
            others=frozenset(domain_at(at) for at, _ in differing),
            tag=tags[0].tag if tags else None,
            tapped=frozenset(entity_id for entity_id, _ in _tapped(new) ^ _tapped(old)),
        )

    @property
    def meaning(self) -> object:
        """Return what two differences share if they come to the same."""
        sides = [sorted(entry.meaning for entry in side) for side in (self.old, self.new)]
        return sides, self.others, self.tag, self.tapped


def _only_in(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    left, found = Counter(entry.meaning for entry in others), []
    for entry in entries:
        left[entry.meaning] -= 1
        if left[entry.meaning] < 0:
            found.append(entry)
    return found


def _dashboard_tags(parts: Parts) -> Counter[tuple[Place, Tagged]]:
    return Counter(tag for place, value in parts.dashboards for tag in tags_in(value, place))


def _tapped(parts: Parts) -> frozenset[tuple[str, str]]:
    # A file may be no more than a card's action, which is known by the key that includes it.
    return frozenset(acted_on([{str(place[-1]): value} for place, value in parts.dashboards]))
