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
from ....guard.ways_in import BLINDS
from ....house.files.nodes import parts_of
from ....house.measurements.thermal.thermometers import candidates, is_outdoors
from ....house.words import words_of
from ..model import AUTOMATION, Entry, Kind, Proposal
from .known import Known

FREEZING = {UnitOfTemperature.CELSIUS: 5, UnitOfTemperature.FAHRENHEIT: 41}
FREEZING_FOR = "00:10:00"

_NOT_A_LEAK = words_of("precipitation soil plant niederschlag erde pflanze")

type _Step = tuple[str, str, Sequence[State], dict[str, Any]]
"""Its sentence's key, its action, its entities and its data."""


def playbooks(known: Known) -> Iterator[Proposal]:
    """Propose one for each kind of detector that the house has."""

    def those(domain: str, *kinds: str, feature: int = 0) -> list[State]:
        return [
            state
            for state in known.things(known.house.in_domain(domain))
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
        ("open", "cover.open_cover", those("cover", *BLINDS, feature=CoverEntityFeature.OPEN), {}),
    ]
    leaks = [one for one in those("binary_sensor", "moisture") if _tells_of_a_leak(known, one)]
    for name, sensors, steps in (
        ("fire", those("binary_sensor", "smoke", "carbon_monoxide"), fire),
        # Nothing is switched, since a spark could set the gas off.
        ("gas", those("binary_sensor", "gas"), [valves("gas")]),
        ("leak", leaks, [valves("water"), ("off", "water_heater.turn_off", heaters, {})]),
    ):
        if allowed := _allowed(known, sensors):
            trigger = {"trigger": "state", "entity_id": _ids(allowed), "to": "on"}
            yield _playbook(known, name, sensors, [trigger], steps)
    yield from _freeze(known)


def _tells_of_a_leak(known: Known, sensor: State) -> bool:
    area, words = (
        known.house.area_of(sensor.entity_id),
        words_of(f"{sensor.object_id} {sensor.name}"),
    )
    is_rain = any(word.startswith(("rain", "regen")) for word in words) or words & _NOT_A_LEAK
    return not (is_rain or (area and is_outdoors(area.name)))


def _allowed(known: Known, states: Sequence[State]) -> list[State]:
    return [state for state in states if state.entity_id not in known.off_limits]


def _freeze(known: Known) -> Iterator[Proposal]:
    ids = (sensors[0] for sensors in candidates(known.house).rooms.values() if sensors)
    sensors = known.things(known.house.states[one] for one in ids if one.startswith("sensor."))
    triggers = [
        {"trigger": "numeric_state", "entity_id": own, "below": limit, "for": FREEZING_FOR}
        for unit, limit in FREEZING.items()
        if (
            own := _ids(
                [
                    s
                    for s in _allowed(known, sensors)
                    if s.attributes.get(ATTR_UNIT_OF_MEASUREMENT) == unit
                ]
            )
        )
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
    every = [*sensors, *(state for step in steps for state in step[2])]
    left_out = [state for state in every if state.entity_id in known.off_limits]
    steps = [(k, action, own, d) for k, action, s, d in steps if (own := _allowed(known, s))]
    title, sensors = Message(f"playbook_{name}"), _allowed(known, sensors)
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
    return Proposal(
        kind=Kind.PLAYBOOK,
        change=name,
        title=title,
        evidence=(
            Message(f"playbook_{name}_when", {"names": _names(sensors)}),
            *(Message(f"playbook_step_{step[0]}", {"count": len(step[2])}) for step in steps),
            *_remarks(known, sensors, left_out),
        ),
        entries=(Entry(AUTOMATION, config),),
        entities=tuple(one for step in steps for one in _ids(step[2])),
    )


def _remarks(
    known: Known, sensors: Sequence[State], left_out: Sequence[State]
) -> Iterator[Message]:
    if known.notifiers:
        told = [one.removeprefix("notify.").removeprefix("mobile_app_") for one in known.notifiers]
        yield Message(
            "playbook_notifies", {"names": names([one.replace("_", " ") for one in told])}
        )
    else:
        yield Message("playbook_notifies_nobody")
    if left_out:
        yield Message("playbook_leaves_out", {"names": _names(left_out)})
    ids = _ids(sensors)
    if others := [
        known.house.name_of(one.entity_id)
        for one in known.automations
        if any(
            part in ids for part in parts_of(one.config.get("triggers", one.config.get("trigger")))
        )
    ]:
        yield Message("playbook_beside", {"names": names(others)})


def _ids(states: Sequence[State]) -> list[str]:
    return [state.entity_id for state in states]


def _names(states: Sequence[State]) -> str | Message:
    return names([state.name for state in states])
