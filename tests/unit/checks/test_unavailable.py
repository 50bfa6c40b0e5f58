from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from .equipment import GONE, Maker, elapse, filed, on_state, put, reboot, waits_for

CHECK = "dev.unavailable"
TRIGGER = "auto.trigger_unavailable"
WEEKLY = {"checks_interval_hours": 168}


def hub_with(maker, count, state=GONE, hours=0, domain="switch"):
    hub = maker.device("Bridge")
    return [
        maker.thing(f"Node {n}", state, domain=domain, via=hub, hours=hours) for n in range(count)
    ]


async def test_a_dead_hub_is_one_finding_with_its_entities_and_automations(home):
    hass, acme = home.hass, Maker(home)
    hub = acme.device("Bridge")
    nodes = [acme.device(f"Node {n}", hub) for n in range(35)]
    entities = [
        acme.entity(f"{domain}.node_{n}", node, GONE, hours=72)
        for n, node in enumerate(nodes)
        for domain in ("light", "switch", "sensor", "binary_sensor")
    ]
    dr.async_get(hass).async_update_device(
        nodes[0].id, area_id=ar.async_get(hass).async_create("Den").id
    )
    acme.thing("Elsewhere")
    home.add_actions("light.turn_on", "fan.turn_on")
    event = "{trigger: event, event_type: go}"
    await home.start(
        "".join(waits_for(f"a{n}", on_state(f"sensor.node_{n}")) for n in range(6))
        + waits_for("a6", event, "{action: light.turn_on, target: {area_id: den}}")
        + waits_for("a7", event, f"{{action: light.turn_on, target: {{device_id: {nodes[9].id}}}}}")
        + waits_for("a8", event, "{condition: \"{{ is_state('switch.node_3', 'on') }}\"}")
        + waits_for("other_domain", event, "{action: fan.turn_on, target: {area_id: den}}")
        + waits_for("other_device", on_state("switch.elsewhere"))
    )

    [finding] = await home.check(CHECK, TRIGGER, "dev.restored", "sys.entry_failed")

    assert finding["title"] == "Bridge has gone silent, and its devices with it"
    assert finding["severity"] == "critical"
    assert len(entities) == 140
    assert finding["entities"] == sorted(entities)
    assert finding["dependents"] == [f"automation.a{n}" for n in range(9)]
    assert "Entities (140): node 0, node 1" in finding["detail"]
    assert "Also affected (9): a0, a1" in finding["detail"]
    [report] = filed(home, CHECK)
    assert (len(report.devices), report.urgent) == (35, True)


async def test_a_hub_is_found_after_an_hour_and_cleared_on_recovery_unasked(home, freezer):
    entities = hub_with(Maker(home), 4, "on")
    await home.start(options=WEEKLY)
    await elapse(home, freezer, minutes=10)
    for entity_id in entities:
        put(home.hass, entity_id, GONE)

    await elapse(home, freezer, minutes=58)
    assert filed(home, CHECK) == []
    await elapse(home, freezer, minutes=4)
    assert len(filed(home, CHECK)) == 1

    for entity_id in entities:
        put(home.hass, entity_id, "on")
    await elapse(home, freezer, seconds=10)
    assert filed(home, CHECK) == []


async def test_an_integration_whose_devices_went_together_is_one_finding(home):
    acme = Maker(home, title="Acme cloud")
    entities = [acme.thing(f"Blind {n}", GONE, domain="cover", hours=2) for n in range(3)]
    await home.start()

    [finding] = await home.check(CHECK)

    assert finding["title"].startswith("Acme cloud has gone silent")
    assert (finding["severity"], finding["entities"]) == ("critical", entities)


async def test_a_dead_hub_stays_the_cause_beside_its_integrations_other_losses(home):
    acme = Maker(home)
    entities = hub_with(acme, 5, hours=50)
    acme.thing("Fan", GONE, hours=900)
    for n in range(5):
        acme.thing(f"Plug {n}")
    await home.start()

    found = [(one["severity"], one["entities"]) for one in await home.check(CHECK)]

    assert found == [("critical", entities), ("serious", ["switch.fan"])]


