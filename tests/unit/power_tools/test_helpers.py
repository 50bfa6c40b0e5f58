from homeassistant.helpers import area_registry as ar, entity_registry as er, label_registry as lr
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .storage import start_storage

OPTIONS = {
    "input_boolean": {"icon": "mdi:star"},
    "input_number": {"min": 1, "max": 5},
    "input_select": {"options": ["a", "b"]},
    "input_text": {"max": 10},
    "input_datetime": {"has_time": True},
    "counter": {"step": 2},
    "timer": {"duration": "00:05:00"},
    "schedule": {"monday": [{"from": "07:00", "to": "24:00:00"}]},
}


@pytest.fixture
async def house(home):
    return await start_storage(home, extra="input_boolean: {in_yaml: }")


@pytest.mark.parametrize(("kind", "options"), OPTIONS.items())
async def test_each_type_is_created_and_deleted(house, kind, options):
    entity_id = f"{kind}.guest_mode"

    dry, done = await house.prove(
        "create_helper", helper_type=kind, name="Guest mode", options=options
    )
    assert done == {"helper_type": kind, "id": "guest_mode", "entity_id": entity_id}
    assert dry == done | {"entity_id": None}
    assert house.hass.states.get(entity_id).name == "Guest mode"
    assert set(options) <= set(house.collection(kind).data["guest_mode"])

    dry, done = await house.prove("delete_helper", entity_id=entity_id)
    assert (dry, done) == ({"would_delete": [entity_id]}, {"deleted": [entity_id]})
    assert house.hass.states.get(entity_id) is None


async def test_the_entity_id_is_read_back(house):
    house.home.add_states("counter.cups")

    done = await house.use("create_helper", helper_type="counter", name="Cups")

    assert (done["id"], done["entity_id"]) == ("cups", "counter.cups_2")


async def test_an_id_that_yaml_has_is_avoided(house):
    done = await house.use("create_helper", helper_type="input_boolean", name="In YAML")

    assert done["id"] == "in_yaml_2"


@pytest.mark.parametrize("options", [{}, {"min": 5, "max": 1}, {"min": 1, "max": 5, "id": "x"}])
async def test_bad_options_are_refused(house, options):
    await house.refused(
        "invalid_item", "create_helper", helper_type="input_number", name="N", options=options
    )


@pytest.mark.parametrize(
    ("bad", "key"),
    [
        ("counter.nope", "unknown_entity"),
        ("input_boolean.in_yaml", "not_made_in_ui"),
        ("zone.home", "not_of_domains"),
    ],
)
async def test_one_bad_id_deletes_nothing(house, bad, key):
    await house.add("counter", name="Cups")

    await house.refused(key, "delete_helper", entity_id=["counter.cups", bad])


@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_deleted_helper_comes_back_as_it_was(house, forgotten):
    hass, registry = house.hass, er.async_get(house.hass)
    await house.add("counter", name="Cups")
    await house.collection("counter").async_update_item("cups", {"name": "Mugs"})
    settings = {
        "name": "Coffee",
        "icon": "mdi:coffee",
        "area_id": ar.async_get(hass).async_create("Kitchen").id,
        "labels": {lr.async_get(hass).async_create("Daily").label_id},
        "aliases": ["brew", er.COMPUTED_NAME],
        "hidden_by": er.RegistryEntryHider.USER,
    }
    registry.async_update_entity("counter.cups", new_entity_id="counter.coffee", **settings)
    await hass.async_block_till_done()
    await house.home.call("counter.set_value", entity_id="counter.coffee", value=7)
    done = await house.use("delete_helper", entity_id="counter.coffee")
    if forgotten:
        registry.deleted_entities.clear()

    await house.undo(done)

    entry = registry.async_get("counter.coffee")
    assert (entry.unique_id, entry.original_name) == ("cups", "Mugs")
    assert {name: getattr(entry, name) for name in settings} == settings
    assert hass.states.get("counter.coffee").state == "7"
    assert [gone for _, gone in house.home.runtime.house.departures.all()] == ["counter.cups"]


async def test_the_source_of_a_helper_that_would_go_with_it_stays(house):
    done = await house.use("create_helper", helper_type="counter", name="Cups")
    MockConfigEntry(domain="trend", options={"entity_id": "counter.cups"}).add_to_hass(house.hass)

    await house.refused("source_of_helper", "delete_helper", entity_id="counter.cups", dry_run=True)
    await house.refused("source_of_helper", "undo", change_id=done["change_id"])


async def test_a_disabled_helper_comes_back_disabled(house):
    await house.add("counter", name="Cups")
    er.async_get(house.hass).async_update_entity(
        "counter.cups", disabled_by=er.RegistryEntryDisabler.USER
    )
    await house.hass.async_block_till_done()

    await house.prove("delete_helper", entity_id="counter.cups")

    assert house.collection("counter").data == {}


async def test_undo_keeps_a_helper_that_was_edited_since(house):
    done = await house.use("create_helper", helper_type="input_boolean", name="Guest")
    edit = {"name": "Guest", "icon": "mdi:star"}
    await house.collection("input_boolean").async_update_item("guest", edit)

    await house.refused("conflict", "undo", change_id=done["change_id"])


async def test_undo_does_not_take_an_entity_id_that_is_in_use(house):
    await house.add("counter", name="Cups")
    done = await house.use("delete_helper", entity_id="counter.cups")
    house.home.add_states("counter.cups")

    await house.refused("conflict", "undo", change_id=done["change_id"])


async def test_the_initial_value_that_a_restart_drops_is_no_edit(house):
    options = {"min": 1, "max": 5, "initial": 3}
    done = await house.use("create_helper", helper_type="input_number", name="N", options=options)
    assert house.hass.states.get("input_number.n").state == "3.0"
    del house.collection("input_number").data["n"]["initial"]

    await house.undo(done)

    assert house.collection("input_number").data == {}


async def test_the_guard_is_told_the_entity_id_in_use(house):
    await house.add("counter", name="Cups")
    er.async_get(house.hass).async_update_entity("counter.cups", new_entity_id="counter.mugs")

    [footprint] = await house.footprints("delete_helper", entity_id="counter.mugs")

    assert (footprint.entities, footprint.hold) == ({"counter.mugs"}, None)
