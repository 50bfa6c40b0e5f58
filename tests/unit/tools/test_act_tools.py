"""The tools that call actions, fire events, render templates and set timers."""

import asyncio
from dataclasses import replace
import json

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.setup import async_setup_component
import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.brain.base import limits
from custom_components.brain.base.caller import Face, Reach
from custom_components.brain.base.tool import Effect
from custom_components.brain.tools import acting
from custom_components.brain.tools.registry import TOOLS
from tests.unit.guard.twins import AGENT, VOICE, Twins

ACTING = [tool for tool in TOOLS.values() if tool.effect is Effect.ACT]
CONTROLS = {
    **{f"control_{one}": one for one in ("light", "climate", "media_player", "cover", "fan")},
    **{f"control_{one}": one for one in ("switch", "lock", "vacuum")},
    "control_alarm": "alarm_control_panel",
}


@pytest.fixture
def twins(home):
    return Twins(home)


def described(tool):
    schema = probatio.to_json_schema(tool.schema)
    return {"name": tool.name, "description": tool.description, "input_schema": schema}


def test_the_schemas_are_plain_objects_and_those_for_voice_are_small():
    for tool in ACTING:
        schema = described(tool)["input_schema"]
        assert schema["type"] == "object"
        assert schema["properties"]
        assert not schema.keys() & {"anyOf", "oneOf", "allOf"}
    for_voice = [tool for tool in ACTING if tool.reach is Reach.VOICE]
    add_ons = [tool for tool in for_voice if ".wrappers." in tool.handler.__module__]
    by_voice = [described(tool) for tool in for_voice if tool not in add_ons]

    assert len(by_voice) == 15
    assert len(json.dumps(by_voice)) <= 8000
    assert len(json.dumps([described(tool) for tool in add_ons])) <= 2500
    assert {tool.name for tool in ACTING if tool.core} == {"call_service", "control_light"}


async def test_each_control_calls_actions_and_fields_that_home_assistant_has(twins, monkeypatch):
    monkeypatch.setattr(acting, "SETTLE_SECONDS", 0)
    await twins.home.start(load=CONTROLS.values())
    known = await async_get_all_descriptions(twins.hass)

    for name, domain in CONTROLS.items():
        twins.home.add_states(f"{domain}.one")
        properties = described(TOOLS[name])["input_schema"]["properties"]
        calls = [async_mock_service(twins.hass, domain, service) for service in known[domain]]
        for action in properties["action"]["enum"]:
            await twins.use(name, entity_id=f"{domain}.one", action=action)
        called = [call.service for made in calls for call in made]

        assert len(set(called)) == len(properties["action"]["enum"]), name
        fields = json.dumps([known[domain][service]["fields"] for service in called])
        # The two fields of play_media are described as one, though both spellings are taken.
        ours = properties.keys() - {"entity_id", "action", "media_content_id", "media_content_type"}
        assert [field for field in ours if f'"{field}"' not in fields] == []


async def test_a_tool_returns_what_it_saw_and_is_in_the_ledger(twins):
    await twins.start()
    data = {"target": {"area_id": "back"}}

    first = await twins.use("call_service", domain="lock", service="unlock", data=data)
    again = await twins.use("control_lock", entity_id="lock.back", action="unlock")

    row = {"entity_id": "lock.back", "name": "back", "state": "unlocked", "changed": True}
    assert first == {"called": "lock.unlock", "states": [row]}
    assert "Nothing has changed" in again["note"]
    before = [entry.before["lock.back"]["state"] for entry in twins.guard.ledger.of_run("run")]
    assert before == ["locked", "unlocked"]
    assert "takes a light" in await twins.use(
        "control_light", entity_id="lock.back", action="toggle"
    )


async def test_it_waits_for_a_device_that_reports_late(twins, monkeypatch):
    monkeypatch.setattr(acting, "SETTLE_SECONDS", 30)
    hass = twins.hass
    await twins.home.start()
    twins.home.add_states("fan.slow")

    async def turn_off(_):
        asyncio.get_running_loop().call_later(0.05, hass.states.async_set, "fan.slow", "off")

    hass.services.async_register("fan", "turn_off", turn_off)

    result = await twins.use("control_fan", entity_id="fan.slow", action="turn_off")
    assert result["states"][0]["state"] == "off"


async def test_voice_sees_no_state_of_what_is_not_exposed(twins):
    await twins.start({"scene": [{"name": "SIDE", "entities": {"switch.SIDE": "on"}}]})
    for entity_id in ("scene.front", "scene.back", "switch.back", "switch.front"):
        async_expose_entity(twins.hass, "conversation", entity_id, entity_id != "switch.front")

    for side, seen in (("front", False), ("back", True)):
        result = await twins.use("activate_scene", VOICE, entity_id=f"scene.{side}")
        assert twins.hass.states.get(f"switch.{side}").state == "on"
        assert len(result["states"]) == 1 + seen
    hidden, missing = [
        await twins.use("control_switch", VOICE, entity_id=one, action="turn_off")
        for one in ("switch.front", "switch.absent")
    ]
    assert hidden == missing


