"""Walks a dashboard. Cards are free-form, so fields are known by the names that cards share."""

import re
from typing import Any

from ..files.nodes import as_dict, as_list
from . import fields
from .collector import DOTTED_ID, Collector
from .model import Kind
from .templates import evaluate
from .values import Value, elements

_ENTITY_FIELDS = frozenset({"camera_image", "badges", "entity_id", "entity_ids"})
_ENTITY_SUFFIXES = ("entity", "entities")
# Custom cards put these where an id goes, and fill them in themselves.
_ID = re.compile(rf"(?!(?:this|config|entity|variables|vars|item)\.){DOTTED_ID.pattern}")
_OTHER_LANGUAGE = re.compile(r"\[\[[^\]'\"]*\]\]|\[\[\[|\$\{")


def dashboard(found: Collector, config: Any) -> None:
    """Walk a dashboard, or any part of one."""
    for card in as_list(config):
        if not isinstance(card, dict):
            _read(found, card)
            continue
        with found.disabled(card.get("disabled") is True):
            _action(found, card)
            for key, item in card.items():
                _field(found, card, str(key), item)


def _field(found: Collector, card: dict[str, Any], key: str, item: Any) -> None:
    if key in ("type", "perform_action", "service", "target"):
        return
    if key == "views":
        for number, view in enumerate(as_list(item), 1):
            with found.within(str(as_dict(view).get("title") or f"#{number}")):
                dashboard(found, view)
    elif key == "filter":
        _filter(found, item)
    elif key == "area" and card.get("type") == "area":
        found.need(Kind.AREA, _read(found, item))
    elif key in _ENTITY_FIELDS or key.endswith(_ENTITY_SUFFIXES):
        for row in as_list(item):
            if isinstance(row, str):
                found.need(Kind.ENTITY, _read(found, row), shape=_ID)
            else:
                dashboard(found, row)
    else:
        dashboard(found, item)


def _action(found: Collector, card: dict[str, Any]) -> None:
    if isinstance(name := card.get("perform_action", card.get("service")), str):
        found.need(Kind.ACTION, _read(found, name))
    if isinstance(aim := card.get("target"), dict):
        for name, kind in fields.TARGET_FIELDS.items():
            for item in as_list(aim.get(name)):
                found.need(kind, _read(found, item), shape=_ID if kind is Kind.ENTITY else None)


def _filter(found: Collector, config: Any) -> None:
    """Read only a filter's templates: its ids are patterns that need not match anything."""
    if isinstance(config, dict | list):
        for item in config.values() if isinstance(config, dict) else config:
            _filter(found, item)
    else:
        _read(found, config)


def _read(found: Collector, item: Any) -> Value:
    if isinstance(item, list):
        dashboard(found, item)
    if not isinstance(item, str) or _OTHER_LANGUAGE.search(item):
        return ()
    return elements(evaluate(found, item, {}))
