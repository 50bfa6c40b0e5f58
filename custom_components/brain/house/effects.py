"""Between calls and states: what an action leaves, and which action leaves a state."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from .activity.model import TARGET
from .references.model import Call

_SWITCHED = {"turn_on": "on", "turn_off": "off"}
_LEAVES: dict[str, dict[str, str]] = {
    **dict.fromkeys(("fan", "humidifier", "input_boolean", "light", "remote"), _SWITCHED),
    **dict.fromkeys(("homeassistant", "siren", "switch"), _SWITCHED),
    "alarm_control_panel": {f"alarm_arm_{how}": f"armed_{how}" for how in ("away", "home", "night")}
    | {"alarm_disarm": "disarmed"},
    "climate": {"turn_off": "off"},
    "cover": {"open_cover": "open", "close_cover": "closed"},
    "lawn_mower": {"start_mowing": "mowing", "dock": "docked"},
    "lock": {"lock": "locked", "unlock": "unlocked"},
    "media_player": {"turn_off": "off", "media_play": "playing", "media_pause": "paused"},
    "vacuum": {"start": "cleaning", "return_to_base": "docked"},
    "valve": {"open_valve": "open", "close_valve": "closed"},
    "water_heater": {"turn_off": "off"},
}
_CHOSEN = {
    "climate": ("set_hvac_mode", "hvac_mode"),
    "input_select": ("select_option", "option"),
    "select": ("select_option", "option"),
    "water_heater": ("set_operation_mode", "operation_mode"),
}
"""Domains whose state is given in a field."""
_SET_TARGET = "set_temperature"
_ON_THE_WAY = {
    "opening": "open",
    "closing": "closed",
    "locking": "locked",
    "unlocking": "unlocked",
    "returning": "docked",
}


class Effect(NamedTuple):
    """A state, or with `attribute` the value of that, as a `Move` has them."""

    state: str
    attribute: str | None = None

    def is_reached_by(self, state: str) -> bool:
        """Tell whether a move to this state, of the same attribute, comes to the same."""
        if self.attribute:
            return _number(state) == _number(self.state)
        return _ON_THE_WAY.get(state, state) == self.state


def effect_of(action: str, data: Mapping[str, Any]) -> Effect | None:
    """Return what a call leaves on each of its entities, if that is certain."""
    domain, _, name = action.partition(".")
    if name == _SET_TARGET and TARGET in data:
        return Effect(str(data[TARGET]), TARGET)
    if (chosen := _CHOSEN.get(domain)) and name == chosen[0] and chosen[1] in data:
        return Effect(str(data[chosen[1]]))
    return Effect(state) if (state := _LEAVES.get(domain, {}).get(name)) else None


def step_for(entity_id: str, effect: Effect) -> dict[str, Any] | None:
    """Return an automation's step that has this effect, if there is a plain one."""
    domain, target = entity_id.partition(".")[0], {"target": {ATTR_ENTITY_ID: entity_id}}
    if effect.attribute:
        data = {TARGET: _number(effect.state)}
        return {"action": f"{domain}.{_SET_TARGET}", **target, "data": data}
    for name, state in _LEAVES.get(domain, {}).items():
        if Effect(state).is_reached_by(effect.state):
            return {"action": f"{domain}.{name}", **target}
    if chosen := _CHOSEN.get(domain):
        return {"action": f"{domain}.{chosen[0]}", **target, "data": {chosen[1]: effect.state}}
    return None


@callback
def async_reached(
    hass: HomeAssistant, action: str, target: Mapping[str, Sequence[str]]
) -> set[str]:
    """Return the entities that a call's target stands for today."""
    domain = action.partition(".")[0]
    if ENTITY_MATCH_ALL in target.get(ATTR_ENTITY_ID, ()):
        return set(hass.states.async_entity_ids(domain))
    ids = {key: [one for one in many if isinstance(one, str)] for key, many in target.items()}
    found = async_extract_referenced_entity_ids(hass, TargetSelection(ids))
    gathered = found.indirectly_referenced
    if domain != "homeassistant":
        gathered = {one for one in gathered if one.startswith(f"{domain}.")}
    return found.referenced | gathered


@callback
def async_acted_on(hass: HomeAssistant, calls: Iterable[Call]) -> set[str]:
    """Return the entities that a configuration's calls aim at, with their members."""
    found: set[str] = set()
    for call in calls:
        target: dict[str, list[str]] = {}
        for kind, one in call.targets:
            target.setdefault(f"{kind}_id", []).append(one)
        found |= async_reached(hass, call.action or "homeassistant.*", target)
    registry = er.async_get(hass)
    named = (er.async_resolve_entity_id(registry, one) for one in found)
    return async_with_members(hass, filter(None, named))


@callback
def async_with_members(hass: HomeAssistant, entity_ids: Iterable[str]) -> set[str]:
    """Return the entities, and what those that are groups or scenes consist of."""
    found, left = set(), list(entity_ids)
    while left:
        if (entity_id := left.pop()) not in found:
            found.add(entity_id)
            state = hass.states.get(entity_id)
            for key in (ATTR_ENTITY_ID, "group_entities"):
                members = state.attributes.get(key) if state else None
                left += map(str, members) if isinstance(members, list | tuple) else ()
    return found


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