async def test_a_mere_read_is_not_gated(twins):
    await twins.start()
    task = replace(AGENT, face=Face.TASK)
    read = {"domain": "brain", "service": "find_references", "data": {"id": "lock.back"}}

    assert "response" in await twins.use("call_service", task, **read)
    assert "gave no answer" in await twins.use("reload_config", task, target="script")
    assert await twins.use("reload_config", target="script") == {"called": "script.reload"}
    assert "automation" in await twins.use("reload_config", target="light")


async def test_notifications(twins):
    await twins.start()
    phone = async_mock_service(twins.hass, "notify", "phone")
    shown = async_mock_service(twins.hass, "persistent_notification", "create")

    await twins.use("send_notification", VOICE, message="a", target="phone", data={"tag": "x"})
    await twins.use("send_notification", VOICE, message="b")

    assert [call.data for call in phone] == [{"message": "a", "data": {"tag": "x"}}]
    assert [call.data for call in shown] == [{"message": "b"}]
    assert "notify.phone" in await twins.use("send_notification", message="c", target="other")


async def test_events(twins):
    unlock = {"action": "lock.unlock", "entity_id": "lock.back"}
    listener = {"triggers": {"trigger": "event", "event_type": "guests"}, "actions": unlock}
    await twins.start(once={"automation": [listener]})
    fired = async_capture_events(twins.hass, "guests")

    assert "protected" in await twins.use("fire_event", event_type="guests")
    twins.protect()
    for reserved in (
        *("state_changed", "call_service", "homeassistant_stop", "brain_finding", "tag_scanned"),
        *("automation_triggered", "entity_registry_updated", "radio_event", "*", "user_removed"),
    ):
        assert "belongs to" in await twins.use("fire_event", event_type=reserved)
    blocked = replace(AGENT, blocked=("lock.unlock",))
    assert "lock.unlock" in await twins.use("fire_event", blocked, event_type="guests")
    assert (fired, twins.commands) == ([], [])

    assert (await twins.use("fire_event", event_type="guests"))["listeners"] == 2
    assert twins.commands == [("back", "unlock")]
    assert twins.guard.caller_of(fired[0].context) == AGENT


async def test_templates(twins, monkeypatch):
    twins.home.write("secrets.yaml", "wifi: correct-horse")
    await twins.start()
    about = {"access_token": "abc123", "latitude": 51.5, "note": "correct-horse", "size": 3}
    twins.hass.states.async_set("camera.door", "idle", about)

    async def render(template):
        result = await twins.use("render_template", template=template)
        return result["result"] if isinstance(result, dict) else f"error: {result}"

    assert await render("{{ states('lock.front') }} {{ area_name('lock.back') }}") == "locked back"
    assert await render("{{ states.lock | count }} {{ 2 ** 3 * 2 }}") == "2 16"
    assert await render("{{ expand('lock.back')[0].state }}") == "locked"
    for camera in ("states.camera.door", "(states | selectattr('domain', 'eq', 'camera') | first)"):
        backwards = await render(f"{{{{ {camera}.attributes | string | reverse }}}}")
        assert backwards[::-1] == "{'note': '[secret]', 'size': 3}"
    assert await render("{{ state_attr('camera.door', 'access_token') }}") == "None"
    assert "undefined" in await render("{{ nothing }}")
    assert "TemplateSyntaxError" in await render("{{")
    assert "too large" in await render("{{ 9 ** 999999 }}")
    assert "too large" in await render("{{ 'a' * 9999999 }}")
    assert "characters long" in await render("{% for i in range(99999) %}{{ i }}{% endfor %}")
    monkeypatch.setattr(limits, "RENDER_SECONDS", 0.5)
    loop = "{% for i in range(99999) %}"
    assert "Make it simpler" in await render(loop * 2 + "{% endfor %}" * 2)


async def test_timers(twins):
    await twins.start()
    assert await async_setup_component(twins.hass, "intent", {})
    heard = []
    device = twins.device("back")
    async_register_timer_handler(twins.hass, device, lambda event, _: heard.append(event.value))
    there = replace(VOICE, device_id=device)

    assert "satellite" in await twins.use("set_timer", VOICE, action="start", minutes=5)
    elsewhere = replace(VOICE, device_id=twins.device("front"))
    assert "support" in await twins.use("set_timer", elsewhere, action="start", minutes=5)
    [timer] = (await twins.use("set_timer", there, action="start", minutes=5, name="tea"))["timers"]
    assert (timer["name"], timer["start_minutes"]) == ("tea", 5)
    [timer] = (await twins.use("set_timer", there, action="pause", name="tea"))["timers"]
    assert timer["is_active"] is False
    assert await twins.use("set_timer", there, action="cancel", minutes=5) == {"timers": []}
    assert heard == ["started", "updated", "cancelled"]
