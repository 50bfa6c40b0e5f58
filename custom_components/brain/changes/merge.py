"""Three-way merges: our change, done to something that someone else has changed since."""

from collections.abc import Iterator
from difflib import SequenceMatcher, unified_diff
import re
from typing import Any

from ..base.redaction import MASK

_CREDENTIAL = re.compile(
    r"((?:pass\w*|token|secret|key|authorization)[\"']?: +)(?!!secret)\S.*", re.IGNORECASE
)
_ABSENT = object()


class OverlapError(Exception):
    """Both changed the same part. The argument says which."""


def merge_data(before: Any, after: Any, current: Any, path: str = "") -> Any:
    """Return `current` with the difference between `before` and `after` made to it."""
    if current in (before, after):
        return after
    if before == after:
        return current
    sides = (before, after, current)
    if all(isinstance(side, dict) for side in sides):
        merged = {
            key: merge_data(
                before.get(key, _ABSENT),
                after.get(key, _ABSENT),
                current.get(key, _ABSENT),
                f"{path}/{key}",
            )
            for key in (*current, *after, *before)
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(side, list) for side in sides) and len({len(side) for side in sides}) == 1:
        rows = enumerate(zip(*sides, strict=True))
        return [merge_data(*row, f"{path}/{index}") for index, row in rows]
    raise OverlapError(path.lstrip("/"))


def merge_members(before: list[Any], after: list[Any], current: list[Any]) -> list[Any]:
    """Return `current` with the members added and removed that `after` adds and removes."""
    if current == before:
        return after
    kept = [member for member in current if member in after or member not in before]
    return kept + [member for member in after if member not in before and member not in kept]


def merge_lines(before: str, after: str, current: str) -> str:
    """Return `current` with the lines changed that differ between `before` and `after`."""
    base = before.splitlines(keepends=True)
    hunks = sorted({*_hunks(base, after), *_hunks(base, current)})
    merged: list[str] = []
    position, last_start = 0, -1
    for start, end, lines in hunks:
        if start < position or start == last_start:
            raise OverlapError(f"line {start + 1}")
        merged += [*base[position:start], *lines]
        position, last_start = end, start
    return "".join([*merged, *base[position:]])


def _hunks(base: list[str], text: str) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    lines = text.splitlines(keepends=True)
    for tag, start, end, first, last in SequenceMatcher(None, base, lines).get_opcodes():
        if tag != "equal":
            yield start, end, tuple(lines[first:last])


def text_diff(name: str, before: str | None, after: str | None) -> str:
    """Return a unified diff. None is a thing that does not exist.

    A password in a line that only stands nearby is masked. What changes is always shown.
    """
    lines = unified_diff(
        (before or "").splitlines(),
        (after or "").splitlines(),
        "/dev/null" if before is None else name,
        "/dev/null" if after is None else name,
        lineterm="",
    )
    return "".join(
        _CREDENTIAL.sub(rf"\1{MASK}", line) + "\n" if line[0] == " " else f"{line}\n"
        for line in lines
    )
