"""Turns a tool's result into masked JSON of bounded size."""

import json
from typing import Any

from ..base.redaction import Redactor
from .registry import Rows

MAX_CHARACTERS = 16_000
_ENVELOPE = 200


def render(result: object, redactor: Redactor, offset: int) -> str:
    """Return the text for the model. Masking comes first: a cut could split a secret."""
    if not isinstance(result, Rows):
        return _dump(_fitted(redactor.data(result), MAX_CHARACTERS))
    page: list[Any] = []
    room = MAX_CHARACTERS - _ENVELOPE
    for item in result.items[offset : offset + result.limit]:
        row = _fitted(redactor.data(result.describe(item)), MAX_CHARACTERS - _ENVELOPE - 1)
        room -= len(_dump(row)) + 1
        if room < 0:
            break
        page.append(row)
    body: dict[str, Any] = {result.name: page, "total": len(result.items)}
    if (following := offset + len(page)) < len(result.items):
        body["next_offset"] = following
    return _dump(body)


def _dump(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _fitted(data: Any, room: int) -> Any:
    """Shorten the longest strings and lists, saying so, until the data fits."""
    fitted, keep = data, room
    while len(_dump(fitted)) > room:
        keep //= 2
        fitted = _shortened(data, keep)
    return fitted


def _shortened(data: Any, keep: int) -> Any:
    if isinstance(data, str) and len(data) > (length := max(keep, 255)):
        return f"{data[:length]}… ({len(data) - length} more characters)"
    if isinstance(data, list):
        rest = [f"… ({len(data) - keep} more)"] if len(data) > keep else []
        return [_shortened(item, keep) for item in data[:keep]] + rest
    if isinstance(data, dict):
        more = {"…": f"{len(data) - keep} more"} if len(data) > keep else {}
        return {key: _shortened(item, keep) for key, item in list(data.items())[:keep]} | more
    return data
