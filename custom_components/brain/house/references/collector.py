"""Gathers the references of one owner while its configuration is walked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
import re

from homeassistant.util import slugify

from ...base.location import Location
from ..files.nodes import Scalar
from .model import Call, Kind, Reference, Use
from .values import Built, Literal, Parameter, Value, leaves

type Sink = Callable[[Collector, Value], None]

_PLAIN_ID = re.compile(r"[a-z][a-z0-9_]*+\.[a-z0-9][a-z0-9_]*(?<!_)")
DOTTED_ID = re.compile(_PLAIN_ID.pattern.replace("a-z", "a-zA-Z"))
_DOTTED_IDS = re.compile(rf"\s*+{DOTTED_ID.pattern}\s*+(?:,\s*+{DOTTED_ID.pattern}\s*+)*+")
REGISTRY_ID = re.compile(r"[0-9a-f]{32}")
_DOTTED_PATTERN = re.compile(r"[a-z0-9_*]+\.[a-z0-9_*]+")
_KEYWORDS = frozenset({"", "all", "none"})
_RANK = {use: rank for rank, use in enumerate(Use)}


@dataclass(frozen=True, slots=True)
class Argument:
    """A value handed to a script, which only that script can give a meaning."""

    script: str
    name: str
    value: Value


type _Place = tuple[str, int, int]
"""An id, the identity of the string that holds it, and its line in that string."""
type _Sighting = tuple[Kind, Use, Literal, bool, Location | None]
"""What becomes a reference, unless a surer use replaces it."""


class Collector:
    """The references, created entities and script parameters found so far."""

    def __init__(self, location: Location | None) -> None:
        self._location = location
        self._found: dict[_Place, _Sighting] = {}
        self._fragments: set[_Place] = set()
        self._disabled = False
        self.calls: list[Call] = []
        self.made: set[str] = set()
        self.parameters: dict[str, Sink] = {}
        self.arguments: list[Argument] = []

    @property
    def references(self) -> list[Reference]:
        """Return what was found, each place once, with its surest use."""
        return [
            _reference(place[0], *sighting)
            for place, sighting in self._found.items()
            if sighting[1] is not Use.MENTION or place not in self._fragments
        ]

    @contextmanager
    def disabled(self, disabled: bool) -> Iterator[None]:
        """Mark what is found inside as switched off, if `disabled`."""
        before = self._disabled
        self._disabled = before or disabled
        try:
            yield
        finally:
            self._disabled = before

    @contextmanager
    def within(self, name: str) -> Iterator[None]:
        """Say of what is found inside, if it has no line, in which named part it is."""
        before = self._location
        self._location = before and replace(before, within=name)
        try:
            yield
        finally:
            self._location = before

    def need(
        self,
        kind: Kind,
        value: Value,
        *,
        shape: re.Pattern[str] | None = None,
        by_name: bool = False,
    ) -> None:
        """Note that the value is looked up as an id. With `shape`, only if it has that shape."""
        use = Use.DISABLED if self._disabled else Use.LIVE
        if len(value) == 1 and type(only := value[0]) is Literal and only.is_id:
            if shape is None or shape is DOTTED_ID or shape.fullmatch(only.text):
                self._add(kind, str(only.text), use, only, by_name)
            return
        for leaf in leaves(value):
            if isinstance(leaf, Literal):
                for word in ids_in(kind, leaf.text):
                    if shape is None or shape.fullmatch(word):
                        self._add(kind, word, use, leaf, by_name)
            elif isinstance(leaf, Built):
                self._dynamic(kind, leaf)
            else:
                self._defer(leaf, partial(_need, kind, shape, by_name))

    def literal(self, text: str, origin: str, line: int = 0) -> Value:
        """Return a string that is written out, noting any id that it mentions."""
        value = (literal := Literal(text, origin, line),)
        if "." not in text:
            return value
        if _PLAIN_ID.fullmatch(text):
            literal.is_id = True
            sighting = (Kind.ENTITY, Use.MENTION, literal, False, self._location)
            self._found.setdefault((str(text), id(origin), line), sighting)
        else:
            self.mention(value)
        return value

    def mention(self, value: Value, kind: Kind = Kind.ENTITY) -> None:
        """Note the strings in the value that have the shape of an id."""
        for leaf in leaves(value):
            if isinstance(leaf, Literal) and _DOTTED_IDS.fullmatch(leaf.text):
                for word in leaf.text.lower().split(","):
                    self._add(kind, word.strip(), Use.MENTION, leaf)

    def fragment(self, value: Value) -> None:
        """Note that the value is a piece of some string, so that it mentions nothing."""
        for option in value:
            if isinstance(option, Literal) and "." in option.text:
                self._fragments.add((option.text.strip().lower(), id(option.origin), option.line))

    def make(self, domain: str, value: Value) -> None:
        """Note that an action creates the entity of this domain with this object id."""
        if self._disabled:
            return
        for leaf in leaves(value):
            if isinstance(leaf, Parameter):
                self._defer(leaf, lambda c, v: c.make(domain, v))
            elif isinstance(leaf, Literal):
                self.made.add(f"{domain}.{slugify(leaf.text)}")
            elif leaf.pattern.strip("*_"):
                self.made.add(f"{domain}.{leaf.pattern.lower()}")

    def call(self, call: Call) -> None:
        """Note that a step calls an action."""
        if not self._disabled:
            self.calls.append(call)

    def hand_over(self, script: str, name: str, value: Value) -> None:
        """Note that a script is called with this value."""
        if not self._disabled:
            self.arguments.append(Argument(script, name, value))

    def _defer(self, parameter: Parameter, sink: Sink) -> None:
        if not self._disabled:
            self.parameters.setdefault(parameter.name, sink)

    def _dynamic(self, kind: Kind, built: Built) -> None:
        pattern = built.pattern.lower()
        if built.start and _DOTTED_PATTERN.fullmatch(pattern) and pattern != "*.*":
            self._add(kind, pattern, Use.DYNAMIC, built.start)

    def _add(
        self, kind: Kind, word: str, use: Use, literal: Literal, by_name: bool = False
    ) -> None:
        place = (word, id(literal.origin), literal.line)
        if (known := self._found.get(place)) is None or _RANK[use] <= _RANK[known[1]]:
            self._found[place] = (kind, use, literal, by_name, self._location)


def _need(
    kind: Kind, shape: re.Pattern[str] | None, by_name: bool, found: Collector, value: Value
) -> None:
    found.need(kind, value, shape=shape, by_name=by_name)


def _reference(
    word: str, kind: Kind, use: Use, literal: Literal, by_name: bool, around: Location | None
) -> Reference:
    scalar = literal.origin if isinstance(literal.origin, Scalar) else None
    start = literal.text.strip() if use is Use.DYNAMIC else None
    return Reference(kind, word, use, around, by_name, scalar, False, literal.line, start)


def ids_in(kind: Kind, text: str) -> list[str]:
    """Return the ids in a string, as Home Assistant would read it."""
    if _PLAIN_ID.fullmatch(text):
        return [str(text)]
    if kind is Kind.ENTITY:
        words = [word.strip().lower() for word in text.split(",")]
        return [word for word in words if DOTTED_ID.fullmatch(word) or REGISTRY_ID.fullmatch(word)]
    word = str(text).strip()
    if kind is Kind.ACTION:
        return [word.lower()] if DOTTED_ID.fullmatch(word) else []
    return [] if word.lower() in _KEYWORDS else [word]
