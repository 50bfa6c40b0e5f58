"""What a piece of configuration or a template expression may turn out to be.

A `Value` lists the possibilities that can be known without running anything. It is empty when
none can. Following values from where they are written to where they are used is what tells an
id from a string that only looks like one.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
import re

type Value = tuple[Literal | Built | Parameter | Items | Table, ...]
type Scope = dict[str, Value]

UNKNOWN: Value = ()
_LONGEST_ID = 255


@dataclass(frozen=True, slots=True, eq=False)
class Literal:
    """A string that is written out, `line` lines into the string `origin`."""

    text: str
    origin: str
    line: int = 0


@dataclass(frozen=True, slots=True)
class Built:
    """A string that is put together at run time. The pattern has * for the unknown parts."""

    pattern: str
    start: Literal | None
    """Its first part that is written out."""


@dataclass(frozen=True, slots=True)
class Parameter:
    """A variable that nothing here sets, so a caller may."""

    name: str


@dataclass(frozen=True, slots=True, eq=False)
class Items:
    """A list."""

    items: tuple[Value, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """A mapping, as pairs of key and value."""

    rows: tuple[tuple[Value, Value], ...]


def either(values: Iterable[Value]) -> Value:
    """Return the value that may be any of these."""
    return tuple(dict.fromkeys(chain.from_iterable(values)))


def only_text(value: Value) -> str | None:
    """Return the text, if the value is exactly one literal."""
    return value[0].text if len(value) == 1 and isinstance(value[0], Literal) else None


def joined(parts: Iterable[Value]) -> Value:
    """Return the string that results from putting the parts in a row."""
    pattern, start = "", None
    for part in parts:
        match part:
            case (Literal() as literal,):
                pattern, start = pattern + literal.text, start or literal
            case (Built() as built,):
                pattern, start = pattern + built.pattern, start or built.start
            case _:
                pattern += "*"
    return (Built(re.sub(r"\*+", "*", pattern).strip()[:_LONGEST_ID], start),)


def elements(value: Value) -> Value:
    """Return what a loop over the value sees. A string stands for the ids that it lists."""
    return either(
        either(option.items)
        if isinstance(option, Items)
        else either(key for key, _ in option.rows)
        if isinstance(option, Table)
        else (option,)
        for option in value
    )


def rows(value: Value) -> Iterator[tuple[Value, Value]]:
    """Yield the keys and values of every mapping that the value may be."""
    for option in value:
        if isinstance(option, Table):
            yield from option.rows


def member(value: Value, key: str | None) -> Value:
    """Return what a mapping holds under the key; with no key, under any."""
    return either(item for name, item in rows(value) if key is None or only_text(name) == key)


def leaves(value: Value) -> Iterator[Literal | Built | Parameter]:
    """Yield the strings in a value, however deep in lists, each once."""
    pending, seen = list(reversed(value)), set()
    while pending:
        option = pending.pop()
        if id(option) in seen:
            continue
        seen.add(id(option))
        if isinstance(option, Items):
            pending.extend(reversed(either(option.items)))
        elif not isinstance(option, Table):
            yield option


def merge(scope: Scope, branches: list[Scope]) -> None:
    """Update a scope after branches, of which any one may have run."""
    for name in {name for branch in branches for name in branch}:
        scope[name] = either(branch.get(name, UNKNOWN) for branch in branches)
