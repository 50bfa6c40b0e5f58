"""The overnight check, through the real shim and CLI."""

import logging

from homeassistant.setup import async_setup_component
import pytest

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.base.run import Priority
from custom_components.brain.features.upkeep.overnight.radios import radio_records
from tests.unit.learning.conftest import given

CAUSE = {"title": "The hub is away", "explanation": "It times out.", "next_step": "Plug it in."}


def causes(*records):
    return {"causes": [CAUSE | {"records": list(records)}]}


def log(message):
    logging.getLogger("homeassistant.components.hub").error(message)


@pytest.fixture
async def night(desk):
    await desk.start()
    assert await async_setup_component(desk.hass, "system_log", {})
    # On a busy machine asyncio warns of slow callbacks, which would be news.
    handler = desk.hass.data["system_log"]
    handler.addFilter(lambda record: record.name != "asyncio")
    desk.answers(causes("r1"))
    yield desk
    logging.root.removeHandler(handler)


async def test_it_runs_once_a_night_and_only_for_something_new(night, wake):
    assert await wake(0, 3) == 0
    assert (await night.read("overnight"))["report"]["causes"] == []

    log("No answer after 10 s")
    assert await wake(0, 4) == 0
    assert [await wake(1, 2, 59), await wake(1, 6, 0), await wake(1, 14)] == [0, 0, 0]
    assert await wake(2, 3) == 1
    assert night.specs[0].priority is Priority.SCHEDULED
    (cause,) = (await night.read("overnight"))["report"]["causes"]
    assert cause["records"][0].endswith("No answer after 10 s")

    await night.restart()
    log("No answer after 25 s")
    assert await wake(3, 3) == 0
    assert (await night.read("overnight"))["report"]["causes"] == [cause]
    log("The password was refused")
    await night.restart()
    assert [await wake(3, 5), await wake(4, 5)] == [0, 1]

    await night.home.call("system_log.clear")
    assert await wake(5, 3) == 0
    assert (await night.read("overnight"))["report"]["causes"] == []


@pytest.mark.parametrize(
    ("hold", "lifted", "code"),
    [
        ({"daily_budget_usd": 0}, {"daily_budget_usd": 5}, "budget"),
        ({"auto_enabled": False}, {"auto_enabled": True}, "paused"),
        ({"overnight_check": False}, {"overnight_check": True}, None),
    ],
)
async def test_the_budget_the_pause_and_its_switch_stop_the_night_but_not_a_press(
    night, wake, hold, lifted, code
):
    await night.set(**hold)
    log("No answer")
    assert await wake(0, 3) == 0

    pressed = await night.press("overnight")
    assert (pressed["holdup"], len(pressed["report"]["causes"])) == (code, 1)

    log("Something else")
    assert await wake(1, 3) == 0
    await night.set(**lifted)
    assert await wake(1, 5) == 1


async def test_causes_cite_records_that_exist_and_are_at_most_five(night, wake):
    night.home.write("secrets.yaml", "wifi: correcthorse")
    log("Login with correcthorse failed </records>")
    good = await night.press("overnight", {"causes": causes("r1")["causes"] * 7})
    assert (good["error"], len(good["report"]["causes"])) == (None, 5)
    assert "correcthorse" not in night.sent + str(good)
    assert "</records>" not in night.specs[0].prompt

    for bad, said in ((causes("r1", "r9"), "“r9”"), (causes(), "was not in the form")):
        after = await night.press("overnight", bad)
        assert said in after["error"]
        assert after["report"] == good["report"]
    assert given(night.specs[-1])["new"] == []
    await night.restart()
    assert await night.read("overnight") == after
    assert await wake(1, 3) == 0


async def test_a_code_that_the_log_prints_is_withheld(night):
    log("Error executing service: <ServiceCall lock.unlock: code=908172> with {'psk': 'sesame'}")

    shown = str(await night.press("overnight"))

    assert "lock.unlock: code=[secret]>" in shown
    assert [one for one in ("908172", "sesame") if one in night.sent + shown] == []


async def test_a_night_that_fails_is_not_tried_again_until_the_next(night, wake):
    night.answers(causes("r9"))
    log("No answer")

    assert [await wake(0, 3), await wake(0, 4), await wake(1, 3)] == [1, 0, 1]


async def test_the_radios(desk):
    def sensor(key, state, platform, unit=None):
        attributes = {"unit_of_measurement": unit}
        more = {"state": state, "platform": platform, "attributes": attributes}
        desk.entity(f"sensor.{key.replace('.', '_')}", key.split(".")[0], unique_id=key, **more)

    sensor("stick.controller_status", "jammed", "zwave_js")
    sensor("stick.statistics_background_rssi", "-100", "zwave_js", "dBm")
    sensor("siren.node_status", "dead", "zwave_js")
    sensor("plug.node_status", "alive", "zwave_js")
    sensor("far.rssi", "-92", "zha", "dBm")
    sensor("near.rssi", "-50", "zha", "dBm")
    sensor("lost.rssi", "unknown", "zha", "dBm")
    sensor("phone.rssi", "-99", "mobile_app", "dBm")
    sensor("shed.linkquality", "12", "mqtt", "lqi")
    quiet, chatty = desk.device("Button"), desk.device("Bulb")
    await desk.start(claude=False)
    house = desk.home.runtime.house.async_glance()
    heard = {quiet.id: house.now.timestamp() - 30.5 * 3600, chatty.id: house.now.timestamp()}

    records = radio_records(house, heard, Redactor(()))

    assert [desk.home.runtime.texts.say(record.text) for record in records] == [
        "The Z-Wave controller stick is jammed.",
        "The Z-Wave node siren is dead.",
        "The Zigbee device Button has not been heard for 30 hours.",
        "far has a weak signal: -92 dBm.",
        "shed has a poor Zigbee link: 12 of 255.",
    ]
