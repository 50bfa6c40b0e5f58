"""What a step would call and aim at, erring towards saying that it cannot be known."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.helpers.template import is_template_string

from ..files.nodes import MAPPINGS, Tagged, as_list
from .collector import ids_in
from .fields import TARGET_FIELDS, holds_entities
from .model import Call, Kind

_PROSE = frozenset({"message", "title"})


def call_from(action: str | None, *holders: Any) -> Call:
    """Return the call of an action whose target and data are in these mappings."""
    targets: list[tuple[Kind, str]] = []
    words: set[str] = set()
    open_target = False
    for holder in holders:
        if holder is None:
            continue
        if not isinstance(holder, MAPPINGS):
            open_target = True
            continue
        for kind, value in _id_fields(holder, top=True):
            for item in _items(value):
                if _is_open(item):
                    open_target = True
                elif isinstance(item, str):
                    targets += [(kind, one) for one in _ids(kind, item)]
        for key, item in holder.items():
            if key not in _PROSE:
                _add_words(key, words)
                _add_words(item, words)
    return Call(action, tuple(dict.fromkeys(targets)), frozenset(words), open_target)


def _id_fields(block: Mapping[Any, Any], *, top: bool) -> list[tuple[Kind, Any]]:
    fields: list[tuple[Kind, Any]] = []
    for key, value in block.items():
        if top and key in TARGET_FIELDS:
            fields.append((TARGET_FIELDS[key], value))
        elif top and _is_open(key):
            fields.append((Kind.ENTITY, key))
        elif holds_entities(str(key), top=top):
            fields.append((Kind.ENTITY, value))
        elif key != "exclude" and not isinstance(value, str):
            for inner in as_list(value):
                fields += _id_fields(inner, top=False) if isinstance(inner, MAPPINGS) else ()
    return fields


def _items(value: Any) -> Iterable[Any]:
    if isinstance(value, str):
        return (value,)
    return value if isinstance(value, MAPPINGS) else as_list(value)


def _ids(kind: Kind, text: str) -> list[str]:
    return ["all"] if kind is Kind.ENTITY and text.strip().lower() == "all" else ids_in(kind, text)


def _is_open(value: Any) -> bool:
    return isinstance(value, Tagged) or (isinstance(value, str) and is_template_string(value))


def _add_words(data: Any, words: set[str]) -> None:
    if isinstance(data, str):
        words.add(str(data))
    elif isinstance(data, (list, tuple, set)):
        for item in data:
            _add_words(item, words)
    elif isinstance(data, MAPPINGS):
        _add_words([*data, *data.values()], words)
