"""Restarts, blips and odd names: what must neither ring twice nor be missed."""

import threading

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.findings.corrections import Terms
from custom_components.brain.findings.model import Answer
from custom_components.brain.house.missing import Explainer

from ..checks.equipment import GONE, Maker, on_state, put, waits_for

BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
TEMP = {"device_class": "temperature", "unit_of_measurement": "°C"}
OPTS = {"findings_notify_min_severity": "warning"}


async def restart_with(owner, entity_id, state, attributes=None):
    hass, key = owner.home.hass, owner.home.entry.entry_id
    assert await hass.config_entries.async_unload(key)
    put(hass, entity_id, state, attributes)
    assert await hass.config_entries.async_setup(key)
    await owner.home.settle()


@pytest.mark.parametrize("gap", [GONE, "unknown"])
@pytest.mark.parametrize(("value", "attributes"), [("3", BATTERY), ("-127", TEMP)])
async def test_a_reading_that_is_late_after_a_restart_is_not_sent_twice(
    owner, gap, value, attributes
):
    acme = Maker(owner.home)
    one = acme.entity("sensor.door", acme.device("Door"), value, attributes)
    await owner.start(**OPTS)
    await restart_with(owner, one, gap, attributes)
    await owner.wait(seconds=40)
    put(owner.home.hass, one, value, attributes)
    await owner.home.check()
    await owner.home.settle()
    assert len(owner.received) == 1, owner.titles


@pytest.mark.parametrize("answer", [Answer.DISMISS, Answer.ADD_TO_LIST])
async def test_an_answer_outlasts_a_blip(owner, answer):
    acme, home = Maker(owner.home), owner.home
    one = acme.entity("sensor.door", acme.device("Door"), "3", BATTERY)
    await owner.start(**OPTS)
    await owner.findings.async_answer(owner.waiting[0].id, answer)
    await restart_with(owner, one, GONE, BATTERY)
    put(home.hass, one, "3", BATTERY)
    assert await home.check("dev.battery_low") == []


async def test_a_dead_device_that_starts_as_unknown_is_not_sent_twice(owner):
    one = Maker(owner.home).thing("Pump", GONE, hours=50)
    await owner.start(**OPTS)
    await restart_with(owner, one, "unknown")
    await owner.wait(seconds=20)
    put(owner.home.hass, one, GONE)
    await owner.home.check()
    await owner.home.settle()
    assert len(owner.received) == 1, owner.titles


async def test_a_seasonal_plug_stays_quiet_after_a_restart(owner):
    """Some integrations have an entry for each device, which retries if that is unplugged."""
    acme, home = Maker(owner.home, title="Pool pump"), owner.home
    one = acme.thing("Pool pump", GONE, hours=50)
    await owner.start(**OPTS)
    await owner.findings.async_answer(owner.waiting[0].id, Answer.NOT_A_PROBLEM)
    acme.entry.mock_state(home.hass, ConfigEntryState.SETUP_RETRY, "Cannot connect")
    await restart_with(owner, one, GONE, {"restored": True})
    await owner.wait(minutes=6)
    assert [f["title"] for f in await home.check()] == [], owner.titles


async def test_a_dead_hub_is_not_announced_anew_by_a_restart(owner):
    acme, home = Maker(owner.home, title="Hue"), owner.home
    hub = acme.device("Bridge")
    ids = [acme.thing(f"N{n}", GONE, via=hub, hours=20) for n in range(10)]
    await owner.start(**OPTS)
    acme.entry.mock_state(home.hass, ConfigEntryState.SETUP_RETRY, "Cannot connect")
    await restart_with(owner, ids[0], GONE, {"restored": True})
    between = [f["title"] for f in await home.check()]
    await owner.wait(minutes=6)
    after = [(f["title"], f["severity"]) for f in await home.check()]
    assert len(owner.received) == 1, (between, after, owner.titles)


@pytest.mark.parametrize("name", ["Wassermelder Warmwasserspeicher", "Car port leak sensor"])
async def test_a_leak_detectors_battery_counts(home, name):
    acme = Maker(home)
    device = acme.device(name)
    acme.entity("binary_sensor.leak", device, "off", {"device_class": "moisture"})
    acme.entity("sensor.leak_battery", device, "2", BATTERY)
    await home.start()
    assert await home.check("dev.battery_low")


@pytest.mark.parametrize(
    "name", ["Home theater", "Cupboard", "Attic bedroom", "Dachgeschoss", "Heizkörper Bad"]
)
async def test_minus_127_is_found(home, name):
    acme = Maker(home)
    acme.entity("sensor.t", acme.device(name), "-127", TEMP)
    await home.start()
    assert await home.check("dev.implausible")


@pytest.mark.parametrize(("name", "value"), [("Compost", "66"), ("Lab freezer", "-80")])
async def test_healthy_temperatures(home, name, value):
    acme = Maker(home)
    acme.entity("sensor.t", acme.device(name), value, TEMP)
    await home.start()
    assert await home.check("dev.implausible") == []


