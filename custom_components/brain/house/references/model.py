"""What the reference index holds."""

from collections.abc import Iterator, Mapping, Sequence, Set as AbstractSet
from dataclasses import dataclass, field
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cached_property

from ...base.location import Location
from ..files.nodes import Scalar


class Kind(StrEnum):
    """What an id is the id of."""

    ENTITY = "entity"
    DEVICE = "device"
    AREA = "area"
    FLOOR = "floor"
    LABEL = "label"
    ACTION = "action"


class Use(StrEnum):
    """How surely the owner depends on the id, from most to least."""

    LIVE = "live"
    """Home Assistant will look it up."""
    DISABLED = "disabled"
    """As live, but in a step that is switched off."""
    DYNAMIC = "dynamic"
    """Built at run time. The id is a pattern, with * for what is unknown."""
    MENTION = "mention"
    """It has the shape of an id, in a place whose meaning is unknown."""


class OwnerKind(StrEnum):
    """What holds references."""

    AUTOMATION = "automation"
    SCRIPT = "script"
    SCENE = "scene"
    GROUP = "group"
    TEMPLATE = "template"
    HELPER = "helper"
    DASHBOARD = "dashboard"
    ENERGY = "energy"
    PERSON = "person"
    PIPELINE = "pipeline"
    CONFIGURATION = "configuration"


@dataclass(slots=True, eq=False)
class Reference:
    """One place where an id is named. Never changed, though too many are made to freeze them."""

    kind: Kind
    id: str
    use: Use
    around: Location | None
    """Where it is, if no string in a file holds it."""
    by_name: bool = False
    """A name would do here as well as an id, as in `area_entities('Kitchen')`."""
    scalar: Scalar | None = None
    """The string in a YAML file that holds it."""
    only_loaded: bool = False
    """It is in what Home Assistant has loaded, and its file does not show it."""
    skip_lines: int = 0
    """How many lines of the string's value come before it."""
    start: str | None = None
    """The first part that is written out, of an id that is built at run time."""

    @property
    def location(self) -> Location | None:
        """Return where it is. Few are ever asked, so the line is only looked for now."""
        if self.scalar is None:
            return self.around
        # In `states.sensor['x']` the id is not written in one piece.
        written = self.id if self.id in self.scalar.lower() else self.id.rpartition(".")[2]
        return self.scalar.locate(written if self.start is None else self.start, self.skip_lines)


FIRE_EVENT = "event"
"""Stands for the action of a step that fires an event."""


@dataclass(frozen=True, slots=True)
class Call:
    """An action that a step calls."""

    action: str | None
    """None if a template names it, and `domain.*` for a device action."""
    targets: tuple[tuple[Kind, str], ...] = ()
    """An entity may be given by its registry id, or be "all"."""
    words: frozenset[str] = frozenset()
    """Every string in its target and data, other than a message or a title."""
    open_target: bool = False
    """A template or a secret decides a target."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Owner:
    """An automation, a dashboard or anything else that holds references."""

    kind: OwnerKind
    key: str
    """Unique within its kind, and the same from one reading to the next."""
    name: str
    location: Location | None = None
    entity_id: str | None = None
    """Its entity where no registry entry says otherwise."""
    registry_key: tuple[str, str, str] | None = None
    """Domain, platform and unique id of its entity."""
    reload: str | None = None
    """The action that loads its YAML again, if Home Assistant has it."""
    references: Sequence[Reference] = ()
    calls: Sequence[Call] = ()


@dataclass(frozen=True)
class References:
    """The index at one moment."""

    owners: Sequence[Owner] = ()
    made_at_run_time: frozenset[str] = frozenset()
    """Ids, or patterns of ids, of entities that an action creates."""
    unreadable: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def ids(self) -> frozenset[str]:
        """Return every id that is named anywhere."""
        return frozenset().union(*self.ids_by_kind.values())

    @cached_property
    def ids_by_kind(self) -> Mapping[Kind, AbstractSet[str]]:
        """Return those ids by what they are the ids of."""
        ids: dict[Kind, set[str]] = {kind: set() for kind in Kind}
        for owner in self.owners:
            for ref in owner.references:
                ids[ref.kind].add(ref.id)
        return ids

    @property
    def device_ids(self) -> AbstractSet[str]:
        """Return every device id that is named anywhere."""
        return self.ids_by_kind[Kind.DEVICE]

    def is_made_at_run_time(self, entity_id: str) -> bool:
        """Tell whether some action creates this entity."""
        return any(fnmatchcase(entity_id, pattern) for pattern in self.made_at_run_time)

    def to(self, ids: set[str], names: set[str]) -> Iterator[tuple[Owner, Reference]]:
        """Yield the references to one thing, given its ids and its case-folded names."""
        for owner in self.owners:
            for ref in owner.references:
                if (
                    ref.id in ids
                    or (ref.by_name and ref.id.casefold() in names)
                    or (ref.use is Use.DYNAMIC and any(fnmatchcase(one, ref.id) for one in ids))
                ):
                    yield owner, ref
