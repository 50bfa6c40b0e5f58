"""Checks that read traces."""

import asyncio
from datetime import timedelta
import json

from homeassistant.components.trace.const import DATA_TRACE, DATA_TRACE_STORE, DATA_TRACES_RESTORED
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import ExtendedJSONEncoder
from homeassistant.helpers.trigger import NotTriggeredInfo
import pytest

BOOM = "{{ states('sensor.word') | int }}"
FAILS = {"action": "test.act", "data": {"value": BOOM}}
WORKS = {"action": "test.act"}
NEVER = "{{ false }}"


def automation(name, *actions, **more):
    triggers = [{"trigger": "event", "event_type": name}]
    return {"id": name, "alias": name, "triggers": triggers, "actions": list(actions), **more}


async def start(home, *automations, **options):
    home.add_states("sensor.word")
    home.add_actions("test.act")
    await home.start(json.dumps(automations, indent=1), **options)


async def fire(home, event, times=1):
    for _ in range(times):
        home.hass.bus.async_fire(event)
        await home.hass.async_block_till_done()


async def restore_traces(hass):
    """Leave the traces as a restart would."""
    kept = {key: list(one.all_traces()) for key, one in hass.data[DATA_TRACE].items()}
    await hass.data[DATA_TRACE_STORE].async_save(
        json.loads(json.dumps(kept, cls=ExtendedJSONEncoder))
    )
    hass.data[DATA_TRACE].clear()
    del hass.data[DATA_TRACES_RESTORED]


async def test_only_the_latest_run_counts(home):
    await start(home, automation("report", FAILS))
    assert await home.check("auto.trace_error") == []

    await fire(home, "report")
    [finding] = await home.check("auto.trace_error")
    assert finding["title"] == "Automation “report” failed when it last ran"
    assert "int got invalid input 'on'" in finding["detail"]
    assert finding["locations"] == [{"file": "automations.yaml", "line": 2}]

    home.hass.states.async_set("sensor.word", "3")
    await fire(home, "report")
    assert await home.check("auto.trace_error") == []


@pytest.mark.parametrize("restarted", [False, True])
async def test_an_error_stands_until_the_automation_is_edited(home, restarted):
    await start(home, automation("report", FAILS))
    await fire(home, "report")
    if restarted:
        await restore_traces(home.hass)
    assert len(await home.check("auto.trace_error")) == 1

    await home.set_automations(json.dumps([automation("report", WORKS)]))
    assert await home.check("auto.trace_error") == []


async def test_a_trigger_that_did_not_fire_is_no_run(home):
    await start(home, automation("report", FAILS))
    await fire(home, "report")
    entity = home.hass.data["automation"].get_entity("automation.report")

    entity._handle_not_triggered({}, NotTriggeredInfo(reason="unchanged"))  # noqa: SLF001

    assert len(home.hass.data[DATA_TRACE]["automation.report"].not_triggered) == 1
    assert len(await home.check("auto.trace_error")) == 1


async def test_a_secret_in_an_error_is_masked(home):
    home.write("secrets.yaml", "code: teapot-marmalade")
    home.add_actions("test.act")
    await home.start("""
        - id: report
          triggers: {trigger: event, event_type: report}
          variables: {code: !secret code}
          actions: {action: test.act, data: {value: "{{ code | int }}"}}
        """)
    await fire(home, "report")

    [finding] = await home.check("auto.trace_error")
    assert "invalid input '[secret]'" in finding["detail"]
    assert "marmalade" not in str(finding)


@pytest.mark.parametrize(
    ("step", "source"),
    [
        ({"action": "notify.gone"}, "auto.dead_service"),
        ({"variables": {"a": "{{ states('sensor.gone') | int }}"}}, "auto.dead_ref"),
        ({"variables": {"a": "{{ states.sensor.gone.attributes.a + 1 }}"}}, "auto.dead_ref"),
    ],
)
async def test_an_error_from_what_is_missing_is_not_repeated(home, step, source):
    await start(home, automation("report", step))
    await fire(home, "report")

    [trace] = home.hass.data[DATA_TRACE]["automation.report"].runs.values()
    assert trace.as_short_dict()["error"]
    assert len(await home.check(source)) == 1
    assert await home.check("auto.trace_error") == []


