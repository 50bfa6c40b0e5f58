"""Messages and withdrawals that are slow, fail or are cut off."""

import asyncio

from homeassistant.components import persistent_notification
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.brain.findings.model import Answer, finding_id

from .conftest import PHONE, SOURCE, report

PUMP = finding_id(SOURCE, "pump")


def sense(hass, room, state):
    hass.states.async_set(f"binary_sensor.{room}", state, {"device_class": "moisture"})


def on_record(hass_storage):
    return hass_storage["brain.notified"]["data"]["notices"]["shown"]


class SlowPhone:
    """Gets each message at once, and says so only when it is let."""

    def __init__(self, hass):
        self.tags = asyncio.Queue()
        self.replies = asyncio.Queue()
        self.withdrawn = []
        hass.services.async_register(*PHONE.split("."), self._receive)

    async def _receive(self, call):
        self.tags.put_nowait(tag := call.data["data"]["tag"])
        if call.data["message"] == "clear_notification":
            self.withdrawn.append(tag)
        if error := await self.replies.get():
            raise error


@pytest.mark.parametrize("cut_off_by", ["restart", "timeout"])
async def test_a_message_that_may_have_arrived_is_withdrawn(owner, hass, cut_off_by):
    await owner.start()
    phone = SlowPhone(hass)
    await owner.findings.async_add(SOURCE, report("pump"))
    tag = await phone.tags.get()
    if cut_off_by == "restart":
        await owner.restart()
    else:
        phone.replies.put_nowait(TimeoutError())
        await owner.home.settle()
    assert phone.tags.empty()
    phone.replies.put_nowait(None)
    await owner.answer("pump", Answer.FIXED)
    assert phone.withdrawn == [tag]


async def test_a_withdrawal_does_not_overtake_its_message(owner, hass):
    await owner.start()
    phone = SlowPhone(hass)
    await owner.findings.async_add(SOURCE, report("pump"))
    tag = await phone.tags.get()
    owner.add_phone()
    await owner.findings.async_answer(PUMP, Answer.FIXED)
    await hass.async_block_till_done()
    assert not owner.withdrawn
    phone.replies.put_nowait(None)
    await owner.home.settle()
    assert owner.withdrawn == [tag]


async def test_a_withdrawal_cut_off_by_a_restart_is_made_again(owner, hass):
    await owner.start()
    await owner.file(report("pump"))
    phone = SlowPhone(hass)
    await owner.findings.async_answer(PUMP, Answer.FIXED)
    tag = await phone.tags.get()
    owner.add_phone()
    await owner.restart()
    await owner.restart()
    assert owner.withdrawn == [tag]


async def test_a_message_stays_on_disk_until_its_withdrawal_is_taken(owner, hass, hass_storage):
    await owner.start()
    await owner.file(report("pump"))
    phone = SlowPhone(hass)
    await owner.findings.async_answer(PUMP, Answer.FIXED)
    await phone.tags.get()
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()
    assert len(on_record(hass_storage)) == 1
    phone.replies.put_nowait(None)
    await owner.home.settle()
    await owner.wait(seconds=2)
    assert not on_record(hass_storage)


@pytest.mark.parametrize("notifier", ["fails", "is missing"])
async def test_a_withdrawal_is_tried_again(owner, hass, notifier):
    await owner.start()
    await owner.file(report("pump"))
    if notifier == "fails":
        SlowPhone(hass).replies.put_nowait(TimeoutError())
    else:
        hass.services.async_remove(*PHONE.split("."))
    await owner.answer("pump", Answer.FIXED)
    owner.add_phone()
    for _ in range(3):
        await owner.wait(seconds=15)
    assert owner.withdrawn == [owner.received[0]["data"]["tag"]]


