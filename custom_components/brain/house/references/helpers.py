"""Walks scenes, groups, template entities and other helpers, from YAML or a config entry."""

from collections.abc import Mapping
from typing import Any

from ..files.nodes import as_dict, as_list
from . import steps
from .collector import Collector
from .model import Kind
from .templates import define, evaluate
from .values import Literal, Scope, elements

_ENTITY_FIELDS = frozenset(
    {
        "source",
        "heater",
        "humidifier",
        "zone",
        "ignored_zones",
        "device_trackers",
        "children",
        "lights",
    }
)
_ENTITY_SUFFIXES = ("entity", "entities", "entity_id", "entity_ids", "_sensor")
_NOT_REFERENCES = frozenset({"unique_id", "default_entity_id", "variables", "device_id"})


def members(found: Collector, config: Any) -> None:
    """Walk a scene or a group. A group may be nothing but its list."""
    if isinstance(config, Mapping):
        evaluate(found, config.get("metadata"), {})
        config = config.get("entities")
    listed(found, config)


def template_entity(found: Collector, config: Mapping[str, Any], scope: Scope) -> None:
    """Walk a template entity. Each domain has its own fields for actions, known by their shape."""
    define(found, config.get("variables"), scope)
    for key, item in config.items():
        if key in _NOT_REFERENCES:
            continue
        if key in ("conditions", "condition") and not isinstance(item, str):
            steps.conditions(found, item, scope)
        elif key != "attributes" and any(
            as_dict(s).keys() & steps.STEP_KEYS for s in as_list(item)
        ):
            steps.sequence(found, item, dict(scope))
        else:
            evaluate(found, item, scope)


def helper(found: Collector, config: Any) -> None:
    """Walk a helper that computes from other entities, or anything else with such fields."""
    for block in as_list(config):
        for key, item in block.items() if isinstance(block, Mapping) else ():
            if key in _NOT_REFERENCES:
                continue
            if key == "commands":
                steps.sequence(found, list(as_dict(item).values()), {})
            elif key == "turn_off":
                steps.sequence(found, item, {})
            elif key in ("notifiers", "services"):
                _notifiers(found, item)
            elif key in _ENTITY_FIELDS or key.startswith("stat_") or key.endswith(_ENTITY_SUFFIXES):
                found.need(Kind.ENTITY, evaluate(found, item, {}))
            elif any(isinstance(inner, dict) for inner in as_list(item)):
                helper(found, item)
            else:
                evaluate(found, item, {})


def listed(found: Collector, config: Any) -> None:
    """Walk a list of entity ids, or a mapping with them as its keys."""
    found.need(Kind.ENTITY, elements(evaluate(found, config, {})))


def intent_script(found: Collector, config: Any) -> None:
    """Walk the answer to one intent."""
    steps.sequence(found, as_dict(config).get("action"), {})
    evaluate(found, [as_dict(config).get(key) for key in ("speech", "card", "reprompt")], {})


def unknown(found: Collector, config: Any) -> None:
    """Walk configuration whose meaning we do not know: its templates, and what looks like an id."""
    evaluate(found, config, {})


def _notifiers(found: Collector, config: Any) -> None:
    for item in as_list(config):
        name = item.get("action", item.get("service")) if isinstance(item, dict) else item
        if isinstance(name, str):
            found.need(Kind.ACTION, (Literal(f"notify.{name.removeprefix('notify.')}", name),))
