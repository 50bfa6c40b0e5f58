"""Replacing firmware, and the guard before it."""

import asyncio
from dataclasses import replace

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.guard import guard
from tests.unit.guard.asking import CHAT, reach_card
from tests.unit.guard.twins import AGENT

from .bench import GATE

FILE = {"configuration": "kitchen.yaml"}
GATE_MAC = "aa:bb:cc:00:00:02"
PROTECTED = "lock.gate, which is protected"


@pytest.fixture
def devices(bench, dashboard):
    bench.write("gate.yaml", GATE)
    bench.add_device("kitchen", "192.0.2.7", "light.kitchen", "update.kitchen")
    bench.add_device("gate", "192.0.2.8", "lock.gate", "update.gate", mac=GATE_MAC)
    bench.configure(protected_entities=["lock.gate"])


async def test_an_install_asks_first_then_builds_and_uploads(model, bench, dashboard, devices):
    approvals = bench.home.runtime.guard.approvals
    declined = await reach_card(approvals, bench.use("install", CHAT, **FILE))
    assert isinstance(await declined.press("decline"), str)
    assert dashboard.asked("firmware") == []

    asking = await reach_card(approvals, bench.use("install", CHAT, **FILE))
    assert asking.card.subject.final
    assert asking.card.subject.targets == ("light.kitchen", "update.kitchen")
    assert (await asking.press("once"))["state"] == "succeeded"

    assert dashboard.asked("firmware") == [
        ("firmware/compile", FILE),
        ("firmware/follow_job", {"job_id": "compile"}),
        ("firmware/upload", FILE | {"port": "OTA"}),
        ("firmware/follow_job", {"job_id": "upload"}),
    ]
    [call] = bench.home.runtime.guard.ledger.of_run("run")
    assert (call.action, "light.kitchen" in call.before) == ("brain.esphome_install", True)
    model.decisions = dict.fromkeys(model.decisions, "deny")
    for tool in ("install", "compile", "clean"):
        assert "Because." in await bench.use(tool, CHAT, **FILE)


async def test_no_route_flashes_a_protected_device(bench, dashboard, devices):
    assert PROTECTED in await bench.use("install", configuration="gate")
    for target in ("192.0.2.8", "GATE.local", "gate"):
        assert PROTECTED in await bench.use("install", **FILE, target=target), target
    for target in ("/dev/ttyUSB0", "gate.example"):
        assert "could be the protected" in await bench.use("install", **FILE, target=target)
    for alias in ({"address": "192.0.2.8"}, {"mac_address": GATE_MAC.upper()}, {"name": "gate"}):
        dashboard.devices["kitchen.yaml"] = alias
        assert PROTECTED in await bench.use("install", **FILE), alias
    dashboard.devices = {"gate.yaml": {"name": "unresolved"}}
    assert "could be the protected" in await bench.use("install", configuration="gate")
    assert "The target is" in await bench.use("install", **FILE, target="--file x")
    blocked = replace(AGENT, blocked=("update.install",))
    assert "update.install" in await bench.use("install", blocked, **FILE)
    assert dashboard.asked("firmware") == []

    assert (await bench.use("install", **FILE, target="192.0.2.7"))["state"] == "succeeded"
    assert (await bench.use("compile", configuration="gate"))["state"] == "succeeded"
    bench.configure(protected_entities=[])
    assert (await bench.use("install", **FILE, target="/dev/ttyUSB0"))["state"] == "succeeded"


async def test_one_file_for_many_devices_reaches_them_all(bench, dashboard):
    bench.add_device("kitchen-00a1b2", "192.0.2.9", "lock.gate")
    bench.configure(protected_entities=["lock.*"])

    assert PROTECTED in await bench.use("install", **FILE)


async def test_protection_that_rises_during_the_build_stops_the_upload(bench, dashboard, devices):
    dashboard.holds["compile"] = asyncio.Event()
    started = await bench.use("install", **FILE, wait_seconds=0)
    bench.configure(protected_entities=["light.kitchen"])
    dashboard.holds["compile"].set()

    result = await bench.use("job", job_id=started["job_id"])

    assert (result["state"], "is protected" in result["note"]) == ("failed", True)
    assert dashboard.asked("firmware/upload") == []


async def test_a_file_that_comes_to_name_another_device_is_not_uploaded(bench, dashboard, devices):
    bench.configure(protected_entities=[])
    dashboard.holds["compile"] = asyncio.Event()
    started = await bench.use("install", **FILE, wait_seconds=0)
    dashboard.devices["kitchen.yaml"] = {"name": "gate"}
    dashboard.holds["compile"].set()

    assert (await bench.use("job", job_id=started["job_id"]))["state"] == "failed"
    assert dashboard.asked("firmware/upload") == []


async def test_an_action_that_a_protected_device_defines_is_refused(bench, dashboard, devices):
    gate, kitchen = (
        async_mock_service(bench.hass, "esphome", name) for name in ("gate_open", "kitchen_beep")
    )

    refused = await bench.use("call_service", domain="esphome", service="gate_open")
    await bench.use("call_service", domain="esphome", service="kitchen_beep")

    assert "could be the protected" in refused
    assert (len(gate), len(kitchen)) == (0, 1)


async def test_a_failure_leaves_nothing_to_be_flashed(bench, dashboard):
    dashboard.endings["compile"] = {"status": "failed", "exit_code": 1}
    assert "nothing was flashed" in (await bench.use("install", **FILE))["note"]
    assert dashboard.asked("firmware/upload") == []

    dashboard.endings = {"upload": {"status": "failed", "queued_update_armed": True}}
    assert (await bench.use("install", **FILE))["state"] == "failed"
    assert dashboard.asked()[-1] == ("firmware/clear_queued_update", FILE)


async def test_an_update_goes_through_the_entity(bench, dashboard, devices, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0)
    hass, installed, done, called_twice = bench.hass, [], asyncio.Event(), asyncio.Event()

    async def install(call):
        installed.append(entity_id := call.data["entity_id"])
        hass.states.async_set(entity_id, "on", {"in_progress": True})
        if len(installed) == 2:
            called_twice.set()
        await done.wait()
        hass.states.async_set(entity_id, "off", {"installed_version": "2026.10.0"})

    hass.services.async_register("update", "install", install)
    assert PROTECTED in await bench.use("update_firmware", configuration="gate")
    direct = {"domain": "update", "service": "install", "data": {"entity_id": "update.gate"}}
    assert PROTECTED in await bench.use("call_service", **direct)

    assert "under way" in (await bench.use("update_firmware", **FILE, wait_seconds=0))["note"]
    waiting = asyncio.create_task(bench.use("update_firmware", **FILE))
    await called_twice.wait()
    done.set()
    assert (await waiting)["installed_version"] == "2026.10.0"
    assert "No update" in (await bench.use("update_firmware", **FILE))["note"]
    assert installed == ["update.kitchen"] * 2

    er.async_get(hass).async_update_entity(
        "update.kitchen", disabled_by=er.RegistryEntryDisabler.USER
    )
    assert "update.kitchen is disabled" in await bench.use("update_firmware", **FILE)
