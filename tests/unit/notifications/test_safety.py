"""The safety lane, and the tripwire's alarm."""

import asyncio

from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.brain.base.caller import Caller, Face, Reach
from custom_components.brain.findings.model import Answer
from custom_components.brain.findings.tripwire import TRIPWIRE_SOURCE, tripwire_report

from .conftest import PHONE, SOURCE, report

LEAK = "binary_sensor.sink"
TEMPLATE = """
template:
  - binary_sensor:
      - {name: Rain, unique_id: rain, device_class: moisture, state: "{{ true }}"}
"""


@pytest.fixture
def sense(hass):
    async def sense(state, entity_id=LEAK, kind="moisture"):
        hass.states.async_set(entity_id, state, {"device_class": kind})
        await hass.async_block_till_done(wait_background_tasks=True)

    return sense


@pytest.mark.parametrize(
    ("kind", "word"),
    [
        ("moisture", "Water"),
        ("smoke", "Smoke"),
        ("gas", "Gas"),
        ("carbon_monoxide", "Carbon monoxide"),
    ],
)
async def test_a_trip_rings_at_night_while_paused(owner, sense, kind, word):
    await owner.start(auto_enabled=False, checks_interval_hours=0)
    await owner.until("03:00")
    await sense("on", "binary_sensor.door", "door")
    await sense("on", "binary_sensor.odd", ["smoke"])
    await sense("on", "sensor.soil", kind)
    await sense("off", kind=kind)
    assert not owner.received

    await sense("on", kind=kind)
    await owner.home.check()
    (finding,) = owner.waiting
    (message,) = owner.received
    assert (finding.source, finding.report.severity) == ("safety:lane", "critical")
    assert message["title"] == f"{word} detected: sink"
    assert "13 January 2027, 03:00" in message["message"]
    assert message["data"]["push"]["sound"]["critical"] == 1
    assert (message["data"]["channel"], message["data"]["priority"]) == ("alarm_stream", "high")
    await owner.until("04:00")
    assert owner.titles[1] == f"Still open: {word} detected: sink"


async def test_chatter_is_one_trip_which_ends_after_five_quiet_minutes(owner, sense):
    await owner.start()
    for state in ("on", "off", "on", "off", "on", "off"):
        await sense(state)
        await owner.wait(minutes=4)
    await owner.restart()
    assert len(owner.received) == len(owner.waiting) == 1
    await owner.wait(minutes=1)
    assert not owner.waiting
    assert owner.withdrawn == []
    await sense("on")
    assert len(owner.received) == 2


async def test_one_that_is_on_at_start_is_one_trip_through_restarts_and_outages(owner, sense, hass):
    hass.set_state(CoreState.not_running)
    await sense("on")
    await owner.start()
    assert len(owner.received) == 1
    await owner.restart(minutes=10)
    await sense("unavailable")
    await owner.restart(minutes=10)
    hass.states.async_remove(LEAK)
    await owner.wait(minutes=10)
    assert len(owner.waiting) == 1
    await sense("on")
    assert len(owner.received) == len(owner.waiting) == 1


@pytest.mark.parametrize("button", ["I've fixed it", "Dismiss", "Not a problem"])
async def test_an_answer_holds_for_this_trip_and_no_other(owner, sense, button):
    await owner.start()
    await sense("on")
    await owner.press(owner.button(button))
    await owner.restart(hours=2)
    await sense("unavailable")
    await sense("on")
    assert (len(owner.received), owner.waiting) == (1, [])
    await sense("off")
    await owner.wait(minutes=5)
    await sense("on")
    assert (len(owner.received), len(owner.waiting)) == (2, 1)


