"""Makes an automation fit for the engine, and notes what that loses. All of it blocks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
import re
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED, Platform
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import is_template_string
from jinja2 import nodes
import voluptuous as vol

from ..files.nodes import as_dict, as_list, parts_of
from ..references.jinja import parse_template
from .model import Gap, GapKind

_CLASSIC_TRIGGERS = frozenset(
    {"event", "numeric_state", "state", "sun", "template", "time", "time_pattern", "zone"}
)
_CLASSIC_CONDITIONS = frozenset(
    {"and", "not", "numeric_state", "or", "state", "sun", "template", "time", "trigger", "zone"}
)
_BY_STATE = frozenset(
    {"air_quality", "alarm_control_panel", "assist_satellite", "battery", "button", "climate"}
    | {"counter", "cover", "door", "doorbell", "event", "fan", "garage_door", "gate", "humidifier"}
    | {"humidity", "illuminance", "lawn_mower", "light", "lock", "media_player", "moisture", "moon"}
    | {"motion", "occupancy", "power", "remote", "scene", "schedule", "select", "siren", "sun"}
    | {"switch", "temperature", "text", "timer", "update", "vacuum", "valve", "vibration"}
    | {"water_heater", "window", "zone"}
)
"""Integrations whose named triggers and conditions need only states and the clock."""
_ONLY_CONDITIONS_BY_STATE = frozenset({"calendar", "todo"})
_ENTITY_DOMAINS = frozenset(one.value for one in Platform)
_NOT_KNOWABLE = frozenset(
    {"random", "shuffle", "integration_entities", "config_entry_attr", "issue", "issues"}
    | {"last_reported", "state_translated", "state_attr_translated"}
)
"""What a template gets from chance, from a running integration, or from what is not recorded."""
_CORES_OWN = re.compile(
    r"\*|state_changed|homeassistant_\w+|\w+_registry_updated|core_config_updated"
)
"""Events that the engine's own core would act on, or that are not in the table of events."""
_LAST_TRIGGERED = "last_triggered"
_NEVER = {"trigger": "event", "event_type": "brain_replay_never"}
_ALWAYS = {"condition": "template", "value_template": "{{ true }}"}
_KEPT = ("id", "alias", "enabled")
_LISTS = {
    **dict.fromkeys(("triggers", "wait_for_trigger"), "trigger"),
    **dict.fromkeys(("conditions", "if", "while", "until", "and", "or", "not"), "step"),
    **dict.fromkeys(("actions", "sequence", "then", "else", "default", "parallel"), "step"),
    **dict.fromkeys(("choose", "repeat"), "step"),
}


