"""What was never named, placed or cleared away."""

from datetime import timedelta

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.const import EntityCategory
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.findings.fix import Fix, Remedy
from custom_components.brain.findings.model import Status

DAYS = timedelta(days=2)
BLUEPRINT = "blueprint: {name: Empty, domain: automation}\ntriggers: []\nactions: []"


@pytest.fixture
def hub(home):
    entry = MockConfigEntry(domain="hub")
    entry.add_to_hass(home.hass)
    return entry


@pytest.fixture
def device(home, hub):
    def add(name, *, area=None, entry=hub, **more):
        devices = dr.async_get(home.hass)
        made = devices.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("hub", name)}, name=name, **more
        )
        return devices.async_update_device(made.id, area_id=area).id

    return add


@pytest.fixture
def child(home, hub):
    def add(name, parent):
        made = dr.async_get(home.hass).async_get_or_create_child(
            config_entry_id=hub.entry_id,
            identifiers={("hub", name)},
            name=name,
            parent_device_id=parent,
        )
        return made.id

    return add


@pytest.fixture
def entity(home):
    def add(name, device_id=None, *, domain="switch", platform="hub", **more):
        entry = er.async_get(home.hass).async_get_or_create(
            domain, platform, name, device_id=device_id, **more
        )
        home.hass.states.async_set(entry.entity_id, "on", {"friendly_name": name})
        return entry.entity_id

    return add


async def reports(home, check):
    ids = {one["id"] for one in await home.check(check)}
    return [one.report for one in home.runtime.findings.with_status(*Status) if one.id in ids]


async def test_hardware_names_are_one_finding(home, freezer, device, entity):
    plug = device("shellyplug-A4CF12F3D2B1")
    entity("shellyplug-A4CF12F3D2B1 Power", plug)
    entity("shellyplug-A4CF12F3D2B1 Energy", plug)
    loose = ["0x00158d0001a2b3c4", "Tag a4:cf:12:f3:d2:b1", "123e4567-e89b-12d3-a456-426614174000"]
    entity_ids = sorted(map(entity, loose))
    for fine in ("Zähler 123456789012345", "Fassade", "deadbeefcafebabe", "Cam 24-01-02-10-11-12"):
        entity(fine)
    entity("Hidden A4CF12F3D2B2", hidden_by=er.RegistryEntryHider.USER)
    entity("Signal A4CF12F3D2B3", entity_category=EntityCategory.DIAGNOSTIC)
    await home.start()
    assert await home.check("reg.hardware_name") == []

    freezer.tick(DAYS)
    [report] = await reports(home, "reg.hardware_name")
    assert (report.devices, report.entities) == ((plug,), tuple(entity_ids))


async def test_devices_without_an_area(home, freezer, device, child, entity):
    areas = [ar.async_get(home.hass).async_create(name).id for name in ("Flur", "Bad", "Büro")]
    entity("lost", lost := device("Lost"))
    entity("socket", child("Socket", strip := device("Strip")))
    entity("placed socket", child("Placed socket", device("Placed strip", area=areas[0])))
    entity("weather", device("Weather", entry_type=dr.DeviceEntryType.SERVICE))
    entity("phone", device("Phone"), platform="mobile_app")
    entity("keys", device("Keys"), domain="device_tracker")
    entity("uptime", device("Bridge"), entity_category=EntityCategory.DIAGNOSTIC)
    relay = entity("relay", device("Relay"), original_name="Channel 1")
    er.async_get(home.hass).async_update_entity(relay, area_id=areas[0])
    device("Lamp", area=areas[1])
    await home.start()
    freezer.tick(DAYS)
    assert await home.check("reg.no_area") == []

    device("Desk", area=areas[2])
    entity("new", device("New"))
    [report] = await reports(home, "reg.no_area")
    assert set(report.devices) == {lost, strip}


async def test_orphaned_devices(home, freezer, device, child, entity):
    (radio := MockConfigEntry(domain="bluetooth")).add_to_hass(home.hass)
    orphan = device("Old radio")
    entity("lamp", device("Lamp", via_device_id=device("Bridge")))
    entity("socket", child("Socket", device("Strip")))
    entity("unused", device("Quiet"), disabled_by=er.RegistryEntryDisabler.USER)
    device("Off", disabled_by=dr.DeviceEntryDisabler.USER)
    device("Cloud", entry_type=dr.DeviceEntryType.SERVICE)
    device("Adapter", entry=radio)
    await home.start(f"""
        - triggers: {{trigger: event, event_type: go, event_data: {{device_id: "{device("A")}"}}}}
          conditions: "{{{{ trigger.event.data.other == '{device("B")}' }}}}"
          actions: []
        """)
    assert await home.check("reg.orphan_device") == []

    freezer.tick(DAYS)
    [report] = await reports(home, "reg.orphan_device")
    assert report.fix == Fix(Remedy.REMOVE_DEVICES, {"device_ids": [orphan]})


