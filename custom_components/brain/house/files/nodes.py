"""Parsed YAML: ordinary dicts, lists and strings, which also know their place."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
import re
from typing import Any

import yaml

from ...base.location import Location

MAX_NODES = 2_000_000
"""With every alias written out. It stops a few lines of aliases from becoming billions."""

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD = "tag:yaml.org,2002:"
_JINJA_COMMENT = re.compile(r"\{#.*?#\}")
_TRUE = frozenset({"true", "yes", "on"})


@dataclass(eq=False)
class SourceFile:
    """A file's name, relative to the config folder, and its text."""

    name: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        """Return the lines as YAML counts them, with their ends."""
        return re.findall(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|.|\Z)", self.text, re.DOTALL)

    @cached_property
    def line_starts(self) -> list[int]:
        """Return where in the text each line begins."""
        return [0, *accumulate(map(len, self.lines))]


class Scalar(str):
    """A string from a file. Lines and columns count from zero."""

    __slots__ = ("column", "end_column", "end_line", "file", "line")
    file: SourceFile
    line: int
    column: int
    end_line: int
    end_column: int

    def locate(self, word: str, skip_lines: int = 0) -> Location:
        """Return the line of this scalar that holds the word.

        `skip_lines` counts lines of the value. Folding only joins lines, so the word is never
        earlier than that in the file.
        """
        if self.end_line > self.line:
            pattern = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)
            lines = self.file.lines
            is_block = lines[self.line][self.column : self.column + 1] in ("|", ">")
            for number in range(self.line + is_block + skip_lines, self.end_line + 1):
                if number < len(lines) and pattern.search(_JINJA_COMMENT.sub("", lines[number])):
                    return Location(self.file.name, number + 1)
        return Location(self.file.name, self.line + 1)


class Block(dict[Any, Any]):
    """A mapping from a file."""

    __slots__ = ("location",)
    location: Location


@dataclass(frozen=True, slots=True)
class Tagged:
    """A value behind a tag that is left unresolved: `!secret`, `!env_var` or `!input`."""

    tag: str
    name: str


class TooLargeError(yaml.YAMLError):
    """The document is more than we are willing to walk."""


def parse(file: SourceFile, resolve: Callable[[str, str], Any] = Tagged) -> Any:
    """Parse a file. `resolve` is given each custom tag and its argument."""
    root = yaml.compose(file.text, LOADER)
    return None if root is None else _Builder(file, resolve).build(root)


class _Builder:
    def __init__(self, file: SourceFile, resolve: Callable[[str, str], Any]) -> None:
        self._file = file
        self._resolve = resolve
        self._built: dict[int, tuple[Any, int]] = {}
        self._size = 0

    def build(self, node: yaml.Node) -> Any:
        self._size += 1
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node)
        if id(node) in self._built:
            value, size = self._built[id(node)]
            self._size += size
            if self._size > MAX_NODES:
                raise TooLargeError(f"its aliases expand to more than {MAX_NODES} values")
            return value
        before = self._size
        if isinstance(node, yaml.MappingNode):
            value = self._mapping(node)
        else:
            value = [self.build(item) for item in node.value]
        self._built[id(node)] = (value, self._size - before)
        return value

    def _mapping(self, node: yaml.MappingNode) -> Block:
        block = Block()
        block.location = Location(self._file.name, node.start_mark.line + 1)
        inherited: list[Any] = []
        for key_node, value_node in node.value:
            value = self.build(value_node)
            if key_node.tag == f"{_STANDARD}merge":
                inherited.extend(value if isinstance(value, list) else [value])
            elif isinstance(key_node, yaml.ScalarNode):
                block[self._text(key_node)] = value
        for parent in inherited:
            if isinstance(parent, dict):
                for key, value in parent.items():
                    block.setdefault(key, value)
        return block

    def _scalar(self, node: yaml.ScalarNode) -> Any:
        """Only booleans and null are converted: nothing here computes with a number."""
        if not node.tag.startswith(_STANDARD):
            return self._resolve(node.tag, node.value)
        if node.tag == f"{_STANDARD}bool":
            return node.value.lower() in _TRUE
        return None if node.tag == f"{_STANDARD}null" else self._text(node)

    def _text(self, node: yaml.ScalarNode) -> Scalar:
        scalar = Scalar(node.value)
        scalar.file = self._file
        scalar.line, scalar.column = node.start_mark.line, node.start_mark.column
        scalar.end_line, scalar.end_column = node.end_mark.line, node.end_mark.column
        return scalar


def as_list(value: Any) -> list[Any]:
    """Return a value that may be one item or several as a list."""
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def as_dict(value: Any) -> dict[Any, Any]:
    """Return the value if it is a mapping, else an empty one."""
    return value if isinstance(value, dict) else {}
