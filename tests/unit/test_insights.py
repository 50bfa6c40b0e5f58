"""Insight jobs. Those that get a report use the real shim and CLI, with a scripted API."""

import asyncio
from datetime import timedelta
import json
import threading

from homeassistant.components import persistent_notification
from homeassistant.data_entry_flow import InvalidData
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.template import Template
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
import yaml

from custom_components.brain.base.run import Priority
from custom_components.brain.features.insights.config import JobConfig, Kind
from custom_components.brain.features.insights.prompt import request, system_prompt
from custom_components.brain.features.insights.reports import MAX_PREVIEW, MAX_REPORT, Report
from tests.support.scripted_api import fail, hang, say

from .watching import context_of_a_run, watch_notices, watch_specs

NAME = "Morning Briefing"
SENSOR = "sensor.morning_briefing_insight"
BUTTON = "button.morning_briefing_run_now"
REPORT = "All is **calm**.\n\n- The door is shut"


async def submit(home, job_id=None, **fields):
    flows = home.hass.config_entries.subentries
    context = {"source": "reconfigure", "subentry_id": job_id} if job_id else {"source": "user"}
    form = await flows.async_init((home.entry.entry_id, "insight_job"), context=context)
    result = await flows.async_configure(form["flow_id"], {"name": NAME, **fields})
    await home.settle()
    return result


async def add(home, **fields):
    assert (await submit(home, **fields))["type"] == "create_entry"
    return list(home.entry.subentries)[-1]


async def run(home, **data):
    return (await home.call("brain.run_insight", response=True, **data))["jobs"]


def shown(home):
    return home.hass.states.get(SENSOR).attributes


@pytest.fixture
def events(hass):
    return async_capture_events(hass, "brain_insight_complete")


@pytest.fixture
def notices(hass):
    return watch_notices(hass)


async def test_a_report_reaches_the_sensor_the_event_and_a_card(home, paired, api, events, notices):
    await home.start(data=paired)
    await add(home)
    api.script = lambda _: say(REPORT)

    outcome = {"name": NAME, "entity_id": SENSOR, "success": True}
    assert await run(home, name="morning briefing") == [outcome]

    preview = "All is calm.\nThe door is shut"
    assert [event.data for event in events] == [outcome | {"preview": preview}]
    assert [shown(home)[key] for key in ("markdown", "preview", "error")] == [REPORT, preview, None]
    card = yaml.safe_load(shown(home)["card_yaml"])
    assert (card["type"], card["title"]) == ("markdown", NAME)
    assert Template(card["content"], home.hass).async_render() == REPORT
    assert [shown(home)["card_yaml"] in notice["message"] for notice in notices] == [True]
    assert {"markdown", "card_yaml"} <= home.hass.states.get(SENSOR).state_info[
        "unrecorded_attributes"
    ]


async def test_the_last_good_report_outlasts_a_failure_and_a_restart(
    home, paired, api, events, notices, hass_storage
):
    await home.start(data=paired)
    job_id = await add(home)
    api.script = lambda _: say(REPORT)
    await run(home)
    persistent_notification.async_dismiss_all(home.hass)

    api.script = lambda _: fail(400)
    assert (await run(home))[0]["error"] == "error"
    await home.restart()

    assert (events[-1].data["success"], events[-1].data["preview"]) == (False, "")
    assert shown(home)["markdown"] == REPORT
    assert shown(home)["error"].endswith("[error]")

    specs = watch_specs(home)
    api.script = lambda _: say("![a](/a.png) <img src=/b.png> " + "x" * MAX_REPORT)
    await run(home)

    assert specs[0].prompt.endswith(json.dumps(REPORT))
    assert shown(home)["markdown"].startswith("[a](/a.png) &lt;img")
    assert [len(shown(home)[key]) for key in ("markdown", "preview")] == [MAX_REPORT, MAX_PREVIEW]
    assert shown(home)["error"] is None
    assert not notices

    home.hass.config_entries.async_remove_subentry(home.entry, job_id)
    await home.wait(seconds=1)
    assert hass_storage["brain.insights"]["data"] == {"reports": {}, "errors": {}}


async def test_deleting_a_job_ends_its_run(home, paired, api, events):
    await home.start(data=paired)
    job_id = await add(home)
    api.script = lambda _: hang()
    running = asyncio.ensure_future(run(home))
    while not api.requests:  # noqa: ASYNC110 - another thread appends to it
        await asyncio.sleep(0.02)

    home.hass.config_entries.async_remove_subentry(home.entry, job_id)

    assert (await running)[0]["error"] == "job_removed"
    assert not events


async def test_jobs_are_added_edited_and_removed_with_no_reload(home):
    await home.start()
    runtime, specs = home.runtime, watch_specs(home)
    job_id = await add(home)
    assert home.hass.states.get(SENSOR).state == "unknown"

    await submit(home, job_id, name="Dawn: 7", template="custom", prompt="Hello", model="haiku")
    await home.call("button.press", entity_id=BUTTON)
    await home.settle()

    assert [(s.prompt, s.model, s.priority) for s in specs] == [
        ("Hello", "haiku", Priority.PRESSED)
    ]
    assert shown(home)["friendly_name"] == "Dawn: 7 Insight"
    assert yaml.safe_load(shown(home)["card_yaml"])["title"] == "Dawn: 7"

    home.hass.config_entries.async_remove_subentry(home.entry, job_id)
    await home.settle()

    assert [home.hass.states.get(entity_id) for entity_id in (SENSOR, BUTTON)] == [None, None]
    assert "Dawn: 7" not in {device.name for device in dr.async_get(home.hass).devices}
    assert not [name for name in runtime.scheduler.status if job_id in name]
    assert home.runtime is runtime


