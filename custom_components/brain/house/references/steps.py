"""Walks triggers, conditions and actions by their meaning, in the old syntax and the new."""

from collections.abc import Iterator, Mapping
import re
from typing import Any

from homeassistant.helpers.config_validation import INPUT_ENTITY_ID
from homeassistant.helpers.template import is_template_string

from ..files.nodes import as_dict, as_list
from . import fields
from .calls import call_from
from .collector import DOTTED_ID, REGISTRY_ID, Collector
from .model import FIRE_EVENT, Call, Kind
from .templates import define, evaluate
from .values import UNKNOWN, Built, Literal, Scope, Table, Value, elements, member, merge

_LABELS = frozenset({"alias", "description", "note", "id", "metadata", "enabled"})
_TYPE_NAMES = frozenset({"trigger", "platform", "event", "event_type", "attribute"})
_MAY_BE_ENTITY = frozenset({"entity", "zone", "above", "below", "after", "before", "weekday"})
_IDS = ("entity_id", "device_id")
_ACTION_KEYS = ("action", "service", "service_template")
_LOGIC = ("and", "or", "not", "conditions", "condition")
_OFF = re.compile(r"false|no|off|disable|0|\{\{\s*false\s*\}\}", re.IGNORECASE)

STEP_KEYS = frozenset(
    {*_ACTION_KEYS, *_LOGIC, "choose", "if", "repeat", "parallel", "sequence", "scene", "delay"}
    | {"event", "variables", "wait_template", "wait_for_trigger", "device_id", "stop"}
)


def automation(found: Collector, config: Mapping[str, Any], scope: Scope) -> None:
    """Walk an automation, or anything else with triggers, conditions and actions."""
    define(found, config.get("trigger_variables"), scope)
    triggers(found, config.get("triggers", config.get("trigger")), scope)
    define(found, config.get("variables"), scope)
    conditions(found, config.get("conditions", config.get("condition")), scope)
    sequence(found, config.get("actions", config.get("action")), scope)


def script(found: Collector, config: Mapping[str, Any], scope: Scope) -> None:
    """Walk a script. A field's default only fills in a form, so it is no more than a mention."""
    for name, field in as_dict(config.get("fields")).items():
        evaluate(found, as_dict(field).get("default"), scope)
        if sink := fields.selector_sink(as_dict(field).get("selector")):
            found.parameters[name] = sink
    define(found, config.get("variables"), scope)
    sequence(found, config.get("sequence"), scope)


def triggers(found: Collector, config: Any, scope: Scope) -> None:
    """Walk a list of triggers."""
    branches = [dict(scope)]
    for trigger, inside in _enabled(found, config, scope):
        branches.append(own := dict(inside))
        if "triggers" in trigger:
            triggers(found, trigger["triggers"], own)
        define(found, trigger.get("variables"), own)
        _fields(found, trigger, own, skip=("triggers", "variables"))
    merge(scope, branches)


def conditions(found: Collector, config: Any, scope: Scope) -> None:
    """Walk a list of conditions."""
    for condition, inside in _enabled(found, config, scope):
        _condition(found, condition, inside)


def sequence(found: Collector, config: Any, scope: Scope) -> None:
    """Walk a list of actions."""
    for step, inside in _enabled(found, config, scope):
        if not step.keys().isdisjoint(_ACTION_KEYS):
            _call(found, step, inside)
        elif "choose" in step or "if" in step:
            _choice(found, step, inside)
        elif "repeat" in step:
            _repeat(found, as_dict(step["repeat"]), inside)
        elif "parallel" in step or "sequence" in step:
            sequence(found, step.get("parallel", step.get("sequence")), inside)
        elif "variables" in step:
            define(found, step["variables"], inside)
        elif "scene" in step:
            found.need(Kind.ENTITY, evaluate(found, step["scene"], inside))
            found.call(call_from("scene.turn_on", {"entity_id": step["scene"]}))
        elif "event" in step:
            evaluate(found, [step.get("event_data"), step.get("event_data_template")], inside)
            found.call(Call(FIRE_EVENT))
        elif "wait_for_trigger" in step:
            triggers(found, step["wait_for_trigger"], inside)
            evaluate(found, step.get("timeout"), inside)
        else:
            _condition(found, step, inside)
            if "device_id" in step and "condition" not in step:
                _device_action(found, step)


def _device_action(found: Collector, step: dict[str, Any]) -> None:
    """With an entity, the action reaches only that one, not all that its device has."""
    aim = {key: item for key, item in step.items() if key != "device_id" or "entity_id" not in step}
    domain = step.get("domain")
    found.call(call_from(f"{domain}.*" if isinstance(domain, str) else None, aim))


