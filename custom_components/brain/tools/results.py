"""Turns a tool's result into masked JSON of bounded size."""

from collections.abc import Mapping, Set as AbstractSet
from dataclasses import dataclass, field, fields, is_dataclass
from datetime import date, datetime, time
from enum import Enum
from typing import Any

from homeassistant.helpers.template import Template
from homeassistant.util import dt as dt_util

from ..base.notation import compact_json
from ..base.redaction import Redactor
from .hiding import without
from .registry import Rows

MAX_CHARACTERS = 16_000
_ENVELOPE = 200
_ABOUT = 5_000
_LONGEST_ERROR = 8_000


@dataclass(frozen=True, slots=True)
class Draft:
    """A result as JSON data, with nothing masked or cut yet."""

    body: Any
    name: str | None = None
    """What its rows are called, if it comes in pages."""
    rows: list[Any] = field(default_factory=list)
    offset: int = 0
    total: int = 0


def draft(result: object, offset: int) -> Draft:
    """Describe the result, or as many of its rows as a page may hold."""
    if not isinstance(result, Rows):
        return Draft(plain(result))
    rows = [plain(result.describe(item)) for item in result.items[offset : offset + result.limit]]
    return Draft(plain(result.about), result.name, rows, offset, len(result.items))


def render(result: Draft, hidden: AbstractSet[str], redactor: Redactor) -> str:
    """Return the text for the model. Masking comes first: a cut could split a secret."""

    def shown(data: Any, room: int) -> Any:
        return _fitted(redactor.data(without(data, hidden) if hidden else data), room)

    if result.name is None:
        return compact_json(shown(result.body, MAX_CHARACTERS))
    body = shown(result.body, _ABOUT)
    page: list[Any] = []
    room = whole = MAX_CHARACTERS - _ENVELOPE - len(compact_json(body))
    for item in result.rows:
        row = shown(item, whole - 1)
        room -= len(compact_json(row)) + 1
        if room < 0:
            break
        page.append(row)
    body |= {result.name: page, "total": result.total}
    if (following := result.offset + len(page)) < result.total:
        body["next_offset"] = following
    return compact_json(body)


def error_text(message: str, redactor: Redactor) -> str:
    """Return a failure's message, masked and then cut."""
    return str(_shortened(redactor.data(message), _LONGEST_ERROR))


def fits(data: Any) -> bool:
    """Tell whether JSON data would be shown whole, with a few words beside it."""
    return len(compact_json(data)) <= MAX_CHARACTERS - 3 * _ENVELOPE


def plain(value: object) -> Any:
    """Return JSON data. An object is opened up, so that masking can go by its keys."""
    match value:
        case Enum():
            return plain(value.value)
        case None | str() | int() | float():
            return value
        case Mapping():
            return {str(key): plain(item) for key, item in value.items()}
        case list() | tuple():
            return [plain(item) for item in value]
        case set() | frozenset():
            return sorted((plain(item) for item in value), key=str)
    return _opened(value)


def _opened(value: object) -> Any:
    match value:
        case datetime() if value.tzinfo:
            return dt_util.as_local(value).isoformat(timespec="seconds")
        case date() | time():
            return value.isoformat()
        case Template():
            return value.template
    if callable(as_dict := getattr(value, "as_dict", None)):
        return plain(as_dict())
    if is_dataclass(value):
        return {one.name: plain(getattr(value, one.name)) for one in fields(value) if one.repr}
    return str(value)


def _fitted(data: Any, room: int) -> Any:
    """Shorten the longest strings and lists, saying so, until the data fits."""
    fitted, keep = data, room
    while len(compact_json(fitted)) > room:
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
