"""Makes an edit to a file that someone else has changed since. It blocks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...base.errors import InvalidRequestError
from ...base.step import ConflictError
from ..merge import OverlapError, merge_lines
from ..splice.document import Document, Shape
from .loading import UNREADABLE, Place, load
from .parts import Difference, domain_at, in_package


def merge(
    file: str, places: Sequence[Place], before: str | None, after: str | None, current: str | None
) -> str | None:
    """Return the merged text. It counts only if it changes just what the edit changed."""
    if current in (before, after):
        return after
    if before is None or after is None or current is None:
        raise ConflictError(file)
    where = file
    try:
        merged = [merge_lines(before, after, current)]
    except OverlapError as overlap:
        merged, where = [], f"{file} ({overlap})"
    if merged and not places:
        return merged[0]
    with suppress(*UNREADABLE):
        ours, now = Difference.between(load(before), load(after), places), load(current)
        for text in (*merged, *_by_entry(file, places, ours, after, current)):
            with suppress(*UNREADABLE):
                loaded = load(text)
                is_same = Difference.between(now, loaded, places).meaning == ours.meaning
                if is_same and len(loaded.repeated) <= len(now.repeated):
                    return text
    raise ConflictError(where)


def _by_entry(
    file: str, places: Sequence[Place], ours: Difference, after: str, current: str
) -> Iterator[str]:
    """Splice our entries in one by one, since Home Assistant's editor rewrites every line."""
    keys = dict.fromkeys(entry.key for entry in (*ours.old, *ours.new))
    if len(places) != 1 or len(in_package(places[0])) != 1 or not keys or None in keys:
        return
    shape = Shape.LIST if domain_at(places[0]) in ("automation", "scene") else Shape.MAPPING
    edited, text = Document(file, (), shape, after), current
    with suppress(InvalidRequestError):
        for key in map(str, keys):
            lines = edited.lines_of(key) if edited.find(key) else None
            text = Document(file, (), shape, text).with_entry(key, lines) or ""
        yield text
