import pytest

from .storage import start_storage

PHONE, WATCH, KEYS, GONE = (f"device_tracker.{name}" for name in ("phone", "watch", "keys", "gone"))
GUEST = "person.guest"
ADD, REMOVE = "add_device_tracker_to_person", "remove_device_tracker_from_person"


@pytest.fixture
async def house(home):
    home.add_states(PHONE, WATCH, KEYS)
    house = await start_storage(home, extra="person: {id: in_yaml, name: In YAML}")
    await house.add("person", name="Guest", device_trackers=[PHONE, GONE], user_id=house.other.id)
    return house


def trackers(house, entity_id=GUEST):
    return house.hass.states.get(entity_id).attributes["device_trackers"]


async def test_create_person(house):
    _, done = await house.prove(
        "create_person", name="Cleaner", user_id=house.admin.id, device_tracker=WATCH
    )

    assert done == {"person_id": "cleaner", "entity_id": "person.cleaner"}
    assert trackers(house, "person.cleaner") == [WATCH]
    assert house.hass.states.get("person.cleaner").attributes["user_id"] == house.admin.id


async def test_create_person_checks_its_ids(house):
    await house.refused("unknown_entity", "create_person", name="C", device_tracker=[WATCH, GONE])
    await house.refused("unknown_user", "create_person", name="C", user_id="nope")
    await house.refused("user_has_person", "create_person", name="C", user_id=house.other.id)


async def test_delete_person(house):
    dry, done = await house.prove("delete_person", entity_id=GUEST)

    assert dry == done == {"entity_id": GUEST, "name": "Guest", "device_trackers": [PHONE, GONE]}
    assert house.hass.states.get(GUEST) is None


async def test_renaming_keeps_the_trackers(house):
    await house.prove("rename_person", entity_id=GUEST, name="Visitor")

    assert house.hass.states.get(GUEST).name == "Visitor"
    assert trackers(house) == [PHONE, GONE]


async def test_trackers_are_added_and_removed(house):
    await house.prove(ADD, entity_id=GUEST, device_tracker=[PHONE, WATCH])
    assert trackers(house) == [PHONE, GONE, WATCH]

    await house.prove(REMOVE, entity_id=GUEST, device_tracker=[GONE, KEYS])
    assert trackers(house) == [PHONE, WATCH]


@pytest.mark.parametrize(("tool", "good"), [(ADD, WATCH), (REMOVE, PHONE)])
async def test_one_unknown_tracker_changes_nothing(house, tool, good):
    both = [good, "device_tracker.nope"]

    await house.refused("unknown_entity", tool, entity_id=GUEST, device_tracker=both)


@pytest.mark.parametrize(
    ("bad", "key"), [("person.nope", "unknown_entity"), ("person.in_yaml", "not_made_in_ui")]
)
async def test_only_people_made_in_the_ui(house, bad, key):
    await house.refused(key, "delete_person", entity_id=bad)
    await house.refused(key, "rename_person", entity_id=bad, name="X")
    await house.refused(key, ADD, entity_id=bad, device_tracker=PHONE)
    await house.refused(key, REMOVE, entity_id=bad, device_tracker=PHONE)


async def test_undo_takes_back_only_our_tracker(house):
    done = await house.use(ADD, entity_id=GUEST, device_tracker=WATCH)
    edit = {"device_trackers": [PHONE, WATCH, KEYS]}
    await house.collection("person").async_update_item("guest", edit)

    await house.undo(done)

    assert trackers(house) == [PHONE, KEYS]


async def test_undo_does_not_give_a_user_two_people(house):
    done = await house.use("delete_person", entity_id=GUEST)
    await house.add("person", name="Visitor", user_id=house.other.id)

    await house.refused("rolled_back", "undo", change_id=done["change_id"])
