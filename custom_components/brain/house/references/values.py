"""What a piece of configuration or a template expression may turn out to be.

A `Value` lists the possibilities that can be known without running anything. It is empty when
none can. Following values from where they are written to where they are used is what tells an
id from a string that only looks like one.

Nothing changes a value. The classes are not frozen only because a frozen one takes four times
as long to make.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

type Value = tuple[Literal | Built | Parameter | Items | Table, ...]
type Scope = dict[str, Value]

UNKNOWN: Value = ()
_LONGEST_ID = 255


@dataclass(slots=True, eq=False)
class Literal:
    """A string that is written out, `line` lines into the string `origin`."""

    text: str
    origin: str
    line: int = 0
    is_id: bool = False
    """It is known to be one id in lower case, such as `light.hall`."""


@dataclass(slots=True, unsafe_hash=True)
class Built:
    """A string that is put together at run time. The pattern has * for the unknown parts."""

    pattern: str
    start: Literal | None
    """Its first part that is written out."""


@dataclass(slots=True, unsafe_hash=True)
class Parameter:
    """A variable that nothing here sets, so a caller may."""

    name: str


@dataclass(slots=True, eq=False)
class Items:
    """A list."""

    items: tuple[Value, ...]


@dataclass(slots=True, eq=False)
class Table:
    """A mapping, as pairs of key and value."""

    rows: tuple[tuple[Value, Value], ...]


def either(values: Iterable[Value]) -> Value:
    """Return the value that may be any of these."""
    options = tuple(chain.from_iterable(values))
    return tuple(dict.fromkeys(options)) if len(options) > 1 else options


def only_text(value: Value) -> str | None:
    """Return the text, if the value is exactly one literal."""
    return value[0].text if len(value) == 1 and isinstance(value[0], Literal) else None


def joined(parts: Iterable[Value]) -> Value:
    """Return the string that results from putting the parts in a row."""
    pattern, start = "", None
    for part in parts:
        only = part[0] if len(part) == 1 else None
        if type(only) is Literal:
            pattern, start = pattern + only.text, start or only
        elif type(only) is Built:
            pattern, start = pattern + only.pattern, start or only.start
        else:
            pattern += "*"
    while "**" in pattern:
        pattern = pattern.replace("**", "*")
    return (Built(pattern.strip()[:_LONGEST_ID], start),)


def elements(value: Value) -> Value:
    """Return what a loop over the value sees. A string stands for the ids that it lists."""
    found: list[Value] = []
    for option in value:
        if type(option) is Items:
            found += option.items
        elif type(option) is Table:
            found += [key for key, _ in option.rows]
        else:
            found.append((option,))
    return either(found)


def rows(value: Value) -> list[tuple[Value, Value]]:
    """Return the keys and values of every mapping that the value may be."""
    return [row for option in value if type(option) is Table for row in option.rows]


def member(value: Value, key: str | None) -> Value:
    """Return what a mapping holds under the key; with no key, under any."""
    if not value:
        return UNKNOWN
    return either([item for name, item in rows(value) if key is None or only_text(name) == key])


def members(value: Value) -> dict[str | None, Value]:
    """Return what a mapping holds under each key."""
    found: dict[str | None, Value] = {}
    for name, item in rows(value):
        key = only_text(name)
        found[key] = either((found[key], item)) if key in found else item
    return found


def leaves(value: Value) -> Sequence[Literal | Built | Parameter]:
    """Return the strings in a value, however deep in lists, each once."""
    if len(value) == 1 and type(value[0]) is Literal:
        return (value[0],)
    pending, seen, found = list(reversed(value)), set(), []
    while pending:
        option = pending.pop()
        if id(option) in seen:
            continue
        seen.add(id(option))
        if isinstance(option, Items):
            pending.extend(reversed(either(option.items)))
        elif not isinstance(option, Table):
            found.append(option)
    return found


def merge(scope: Scope, branches: list[Scope]) -> None:
    """Update a scope after branches, of which any one may have run."""
    if not any(branches):
        return
    for name in {name for branch in branches for name in branch}:
        scope[name] = either(branch.get(name, UNKNOWN) for branch in branches)