async def test_a_group_rings_only_for_a_member_that_is_no_detector(owner, sense):
    await sense("off")
    await sense("off", "binary_sensor.contact", None)
    extra = f"""
    binary_sensor:
      - platform: group
        name: Leaks
        device_class: moisture
        entities: [{LEAK}, binary_sensor.contact]
      - {{platform: group, name: Inner, entities: [{LEAK}]}}
      - {{platform: group, name: Outer, device_class: moisture, entities: [binary_sensor.inner]}}
    """
    await owner.start(extra=extra, load=["binary_sensor"])
    await sense("on")
    assert owner.home.hass.states.get("binary_sensor.outer").state == "on"
    assert owner.titles == ["Water detected: sink"]
    await sense("off")
    await sense("on", "binary_sensor.contact", None)
    assert owner.titles[1:] == ["Water detected: Leaks"]


async def test_a_rename_is_no_new_trip_and_show_as_takes_a_sensor_out(owner, hass, entity_registry):
    await owner.start(extra=TEMPLATE, load=["template"])
    entity_registry.async_update_entity("binary_sensor.rain", new_entity_id="binary_sensor.wet")
    await owner.home.settle()
    assert hass.states.get("binary_sensor.wet").state == "on"
    assert len(owner.received) == len(owner.waiting) == 1

    entity_registry.async_update_entity("binary_sensor.wet", device_class="running")
    await owner.home.settle()
    await owner.restart()
    assert (len(owner.received), owner.waiting) == (1, [])


async def test_the_area_is_named_and_deleting_the_sensor_ends_the_trip(
    owner, sense, hass, entity_registry
):
    entity_registry.async_get_or_create("binary_sensor", "test", "1", suggested_object_id="sink")
    entity_registry.async_update_entity(LEAK, area_id=ar.async_get(hass).async_create("Cellar").id)
    await owner.start()
    await sense("on")
    assert "Area: Cellar." in owner.received[0]["message"]
    entity_registry.async_remove(LEAK)
    await owner.home.settle()
    assert not owner.waiting


async def test_with_no_notifier_it_is_shown_until_it_is_answered_or_read(owner, sense):
    await owner.start(findings_notify_service="")
    await owner.file(report("pump"))
    await sense("on")
    await sense("on", "binary_sensor.hall", "smoke")
    assert len(owner.notices) == 2

    (smoke,) = (one for one in owner.waiting if one.report.entity_id == "binary_sensor.hall")
    await owner.findings.async_answer(smoke.id, Answer.FIXED)
    await sense("off")
    await owner.wait(minutes=5)
    assert [one.source for one in owner.waiting] == [SOURCE]
    assert [one["title"] for one in owner.notices.values()] == ["Water detected: sink"]


async def test_with_a_notifier_that_is_not_there_yet_it_is_shown_now_and_sent_later(owner, sense):
    await owner.start(phone=False)
    await sense("on")
    assert len(owner.notices) == 1
    owner.add_phone()
    await owner.home.settle()
    assert owner.titles == ["Water detected: sink"]


async def test_a_message_that_hangs_keeps_no_alarm_waiting(owner, hass):
    await owner.start()
    calls, release = asyncio.Queue(), asyncio.Event()

    async def slow(call):
        calls.put_nowait(call.data["title"])
        await release.wait()

    hass.services.async_register(*PHONE.split("."), slow)
    await owner.findings.async_add(SOURCE, report("pump"))
    await calls.get()
    hass.states.async_set(LEAK, "on", {"device_class": "moisture"})
    assert await calls.get() == "Water detected: sink"
    release.set()
    await owner.home.settle()


async def test_the_tripwire_is_pushed_in_the_same_way(owner):
    await owner.start()
    await owner.until("03:00")
    caller = Caller(
        face=Face.TASK, reach=Reach.HOUSE, run_id="run", read_only=False, user_id=None, words=""
    )
    await owner.findings.async_add(TRIPWIRE_SOURCE, tripwire_report(caller, "light.turn_on"))
    await owner.home.settle()
    assert owner.titles == ["Claude tried to touch the tripwire"]
    assert owner.received[0]["data"]["push"]["interruption-level"] == "critical"
