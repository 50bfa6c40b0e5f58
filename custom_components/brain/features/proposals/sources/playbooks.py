"""What the house should do in an emergency, from what it has. None unlocks or disarms."""

from collections.abc import Iterator, Sequence
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.valve import ValveEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntityFeature
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    ATTR_UNIT_OF_MEASUREMENT,
    UnitOfTemperature,
)
from homeassistant.core import State

from ....base.texts import Message
from ....checks.wording import names
from ....house.measurements.thermal.thermometers import candidates, is_outdoors
from ..model import AUTOMATION, Entry, Kind, Proposal
from .known import Known

FREEZING = {UnitOfTemperature.CELSIUS: 5, UnitOfTemperature.FAHRENHEIT: 41}
FREEZING_FOR = "00:10:00"

_BLINDS = ("blind", "curtain", "shade", "shutter")

type _Step = tuple[str, str, Sequence[State], dict[str, Any]]
"""Its sentence's key, its action, its entities and its data."""


def playbooks(known: Known) -> Iterator[Proposal]:
    """Propose one for each kind of detector that the house has."""

    def those(domain: str, *kinds: str, feature: int = 0) -> list[State]:
        return [
            state
            for state in known.usable(known.house.in_domain(domain))
            if (not kinds or state.attributes.get(ATTR_DEVICE_CLASS) in kinds)
            and (state.attributes.get(ATTR_SUPPORTED_FEATURES) or 0) & feature == feature
        ]

    def valves(kind: str) -> _Step:
        shut = those("valve", kind, feature=ValveEntityFeature.CLOSE)
        return ("close", "valve.close_valve", shut, {})

    hvac = [one for one in those("climate") if "off" in (one.attributes.get("hvac_modes") or ())]
    heaters = those("water_heater", feature=WaterHeaterEntityFeature.ON_OFF)
    fire: list[_Step] = [
        ("lights", "light.turn_on", those("light"), {"brightness_pct": 100}),
        ("off", "climate.set_hvac_mode", hvac, {"hvac_mode": "off"}),
        ("open", "cover.open_cover", those("cover", *_BLINDS, feature=CoverEntityFeature.OPEN), {}),
    ]
    # A sensor in the garden tells of rain.
    leaks = [
        one
        for one in those("binary_sensor", "moisture")
        if not ((area := known.house.area_of(one.entity_id)) and is_outdoors(area.name))
    ]
    for name, sensors, steps in (
        ("fire", those("binary_sensor", "smoke", "carbon_monoxide"), fire),
        # Nothing is switched, since a spark could set the gas off.
        ("gas", those("binary_sensor", "gas"), [valves("gas")]),
        ("leak", leaks, [valves("water"), ("off", "water_heater.turn_off", heaters, {})]),
    ):
        if sensors:
            trigger = {"trigger": "state", "entity_id": _ids(sensors), "to": "on"}
            yield _playbook(known, name, sensors, [trigger], steps)
    yield from _freeze(known)


def _freeze(known: Known) -> Iterator[Proposal]:
    ids = (sensors[0] for sensors in candidates(known.house).rooms.values() if sensors)
    sensors = known.usable(known.house.states[one] for one in ids if one.startswith("sensor."))
    triggers = [
        {"trigger": "numeric_state", "entity_id": own, "below": limit, "for": FREEZING_FOR}
        for unit, limit in FREEZING.items()
        if (own := _ids([s for s in sensors if s.attributes.get(ATTR_UNIT_OF_MEASUREMENT) == unit]))
    ]
    if triggers:
        yield _playbook(known, "freeze", sensors, triggers, [])


def _playbook(
    known: Known,
    name: str,
    sensors: Sequence[State],
    triggers: list[dict[str, Any]],
    steps: Sequence[_Step],
) -> Proposal:
    title, steps = Message(f"playbook_{name}"), [step for step in steps if step[2]]
    words = known.say(Message(f"playbook_{name}_message", {"name": "{{ trigger.to_state.name }}"}))
    notice = {"title": known.say(title), "message": words}
    actions: list[dict[str, Any]] = [
        {"action": action, "target": {"entity_id": _ids(states)}} | ({"data": data} if data else {})
        for _, action, states, data in steps
    ]
    for notifier in (*known.notifiers, "persistent_notification.create"):
        by_entity = {"action": "notify.send_message", "target": {"entity_id": notifier}}
        call = by_entity if notifier in known.house.states else {"action": notifier}
        actions.append(call | {"data": dict(notice)})
    # Side by side, so that a device that hangs or fails holds up nothing else.
    side_by_side = [action | {"continue_on_error": True} for action in actions]
    config = {
        "alias": known.say(title),
        "mode": "parallel",
        "triggers": triggers,
        "actions": [{"parallel": side_by_side}],
    }
    told = Message("playbook_notifies", {"names": names(known.notifiers)})
    return Proposal(
        kind=Kind.PLAYBOOK,
        change=name,
        title=title,
        evidence=(
            Message(f"playbook_{name}_when", {"names": _names(sensors)}),
            *(Message(f"playbook_step_{step[0]}", {"names": _names(step[2])}) for step in steps),
            told if known.notifiers else Message("playbook_notifies_nobody"),
        ),
        entries=(Entry(AUTOMATION, config),),
        entities=tuple(one for step in steps for one in _ids(step[2])),
    )


def _ids(states: Sequence[State]) -> list[str]:
    return [state.entity_id for state in states]


def _names(states: Sequence[State]) -> str | Message:
    return names([state.name for state in states])
