"""Which fields of a target, an action's data or a selector hold ids."""

import re
from typing import Any

from ..files.nodes import as_dict
from .collector import REGISTRY_ID, Collector, Sink
from .model import Kind
from .values import Items, Literal, Table, Value, elements, leaves, member, members, only_text, rows

TARGET_FIELDS = {f"{kind}_id": kind for kind in Kind if kind is not Kind.ACTION}

_ENTITY_FIELDS = frozenset(
    {"entity", "entities", "entity_id", "entity_ids", "add_entities", "snapshot_entities"}
    | {"group_members", "media_player", "source_player", "master", "slaves"}
    | {"agent_id", "statistic_ids"}
)
_CREATES = {
    "scene.create": ("scene", "scene_id"),
    "group.set": ("group", "object_id"),
    "device_tracker.see": ("device_tracker", "dev_id"),
}
# Their data goes to code of the user's own, which may create the entity or mean another system's.
_FREE_FORM_DOMAINS = frozenset({"python_script", "pyscript", "rest_command", "shell_command"})
_ABOUT_GONE_ENTITIES = frozenset({"recorder.purge_entities"})
_MAX_DEPTH = 4
_SLUG = re.compile(r"(?!\d+$)[a-z0-9_]+")


def holds_entities(field: str, *, top: bool) -> bool:
    """Tell whether a field of an action's data, at its top or deeper, holds entity ids."""
    return field.endswith("entity_id") or (top and field in _ENTITY_FIELDS)


def target(found: Collector, value: Value) -> None:
    """Note the ids of a `target`."""
    fields = members(value)
    for part in (fields, members(fields["exclude"])) if "exclude" in fields else (fields,):
        for name, kind in TARGET_FIELDS.items():
            if name in part:
                found.need(kind, part[name])


def call(found: Collector, action: str | None, aim: Value, data: Value) -> None:
    """Note the ids in a call of an action. `action` is None where a template names it."""
    if action in _ABOUT_GONE_ENTITIES:
        return
    target(found, aim)
    if not data:
        return
    domain, _, name = (action or "").partition(".")
    if domain in _FREE_FORM_DOMAINS:
        for made in leaves(member(data, "entity_id")) if "set_state" in name else ():
            if isinstance(made, Literal):
                found.made.add(made.text.lower())
        return
    # What a script makes of a field with any other name is for that script to say.
    _entities(found, data, _MAX_DEPTH - (domain == "script"))
    _others(found, members(data))
    if action in _CREATES:
        made_domain, field = _CREATES[action]
        found.make(made_domain, member(data, field))
    elif action in ("script.turn_on", "script.toggle"):
        for script in leaves(member((*aim, *data), "entity_id")):
            if isinstance(script, Literal):
                _hand_over(found, script.text.partition(".")[2], member(data, "variables"))
    elif domain == "script":
        _hand_over(found, name, data)


def selector_sink(selector: Any) -> Sink | None:
    """Return what notes the ids in a value picked with this selector, if it picks ids."""
    name = next(iter(as_dict(selector)), None)
    if kind := TARGET_FIELDS.get(f"{name}_id"):
        return lambda found, value: found.need(kind, value)
    return target if name == "target" else None


def _others(found: Collector, data: dict[str | None, Value]) -> None:
    # Some integrations have device and area ids of their own, under the same field names.
    for field, kind in TARGET_FIELDS.items():
        if field in data and kind is not Kind.ENTITY:
            found.need(kind, data[field], shape=REGISTRY_ID if kind is Kind.DEVICE else _SLUG)


def _entities(found: Collector, data: Value, depth: int) -> None:
    for key, value in rows(data):
        name = only_text(key) or ""
        if holds_entities(name, top=depth == _MAX_DEPTH):
            # `scene.apply` has its entities as the keys of a mapping.
            found.need(Kind.ENTITY, elements(value))
        elif depth and (nested := [one for one in value if isinstance(one, (Items, Table))]):
            listed = tuple(option for option in nested if isinstance(option, Items))
            _entities(found, (*nested, *elements(listed)), depth - 1)


def _hand_over(found: Collector, script: str, variables: Value) -> None:
    for key, value in rows(variables):
        if name := only_text(key):
            found.hand_over(script.lower(), name, value)
