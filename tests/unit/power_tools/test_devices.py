"""The tools for devices."""

from homeassistant.helpers import device_registry as dr
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.changes.tables.devices import DEVICES, RELOAD_DELAY_SECONDS

from .flat import GADGETS, flat_fixture  # noqa: F401 - a fixture


def disabled(flat):
    return {name for name in flat.ids if flat.device(name).disabled}


def add_orphaned_device(flat):
    """Lose a config entry without the clean-up, as restoring part of a backup does."""
    (entry := MockConfigEntry(domain="gone")).add_to_hass(flat.hass)
    flat.ids["relic"] = flat.add_device("relic", entry.entry_id).id
    flat.add_orphan("relic", config_entry=entry, device_id=flat.ids["relic"])
    del flat.hass.config_entries._entries[entry.entry_id]  # noqa: SLF001


@pytest.mark.parametrize("device", ["plug", "socket"])
async def test_rename_device(flat, device):
    use = await flat.use("rename_device", device_id=device, name="Kettle")

    assert flat.device(device).name_by_user == "Kettle"
    await use.undo()


async def test_a_rename_names_entities_as_home_assistant_would(flat):
    response = await flat.call("rename_device", device_id="plug", name="Kettle")
    ours = flat.picture()
    await flat.undo(response)

    flat.devices.async_update_device(flat.ids["plug"], name_by_user="Kettle")

    assert flat.entity("sensor.mood").name == "Kettle Mood"
    assert flat.picture() == ours


async def test_undoing_a_rename_leaves_no_name_on_an_entity(flat):
    await (await flat.use("rename_device", device_id="plug", name="Plug mood")).undo()
    flat.add_orphan("kettle_lid", device_id=flat.ids["plug"])
    flat.entities.async_update_entity("sensor.kettle_lid", original_name="Kettle lid")

    await (await flat.use("rename_device", device_id="plug", name="Kettle")).undo()

    assert flat.entity("sensor.kettle_lid").name is None


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        (["plug"], {"plug"}),
        (["plug", "alarm"], {"plug", "alarm", "hub"}),
        (["socket"], {"socket"}),
        (["strip"], {"strip", "socket"}),
        (["strip", "socket"], {"strip", "socket"}),
    ],
)
async def test_disable_device(flat, named, expected):
    use = await flat.use("disable_device", device_id=named)

    assert disabled(flat) == expected
    await use.undo()


@pytest.mark.parametrize(
    ("named", "left"),
    [("plug", {"alarm", "strip", "socket"}), ("socket", {"hub", "plug", "alarm"})],
)
async def test_enable_device(flat, named, left):
    await flat.call("disable_device", device_id=["plug", "alarm", "strip"])
    assert flat.entity("sensor.power").disabled
    assert flat.entity("switch.socket").disabled

    use = await flat.use("enable_device", device_id=named)

    assert disabled(flat) == left
    assert not flat.entity(f"switch.{named}").disabled
    await use.undo()


async def test_hubs_that_name_each_other_end_the_walk(flat):
    flat.devices.async_update_device(flat.ids["hub"], via_device_id=flat.ids["plug"])

    await flat.call("disable_device", device_id=["plug", "alarm"])
    await flat.call("enable_device", device_id="alarm")

    assert disabled(flat) == set()


async def test_delete_device(flat):
    helper = flat.entities.async_get_or_create("sensor", "helper", "1", device_id=flat.ids["plug"])

    use = await flat.use("delete_device", device_id="plug")

    row = {"device_id": flat.ids["plug"], "name": "Plug", "entities_removed": 3, "children": []}
    assert use.answer == {"count": 1, "devices": [row | {"live_config_entries": [GADGETS]}]}
    assert flat.device("plug") is flat.entity("sensor.power") is flat.state("sensor.power") is None
    assert flat.entity(helper.entity_id).device_id is None
    await use.undo()
    await flat.home.wait(seconds=RELOAD_DELAY_SECONDS + 1)
    assert (flat.state("sensor.power").state, flat.starts) == ("1500", 2)


@pytest.mark.parametrize(
    ("named", "gone"),
    [
        (["hub"], {"hub"}),
        (["hub", "plug"], {"hub", "plug"}),
        (["socket"], {"socket"}),
        (["strip"], {"strip", "socket"}),
        (["socket", "strip"], {"strip", "socket"}),
    ],
)
async def test_deleting_devices_that_others_depend_on(flat, named, gone):
    flat.devices.async_update_device(flat.ids["strip"], disabled_by=dr.DeviceEntryDisabler.USER)

    use = await flat.use("delete_device", device_id=named)

    assert {name for name in flat.ids if flat.device(name) is None} == gone
    await use.undo()


async def test_delete_orphaned_devices(flat):
    add_orphaned_device(flat)
    assert (await flat.call("delete_orphaned_devices"))["dry_run"] is True

    use = await flat.use("delete_orphaned_devices")

    [row] = use.answer["devices"]
    assert (row["name"], row["entities_removed"], row["live_config_entries"]) == ("Relic", 1, [])
    assert (use.answer["count"], use.response["undoable"]) == (1, False)
    assert set(use.before["devices"]) - set(use.after["devices"]) == {flat.ids["relic"]}
    assert flat.entity("sensor.relic") is None


async def test_a_named_device_that_is_no_orphan_is_skipped(flat):
    add_orphaned_device(flat)

    response = await flat.call("delete_orphaned_devices", device_id="plug", dry_run=False)

    assert (response["count"], response["skipped_not_orphaned"]) == (0, [flat.ids["plug"]])
    assert flat.device("plug")
    assert flat.device("relic")


async def test_refusals(flat):
    add_orphaned_device(flat)
    await flat.call("disable_device", device_id="alarm")
    await flat.call("show_switch_as", entity_id="switch.socket", target_domain="fan")
    devices = ["plug", "alarm", "relic", "nope"]

    await flat.refuses("unknown_device", "rename_device", device_id="nope", name="Kettle")
    for tool in ("enable_device", "disable_device", "delete_device", "delete_orphaned_devices"):
        await flat.refuses("unknown_device", tool, device_id=devices, dry_run=False)
    await flat.refuses("source_of_helper", "delete_device", device_id="strip")
    await flat.call("disable_integration", config_entry_id=GADGETS)
    await flat.refuses("integration_disabled", "enable_device", device_id="alarm")


async def test_a_device_does_not_come_back_without_its_integration(flat):
    response = await flat.call("delete_device", device_id="alarm")
    await flat.hass.config_entries.async_remove(GADGETS)

    await flat.refuses_undo(response)


async def test_a_step_names_the_child_devices_and_their_entities(flat):
    [step] = await DEVICES.async_updating(flat.hass, flat.ids["strip"], disabled_by="user")

    footprint = step.footprint(flat.hass)

    assert footprint.devices == {flat.ids["strip"], flat.ids["socket"]}
    assert footprint.entities == {"switch.socket"}