async def test_devices_that_died_months_apart_are_no_hub(home):
    acme = Maker(home)
    for name, hours in (("Fan", 2000), ("Pool", 900), ("Plug", 2)):
        acme.thing(name, GONE, hours=hours)
    await home.start()

    found = {one["title"]: one["severity"] for one in await home.check(CHECK)}

    assert found == {"Fan is unavailable": "serious", "Pool is unavailable": "serious"}


async def test_some_of_a_living_hubs_devices_are_one_finding_after_a_day(home, freezer):
    acme = Maker(home)
    entities = hub_with(acme, 10, "on")
    for entity_id in entities[:4]:
        put(home.hass, entity_id, GONE, hours=2)
    await home.start()
    assert await home.check(CHECK) == []

    await elapse(home, freezer, hours=23)
    [finding] = await home.check(CHECK)

    assert (finding["severity"], finding["entities"]) == ("serious", entities[:4])


async def test_child_devices_go_with_their_parent(home):
    acme = Maker(home)
    strip = acme.device("Power strip")
    for n in range(4):
        outlet = dr.async_get(home.hass).async_get_or_create_child(
            config_entry_id=acme.entry.entry_id,
            identifiers={("acme", f"outlet {n}")},
            parent_device_id=strip.id,
            name=f"Outlet {n}",
        )
        acme.entity(f"switch.outlet_{n}", outlet, GONE, hours=30)
    await home.start()

    [finding] = await home.check(CHECK)

    assert (finding["title"], len(finding["entities"])) == ("Power strip is unavailable", 4)


async def test_what_is_off_for_the_evening_is_no_hub(home):
    Maker(home, "tv").thing("Television", GONE, domain="media_player", hours=5)
    hub_with(Maker(home, "bulbs"), 4, hours=5, domain="light")
    solar = Maker(home, "solar")
    for n in range(12):
        panel = solar.device(f"Panel {n}")
        solar.entity(f"sensor.panel_{n}", panel, GONE, {"device_class": "power"}, hours=9)
    await home.start()

    assert await home.check(CHECK) == []


async def test_a_device_is_dead_only_when_nothing_of_it_answers(home):
    acme = Maker(home)
    washer = acme.device("Washer")
    acme.entity("sensor.programme", washer, GONE, hours=90)
    acme.entity("switch.washer", washer, "off", hours=90)
    acme.entity("update.washer", washer, "off", entity_category=EntityCategory.CONFIG)
    acme.thing("Doorbell", "unknown", domain="event", hours=90)
    await home.start()
    assert await home.check(CHECK) == []

    put(home.hass, "switch.washer", GONE, hours=25)
    [finding] = await home.check(CHECK)

    assert finding["entities"] == ["sensor.programme", "switch.washer"]


async def test_a_helper_that_follows_its_source_is_a_dependent(home, freezer):
    Maker(home).thing("Lamp", GONE, domain="light")
    await home.start(
        waits_for("evening", on_state("light.all")),
        extra="light: [{platform: group, name: All, entities: [light.lamp]}]",
        load=["light"],
    )
    await elapse(home, freezer, hours=25)

    [finding] = await home.check(CHECK)

    assert home.hass.states.get("light.all").state == GONE
    assert finding["entities"] == ["light.lamp"]
    assert finding["dependents"] == ["automation.evening", "light.all"]


async def test_the_day_is_counted_across_restarts_and_renames(home, freezer):
    hass = home.hass
    plug = Maker(home).thing("Plug", GONE)
    await home.start(options=WEEKLY)
    await elapse(home, freezer, hours=10)
    await reboot(home, plug)
    await elapse(home, freezer, hours=10)
    er.async_get(hass).async_update_entity(plug, new_entity_id="switch.kettle")
    hass.states.async_remove(plug)
    put(hass, "switch.kettle", GONE)
    await elapse(home, freezer, hours=3)
    assert filed(home, CHECK) == []

    await elapse(home, freezer, hours=1, minutes=2)

    assert [one.entities for one in filed(home, CHECK)] == [("switch.kettle",)]


@pytest.mark.parametrize(("between", "found"), [("unknown", 1), ("on", 0)])
async def test_only_a_real_value_after_a_start_ends_an_outage(home, freezer, between, found):
    plug = Maker(home).thing("Plug", GONE, hours=30)
    await home.start()
    await reboot(home, plug)
    put(home.hass, plug, between)
    await elapse(home, freezer, seconds=30)
    put(home.hass, plug, GONE)

    assert len(await home.check(CHECK)) == found