async def test_an_error_in_a_script_is_the_scripts_alone(home):
    home.write("scripts.yaml", json.dumps({"count": {"sequence": [FAILS]}}))
    await start(home, automation("report", {"action": "script.count"}))
    await fire(home, "report")

    [finding] = await home.check("auto.trace_error")
    assert (finding["entity_id"], finding["dependents"]) == ("script.count", ["automation.report"])


async def test_a_deliberate_stop_or_a_tolerated_error_is_none(home):
    tolerated = {"action": "test.refuse", "continue_on_error": True}

    def refuse(call):
        raise HomeAssistantError("no")

    home.hass.services.async_register("test", "refuse", refuse)
    await start(home, automation("report", tolerated, {"stop": "Not today", "error": True}))
    await fire(home, "report")

    assert await home.check("auto.trace_error") == []


async def test_conditions_that_never_pass(home, freezer):
    home.hass.states.async_set("alarm_control_panel.house", "disarmed")
    armed = {"condition": "state", "entity_id": "alarm_control_panel.house", "state": "armed_away"}
    await start(
        home,
        automation("stuck", WORKS, conditions=NEVER),
        automation("seldom", WORKS, conditions=NEVER),
        automation("burglar", WORKS, conditions=armed),
        automation("picky", WORKS, conditions="{{ is_state('sensor.word', 'on') }}"),
    )
    for name, times in {"stuck": 3, "seldom": 2, "burglar": 3}.items():
        await fire(home, name, times)
    assert await home.check("auto.condition_never_passes") == []

    freezer.tick(timedelta(days=10))
    await fire(home, "picky")
    home.hass.states.async_set("sensor.word", "off")
    await fire(home, "picky", 5)
    freezer.tick(timedelta(days=5))

    found = await home.check("auto.condition_never_passes")
    assert [one["entity_id"] for one in found] == ["automation.stuck"]


@pytest.mark.parametrize(
    ("dropped", "more", "count"), [(3, {}, 1), (2, {}, 0), (3, {"max_exceeded": "silent"}, 0)]
)
async def test_triggers_lost_while_running(home, freezer, dropped, more, count):
    wait = {"wait_for_trigger": {"trigger": "event", "event_type": "done"}}
    await start(home, automation("slow", wait, **more))
    for _ in range(dropped + 1):
        home.hass.bus.async_fire("slow")
        for _ in range(10):
            await asyncio.sleep(0)
    await fire(home, "done")
    assert len(await home.check("auto.already_running")) == count

    freezer.tick(timedelta(hours=25))
    assert await home.check("auto.already_running") == []


def relay(name, to, **more):
    data = {"round": "{{ trigger.event.data.round + 1 }}"}
    return automation(name, {"event": to, "event_data": data}, mode="queued", **more)


@pytest.mark.parametrize(("runs", "count"), [(0, 0), (3, 0), (4, 0), (5, 1), (40, 1)])
async def test_a_loop_is_confirmed_by_its_runs(home, runs, count):
    limit = f"{{{{ trigger.event.data.round < {runs} }}}}"
    await start(
        home,
        relay("start", "ping"),
        relay("ping", "pong", conditions=limit),
        relay("pong", "ping", conditions=limit),
    )
    home.hass.bus.async_fire("start", {"round": -1})
    await home.settle()

    found = await home.check("auto.loop")
    assert [one["entities"] for one in found] == [["automation.ping", "automation.pong"]] * count

    await home.call("automation.turn_off", entity_id="automation.pong")
    assert await home.check("auto.loop") == []


@pytest.mark.parametrize(("seconds", "count"), [(1, 1), (600, 0)])
async def test_a_slow_cycle_is_deliberate(home, freezer, seconds, count):
    home.hass.services.async_register("test", "wait", lambda call: freezer.tick(seconds))
    limit = "{{ trigger.event.data.round < 8 }}"
    both = [relay("ping", "pong", conditions=limit), relay("pong", "ping", conditions=limit)]
    for one in both:
        one["actions"].insert(0, {"action": "test.wait"})
    await start(home, *both)
    home.hass.bus.async_fire("ping", {"round": 0})
    await home.settle()

    assert len(await home.check("auto.loop")) == count


async def test_reading_healthy_traces_builds_no_summary(home):
    await start(home, automation("fine", WORKS))
    await fire(home, "fine")

    assert await home.check("auto.trace_error", "auto.loop") == []
    [trace] = home.hass.data[DATA_TRACE]["automation.fine"].runs.values()
    assert trace._short_dict is None  # noqa: SLF001
