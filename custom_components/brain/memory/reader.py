"""Reads Markdown as people write it into lines, some of which are facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2s
import re

from .layout import is_ours, section_named
from .model import Section
from .wording import MARK, one_line

_END = r"(?:\r\n|\r|\n|\Z)"
_REST = rf"[^\r\n]*{_END}"
_BLOCK = re.compile(
    rf"(?P<skipped>\A---{_END}(?:[\w-]+:{_REST})+---{_END}"
    rf"|[ \t]*<!--(?s:(?!<!--).)*?-->[ \t]*{_END}"
    rf"|[ \t]*(?:```|~~~)\w*[ \t]*{_END})"
    rf"|(?P<title>[^\s#*+•-]{_REST})(?P<underline>={{3,}}|-{{3,}})[ \t]*{_END}"
    rf"|{_REST}"
)
_BULLET = re.compile(r"[\s>]*(?:[-*+•\u2013]|\d{1,3}[.)])\s+|[\s>]*[-•](?=[^\W\d])")
_HEADING = re.compile(r"\s*(#+)(?!\d)")
_BOLD = re.compile(r"\s*(\*\*|__)[^*_]+\1:?\s*")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->")
_LOWEST_LEVEL = 7
_SHORTEST_WRAPPED = 60


@dataclass(frozen=True, slots=True)
class Line:
    """A line with its end, or the lines that one fact is wrapped over."""

    raw: str
    text: str = ""
    """What it says, if it is a fact."""
    key: str = ""
    bullet: str = ""
    marked: bool = False
    heading: str | None = None
    section: Section | None = None
    context: tuple[str, ...] = ()
    """A person's own headings and bullets that it stands under."""


def key_of(text: str) -> str:
    """Return what tells a text again without holding it."""
    return blake2s(text.encode(), digest_size=8).hexdigest()


def fact_line(raw: str, section: Section | None = None, context: tuple[str, ...] = ()) -> Line:
    """Return what a line says."""
    bullet = found[0] if (found := _BULLET.match(raw)) else ""
    if not (text := one_line(_COMMENT.sub(" ", raw[len(bullet) :]))):
        return Line(raw)
    return Line(raw, text, key_of(text), bullet, bool(MARK.search(raw)), None, section, context)


def read(text: str) -> list[Line]:
    """Return the lines of a document. Joined, they are the text again."""
    lines: list[Line] = []
    headings: list[tuple[int, str]] = []
    parents: list[tuple[int, str]] = []
    for raw, level in _blocks(text):
        if level is None:
            lines.append(Line(raw))
        elif level:
            title = one_line(raw.splitlines()[0].strip().strip("#*_:"))
            headings = [*(one for one in headings if one[0] < level), (level, title)]
            parents = []
            lines.append(Line(raw, heading=title, section=section_named(title)))
        else:
            indent = _indent(raw)
            parents = [one for one in parents if one[0] < indent]
            named = (section_named(title) for _, title in reversed(headings))
            context = tuple(title for _, title in (*headings, *parents) if not is_ours(title))
            lines.append(line := fact_line(raw, next(filter(None, named), None), context))
            # A sentence such as "The safe:" introduces the bullets that follow it.
            parents.append((indent if line.bullet or line.text[-1:] != ":" else -1, line.text))
    return lines


def _blocks(text: str) -> Iterator[tuple[str, int | None]]:
    """Yield each block with its level as a heading, 0 for text, and None for neither."""
    held = ""
    for block in _BLOCK.finditer(text):
        raw, level = block[0], _level(block)
        if held and level == 0 and _continues(held, raw):
            held += raw
            continue
        if held:
            yield held, 0
        held = raw if level == 0 else ""
        if raw and not held:
            yield raw, level
    if held:
        yield held, 0


def _level(block: re.Match[str]) -> int | None:
    raw = block[0]
    if block["skipped"] or not any(map(str.isalnum, raw)):
        return None
    if hashes := _HEADING.match(raw):
        return len(hashes[1])
    if block["title"]:
        return 1 if "=" in block["underline"] else 2
    if _BOLD.fullmatch(raw) or (not _BULLET.match(raw) and is_ours(raw)):
        return _LOWEST_LEVEL
    return 0


def _continues(held: str, raw: str) -> bool:
    if _BULLET.match(raw):
        return False
    if _BULLET.match(held) and _indent(raw) > _indent(held):
        return True
    last = held.rstrip().splitlines()[-1]
    is_open = last[-1] not in ".!?" and not MARK.search(last)
    return is_open and len(last) >= _SHORTEST_WRAPPED and raw.lstrip()[0].islower()


def _indent(raw: str) -> int:
    return len(raw) - len(raw.lstrip())