async def test_the_form_refuses_what_could_not_run(home):
    await home.start()
    job_id = await add(home, interval_minutes=0, daily_at="7:30")
    assert home.entry.subentries[job_id].data == {
        "template": "daily_briefing",
        "daily_at": "07:30:00",
    }

    for fields, errors in (
        ({"name": "morning  BRIEFING"}, {"name": "name_taken"}),
        ({"name": " "}, {"name": "name_length"}),
        ({"name": "A", "template": "custom"}, {"prompt": "prompt_required"}),
        ({"name": "A", "prompt": "x" * 10_001}, {"prompt": "prompt_too_long"}),
        ({"name": "A", "interval_minutes": 5}, {"interval_minutes": "interval_too_short"}),
    ):
        assert (await submit(home, **fields))["errors"] == errors
    with pytest.raises(InvalidData):
        await submit(home, name="A", prompt="{{ states(")
    assert (await submit(home, job_id))["reason"] == "reconfigure_successful"
    assert home.entry.subentries[job_id].data == {"template": "daily_briefing"}


async def test_a_prompt_is_rendered_before_each_run(home):
    await home.start()
    specs = watch_specs(home)
    await add(home, template="custom", prompt="It is {{ states('sensor.out') | int }} degrees")

    for state in ("3", "4", "unavailable"):
        home.hass.states.async_set("sensor.out", state)
        await run(home)

    assert [spec.prompt for spec in specs] == ["It is 3 degrees", "It is 4 degrees"]
    assert "could not be rendered" in shown(home)["error"]


async def test_all_jobs_only_read_and_one_template_sees_the_ticked_cameras(home):
    await home.start()
    specs = watch_specs(home)
    for kind in Kind:
        await add(home, name=kind.value, template=kind.value, prompt="Be brief")
    assert (await run(home, name="camera_check"))[0]["error"] == "no_cameras"

    home.hass.config_entries.async_update_entry(home.entry, options={"cameras": ["camera.porch"]})
    assert [outcome["name"] for outcome in await run(home)] == list(Kind)

    assert [spec.caller.read_only for spec in specs] == [True] * len(Kind)
    assert ["camera.porch" in spec.prompt for spec in specs if spec.caller.cameras] == [True]


async def test_run_insight_refuses_an_unknown_name_and_a_run(home):
    await home.start()
    specs = watch_specs(home)
    with pytest.raises(ServiceValidationError, match="no insight job yet"):
        await run(home)
    await add(home)
    with pytest.raises(ServiceValidationError, match=f"There are: {NAME}"):
        await run(home, name="Evening")
    await run(home)

    context = context_of_a_run(home.hass, specs[0])
    for action, data in (("brain.run_insight", {}), ("button.press", {"entity_id": BUTTON})):
        with pytest.raises(Unauthorized):
            await home.hass.services.async_call(
                *action.split("."), data, blocking=True, context=context
            )
    assert len(specs) == 1


async def test_the_schedule_waits_for_the_pause_and_backs_off(home, freezer):
    async def runs_after(minutes):
        freezer.tick(timedelta(minutes=minutes))
        await home.wait()
        return len(specs)

    await home.start(options={"auto_enabled": False})
    specs = watch_specs(home)
    await add(home, interval_minutes=60)
    assert await runs_after(200) == 0
    await run(home)
    assert await runs_after(200) == 1

    home.hass.config_entries.async_update_entry(home.entry, options={})

    assert [await runs_after(minutes) for minutes in (1, 29, 1, 59, 1)] == [2, 2, 3, 3, 4]
    assert [spec.priority for spec in specs] == [Priority.PRESSED] + [Priority.SCHEDULED] * 3


async def test_a_daily_job_runs_at_its_time(home, freezer, events):
    freezer.move_to("2026-03-04 10:00:00-08:00")
    await home.start()
    await add(home, daily_at="07:00")

    for moment, count in (("06:59", 0), ("07:00", 1)):
        freezer.move_to(f"2026-03-05 {moment}:00-08:00")
        await home.wait()
        assert len(events) == count


@pytest.mark.freeze_time("2026-03-04 20:00:00+00:00")
async def test_the_prompts(hass, snapshot):
    def asked(kind, prompt="", previous=None):
        config = JobConfig(
            name=NAME, kind=kind, prompt=prompt, interval=None, daily_at=None, model=""
        )
        return request(hass, config, ["camera.porch"], previous)

    prompts = [asked(kind) for kind in Kind if kind is not Kind.CUSTOM]
    prompts.append(asked(Kind.ANOMALY_WATCH, "Skip the shed.", Report(REPORT, dt_util.utcnow())))

    assert "English (en)" in system_prompt(hass)
    assert "\n\n---\n\n".join([system_prompt(hass), *prompts]) == snapshot


async def test_presses_during_a_run_join_it_and_the_setting_stops_them(home, api, paired):
    await home.start(data=paired)
    await add(home)
    answer = threading.Event()
    api.script = lambda _: answer.wait(30) and say(REPORT)
    first = asyncio.ensure_future(run(home))
    while not api.requests:  # noqa: ASYNC110 - another thread appends to it
        await asyncio.sleep(0.02)
    home.hass.loop.call_later(0.1, answer.set)

    assert await run(home) == await first
    assert len(api.requests) == 1

    options = {"enable_automation_integration": False}
    home.hass.config_entries.async_update_entry(home.entry, options=options)
    assert ((await run(home))[0]["error"], len(api.requests)) == ("paused", 1)