@pytest.mark.parametrize("notifier", ["notify.phone", "notify.all"])
async def test_a_withdrawal_waits_for_the_action_behind_an_entity(owner, hass, notifier):
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "phone"})
    app.add_to_hass(hass)
    er.async_get(hass).async_get_or_create(
        "notify", "mobile_app", "phone", config_entry=app, suggested_object_id="phone"
    )
    hass.states.async_set("notify.phone", "unknown")
    hass.states.async_set("notify.all", "unknown", {"entity_id": ["notify.phone"]})
    await owner.start(findings_notify_service=notifier)
    await owner.file(report("pump"))
    hass.services.async_remove(*PHONE.split("."))
    await owner.answer("pump", Answer.FIXED)
    owner.add_phone()
    for _ in range(3):
        await owner.wait(seconds=15)
    assert owner.withdrawn == [owner.received[0]["data"]["tag"]]


async def test_a_withdrawal_is_given_up_in_the_end(owner, hass, hass_storage):
    await owner.start()
    await owner.file(report("pump"))
    phone = SlowPhone(hass)
    for _ in range(10):
        phone.replies.put_nowait(OSError())
    await owner.answer("pump", Answer.FIXED)
    for _ in range(8):
        await owner.wait(minutes=15)
    assert len(phone.withdrawn) == 5
    assert not on_record(hass_storage)


async def test_a_retry_does_not_overtake_a_withdrawal(owner, hass):
    await owner.start()
    owner.broken = True
    await owner.file(report("pump"))
    phone = SlowPhone(hass)
    await owner.findings.async_answer(PUMP, Answer.NOT_A_PROBLEM)
    tag = await phone.tags.get()
    await owner.findings.async_take_back(PUMP)
    owner.freezer.tick(16)
    async_fire_time_changed(hass)
    for _ in range(30):
        await hass.async_block_till_done()
    assert phone.tags.empty()
    for _ in range(2):
        phone.replies.put_nowait(None)
    await owner.home.settle()
    assert (phone.withdrawn, phone.tags.get_nowait()) == ([tag], tag)
    owner.add_phone()
    await owner.answer("pump", Answer.FIXED)
    assert owner.withdrawn == [tag]


async def test_a_cut_off_message_is_not_sent_again_when_its_answer_is_taken_back(owner, hass):
    await owner.start()
    phone = SlowPhone(hass)
    await owner.findings.async_add(SOURCE, report("pump"))
    await phone.tags.get()
    await owner.findings.async_answer(PUMP, Answer.NOT_A_PROBLEM)
    owner.add_phone()
    await owner.restart()
    await owner.findings.async_take_back(PUMP)
    await owner.home.settle()
    assert owner.waiting
    assert not owner.received


@pytest.mark.parametrize("minutes_down", [0, 6])
async def test_cut_off_alarms_that_end_by_themselves_stay_in_sight(owner, hass, minutes_down):
    await owner.start()
    phone = SlowPhone(hass)
    for room in ("sink", "bath"):
        sense(hass, room, "on")
        await phone.tags.get()
        sense(hass, room, "off")
    await hass.async_block_till_done()
    owner.add_phone()
    await owner.restart(minutes=minutes_down)
    await owner.wait(minutes=6)
    assert not owner.waiting
    assert not owner.withdrawn
    assert sorted(one["title"] for one in owner.notices.values()) == [
        *("Water detected: bath", "Water detected: sink")
    ]


@pytest.mark.parametrize(
    ("minutes_down", "mended", "pushes"), [(1, True, 1), (6, True, 0), (1, False, 0)]
)
async def test_an_alarm_whose_push_failed_is_in_sight_after_a_restart(
    owner, hass, minutes_down, mended, pushes
):
    await owner.start()
    owner.broken = True
    for state in ("on", "off"):
        sense(hass, "sink", state)
        await owner.home.settle()
    # A real restart drops it.
    persistent_notification.async_dismiss(hass, *owner.notices)
    owner.broken = not mended
    await owner.restart(minutes=minutes_down)
    await owner.wait(minutes=6)
    assert not owner.waiting
    assert [one["title"] for one in owner.notices.values()] == ["Water detected: sink"]
    assert len(owner.received) == pushes
