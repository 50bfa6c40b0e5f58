"""Measures nested data from outside, before anything walks it by recursion."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from . import limits
from .errors import InvalidRequestError

_NESTING = (dict, list, tuple, set, frozenset, Mapping)
_FIELD_LEVELS = 2
"""A request's own fields, and those of an action that it calls."""


def check_request(data: object) -> None:
    """Raise if what came through a door is too deep or too large. Data that holds itself is."""
    values = characters = 0
    for depth, level in enumerate(_levels(data), start=1):
        if depth > limits.REQUEST_DEPTH:
            raise InvalidRequestError("request_too_deep", limit=limits.REQUEST_DEPTH)
        if (values := values + sum(map(len, level))) > limits.REQUEST_VALUES:
            raise InvalidRequestError("request_too_many", limit=limits.REQUEST_VALUES)
        for one in level:
            parts = (*one, *one.values()) if isinstance(one, Mapping) else one
            characters += sum(len(part) for part in parts if isinstance(part, str | bytes))
        if characters > limits.REQUEST_TEXT:
            raise InvalidRequestError("request_too_long", limit=limits.REQUEST_TEXT)
        ids = list(_ids(level)) if depth <= _FIELD_LEVELS else []
        if len(ids) > limits.IDS:
            raise InvalidRequestError("request_too_many_ids", limit=limits.IDS)
        if any(len(one) > limits.ID for one in ids):
            raise InvalidRequestError("request_id_too_long", limit=limits.ID)


def is_deeper(data: object, levels: int) -> bool:
    """Tell whether JSON data has more than this many levels of lists and mappings."""
    return any(depth > levels for depth, _ in enumerate(_levels(data), start=1))


def empty_below(data: object, levels: int) -> None:
    """Empty the lists and mappings of JSON data that lie below this many levels."""
    for depth, level in enumerate(_levels(data), start=1):
        if depth > levels:
            for one in level:
                if isinstance(one, dict | list):
                    one.clear()


def _ids(level: list[Collection[Any]]) -> Iterator[str]:
    for fields in level:
        for name, value in fields.items() if isinstance(fields, Mapping) else ():
            if isinstance(name, str) and name.rpartition("_")[2] in ("id", "ids"):
                values = value if isinstance(value, list) else [value]
                yield from (one for one in values if isinstance(one, str))


def _levels(data: object) -> Iterator[list[Collection[Any]]]:
    """Yield the collections of each level. The next is gathered only when it is asked for."""
    level: list[Collection[Any]] = [data] if isinstance(data, _NESTING) else []
    while level:
        yield level
        level = [
            item
            for one in level
            for item in (one.values() if isinstance(one, Mapping) else one)
            if not isinstance(item, str) and isinstance(item, _NESTING)
        ]