class Adapted:
    """The configuration that the engine gets. Every index in it is as in the original."""

    def __init__(self, config: Mapping[str, Any], macros: Mapping[str, str]) -> None:
        self.gaps: set[Gap] = set()
        self.event_types: set[str] = set()
        self.listened_to: set[str] = set()
        """Entities whose `state_changed` events an event trigger waits for."""
        self.longest_wait = timedelta()
        """The longest `for` of a trigger or a condition."""
        self._macros = dict(macros)
        renamed = {"trigger": "triggers", "condition": "conditions", "action": "actions"}
        whole = {renamed.get(key, key): value for key, value in _plain(config).items()}
        whole.pop("use_blueprint", None)
        self.config = self._nested(whole) | {"trace": {"stored_traces": 0}}
        self.config["id"] = str(whole.get("id") or "brain_replay")
        for part in parts_of(whole):
            with suppress(vol.Invalid):
                wait = cv.time_period(as_dict(part).get("for", 0))
                self.longest_wait = max(self.longest_wait, wait)
        for template in _templates(whole):
            self._scan(template)

    def _nested(self, config: dict[str, Any]) -> dict[str, Any]:
        return {
            key: self._each(_LISTS[key], value) if key in _LISTS else value
            for key, value in config.items()
        }

    def _each(self, kind: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self._each(kind, item) for item in value]
        if not isinstance(value, dict):
            return value
        return self._trigger(value) if kind == "trigger" else self._step(value)

    def _trigger(self, trigger: dict[str, Any]) -> dict[str, Any]:
        if "triggers" in trigger:
            return self._nested(trigger)
        kind = str(trigger.get("trigger", trigger.get("platform")))
        if not _is_known(kind, trigger, _CLASSIC_TRIGGERS, _BY_STATE):
            return self._stand_in(GapKind.TRIGGER, kind, trigger, _NEVER)
        if kind == "event":
            return trigger | {"event_type": list(self._fed(trigger)) or _NEVER["event_type"]}
        return trigger

    def _fed(self, trigger: dict[str, Any]) -> Iterator[str]:
        """Yield those of an event trigger's types that history can supply."""
        entity_id = as_dict(trigger.get("event_data")).get("entity_id")
        for event_type in map(str, as_list(trigger.get("event_type"))):
            if event_type == EVENT_STATE_CHANGED and _is_literal(entity_id):
                self.listened_to.add(str(entity_id))
                yield event_type
            elif _CORES_OWN.fullmatch(event_type) or not _is_literal(event_type):
                self.gaps.add(Gap(GapKind.EVENT, event_type))
            else:
                self.event_types.add(event_type)
                yield event_type

    def _step(self, step: dict[str, Any]) -> dict[str, Any]:
        kind = step.get("condition")
        if isinstance(kind, list | dict):
            return step | {"condition": self._each("step", kind)}
        if _is_literal(kind):
            named = _BY_STATE | _ONLY_CONDITIONS_BY_STATE
            if not _is_known(str(kind), step, _CLASSIC_CONDITIONS, named):
                return self._stand_in(GapKind.CONDITION, str(kind), step, _ALWAYS)
        elif "device_id" in step and "domain" in step and not _has_entity(step):
            data = {key: value for key, value in step.items() if key not in (*_KEPT, "domain")}
            call = {"action": f"{step['domain']}.device_action", "data": data}
            return {key: step[key] for key in _KEPT[1:] if key in step} | call
        elif "response_variable" in step and "stop" not in step and _is_on(step):
            self.gaps.add(Gap(GapKind.RESPONSE, str(step.get("action", step.get("service")))))
        return self._nested(step)

    def _stand_in(
        self, gap: GapKind, kind: str, original: dict[str, Any], other: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Replace it. Even one that is disabled would have its integration imported."""
        if _is_on(original):
            name = f"{kind} ({original.get('domain')})" if kind == "device" else kind
            self.gaps.add(Gap(gap, name))
        kept = _KEPT if gap is GapKind.TRIGGER else _KEPT[1:]
        return {key: original[key] for key in kept if key in original} | dict(other)

    def _scan(self, template: str) -> None:
        tree = nodes.Template(parse_template(template) or [])
        for node in tree.find_all((nodes.Name, nodes.Filter, nodes.Getattr, nodes.Const)):
            word = next(
                getattr(node, key) for key in ("name", "attr", "value") if key in node.fields
            )
            if word == _LAST_TRIGGERED:
                self.gaps.add(Gap(GapKind.OWN_EFFECT, word))
            elif word in _NOT_KNOWABLE and (word == "last_reported" or "value" not in node.fields):
                self.gaps.add(Gap(GapKind.TEMPLATE, word))
            elif macro := self._macros.pop(word, None):
                self._scan(macro)


def _is_known(
    kind: str, config: Mapping[str, Any], classic: frozenset[str], named: frozenset[str]
) -> bool:
    if kind == "device":
        return _has_entity(config)
    domain, dot, _ = kind.partition(".")
    return domain in (named if dot else classic)


def _has_entity(config: Mapping[str, Any]) -> bool:
    return "entity_id" in config and config.get("domain") in _ENTITY_DOMAINS


def _is_on(config: Mapping[str, Any]) -> bool:
    return config.get("enabled") is not False


def _is_literal(value: object) -> bool:
    return isinstance(value, str) and not is_template_string(value)


def _plain(value: Any) -> Any:
    """Return a copy without the loader's own classes."""
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return "".join(value) if isinstance(value, str) else value


def _templates(config: Any) -> Iterator[str]:
    return (one for one in parts_of(config) if isinstance(one, str) and is_template_string(one))


def reads_attributes(config: Any) -> bool:
    """Tell whether it could look at any attribute that its author chooses."""
    return any(_templates(config)) or any(
        part in ("attribute", "event_data") for part in parts_of(config)
    )
