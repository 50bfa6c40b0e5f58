"""Reads YAML to the very values that Home Assistant would, but resolves none of its tags."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml.constructor import ConstructorError

from ...house.files.nodes import Block, SourceFile, Tagged
from ...house.files.parser import LOADER, parse
from ..splice.document import BOM

type Place = tuple[str | int | None, ...]
"""The keys that lead to a value. `ITEM` stands for any position in a list."""

ITEM = None
UNREADABLE = (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""PyYAML's constructors let Python's own errors through, as for the date 2026-13-01."""

_TAGS = (
    *("!secret", "!env_var", "!input", "!include", "!include_dir_list", "!include_dir_named"),
    *("!include_dir_merge_list", "!include_dir_merge_named"),
)
_STANDARD = "tag:yaml.org,2002:"


@dataclass(slots=True)
class Loaded:
    """A file's value, and what its text holds that the value may not show."""

    exists: bool = True
    """An empty file can be an entry, as a helper with no options is. A missing one cannot."""
    value: Any = None
    tags: Counter[Tagged] = field(default_factory=Counter)
    repeated: list[tuple[str, int]] = field(default_factory=list)
    """Each key that its mapping already had, with its line."""


def load(text: str) -> Loaded:
    """Parse a file, or raise one of `UNREADABLE`. It blocks."""
    loaded, text = Loaded(), text.removeprefix(BOM)
    # This goes first: it stops at nesting and aliases that would exhaust PyYAML's composer.
    parse(SourceFile("", text))

    class Loader(LOADER):  # type: ignore[misc,valid-type]
        def flatten_mapping(self, node: Any) -> None:
            if id(node) not in flattened:
                flattened.add(id(node))
                loaded.repeated += _repeated(node)
            super().flatten_mapping(node)

    def tagged(_: Any, node: Any) -> Tagged:
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            raise ConstructorError(None, None, f"{node.tag} needs a name", node.start_mark)
        loaded.tags[tag := Tagged(node.tag, node.value)] += 1
        return tag

    flattened: set[int] = set()
    for name in _TAGS:
        Loader.add_constructor(name, tagged)
    for name in ("binary", "omap", "pairs", "set"):
        Loader.add_constructor(_STANDARD + name, Loader.construct_undefined)
    Loader.add_constructor(f"{_STANDARD}map", _block)
    loaded.value = yaml.load(text, Loader)
    return loaded


def _block(loader: Any, node: Any) -> Block:
    block = Block(loader.construct_mapping(node, deep=True))
    block.line = node.start_mark.line
    return block


def _repeated(node: Any) -> Iterator[tuple[str, int]]:
    seen = set()
    for key, _ in node.value:
        if isinstance(key, yaml.ScalarNode) and key.tag != f"{_STANDARD}merge":
            if (key.tag, key.value) in seen:
                yield key.value, key.start_mark.line + 1
            seen.add((key.tag, key.value))


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Yield every scalar with its place, and the keys that are tags."""
    if isinstance(value, dict):
        for key, item in value.items():
            if isinstance(key, Tagged):
                yield (*place, ""), key
            yield from leaves(item, (*place, str(key)))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, (*place, ITEM))
    else:
        yield place, value


def tags_in(value: Any, place: Place = ()) -> list[tuple[Place, Tagged]]:
    """Return the tags in a value, each with its place."""
    return [(at, leaf) for at, leaf in leaves(value, place) if isinstance(leaf, Tagged)]


def plain(value: Any) -> Any:
    """Return a copy made of ordinary dicts and lists, which a validator may change."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value
