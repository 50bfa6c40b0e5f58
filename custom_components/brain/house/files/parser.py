"""Builds YAML nodes from the events of PyYAML's parser."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import yaml
from yaml.composer import ComposerError

from ...base import limits
from .extent import Extent
from .nodes import Block, Scalar, SourceFile, Tagged, as_dict, as_list

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD = "tag:yaml.org,2002:"
_MERGE = f"{_STANDARD}merge"
_WORDS = {
    spelled: value
    for value, words in ((True, "true yes on"), (False, "false no off"), (None, "null ~ "))
    for word in words.split(" ")
    for spelled in (word, word.title(), word.upper())
}
_FIELDS = {
    name: name
    for names in (
        "id alias description mode triggers trigger platform conditions condition actions action",
        "service target data metadata entity_id device_id area_id domain type entity name state",
        "from to for above below after before value_template choose sequence default if then else",
        "delay hours minutes seconds milliseconds message title",
    )
    for name in names.split()
}
"""Keys that make up half of a file's strings, and need no place. They stay plain, and shared."""


def parse(
    file: SourceFile, resolve: Callable[[str, str], Any] = Tagged, extent: Extent | None = None
) -> Any:
    """Parse a file. `resolve` is given each custom tag and its argument, and adds to `extent`."""
    loader = LOADER(file.text)
    try:
        return _Builder(file, resolve, loader.get_event, extent or Extent()).document()
    finally:
        loader.dispose()


class _Builder:
    """Builds values straight from the parser's events: PyYAML's nodes would double the cost."""

    def __init__(
        self,
        file: SourceFile,
        resolve: Callable[[str, str], Any],
        next_event: Callable[[], Any],
        extent: Extent,
    ) -> None:
        self._file = file
        self._resolve = resolve
        self._next = next_event
        self._anchors: dict[str, yaml.ScalarEvent | tuple[Any, Extent] | None] = {}
        """A scalar's event, or a collection with its size, or None while that is being built."""
        self._extent = extent
        self._end: Any = None
        """The event that ended the last collection."""

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next())
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise ComposerError(problem="found another document", problem_mark=event.start_mark)
        return value

    def _value(self, event: Any) -> Any:
        if event.anchor is not None:
            return self._anchored(event)
        if type(event) is not yaml.ScalarEvent:
            return self._collection(event)
        # Only booleans and null are converted: nothing here computes with a number.
        if event.tag is None or event.tag == "!":
            if event.value in _WORDS and event.implicit[0]:
                return _WORDS[event.value]
        elif not event.tag.startswith(_STANDARD):
            return self._resolve(event.tag, event.value)
        elif event.tag == f"{_STANDARD}bool":
            return _WORDS.get(event.value.lower()) is True
        elif event.tag == f"{_STANDARD}null":
            return None
        return self._text(event)

    def _anchored(self, event: Any) -> Any:
        """Return the value of an alias, or of what bears an anchor."""
        name = event.anchor
        if scalar := self._scalar_behind(event):
            return self._value(scalar)
        if not isinstance(event, yaml.AliasEvent):
            self._anchors[name] = measured = self._measured(event)
            return measured[0]
        if not isinstance(built := self._anchors[name], tuple):
            raise RecursionError("a collection holds itself")
        self._extent.add(built[1])
        return built[0]

    def _measured(self, start: Any) -> tuple[Any, Extent]:
        """Return a collection, and what each alias of it will add."""
        whole, before = self._extent, replace(self._extent)
        whole.depth = whole.level
        value = self._collection(start)
        written = self._end.end_mark.index - start.start_mark.index
        own = Extent(
            values=whole.values - before.values,
            depth=whole.depth - whole.level,
            aliased=whole.aliased - before.aliased + written,
        )
        whole.depth = max(whole.depth, before.depth)
        return value, own

    def _scalar_behind(self, event: Any) -> yaml.ScalarEvent | None:
        """Note an anchor or follow an alias. Return the bare event, if it is a scalar's."""
        name, is_alias = event.anchor, isinstance(event, yaml.AliasEvent)
        if is_alias is not (name in self._anchors):
            problem = "found an undefined alias" if is_alias else "found an anchor twice"
            raise ComposerError(problem=problem, problem_mark=event.start_mark)
        if isinstance(event, yaml.ScalarEvent):
            event.anchor, self._anchors[name] = None, event
        known = self._anchors.setdefault(name, None)
        if not isinstance(known, yaml.ScalarEvent):
            return None
        if is_alias:
            self._extent.add(Extent(aliased=len(known.value)))
        return known

    def _collection(self, start: Any) -> Any:
        self._extent.enter()
        value = self._mapping(start) if type(start) is yaml.MappingStartEvent else self._sequence()
        self._extent.leave(len(value))
        return value

    def _sequence(self) -> list[Any]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(event))
            if len(items) > limits.YAML_VALUES:
                break
        self._end = event
        return items

    def _mapping(self, start: Any) -> Block:
        block = Block()
        block.file, block.line = self._file, start.start_mark.line
        inherited: list[Any] = []
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if key.anchor is not None and (scalar := self._scalar_behind(key)):
                key = scalar
            if type(key) is not yaml.ScalarEvent:
                # Home Assistant refuses a collection as a key. It is passed over with its value.
                if type(key) is not yaml.AliasEvent:
                    self._collection(key)
                self._value(self._next())
            elif (key.value == "<<" and key.implicit[0]) or key.tag == _MERGE:
                inherited += as_list(self._value(self._next()))
            else:
                value = self._value(self._next())
                # The key of a mapping may be the name of a script, whatever it is.
                field = None if type(value) is Block else _FIELDS.get(key.value)
                block[field or self._text(key)] = value
        self._end = key
        for parent in inherited:
            for name, value in as_dict(parent).items():
                block.setdefault(name, value)
        return block

    def _text(self, event: Any) -> Scalar:
        scalar, start, end = Scalar(event.value), event.start_mark, event.end_mark
        scalar.file = self._file
        scalar.line, scalar.column = start.line, start.column
        # Where they are equal, one number serves for both.
        scalar.end_line, scalar.end_column = max(scalar.line, end.line), end.column
        return scalar
