"""Parsed YAML: ordinary dicts, lists and strings, which also know their place."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
import re
from typing import Any

from ...base.location import Location

MAPPINGS = (dict, Mapping)
"""For `isinstance`, which is slow to recognise a dict by the abstract class."""

_JINJA_COMMENT = re.compile(r"\{#.*?#\}")
_WORD_CHARACTER = re.compile(r"\w")
_ONLY_PYTHON_BREAKS = "\v\f\x1c\x1d\x1e"


@dataclass(eq=False)
class SourceFile:
    """A file's name, relative to the config folder, and its text."""

    name: str
    text: str

    def line(self, number: int) -> str:
        """Return one of the lines, counted from zero."""
        return self.text[self.line_starts[number] : self.line_starts[number + 1]]

    def lines(self) -> list[str]:
        """Return the lines as YAML counts them, with their ends."""
        if not any(character in self.text for character in _ONLY_PYTHON_BREAKS):
            return [*self.text.splitlines(keepends=True), ""]
        return re.findall(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|.|\Z)", self.text, re.DOTALL)

    @cached_property
    def line_starts(self) -> Sequence[int]:
        """Return where in the text each line begins, and last where the text ends."""
        return array("I", accumulate(map(len, self.lines()), initial=0))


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
            file, word = self.file, word.lower()
            is_block = file.line(self.line)[self.column : self.column + 1] in ("|", ">")
            last = min(self.end_line, len(file.line_starts) - 2)
            for number in range(self.line + is_block + skip_lines, last + 1):
                if _holds_word(file.line(number).lower(), word):
                    return Location(self.file.name, number + 1)
        return Location(self.file.name, self.line + 1)


def _holds_word(line: str, word: str) -> bool:
    if "{#" in line:
        line = _JINJA_COMMENT.sub("", line)
    at = line.find(word)
    while at >= 0:
        end = at + len(word)
        if not _WORD_CHARACTER.search(line[at - 1 : at] + line[end : end + 1]):
            return True
        at = line.find(word, at + 1)
    return False


class Block(dict[Any, Any]):
    """A mapping from a file."""

    __slots__ = ("file", "line")
    file: SourceFile
    line: int

    @property
    def location(self) -> Location:
        """Return where it begins."""
        return Location(self.file.name, self.line + 1)


@dataclass(frozen=True, slots=True)
class Tagged:
    """A value behind a tag that is left unresolved: `!secret`, `!env_var` or `!input`."""

    tag: str
    name: str


def reads_as(written: Any, loaded: Any) -> bool:
    """Tell whether Home Assistant's own reading of something is surely the same as ours."""
    if written == loaded:
        return True
    if isinstance(written, dict) and isinstance(loaded, dict):
        return written.keys() == loaded.keys() and all(
            map(reads_as, written.values(), map(loaded.get, written), strict=True)
        )
    if isinstance(written, list) and isinstance(loaded, list):
        return len(written) == len(loaded) and all(map(reads_as, written, loaded, strict=True))
    return type(loaded) in (int, float) and written == str(loaded)


def as_list(value: Any) -> list[Any]:
    """Return a value that may be one item or several as a list."""
    if value is None:
        return []
    return list(value) if isinstance(value, (list, tuple)) else [value]


def as_dict(value: Any) -> dict[Any, Any]:
    """Return the value if it is a mapping, else an empty one."""
    return value if isinstance(value, dict) else {}


def parts_of(config: Any) -> Iterator[Any]:
    """Yield a configuration, and every key and value in it."""
    yield config
    inside = [*config, *config.values()] if isinstance(config, Mapping) else config
    for item in inside if isinstance(inside, list | tuple) else ():
        yield from parts_of(item)
