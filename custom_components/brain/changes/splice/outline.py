"""Where each part of a YAML document begins and ends.

It is built from the parser's events, not its nodes: an alias's node is that of its anchor, and a
block's end mark lies beyond the comments that follow it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from ...house.files.parser import LOADER


@dataclass(slots=True)
class Part:
    """A scalar, an alias, a list or a mapping. A mapping's children are key, value, key, ..."""

    event: yaml.Event
    start: tuple[int, int]
    end: tuple[int, int]
    children: list[Part] = field(default_factory=list)

    @property
    def is_list(self) -> bool:
        """Tell whether it is a list."""
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_mapping(self) -> bool:
        """Tell whether it is a mapping."""
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_block(self) -> bool:
        """Tell whether it is a list or a mapping with an item to a line."""
        return isinstance(self.event, yaml.CollectionStartEvent) and not self.event.flow_style

    @property
    def text(self) -> str | None:
        """Return a scalar's value."""
        return self.event.value if isinstance(self.event, yaml.ScalarEvent) else None

    def pairs(self) -> list[tuple[Part, Part]]:
        """Return a mapping's keys and values."""
        children = self.children if self.is_mapping else []
        return list(zip(children[::2], children[1::2], strict=True))

    def all_pairs(self) -> Iterator[tuple[Part, Part]]:
        """Yield the keys and values at every depth."""
        yield from self.pairs()
        for child in self.children:
            yield from child.all_pairs()


def _place(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column


def outline(text: str) -> tuple[Part | None, int | None]:
    """Return the document's root, and the line of its closing `...` if it has one."""
    top = Part(yaml.Event(), (0, 0), (0, 0))
    open_parts, closing = [top], None
    for event in yaml.parse(text, LOADER):
        start, end = _place(event.start_mark), _place(event.end_mark)
        if isinstance(event, yaml.NodeEvent):
            open_parts[-1].children.append(part := Part(event, start, end))
            if isinstance(event, yaml.CollectionStartEvent):
                open_parts.append(part)
        elif isinstance(event, yaml.CollectionEndEvent):
            part = open_parts.pop()
            part.end = part.children[-1].end if part.is_block else end
        elif isinstance(event, yaml.DocumentEndEvent) and event.explicit:
            closing = start[0]
    return (top.children[0] if top.children else None), closing