def _enabled(found: Collector, config: Any, scope: Scope) -> Iterator[tuple[dict[str, Any], Scope]]:
    """Yield each step with its scope, with the collector switched off during a disabled one."""
    for step in as_list(config):
        if isinstance(step, list):
            yield from _enabled(found, step, scope)
        elif not isinstance(step, dict):
            evaluate(found, step, scope)
        elif "enabled" in step and _is_off(found, step["enabled"], scope):
            with found.disabled(True):
                yield step, dict(scope)
        else:
            yield step, scope


def _is_off(found: Collector, enabled: Any, scope: Scope) -> bool:
    evaluate(found, enabled, scope)
    return _OFF.fullmatch(str(enabled).strip()) is not None


def _condition(found: Collector, condition: dict[str, Any], scope: Scope) -> None:
    for key in _LOGIC:
        nested = condition.get(key)
        if nested and (not isinstance(nested, str) or is_template_string(nested)):
            conditions(found, nested, scope)
    _fields(found, condition, scope, skip=_LOGIC)


def _fields(found: Collector, config: dict[str, Any], scope: Scope, skip: tuple[str, ...]) -> None:
    """Note the ids among the fields of a trigger, a condition or a device action."""
    for key, item in config.items():
        if key in skip or key in _LABELS or key in _TYPE_NAMES:
            continue
        if isinstance(item, str) and not ("." in item or "{" in item or key in _IDS):
            continue
        if key == "entity" and config.get("active_choice", key) != key:
            continue
        if key in ("options", "threshold", "value", "value_min", "value_max", "at"):
            _nested(found, key, item, scope)
        else:
            _field(found, key, evaluate(found, item, scope))


def _nested(found: Collector, key: str, config: Any, scope: Scope) -> None:
    for item in as_list(config):
        if isinstance(item, dict):
            _fields(found, item, scope, skip=())
        elif (value := evaluate(found, item, scope)) and key != "value":
            found.need(Kind.ENTITY, value, shape=DOTTED_ID)


def _field(found: Collector, key: str, value: Value) -> None:
    if key in _IDS:
        found.need(fields.TARGET_FIELDS[key], value)
    elif key in _MAY_BE_ENTITY:
        found.need(Kind.ENTITY, value, shape=DOTTED_ID)
    elif key == "state":
        found.need(Kind.ENTITY, value, shape=INPUT_ENTITY_ID)
    elif key == "target":
        fields.target(found, value)
    elif key == "event_data":
        for holder in (value, member(value, "service_data")):
            found.need(Kind.ENTITY, member(holder, "entity_id"), shape=DOTTED_ID)
        found.need(Kind.DEVICE, member(value, "device_id"), shape=REGISTRY_ID)


def _call(found: Collector, step: dict[str, Any], scope: Scope) -> None:
    name = step.get("action", step.get("service", step.get("service_template")))
    value = evaluate(found, name, scope)
    action = None
    if isinstance(name, str) and not is_template_string(name):
        action = name.strip().lower()
        found.need(Kind.ACTION, value)
    else:
        found.mention(value, Kind.ACTION)
        found.need(Kind.ACTION, tuple(option for option in value if isinstance(option, Built)))
    aim = evaluate(found, step.get("target"), scope)
    own = {"entity_id": step["entity_id"]} if "entity_id" in step else None
    aim += evaluate(found, own, scope)
    data, old_data = step.get("data"), step.get("data_template")
    fields.call(found, action, aim, evaluate(found, data, scope) + evaluate(found, old_data, scope))
    found.call(call_from(action, own, step.get("target"), data, old_data))
    if isinstance(response := step.get("response_variable"), str):
        scope[response] = UNKNOWN


def _choice(found: Collector, step: dict[str, Any], scope: Scope) -> None:
    options = [as_dict(option) for option in as_list(step.get("choose"))]
    branches = [(option.get("conditions"), option.get("sequence")) for option in options]
    if "if" in step:
        branches.append((step["if"], step.get("then")))
    branches.append((None, step.get("default", step.get("else"))))
    scopes = [dict(scope) for _ in branches]
    for (test, actions), inside in zip(branches, scopes, strict=True):
        conditions(found, test, inside)
        sequence(found, actions, inside)
    merge(scope, scopes)


def _repeat(found: Collector, repeat: dict[str, Any], scope: Scope) -> None:
    evaluate(found, repeat.get("count"), scope)
    item = elements(evaluate(found, repeat.get("for_each"), scope))
    outer = scope.get("repeat", UNKNOWN)
    scope["repeat"] = (Table((((Literal("item", ""),), item),)),)
    conditions(found, repeat.get("while"), scope)
    sequence(found, repeat.get("sequence"), scope)
    conditions(found, repeat.get("until"), scope)
    scope["repeat"] = outer
