"""Which sensors are detectors, and what is said when one trips."""

from datetime import datetime

from homeassistant.components.binary_sensor import BinarySensorDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, STATE_ON, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar, entity_registry as er

from ...base.texts import Message, day_and_time
from ...checks.wording import one_line
from ...findings.model import Report, Severity

PREFIX = f"{Platform.BINARY_SENSOR}."

_TITLES: dict[str, str] = {
    BinarySensorDeviceClass.CO: "safety_carbon_monoxide",
    BinarySensorDeviceClass.GAS: "safety_gas",
    BinarySensorDeviceClass.MOISTURE: "safety_moisture",
    BinarySensorDeviceClass.SMOKE: "safety_smoke",
}
_MEMBERS = (ATTR_ENTITY_ID, "group_entities")


def is_detector(state: State) -> bool:
    """Tell whether a binary sensor is shown as one of the four kinds."""
    kind = state.attributes.get(ATTR_DEVICE_CLASS)
    return isinstance(kind, str) and kind in _TITLES


def only_repeats(hass: HomeAssistant, state: State) -> bool:
    """Tell whether this is a group that says nothing that a detector in it does not say."""
    members = _members(hass, state, {state.entity_id})
    others = [member for member in members if not is_detector(member)]
    return len(others) < len(members) and all(other.state != STATE_ON for other in others)


def _members(hass: HomeAssistant, group: State, seen: set[str]) -> list[State]:
    """Return a group's binary sensors, and those of any group in it that is no detector."""
    found = []
    for key in _MEMBERS:
        listed = group.attributes.get(key)
        for entity_id in map(str, listed) if isinstance(listed, list | tuple) else ():
            state = hass.states.get(entity_id) if entity_id.startswith(PREFIX) else None
            if state and entity_id not in seen:
                seen.add(entity_id)
                inner = [] if is_detector(state) else _members(hass, state, seen)
                found += inner or [state]
    return found


def trip_report(hass: HomeAssistant, state: State, subject: str, at: datetime) -> Report:
    """Return the report of a detector that is on."""
    kind = state.attributes[ATTR_DEVICE_CLASS]
    when = day_and_time(at)
    entry = er.async_get(hass).async_get(state.entity_id)
    area_id = er.async_get_effective_area_id(hass, entry) if entry else None
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    return Report(
        subject=subject,
        severity=Severity.CRITICAL,
        title=Message(_TITLES[kind], {"name": one_line(state.name)}),
        detail=(
            Message("safety_tripped_in", {"time": when, "area": one_line(area.name)})
            if area
            else Message("safety_tripped", {"time": when}),
            Message("safety_check_water")
            if kind == BinarySensorDeviceClass.MOISTURE
            else Message("safety_get_out"),
        ),
        entity_id=state.entity_id,
        urgent=True,
    )
