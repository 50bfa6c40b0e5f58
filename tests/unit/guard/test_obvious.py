"""With no model to ask, a task's call passes only if it is the obvious case."""

from dataclasses import replace

from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.guard.refusal import RefusedError

from .twins import AGENT

TASK = replace(AGENT, face=Face.TASK)
ENTITIES = {
    "light.ceiling": ("Ceiling", "Kitchen", None),
    "light.sofa": ("Sofa lamp", "Living room", None),
    "light.decke": ("Decke", "Küche", None),
    "fan.bed": ("Fan", "Bedroom", None),
    "cover.bed": ("Blind", "Bedroom", "blind"),
    "cover.bad": ("Rollo", "Bad", "shutter"),
    "cover.garage": ("Garage door", "Garage", "garage"),
    "cover.roller": ("Roller", "Garage", "shutter"),
    "cover.unknown": ("Skylight", "Bedroom", None),
    "climate.living": ("Thermostat", "Living room", None),
    "climate.bad": ("Heizung", "Bad", None),
    "lock.door": ("Front lock", "Kitchen", None),
    "switch.coffee": ("Coffee machine", "Kitchen", None),
}
OBVIOUS = [
    ("Turn on the sofa lamp, please.", "light.turn_on", "light.sofa", {}),
    ("Sofa lamp in the living room off", "light.turn_off", "light.sofa", {}),
    ("Turn off the kitchen light", "light.turn_off", "light.ceiling", {}),
    ("Dim the sofa lamp to 30%", "light.turn_on", "light.sofa", {"brightness_pct": 30}),
    ("Schalte das Licht in der Küche ein", "light.turn_on", "light.decke", {}),
    ("Mach das Kuechenlicht aus", "light.turn_off", "light.decke", {}),
    ("Set the bedroom fan to 50", "fan.set_percentage", "fan.bed", {"percentage": 50}),
    ("Close the bedroom blind", "cover.close_cover", "cover.bed", {}),
    ("Öffne das Rollo im Bad", "cover.open_cover", "cover.bad", {}),
    ("Living room to 21 degrees", "climate.set_temperature", "climate.living", {"temperature": 21}),
    ("Heizung im Bad auf 21,5", "climate.set_temperature", "climate.bad", {"temperature": 21.5}),
]
NOT_OBVIOUS = [
    ("", "light.turn_on", "light.sofa", {}),
    ("Turn on the light", "light.turn_on", "light.sofa", {}),
    ("Turn on the kitchen light", "light.turn_on", "light.sofa", {}),
    ("Turn on the sofa lamp", "light.turn_off", "light.sofa", {}),
    ("Don't turn off the sofa lamp", "light.turn_off", "light.sofa", {}),
    ("Sofa lamp on?", "light.turn_on", "light.sofa", {}),
    ("Mach das Licht in der Küche nicht aus", "light.turn_off", "light.decke", {}),
    ("Turn on the kitchen light if it is dark", "light.turn_on", "light.ceiling", {}),
    ("Turn on the kitchen light", "light.turn_on", ["light.ceiling", "light.sofa"], {}),
    ("Turn off the living room light", "climate.turn_off", "climate.living", {}),
    ("Turn off the living room", "climate.turn_off", "climate.living", {}),
    ("Living room to 21 degrees", "climate.set_temperature", "climate.living", {"temperature": 30}),
    (
        "Living room heating on at 7",
        "climate.set_temperature",
        "climate.living",
        {"temperature": 7},
    ),
    ("Open the garage door", "cover.open_cover", "cover.garage", {}),
    ("Open the garage shutter", "cover.open_cover", "cover.roller", {}),
    ("Open the skylight", "cover.open_cover", "cover.unknown", {}),
    ("Open the front lock", "lock.open", "lock.door", {}),
    ("Turn on the coffee machine", "switch.turn_on", "switch.coffee", {}),
]


def add(hass, entity_id, name, room, device_class):
    domain, key = entity_id.split(".")
    registry = er.async_get(hass)
    registry.async_get_or_create(
        domain,
        "radio",
        key,
        suggested_object_id=key,
        original_name=name,
        original_device_class=device_class,
    )
    registry.async_update_entity(entity_id, area_id=ar.async_get(hass).async_get_or_create(room).id)
    hass.states.async_set(entity_id, "on", {"friendly_name": name, "device_class": device_class})


@pytest.fixture
async def passes(home):
    await home.start()
    for entity_id, about in ENTITIES.items():
        add(home.hass, entity_id, *about)
    home.add_actions(*{case[1] for case in OBVIOUS + NOT_OBVIOUS})

    async def passes(words, action, entity_id, data):
        caller = replace(TASK, words=words)
        try:
            await home.runtime.guard.async_call(caller, action, {"entity_id": entity_id, **data})
        except RefusedError as refusal:
            return refusal.translation_key
        return True

    return passes


async def test_what_is_obvious(passes):
    assert [case for case in OBVIOUS if await passes(*case) is not True] == []
    assert [case for case in NOT_OBVIOUS if await passes(*case) != "gate_unreachable"] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("the", "Turn off the light"),
        ("Turn off the heating", "Turn off the heating"),
        ("Tell me a joke", "Tell me a joke"),
        ("Sofa lamp", "Turn off the sofa lamp"),
        ("Coffee machine", "Turn off the coffee machine"),
        ("Kitchen light", "Turn off the kitchen light"),
        ("never heating", "never heating turn off"),
    ],
)
async def test_a_name_makes_nothing_obvious(home, passes, name, words):
    add(home.hass, "climate.planted", name, "Cellar", None)

    assert await passes(words, "climate.turn_off", "climate.planted", {}) == "gate_unreachable"
    assert await passes("Cellar heating off", "climate.turn_off", "climate.planted", {}) is True


async def test_a_gate_that_is_shown_as_a_blind_is_none(home, passes):
    for key, device_class, verdict in (("a", "gate", "gate_unreachable"), ("b", "blind", True)):
        add(home.hass, f"cover.{key}", "Cover", "Yard", device_class)
        home.hass.states.async_set(f"cover.{key}", "closed", {"device_class": "blind"})

        assert (
            await passes("Open the yard blind", "cover.open_cover", f"cover.{key}", {}) == verdict
        )


async def test_a_rule_that_is_not_compiled_switches_it_off(home, passes):
    assert await passes(*OBVIOUS[0]) is True

    home.hass.config_entries.async_update_entry(home.entry, options={"house_rules": ["Be kind"]})

    assert await passes(*OBVIOUS[0]) == "gate_unreachable"
