import pytest

from .storage import start_storage


@pytest.fixture
async def house(home):
    house = await start_storage(home, extra="zone: {name: Park, latitude: 1, longitude: 1}")
    await house.add("zone", name="Office", latitude=2, longitude=3)
    return house


def attributes(house, entity_id, *names):
    return [house.hass.states.get(entity_id).attributes.get(name) for name in names]


async def test_create_zone(house):
    _, done = await house.prove("create_zone", name="Gym", latitude=4, longitude=5, passive=True)

    assert done == {"id": "gym", "entity_id": "zone.gym"}
    assert attributes(house, "zone.gym", "latitude", "radius", "passive") == [4, 100, True]


async def test_update_zone_touches_only_what_is_given(house):
    await house.prove("update_zone", entity_id="zone.office", radius=30, icon="mdi:desk")
    assert attributes(house, "zone.office", "longitude", "radius", "icon") == [3, 30, "mdi:desk"]

    await house.prove("update_zone", entity_id="zone.office", icon=None)
    assert attributes(house, "zone.office", "radius", "icon") == [30, None]


async def test_update_zone_needs_a_field(house):
    await house.refused("nothing_to_update", "update_zone", entity_id="zone.office")


async def test_delete_zone(house):
    dry, done = await house.prove("delete_zone", entity_id=["zone.office"])

    assert (dry, done) == ({"would_delete": ["zone.office"]}, {"deleted": ["zone.office"]})
    assert house.hass.states.get("zone.office") is None


@pytest.mark.parametrize(
    ("bad", "key"),
    [
        ("zone.nope", "unknown_entity"),
        ("zone.home", "not_made_in_ui"),
        ("zone.park", "not_made_in_ui"),
    ],
)
async def test_only_zones_made_in_the_ui(house, bad, key):
    await house.refused(key, "update_zone", entity_id=bad, radius=5)
    await house.refused(key, "delete_zone", entity_id=["zone.office", bad])


async def test_undo_leaves_a_later_edit_of_another_field(house):
    done = await house.use("update_zone", entity_id="zone.office", radius=30)
    await house.collection("zone").async_update_item("office", {"latitude": 9})

    await house.undo(done)

    assert attributes(house, "zone.office", "latitude", "radius") == [9, 100]


async def test_undo_refuses_after_an_edit_of_the_same_field(house):
    done = await house.use("update_zone", entity_id="zone.office", radius=30)
    await house.collection("zone").async_update_item("office", {"radius": 50})

    await house.refused("conflict", "undo", change_id=done["change_id"])
