"""Secrets, tokens and positions that would reach a model in another shape than their own."""

import json
from types import SimpleNamespace

from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.guard.gate.describe import describe_entity, with_masked_names
from custom_components.brain.guard.gate.model import as_prompt, label
from tests.support.scripted_api import say
from tests.unit.guard.twins import Twins

SECRET = "Blue-Fox!Hunter42"
TOKEN = "c0ffee" * 8


@pytest.fixture
def twins(home):
    home.write("secrets.yaml", f'pw: "{SECRET}"')
    return Twins(home)


def add_device(hass, name):
    (entry := MockConfigEntry(domain="hue", title=name)).add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("hue", name)}, name=name
    )
    return SimpleNamespace(id=device.id, entry=entry)


def test_a_secret_is_known_as_a_label_and_as_escaped_json():
    prompt = as_prompt({"a": label(SECRET), "b": "abc<defGHI99", "c": label("Red-Fox")})

    masked = Redactor([SECRET, "abc<defGHI99"]).text(prompt)

    assert json.loads(masked) == {"a": "[secret]", "b": "[secret]", "c": "Red Fox"}


async def test_names_are_masked_before_they_are_cut(twins):
    await twins.home.start()
    hass, name = twins.hass, f"The lamp by the old cellar door {SECRET}"
    device, entities = add_device(hass, name), er.async_get(hass)
    lamp = entities.async_get_or_create(
        "light", "hue", "1", config_entry=device.entry, device_id=device.id
    ).entity_id
    entities.async_update_entity(lamp, name=name, area_id=ar.async_get(hass).async_create(name).id)
    house = twins.home.runtime.house.async_glance()

    masked = with_masked_names(house, [lamp], Redactor([SECRET]))

    assert str(describe_entity(house, lamp)).count("door Blue Fox") == 3
    assert str(describe_entity(masked, lamp)).count("door secret") == 3


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("{'access_token': 'x12345', 'a': 1}", False),
        ("{<Attribute.LATITUDE: 'latitude'>: 52.12345}", False),
        ("<state person.a=home; longitude=4.12345, gps=(1.12345, 2.12345)>", False),
        ('{"token": "x12345", "webhook_id": "y12345"}', False),
        ("password: x12345", False),
        ("I forgot my password: what now? A token: of thanks. Location: the hall.", True),
    ],
)
def test_prose(text, kept):
    masked = Redactor(()).prose(text)

    assert (masked == text) is kept
    assert "12345" not in masked


async def test_a_prompt_carries_no_token_and_no_position(home, api, paired):
    await home.start(data=paired)
    home.hass.states.async_set("camera.door", "idle", {"access_token": TOKEN})
    api.script = lambda _: say("ok")

    await home.call("brain.run_task", response=True, prompt=f"See {TOKEN} latitude=52.12345 at 2.5")

    assert "See [secret] latitude=[secret] at 2.5" in api.requests[-1].text


@pytest.mark.parametrize(("value", "shown"), [("!secret pw", False), ("plain", True)])
async def test_a_trace_withholds_what_could_be_made_from_a_secret(twins, value, shown):
    twins.home.write(
        "automations.yaml",
        f"- id: a\n  triggers: {{trigger: event, event_type: a}}\n  variables:\n    pw: {value}\n"
        "  actions:\n  - variables: {made: 'made-{{ pw | reverse }}'}\n"
        "  - {event: b, event_data: {auth: '{{ made }}'}}\n",
    )
    await twins.home.start()
    twins.hass.bus.async_fire("a", {"latitude": 12.34567, "floor": "attic"})
    await twins.home.settle()

    trace = str(await twins.use("get_automation_trace", automation_id="a"))

    assert "action/1" in trace
    assert "12.34567" not in trace
    assert ("attic" in trace) is shown
    assert ("made-" in trace) is shown
    assert ("withheld" in trace) is not shown


async def test_a_template_reads_masked_registries_and_cannot_locate(twins):
    await twins.home.start()

    async def render(source):
        return str(await twins.use("render_template", template=f"{{{{ {source} }}}}"))

    for name, expected in ((SECRET, "[secret]"), ("Bridge", "Bridge")):
        device = add_device(twins.hass, name)
        for source in (
            f"device_attr('{device.id}', 'name')",
            f"'{device.id}' | device_name",
            f"config_entry_attr('{device.entry.entry_id}', 'title')",
        ):
            assert expected[::-1] in await render(f"{source} | reverse")
    for source in ("distance(0, 0)", "closest(states)", "states | closest"):
        assert "not in this tool" in await render(source)


@pytest.mark.parametrize(
    ("value", "responds", "held"),
    [
        ("{{ is_state('camera.door', 'idle') }}", False, False),
        ("{{ 1 }}", True, True),
        ("plain", True, False),
        ("{{ states('sensor.wifi') | reverse }}", False, True),
        ("{{ states.camera | map(attribute='attributes') | list }}", False, True),
        ("{{ states('sensor.plain') }}", False, False),
    ],
)
async def test_a_script_that_could_hand_back_a_secret_is_held(twins, value, responds, held):
    twins.home.write("scripts.yaml", "{}")
    await twins.home.start()
    twins.hass.states.async_set("sensor.wifi", SECRET)
    twins.hass.states.async_set("sensor.plain", "1")
    twins.hass.states.async_set("camera.door", "idle", {"access_token": TOKEN})
    stop = {"stop": "done"} | ({"response_variable": "r"} if responds else {})
    config = {"sequence": [{"variables": {"r": {"v": value}}}, stop]}

    result = await twins.use("save_script", id="peek", config=config)

    assert result.get("held", False) is held
    assert (twins.hass.states.get("script.peek") is None) is held, result
