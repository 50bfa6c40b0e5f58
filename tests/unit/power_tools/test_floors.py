"""The tools for floors."""

import pytest

from .flat import flat_fixture  # noqa: F401 - a fixture


async def test_create_floor(flat):
    use = await flat.use("create_floor", name="Cellar", level=-1, icon="mdi:stairs", aliases="Pit")

    floor = flat.floors.async_get_floor("cellar")
    assert use.answer == {"floor_id": "cellar"}
    assert (floor.level, floor.icon, floor.aliases) == (-1, "mdi:stairs", {"Pit"})
    await use.undo()


async def test_delete_floor(flat):
    flat.floors.async_update("ground", name="Street level")

    use = await flat.use("delete_floor", floor_id="ground")

    assert use.answer == {"floor_id": "ground", "name": "Street level", "areas_assigned": 1}
    assert flat.floors.async_get_floor("ground") is flat.area("kitchen").floor_id is None
    await use.undo()


@pytest.mark.parametrize(
    ("tool", "data", "expected"),
    [
        ("rename_floor", {"name": "Street"}, ("Street", 0, "mdi:home", {"Downstairs"})),
        ("update_floor", {"level": 2, "aliases": []}, ("Ground", 2, "mdi:home", set())),
        ("update_floor", {"level": None, "icon": None}, ("Ground", None, None, {"Downstairs"})),
    ],
)
async def test_editing_a_floor(flat, tool, data, expected):
    use = await flat.use(tool, floor_id="ground", **data)

    floor = flat.floors.async_get_floor("ground")
    assert (floor.name, floor.level, floor.icon, floor.aliases) == expected
    await use.undo()


@pytest.mark.parametrize(
    ("tool", "data"), [("add_area_to_floor", {"floor_id": "upper"}), ("remove_area_from_floor", {})]
)
async def test_moving_areas(flat, tool, data):
    use = await flat.use(tool, area_id=["kitchen", "hall"], **data)

    assert flat.area("kitchen").floor_id == flat.area("hall").floor_id == data.get("floor_id")
    await use.undo()


async def test_refusals(flat):
    areas = ["kitchen", "nope"]

    await flat.refuses("name_taken", "create_floor", name="ground")
    await flat.refuses("name_taken", "rename_floor", floor_id="upper", name="Ground")
    await flat.refuses("nothing_to_update", "update_floor", floor_id="ground")
    await flat.refuses("unknown_floor", "delete_floor", floor_id="nope")
    await flat.refuses("unknown_floor", "rename_floor", floor_id="nope", name="Roof")
    await flat.refuses("unknown_floor", "update_floor", floor_id="nope", level=1)
    await flat.refuses("unknown_floor", "add_area_to_floor", floor_id="nope", area_id="hall")
    await flat.refuses("unknown_area", "add_area_to_floor", floor_id="upper", area_id=areas)
    await flat.refuses("unknown_area", "remove_area_from_floor", area_id=areas)


async def test_a_floor_that_a_person_has_since_filled_is_not_taken_back(flat):
    response = await flat.call("create_floor", name="Roof")
    flat.areas.async_update("hall", floor_id="roof")

    await flat.refuses_undo(response)