async def test_a_lock_on_a_child_device_is_not_silenced(home):
    acme = Maker(home)
    parent = acme.device("Front door")
    child = dr.async_get(home.hass).async_get_or_create_child(
        config_entry_id=acme.entry.entry_id,
        identifiers={("acme", "bolt")},
        parent_device_id=parent.id,
        name="Bolt",
    )
    acme.entity("lock.bolt", child, "locked")
    door = acme.entity("sensor.door", parent, "90", BATTERY)
    acme.entity("sensor.remote", acme.device("Remote"), "3", BATTERY)
    await home.start()
    [f] = await home.check("dev.battery_low")
    await home.runtime.findings.async_answer(
        f["id"], Answer.NOT_A_PROBLEM, terms=Terms(extent="check")
    )
    put(home.hass, door, "2", BATTERY)
    assert await home.check("dev.battery_low")


async def test_stop_raising_these_does_not_hide_a_broken_smoke_automation(home):
    home.hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    event = "{trigger: event, event_type: go}"
    first = waits_for("a", event, "{action: notify.old_phone}")
    await home.start(first)
    [f] = await home.check("auto.dead_service")
    await home.runtime.findings.async_answer(
        f["id"], Answer.NOT_A_PROBLEM, terms=Terms(extent="check")
    )
    await home.set_automations(
        first + waits_for("smoke", on_state("binary_sensor.smoke"), "{action: notify.old_phone}")
    )
    await home.wait(minutes=11)
    assert await home.check("auto.dead_service")


@pytest.mark.parametrize(
    "reason",
    [
        "401, message='Unauthorized', url='https://api.example.invalid/v1?appid=Zq81hunter2Kx'",
        "Cannot connect to http://admin:Zq81hunter2Kx@cam.invalid/",
        "Invalid key Zq81hunter2Kx",
        "Error at https://api.example.invalid/forecast/Zq81hunter2Kx/52.52,13.40",
    ],
)
async def test_an_entrys_own_key_is_not_quoted(home, reason):
    acme = Maker(home, data={"api_key": "Zq81hunter2Kx"})
    acme.entry.mock_state(home.hass, ConfigEntryState.SETUP_ERROR, reason)
    await home.start()
    [f] = await home.check("sys.entry_failed")
    assert "Zq81hunter2Kx" not in f["detail"]


async def test_a_battery_that_hovers_at_15_is_sent_once(owner):
    acme = Maker(owner.home)
    one = acme.entity("sensor.door", acme.device("Door"), "15", BATTERY)
    await owner.start(**OPTS)
    for level in ("16", "15", "17", "14"):
        put(owner.home.hass, one, level, BATTERY)
        await owner.wait(hours=12)
        await owner.home.check()
    await owner.home.settle()
    assert len(owner.received) == 1


async def test_three_unplugged_christmas_plugs_are_not_critical(home):
    acme = Maker(home, title="Tuya")
    for n in range(3):
        acme.thing(f"Christmas {n}", GONE, hours=2)
    await home.start()
    assert [(f["title"], f["severity"]) for f in await home.check("dev.unavailable")] == []


async def test_a_member_of_a_failed_integration_is_not_offered_for_removal(home):
    """An MQTT light in YAML with no unique_id has no state while the broker's entry is down."""
    Maker(home, domain="mqtt", title="Broker", state=ConfigEntryState.SETUP_RETRY)
    home.add_states("light.desk")
    await home.start(
        load=["group"],
        extra="""
        group:
          garden: {entities: [light.desk, light.pergola]}
        mqtt:
          - light: {name: Pergola, command_topic: a/b}
        """,
    )
    await home.wait(minutes=15)
    assert [(f["title"], f["fix"]) for f in await home.check("auto.dead_ref") if f["fix"]] == []


async def test_a_dead_node_is_not_sent_again_by_a_slow_start(owner):
    zwave = Maker(owner.home, domain="zwave_js")
    one = zwave.entity(
        "sensor.relay_node_status", zwave.device("Relay"), "dead", unique_id="1.14.node_status"
    )
    await owner.start(**OPTS)
    await restart_with(owner, one, GONE, {"restored": True})
    await owner.wait(seconds=40)
    put(owner.home.hass, one, "dead")
    await owner.home.check()
    await owner.home.settle()
    assert len(owner.received) == 1, owner.titles


async def test_a_house_without_automations_scripts_or_scenes(home):
    home.write("configuration.yaml", "")
    assert await async_setup_component(home.hass, "homeassistant", {})
    home.entry = MockConfigEntry(domain="brain")
    home.entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()
    assert "script" not in home.hass.config.components
    assert await home.check() == []


async def test_unknown_is_healthy_for_what_has_no_state_until_it_is_used(home):
    acme = Maker(home)
    for domain in ("button", "event", "scene", "notify"):
        acme.thing(f"New {domain}", "unknown", domain=domain, hours=200)
    dead = acme.thing("Dead", GONE, domain="button", hours=200)
    await home.start()

    assert [one["entity_id"] for one in await home.check()] == [dead]


async def test_close_matches_are_sought_off_the_event_loop(home, monkeypatch):
    threads, explain = set(), Explainer.explain

    def noting(*arguments):
        threads.add(threading.current_thread())
        return explain(*arguments)

    monkeypatch.setattr(Explainer, "explain", noting)
    home.add_states("light.hallway")
    await home.start(waits_for("a", on_state("light.hallwey")))

    assert "light.hallway?" in (await home.check())[0]["detail"]
    assert threads
    assert threading.current_thread() not in threads
