"""The tools for areas."""

import pytest

from .flat import flat_fixture  # noqa: F401 - a fixture


async def test_create_area(flat):
    use = await flat.use(
        "create_area", name="Work Shop", icon="mdi:tools", aliases="Shed", floor_id="upper"
    )

    area = flat.area("work_shop")
    assert use.answer == {"area_id": "work_shop"}
    assert (area.name, area.icon, area.floor_id) == ("Work Shop", "mdi:tools", "upper")
    assert area.aliases == {"Shed"}
    await use.undo()


async def test_a_new_area_avoids_the_id_of_a_renamed_one(flat):
    flat.areas.async_update("kitchen", name="Galley")

    assert (await flat.call("create_area", name="Kitchen"))["area_id"] == "kitchen_2"
    assert flat.area("kitchen_2").name == "Kitchen"


async def test_delete_area(flat):
    use = await flat.use("delete_area", area_id="kitchen")

    counts = {"devices_assigned": 2, "entities_assigned": 1}
    assert use.answer == {"area_id": "kitchen", "name": "Kitchen", **counts}
    assert flat.area("kitchen") is None
    assert flat.device("socket").area_id is flat.entity("binary_sensor.smoke").area_id is None
    await use.undo()


async def test_a_child_device_that_follows_its_parent_goes_on_doing_so(flat):
    flat.devices.async_update_child_device(flat.ids["socket"], area_id=None)

    use = await flat.use("delete_area", area_id="hall")

    assert use.answer["devices_assigned"] == 1
    await use.undo()


async def test_an_area_comes_back_under_an_id_that_is_now_the_name_of_another(flat):
    flat.hass.states.async_set("sensor.warmth", "20", {"device_class": "temperature"})
    flat.areas.async_update("kitchen", name="Galley", temperature_entity_id="sensor.warmth")
    flat.areas.async_update("hall", name="Kitchen")

    await (await flat.use("delete_area", area_id="kitchen")).undo()


async def test_an_area_comes_back_without_a_thermometer_that_has_gone(flat):
    flat.hass.states.async_set("sensor.warmth", "20", {"device_class": "temperature"})
    flat.areas.async_update("kitchen", temperature_entity_id="sensor.warmth")
    response = await flat.call("delete_area", area_id="kitchen")
    flat.hass.states.async_remove("sensor.warmth")

    await flat.undo(response)

    assert flat.area("kitchen").temperature_entity_id is None


@pytest.mark.parametrize(
    ("tool", "data", "field", "value"),
    [
        ("rename_area", {"name": "Galley"}, "name", "Galley"),
        ("rename_area", {"name": "KITCHEN"}, "name", "KITCHEN"),
        ("set_area_aliases", {"aliases": ["b", " a", "b"]}, "aliases", {"a", "b"}),
        ("set_area_icon", {"icon": "mdi:pot"}, "icon", "mdi:pot"),
        ("set_area_icon", {}, "icon", None),
    ],
)
async def test_editing_an_area(flat, tool, data, field, value):
    use = await flat.use(tool, area_id="kitchen", **data)

    assert getattr(flat.area("kitchen"), field) == value
    await use.undo()


async def test_an_empty_list_clears_the_aliases(flat):
    await flat.call("set_area_aliases", area_id="hall", aliases=[])

    assert flat.area("hall").aliases == set()


@pytest.mark.parametrize(
    ("tool", "data"), [("add_device_to_area", {"area_id": "hall"}), ("remove_device_from_area", {})]
)
async def test_moving_devices(flat, tool, data):
    use = await flat.use(tool, device_id=["plug", "socket"], **data)

    assert flat.device("plug").area_id == flat.device("socket").area_id == data.get("area_id")
    await use.undo()


@pytest.mark.parametrize(
    ("tool", "data"), [("add_entity_to_area", {"area_id": "hall"}), ("remove_entity_from_area", {})]
)
async def test_moving_entities(flat, tool, data):
    entity_ids = ["binary_sensor.smoke", "sensor.power"]

    use = await flat.use(tool, entity_id=entity_ids, **data)

    assert {flat.entity(entity_id).area_id for entity_id in entity_ids} == {data.get("area_id")}
    await use.undo()


async def test_a_call_with_nothing_to_do_is_no_change(flat):
    response = await flat.call("add_device_to_area", area_id="kitchen", device_id="plug")

    assert response["diff"] == ""
    assert "change_id" not in response


async def test_refusals(flat):
    devices, entities = ["plug", "nope"], ["binary_sensor.smoke", "sensor.nope"]

    await flat.refuses("unknown_floor", "create_area", name="Shed", floor_id="nope")
    await flat.refuses("name_taken", "create_area", name="kit chen")
    await flat.refuses("name_taken", "rename_area", area_id="hall", name="Kitchen")
    await flat.refuses("unknown_area", "delete_area", area_id="nope")
    await flat.refuses("unknown_area", "rename_area", area_id="nope", name="Shed")
    await flat.refuses("unknown_area", "set_area_aliases", area_id="nope", aliases="Shed")
    await flat.refuses("unknown_area", "set_area_icon", area_id="nope")
    await flat.refuses("unknown_area", "add_device_to_area", area_id="nope", device_id="plug")
    await flat.refuses("unknown_device", "add_device_to_area", area_id="hall", device_id=devices)
    await flat.refuses("unknown_device", "remove_device_from_area", device_id=devices)
    await flat.refuses("unknown_entity", "add_entity_to_area", area_id="hall", entity_id=entities)
    await flat.refuses("unknown_entity", "remove_entity_from_area", entity_id=entities)
    await flat.refuses(
        "area_needs_own_name", "add_entity_to_area", area_id="hall", entity_id="switch.plug"
    )


async def test_an_area_that_a_person_has_since_filled_is_not_taken_back(flat):
    response = await flat.call("create_area", name="Shed")
    flat.devices.async_update_device(flat.ids["hub"], area_id="shed")

    await flat.refuses_undo(response)


async def test_a_device_that_a_person_has_since_moved_is_not_moved_back(flat):
    response = await flat.call("delete_area", area_id="kitchen")
    flat.devices.async_update_device(flat.ids["plug"], area_id="hall")

    await flat.refuses_undo(response)


async def test_a_device_is_not_moved_back_to_an_area_that_has_gone(flat):
    response = await flat.call("remove_device_from_area", device_id="plug")
    flat.areas.async_delete("kitchen")

    await flat.refuses_undo(response)


async def test_an_area_does_not_come_back_once_its_name_is_taken(flat):
    response = await flat.call("delete_area", area_id="kitchen")
    flat.areas.async_update("hall", name="Kitchen")

    await flat.refuses_undo(response)


async def test_undo_keeps_a_later_edit_of_another_field(flat):
    response = await flat.call("rename_area", area_id="kitchen", name="Galley")
    flat.areas.async_update("kitchen", icon="mdi:pot")

    await flat.undo(response)

    assert (flat.area("kitchen").name, flat.area("kitchen").icon) == ("Kitchen", "mdi:pot")
