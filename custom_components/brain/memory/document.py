"""Changes single lines of the document, and leaves every other byte as it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
import re

from .layout import Layout, is_ours
from .model import Section
from .reader import Line, fact_line, key_of

_NEWLINE = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a line stood, and how it was written."""

    raw: str
    index: int
    after: str
    """The key of the text above it."""


@dataclass(slots=True)
class Document:
    """The lines of memory.md. With none, there is no file yet."""

    lines: list[Line]
    layout: Layout

    @property
    def text(self) -> str:
        """Return the whole text."""
        return "".join(line.raw for line in self.lines)

    @property
    def newline(self) -> str:
        """Return how its lines end."""
        found = _NEWLINE.search(self.lines[0].raw) if self.lines else None
        return found[0] if found else "\n"

    @property
    def facts(self) -> Iterator[Line]:
        """Yield the lines that say something."""
        return (line for line in self.lines if line.key)

    def places(self) -> dict[str, Place]:
        """Return where each fact stands, by its key."""
        places: dict[str, Place] = {}
        above = ""
        for index, line in enumerate(self.lines):
            if line.key:
                places.setdefault(line.key, Place(line.raw, index, above))
            above = _anchor(line) or above
        return places

    def remove(self, key: str) -> None:
        """Take a fact out, however often it stands there."""
        self.lines = [line for line in self.lines if line.key != key]

    def mark(self, key: str, *, confirmed: bool) -> None:
        """Show whether a fact is confirmed."""
        for index, line in enumerate(self.lines):
            if line.key == key:
                raw = self.layout.line(line.text, confirmed=confirmed, bullet=line.bullet)
                self.lines[index] = replace(line, raw=raw + self.newline, marked=not confirmed)

    def add(self, raw: str, section: Section, beside: str = "") -> str:
        """Write a line after another fact, or else at the end of a section. Return its key."""
        keys = [line.key for line in self.lines]
        index = keys.index(beside) + 1 if beside and beside in keys else self._end_of(section)
        return self._insert(index, raw)

    def put_back(self, place: Place, section: Section) -> str:
        """Write a line where it stood, or as near as can be. Return its key."""
        anchors = [_anchor(line) for line in self.lines]
        if next(filter(None, reversed(anchors[: place.index])), "") == place.after:
            return self._insert(min(place.index, len(anchors)), place.raw)
        if place.after and place.after in anchors:
            return self._insert(anchors.index(place.after) + 1, place.raw)
        return self.add(place.raw, section)

    def _end_of(self, section: Section) -> int:
        headings = [
            (is_ours(line.heading), index)
            for index, line in enumerate(self.lines)
            if line.heading and line.section is section
        ]
        if not headings:
            title = self.layout.headings[section]
            self._insert(len(self.lines), "")
            self.lines.append(Line(f"## {title}{self.newline}", heading=title, section=section))
            return len(self.lines)
        end = start = max(headings)[1] + 1
        for index, line in enumerate(self.lines[start:], start + 1):
            if line.heading is not None:
                break
            if line.key:
                end = index
        return end

    def _insert(self, index: int, raw: str) -> str:
        newline = self.newline
        if index and not (above := self.lines[index - 1]).raw.endswith(("\n", "\r")):
            self.lines[index - 1] = replace(above, raw=above.raw + newline)
        self.lines.insert(
            index, line := fact_line(with_newline(raw.rstrip("\r\n") + "\n", newline))
        )
        return line.key


def with_newline(text: str, newline: str) -> str:
    """Return the text with one kind of line end."""
    return _NEWLINE.sub(newline, text)


def _anchor(line: Line) -> str:
    return line.key or (key_of(text) if (text := line.raw.strip()) else "")
