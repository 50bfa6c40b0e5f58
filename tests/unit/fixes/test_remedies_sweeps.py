"""Clearing away what nothing provides or uses."""

from datetime import timedelta
import os

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.findings.fix import Remedy

from .pressing import planned, press, prove, touched

BLUEPRINT = """\
blueprint: {name: Idle, domain: automation}  # mine
triggers: {trigger: event, event_type: a}
actions: []
"""
REGISTRIES = {"area": ar, "floor": fr, "label": lr}


@pytest.fixture
def hub(hass):
    entry = MockConfigEntry(domain="hub", state=ConfigEntryState.LOADED)
    entry.add_to_hass(hass)
    yield entry
    entry.mock_state(hass, ConfigEntryState.NOT_LOADED)


@pytest.fixture
def last_week(freezer):
    """Return what brings the clock forward to now."""
    now = dt_util.utcnow()
    freezer.move_to(now - timedelta(days=7))
    return lambda: freezer.move_to(now)


def leftover(hass, hub, name):
    entry = er.async_get(hass).async_get_or_create(
        "sensor",
        "hub",
        name,
        config_entry=hub,
        suggested_object_id=name,
        original_name=name.title(),
    )
    entry.write_unavailable_state(hass)
    return entry


def device(hass, hub, name, **more):
    return dr.async_get(hass).async_get_or_create(
        config_entry_id=hub.entry_id, identifiers={("hub", name)}, name=name, **more
    )


async def test_leftover_entities(home, last_week):
    registry = er.async_get(home.hass)

    async def look(_):
        entry = registry.async_get("input_boolean.party")
        return entry and (entry.id, entry.icon)

    entry = registry.async_get_or_create(
        "input_boolean",
        "input_boolean",
        "party",
        suggested_object_id="party",
        original_name="Party",
    )
    registry.async_update_entity(entry.entity_id, icon="mdi:home").write_unavailable_state(
        home.hass
    )
    await home.start(load=["input_boolean"])
    await home.check()
    last_week()

    diff, fixed = await prove(home, "dev.restored", look, returns=False)

    assert fixed is None
    assert home.hass.states.get(entry.entity_id).attributes["restored"]
    assert diff.splitlines()[0] == "--- entity/input_boolean.party"
    assert diff.splitlines()[3:] == ["-name: Party", "-integration: input_boolean"]


async def test_an_entity_that_is_back_or_may_be_is_not_swept(home, hub):
    ids = [leftover(home.hass, hub, name).entity_id for name in ("gone", "back", "source")]
    MockConfigEntry(domain="trend", options={"entity_id": "sensor.source"}).add_to_hass(home.hass)
    home.add_states("sensor.back")
    await home.start()

    steps = await planned(home, Remedy.REMOVE_ENTITIES, entity_ids=[*ids, "sensor.deleted"])
    assert touched(home, steps) == {"sensor.gone"}

    hub.mock_state(home.hass, ConfigEntryState.SETUP_ERROR)
    assert await planned(home, Remedy.REMOVE_ENTITIES, entity_ids=ids) == []


async def test_empty_devices(home, hub, last_week):
    async def look(home):
        devices = dr.async_entries_for_config_entry(dr.async_get(home.hass), hub.entry_id)
        return [(one.id, one.name, one.model, one.identifiers) for one in devices]

    device(home.hass, hub, "Old plug", model="P1")
    last_week()
    await home.start()

    diff, fixed = await prove(home, "reg.orphan_device", look)

    assert fixed == []
    assert diff.splitlines()[3:] == ["-name: Old plug"]


async def test_a_device_that_has_found_a_use_stays(home, hub):
    idle, filled, bridge, remote = (device(home.hass, hub, name) for name in "abcd")
    device(home.hass, hub, "behind", via_device_id=bridge.id)
    er.async_get(home.hass).async_get_or_create(
        "light", "hub", "1", config_entry=hub, device_id=filled.id
    )
    home.write(
        "scripts.yaml", f"s: {{sequence: {{action: a.b, target: {{device_id: '{remote.id}'}}}}}}"
    )
    await home.start()
    ids = [idle.id, filled.id, bridge.id, remote.id, "deleted"]

    steps = await planned(home, Remedy.REMOVE_DEVICES, device_ids=ids)

    assert [step.footprint(home.hass).devices for step in steps] == [{idle.id}]


@pytest.mark.parametrize("kind", REGISTRIES)
async def test_an_unused_area_floor_or_label(home, last_week, kind):
    registry = REGISTRIES[kind].async_get(home.hass)

    async def look(_):
        return {key: (one.name, one.icon) for key, one in getattr(registry, f"{kind}s").items()}

    registry.async_create("Old attic", icon="mdi:home")
    last_week()
    await home.start()

    # What an undo brings back counts as new, and so is left in peace for a day.
    diff, fixed = await prove(home, "reg.unused", look, returns=False)

    assert fixed == {}
    assert diff.splitlines()[3:] == ["-name: Old attic"]


async def test_an_area_that_is_now_in_use_stays(home, hub):
    for name in ("Empty", "Filled", "Targeted", "By Name"):
        ar.async_get(home.hass).async_create(name)
    dr.async_get(home.hass).async_update_device(device(home.hass, hub, "a").id, area_id="filled")
    home.write(
        "scripts.yaml",
        """
        s:
          sequence:
            - {action: a.b, target: {area_id: targeted, label_id: empty}}
            - {action: a.b, target: {entity_id: "{{ area_entities('By Name') }}"}}
        """,
    )
    await home.start()
    arguments = {"kind": "area", "ids": ["empty", "filled", "targeted", "by_name", "deleted"]}

    assert [one.key for one in await planned(home, Remedy.REMOVE_UNUSED, **arguments)] == ["empty"]

    home.write("scripts.yaml", "s: [")
    assert await planned(home, Remedy.REMOVE_UNUSED, **arguments) == []


async def test_an_unused_blueprint(home):
    key, long_ago = "automation/mine/idle.yaml", (dt_util.utcnow() - timedelta(days=7)).timestamp()
    home.write(f"blueprints/{key}", BLUEPRINT)
    path = home.root / "blueprints" / key
    os.utime(path, (long_ago, long_ago))
    await home.start()
    (finding,) = await home.check("reg.unused")

    assert (await press(home, finding))[1] == "held"
    assert not path.exists()
    await home.runtime.fixer.async_undo(finding["id"], Context())
    assert path.read_text() == BLUEPRINT

    assert await planned(home, Remedy.REMOVE_UNUSED, kind="blueprint", ids=[key])
    home.write("automations.yaml", "- {id: a, use_blueprint: {path: mine/idle.yaml}}")
    assert await planned(home, Remedy.REMOVE_UNUSED, kind="blueprint", ids=[key]) == []


async def test_a_resource_without_its_file(home):
    async def look(home):
        return list(home.hass.data[LOVELACE_DATA].resources.async_items())

    await home.start(load=["lovelace"])
    added = await home.call(
        "brain.add_dashboard_resource", response=True, url="/local/card.js?key=private"
    )

    diff, fixed = await prove(home, "org.missing_resource", look)

    assert fixed == []
    assert "/local/card.js" in diff
    assert "private" not in diff
    home.write("www/card.js", "")
    assert await planned(home, Remedy.REMOVE_RESOURCE, resource_id=added["id"]) == []
