"""The tools for the settings of entities, and for orphans."""

from homeassistant.const import EntityCategory
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.changes.tables.entities import ENTITIES

from .flat import GADGETS, flat_fixture  # noqa: F401 - a fixture

BOTH = ["sensor.power", "binary_sensor.door"]
DISABLED = {"disabled_by": er.RegistryEntryDisabler.INTEGRATION}
HIDDEN = {"hidden_by": er.RegistryEntryHider.INTEGRATION}
EDITS = [
    ("rename_entity", {"name": "Other"}, {}, "name", "Other"),
    ("enable_entity", {}, DISABLED, "disabled_by", None),
    ("disable_entity", {}, {}, "disabled_by", er.RegistryEntryDisabler.USER),
    ("hide_entity", {}, {}, "hidden_by", er.RegistryEntryHider.USER),
    ("unhide_entity", {}, HIDDEN, "hidden_by", None),
    ("set_entity_icon", {"icon": "mdi:fire"}, {}, "icon", "mdi:fire"),
    ("set_entity_icon", {}, {"icon": "mdi:fire"}, "icon", None),
]


@pytest.mark.parametrize(("tool", "data", "before", "field", "value"), EDITS)
async def test_editing_entities(flat, tool, data, before, field, value):
    for entity_id in BOTH:
        flat.entities.async_update_entity(entity_id, **before)
    await flat.refuses("unknown_entity", tool, entity_id=[*BOTH, "sensor.nope"], **data)

    use = await flat.use(tool, entity_id=BOTH, **data)

    assert [getattr(flat.entity(entity_id), field) for entity_id in BOTH] == [value] * 2
    assert "entity/sensor.power" in use.response["diff"]
    await use.undo()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([er.COMPUTED_NAME, "Old"], [er.COMPUTED_NAME, "Watts", "Load"]),
        (["Old", er.COMPUTED_NAME], ["Watts", er.COMPUTED_NAME, "Load"]),
        (["Load", "Watts"], ["Watts", "Load"]),
    ],
)
async def test_set_entity_aliases(flat, before, after):
    flat.entities.async_update_entity("sensor.power", aliases=before)

    use = await flat.use("set_entity_aliases", entity_id="sensor.power", aliases=["Watts", "Load"])

    assert flat.entity("sensor.power").aliases == after
    await use.undo()


async def test_refusals(flat):
    flat.home.add_states("light.loose")

    await flat.refuses("entity_not_registered", "hide_entity", entity_id="light.loose")
    await flat.refuses("unknown_entity", "set_entity_aliases", entity_id="light.nope", aliases="a")
    await flat.call("disable_device", device_id="plug")
    await flat.refuses("device_disabled", "enable_entity", entity_id="sensor.power")
    await flat.call("disable_integration", config_entry_id=GADGETS)
    await flat.refuses("integration_disabled", "enable_entity", entity_id="binary_sensor.door")


async def test_undo_finds_an_entity_that_has_a_new_id(flat):
    response = await flat.call("rename_entity", entity_id="sensor.power", name="Load")
    flat.entities.async_update_entity("sensor.power", new_entity_id="sensor.load")

    await flat.undo(response)

    assert flat.entity("sensor.load").name is None


async def test_undo_does_not_overwrite_a_later_name(flat):
    response = await flat.call("rename_entity", entity_id="sensor.power", name="Load")
    flat.entities.async_update_entity("sensor.power", name="Mine")

    await flat.refuses_undo(response)


async def test_undo_leaves_an_entity_off_while_its_device_is(flat):
    response = await flat.call("disable_entity", entity_id="sensor.power")
    await flat.call("disable_device", device_id="plug")

    await flat.undo(response)

    assert flat.entity("sensor.power").disabled_by is er.RegistryEntryDisabler.DEVICE


async def test_a_step_names_the_entity_under_both_ids(flat):
    key = flat.entity("sensor.power").id

    [step] = await ENTITIES.async_updating(flat.hass, key, entity_id="sensor.load")

    assert step.footprint(flat.hass).entities == {"sensor.power", "sensor.load"}


async def test_delete_orphaned_entities(flat):
    flat.add_orphan("loose")
    flat.add_orphan(
        "old",
        config_entry=flat.entry,
        device_id=flat.ids["plug"],
        entity_category=EntityCategory.DIAGNOSTIC,
        capabilities={"state_class": "measurement"},
    )
    flat.entities.async_update_entity("sensor.old", name="Mine", area_id="hall", labels={"spare"})
    flat.entities.async_update_entity_options("sensor.old", "sensor", {"display_precision": 2})
    assert (await flat.call("delete_orphaned_entities"))["dry_run"] is True

    use = await flat.use("delete_orphaned_entities")

    gone = ["sensor.loose", "sensor.old"]
    assert use.answer == {"count": 2, "entity_ids": gone, "skipped_not_orphaned": []}
    assert flat.entity("sensor.old") is flat.state("sensor.old") is None
    await use.undo()
    assert flat.state("sensor.old").attributes["restored"] is True


async def test_only_the_named_orphans_go(flat):
    flat.add_orphan("old")
    flat.add_orphan("older")
    tool = "delete_orphaned_entities"
    await flat.refuses("unknown_entity", tool, entity_id=["sensor.old", "a.nope"], dry_run=False)

    use = await flat.use(tool, entity_id=["sensor.old", "sensor.power"])

    assert use.answer["skipped_not_orphaned"] == ["sensor.power"]
    assert set(use.before["entities"]) - set(use.after["entities"]) == {"sensor.old"}


async def test_the_entities_of_an_integration_that_is_retrying_are_no_orphans(flat):
    flat.reachable = False
    await flat.hass.config_entries.async_reload(GADGETS)

    assert flat.state("sensor.power").attributes["restored"] is True
    assert (await flat.call("delete_orphaned_entities"))["count"] == 0


async def test_an_orphan_stays_if_a_helper_would_go_with_it(flat):
    flat.add_orphan("old")
    MockConfigEntry(domain="trend", options={"entity_id": "sensor.old"}).add_to_hass(flat.hass)

    assert (await flat.call("delete_orphaned_entities"))["count"] == 0
    await flat.refuses("source_of_helper", "delete_orphaned_entities", entity_id="sensor.old")


async def test_an_orphan_comes_back_after_the_registry_has_forgotten_it(flat):
    flat.add_orphan("old")
    flat.entities.async_update_entity("sensor.old", new_entity_id="sensor.mine", aliases=["Mine"])
    response = await flat.call("delete_orphaned_entities", dry_run=False)
    flat.entities.deleted_entities.clear()

    await flat.undo(response)

    assert flat.entity("sensor.mine").aliases == ["Mine"]


async def test_an_orphan_does_not_come_back_once_its_id_is_taken(flat):
    flat.add_orphan("old")
    response = await flat.call("delete_orphaned_entities", dry_run=False)
    flat.home.add_states("sensor.old")

    await flat.refuses_undo(response)
