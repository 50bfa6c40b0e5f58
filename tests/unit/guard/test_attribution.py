"""Contexts, the ledger and the logbook."""

from dataclasses import replace
from datetime import timedelta
import json

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.guard import contexts, ledger

from .twins import AGENT

LIGHT = {"entity_id": "light.back"}
PING = {"action": "radio.ping"}


def on_event(name, *actions):
    trigger = {"trigger": "event", "event_type": name}
    return {"id": name, "alias": name, "triggers": trigger, "actions": list(actions)}


async def until(twins, done):
    """Wait out event triggers, each of which starts its automation a turn of the loop later."""
    for _ in range(20):
        await twins.home.settle()
    assert done()


async def test_descendants_of_a_call_are_the_callers(twins, hass_admin_user):
    chain = [on_event("a", {"event": "b"}), on_event("b", {"event": "c"}), on_event("c", PING)]
    await twins.start(
        once={"automation": chain, "script": {"go": {"sequence": [PING, {"event": "a"}]}}}
    )
    pings = async_mock_service(twins.hass, "radio", "ping")
    caller = replace(AGENT, user_id=hass_admin_user.id)

    await twins.passes("script.go", {}, caller)
    await until(twins, lambda: len(pings) == 2)
    twins.hass.bus.async_fire("a")
    await until(twins, lambda: len(pings) == 3)

    assert [twins.guard.caller_of(ping.context) for ping in pings] == [caller, caller, None]
    assert [ping.context.user_id for ping in pings] == [caller.user_id, None, None]
    assert twins.guard.caller_of(Context(user_id=caller.user_id)) is None


async def test_a_waiting_script_keeps_its_caller_while_others_are_forgotten(twins, monkeypatch):
    monkeypatch.setattr(contexts, "MAX_RECENT", 3)
    wait = {"wait_for_trigger": {"trigger": "event", "event_type": "go"}}
    await twins.start(once={"script": {"slow": {"sequence": [wait, PING]}}})
    pings = async_mock_service(twins.hass, "radio", "ping")

    await twins.guard.async_call(AGENT, "script.turn_on", {"entity_id": "script.slow"})
    calls = async_capture_events(twins.hass, EVENT_CALL_SERVICE)
    for _ in range(5):
        await twins.guard.async_call(replace(AGENT, run_id="other"), "light.toggle", LIGHT)
    assert await twins.hass.config_entries.async_reload(twins.home.entry.entry_id)
    twins.hass.bus.async_fire("go")
    await twins.home.settle()

    assert twins.guard.caller_of(pings[0].context) == AGENT
    assert twins.guard.caller_of(calls[0].context) is None


async def test_the_ledger_has_the_states_before_and_survives_a_restart(twins, hass_admin_user):
    await twins.start({"group": {"SIDE": {"entities": ["lock.SIDE", "light.SIDE"]}}})
    caller = replace(AGENT, user_id=hass_admin_user.id)

    await twins.passes("lock.unlock", {"entity_id": "group.back", "code": "4711"}, caller)
    await twins.passes("light.turn_on", LIGHT, replace(AGENT, run_id="other"))
    noted = twins.guard.ledger.of_run("run")
    await twins.home.restart()

    [entry] = twins.guard.ledger.of_run("run")
    assert [entry] == noted
    assert (entry.face, entry.user_id, entry.action) == ("voice", caller.user_id, "lock.unlock")
    assert entry.data == {"entity_id": "group.back", "code": "[secret]"}
    assert entry.context_id == twins.hass.states.get("lock.back").context.id
    assert dt_util.utcnow() - entry.at < timedelta(minutes=1)
    assert set(entry.before) == {"group.back", "lock.back"}
    assert entry.before["lock.back"]["state"] == "locked"
    assert entry.before["lock.back"]["attributes"]["supported_features"] == 1


async def test_the_ledger_holds_no_password(twins, hass_storage):
    await twins.start(once={"input_text": {"wifi": {"mode": "password", "initial": "old-one"}}})
    twins.home.add_actions("radio.ping")
    picture = {"access_token": "t0ken", "entity_picture": "/api/camera?token=t0ken"}
    twins.hass.states.async_set("camera.door", "idle", picture)

    await twins.passes("input_text.set_value", {"entity_id": "input_text.wifi", "value": "new-one"})
    deep = {"users": [{"Password": "hunter2", "usercode": "c0de", "pin": "p1n"}], "big": 10**30}
    await twins.passes("radio.ping", deep | {"entity_id": "camera.door"})
    await twins.home.restart()

    stored = json.dumps(hass_storage["brain.calls"])
    assert stored.count('"action"') == 2
    secrets = ("old-one", "new-one", "hunter2", "c0de", "p1n", "t0ken")
    assert [secret for secret in secrets if secret in stored] == []


@pytest.mark.parametrize(("cap", "value"), [("MAX_CALLS", 2), ("MAX_BYTES", 2900)])
async def test_the_ledger_drops_its_oldest_calls(twins, monkeypatch, cap, value):
    monkeypatch.setattr(ledger, cap, value)
    await twins.start()
    twins.home.add_actions("radio.ping")

    for number in range(4):
        await twins.passes("radio.ping", {"number": number, "padding": "x" * 1000})

    assert [entry.data["number"] for entry in twins.guard.ledger.of_run("run")] == [2, 3]


async def test_a_call_too_large_for_the_ledger_keeps_its_states(twins):
    await twins.start()
    twins.home.add_actions("radio.ping")
    twins.hass.states.async_set("sensor.huge", "1", {"text": "x" * ledger.MAX_CALL_BYTES})

    await twins.passes("radio.ping", {"entity_id": "sensor.huge"})

    [entry] = twins.guard.ledger.of_run("run")
    assert entry.before == {"sensor.huge": {"state": "1", "attributes": {}}}
    assert not entry.complete


async def test_the_logbook_names_brain(recorder_mock, twins, hass_ws_client):
    await twins.start()
    assert await async_setup_component(twins.hass, "logbook", {})
    start = dt_util.utcnow().isoformat()

    await twins.passes("light.turn_on", LIGHT)
    await async_wait_recording_done(twins.hass)
    client = await hass_ws_client()
    await client.send_json_auto_id(
        {"type": "logbook/get_events", "start_time": start, "entity_ids": ["light.back"]}
    )

    [line] = (await client.receive_json())["result"]
    assert (line["state"], line["context_name"]) == ("on", "brAIn")
    assert line["context_message"] == "light.turn_on"