async def test_the_recorder_knows_what_was_gone_before_brain_came(recorder_mock, home):
    hass, acme = home.hass, Maker(home)
    for name, states in (("Old", ("on", GONE, GONE)), ("New", (GONE, "on", GONE))):
        entity_id = acme.thing(name, states[0], hours=90)
        for state, hours in zip(states[1:], (60, 0), strict=True):
            put(hass, entity_id, state, {"boot": hours}, hours=hours)
        hass.states.async_remove(entity_id)
        put(hass, entity_id, GONE)
    await async_wait_recording_done(hass)
    await home.start()

    assert [one["title"] for one in await home.check(CHECK)] == ["Old is unavailable"]


async def test_a_loading_integration_changes_no_verdict(home):
    acme = Maker(home, state=ConfigEntryState.SETUP_IN_PROGRESS)
    plug = acme.thing("Plug", GONE, hours=30)
    await home.start()
    assert await home.check(CHECK) == []
    acme.entry.mock_state(home.hass, ConfigEntryState.LOADED)
    [finding] = await home.check(CHECK)

    acme.entry.mock_state(home.hass, ConfigEntryState.SETUP_IN_PROGRESS)
    put(home.hass, plug, GONE, {"restored": True})

    assert await home.check(CHECK, "dev.restored") == [finding]


async def test_damaged_notes_are_passed_over(home, hass_storage):
    notes = {
        "availability": {"since": {"switch.plug": "then", "switch.x": 1e18}, "restored": 3},
        "last_heard": {"until": [], "heard": 1},
        "entry_states": {"failing": [1]},
        "last_update": {"version": 7, "working": {}, "suspects": [None], "at": "x"},
    }
    hass_storage["brain.notes"] = {"version": 1, "key": "brain.notes", "data": notes}
    Maker(home).thing("Plug", GONE, hours=30)
    await home.start()

    assert len(await home.check(CHECK, "sys.after_update", "dev.battery_low")) == 1


@pytest.mark.parametrize(
    ("trigger", "hours", "found"),
    [
        (on_state("sensor.programme"), 49, True),
        (on_state("sensor.programme"), 47, False),
        ("{platform: numeric_state, entity_id: [sensor.programme], above: 1}", 49, True),
        (f"{{triggers: [{on_state('sensor.programme')}]}}", 49, True),
        ("{trigger: state, entity_id: sensor.programme, enabled: false}", 49, False),
        ("{trigger: state, entity_id: sensor.programme, to: unavailable}", 49, False),
        (on_state("switch.washer"), 49, False),
    ],
)
async def test_an_automation_that_waits_for_what_is_unavailable(home, trigger, hours, found):
    acme = Maker(home)
    washer = acme.device("Washer")
    acme.entity("sensor.programme", washer, GONE, hours=hours)
    acme.entity("switch.washer", washer)
    await home.start(waits_for("laundry", trigger))

    findings = await home.check(TRIGGER)

    expected = ("automation.laundry", ["sensor.programme"], "automations.yaml")
    said = [(one["entity_id"], one["entities"], one["locations"][0]["file"]) for one in findings]
    assert said == [expected] * found
    await home.call("automation.turn_off", entity_id="automation.laundry")
    assert await home.check(TRIGGER) == []


async def test_only_what_has_lost_its_definition_is_offered_for_removal(home, freezer):
    Maker(home).entity("sensor.beacon", None, GONE, {"restored": True})
    await home.start(waits_for("old", on_state("sun.sun")), options=WEEKLY)
    await home.set_automations("[]")
    assert await home.check("dev.restored") == []

    await elapse(home, freezer, minutes=12)
    await elapse(home, freezer, minutes=2)

    reports = {one.subject: one for one in filed(home, "dev.restored")}
    assert (reports["acme"].entities, reports["acme"].fix) == (("sensor.beacon",), None)
    assert reports["automation"].fix.arguments == {"entity_ids": ["automation.old"]}
    home.write("automations.yaml", "- [unclosed")
    await home.check()
    assert [one.fix for one in filed(home, "dev.restored")] == [None, None]