async def test_unused_helpers(home, freezer):
    used = ["named", "room_a", "exposed", "member", "carded", "macro", "labelled"]
    helpers = {key: {} for key in (*used, "brain_honeytoken", "idle", "name")}
    home.write("custom_templates/mine.jinja", "{{ states('input_boolean.macro') }}")
    await home.start(
        """
        - triggers: {trigger: state, entity_id: input_boolean.named}
          actions:
            - action: homeassistant.turn_on
              target: {entity_id: "input_boolean.room_{{ trigger.id }}", label_id: night}
        """,
        extra=f"input_boolean: {helpers}",
        load=("input_boolean", "lovelace"),
    )
    registry = er.async_get(home.hass)
    registry.async_update_entity_options(
        "input_boolean.exposed", "conversation", {"should_expose": True}
    )
    registry.async_update_entity("input_boolean.labelled", labels={"night"})
    home.hass.states.async_set("switch.plan", "on", {"entities": ["input_boolean.member"]})
    card = {"type": "custom:x", "name": "[[[ return states['input_boolean.carded'].state ]]]"}
    await home.hass.data[LOVELACE_DATA].dashboards[None].async_save({"views": [{"cards": [card]}]})
    freezer.tick(timedelta(days=29))
    assert await home.check("reg.unused_helper") == []

    freezer.tick(DAYS)
    [finding] = await home.check("reg.unused_helper")
    assert finding["entities"] == ["input_boolean.idle", "input_boolean.name"]

    home.write("scripts.yaml", "broken: [")
    assert "scripts.yaml" in (await home.skipped())["reg.unused_helper"]


async def test_unused_areas_floors_labels_and_blueprints(home, freezer, device, entity):
    hass = home.hass
    areas, labels = ar.async_get(hass), lr.async_get(hass)
    for name in ("Upstairs", "Cellar"):
        fr.async_get(hass).async_create(name)
    for name in ("Spare", "Worn", "Asked for"):
        labels.async_create(name)
    for name in ("Küche", "Loft", "Shed", "Hall", "Named"):
        areas.async_create(name, floor_id="upstairs")
    areas.async_create("Salon", icon="mdi:sofa")
    areas.async_create("Chambre", icon="mdi:bed")
    device("Mower", area="shed")
    er.async_get(hass).async_update_entity(entity("bell"), area_id="hall", labels={"worn"})
    for name in ("me/idle", "me/used", "me/pending", "homeassistant/motion_light"):
        home.write(f"blueprints/automation/{name}.yaml", BLUEPRINT)
    used = "- {id: used, use_blueprint: {path: me/used.yaml}}\n"
    step = "{action: homeassistant.turn_on, target: {area_id: named}}"
    text = "\"{{ label_entities('Asked For') }}\""
    home.write("scripts.yaml", f"go: {{variables: {{all: {text}}}, sequence: [{step}]}}")
    await home.start(used)
    home.write("automations.yaml", used + used.replace("used", "pending"))
    assert await home.check("reg.unused") == []

    freezer.tick(DAYS)
    fixes = [report.fix.arguments for report in await reports(home, "reg.unused")]
    assert {fix["kind"]: fix["ids"] for fix in fixes} == {
        "area": ["loft"],
        "floor": ["cellar"],
        "label": ["spare"],
        "blueprint": ["automation/me/idle.yaml"],
    }


async def test_a_resource_without_its_file(home):
    for file in ("my card.js", "community/x/x.js.gz"):
        home.write(f"www/{file}", "")
    await home.start(load=("lovelace",))
    resources = home.hass.data[LOVELACE_DATA].resources
    fine = ("/local/my%20card.js?v=1", "/hacsfiles/x/x.js", "/other/a.js", "/local/../a.js")
    for url in (*fine, "/hacsfiles/gone/gone.js?key=private"):
        item = await resources.async_create_item({"res_type": "module", "url": url})

    [report] = await reports(home, "org.missing_resource")
    assert report.fix == Fix(Remedy.REMOVE_RESOURCE, {"resource_id": item["id"]})
    assert "private" not in str(report)

    home.write("www/community/gone/gone.js", "")
    assert await home.check("org.missing_resource") == []


async def test_a_resource_in_yaml_has_no_fix(home):
    extra = "lovelace: {resource_mode: yaml, resources: [{url: /local/gone.js, type: module}]}"
    await home.start(extra=extra, load=("lovelace",))

    [finding] = await home.check("org.missing_resource")
    assert (finding["title"], finding["fix"]) == (
        "The dashboard resource /local/gone.js is missing",
        None,
    )
