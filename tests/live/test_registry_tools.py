"""Each Power Tool for the registries, used and undone in a real Home Assistant."""

import pytest

from devtools.home_assistant import wait_for

KITCHEN, GROUND, SAFETY = (
    {"area_id": "kitchen"},
    {"floor_id": "ground_floor"},
    {"label_id": "safety"},
)
POWER = {"entity_id": "sensor.house_power"}
COFFEE = {"entity_id": "switch.coffee_machine"}
DISHWASHER = {"device_id": "Dishwasher"}
HOUSE = {"config_entry_id": "sample_house"}
# Each list is done in order, and undone in reverse.
USES = [
    [("create_area", {"name": "Shed", "icon": "mdi:tools", "aliases": "Hut", **GROUND})],
    [("rename_area", {"name": "Galley", **KITCHEN}), ("delete_area", KITCHEN)],
    [("set_area_aliases", {"aliases": "Galley", **KITCHEN}), ("set_area_icon", KITCHEN)],
    [("remove_device_from_area", DISHWASHER), ("add_device_to_area", DISHWASHER | KITCHEN)],
    [("add_entity_to_area", POWER | KITCHEN), ("remove_entity_from_area", POWER)],
    [("create_floor", {"name": "Attic", "level": 2}), ("update_floor", {"level": None, **GROUND})],
    [("rename_floor", {"name": "Street", **GROUND}), ("delete_floor", GROUND)],
    [("remove_area_from_floor", KITCHEN), ("add_area_to_floor", KITCHEN | GROUND)],
    [
        ("create_label", {"name": "Away", "color": "teal"}),
        ("update_label", {"icon": None, **SAFETY}),
    ],
    [("add_label", SAFETY | POWER | DISHWASHER | KITCHEN), ("remove_label", SAFETY | POWER)],
    [("rename_label", {"name": "Vital", **SAFETY}), ("delete_label", SAFETY)],
    [("rename_entity", {"name": "Load", **POWER}), ("set_entity_icon", {"icon": "mdi:x", **POWER})],
    [("hide_entity", POWER), ("unhide_entity", POWER)],
    [("set_entity_aliases", {"aliases": "Load", **POWER})],
    [("set_device_class", {"entity_id": "binary_sensor.front_door", "device_class": "window"})],
    [("set_sensor_display", {"display_precision": 2, "unit_of_measurement": "kW", **POWER})],
    [
        ("show_switch_as", {"target_domain": "light", **COFFEE}),
        ("show_switch_as", {"target_domain": "valve", **COFFEE}),
        ("show_switch_as", {"target_domain": "valve", "invert": True, **COFFEE}),
        ("stop_showing_switch_as", COFFEE),
    ],
    [("rename_device", {"name": "Machine", **DISHWASHER})],
    [("disable_integration", HOUSE), ("enable_integration", HOUSE)],
    [("disable_entity", POWER), ("enable_entity", POWER)],
    [("disable_device", DISHWASHER), ("enable_device", DISHWASHER)],
]


@pytest.fixture(scope="module")
def brain(house):
    house.add_brain()
    return house


def entries(house):
    return {entry["domain"]: entry["entry_id"] for entry in house.ws("config_entries/get")}


def use(house, tool, data):
    """Call a tool. A device is given by its name, and a config entry by its domain."""
    data = data | {"dry_run": False}
    if name := data.get("device_id"):
        devices = house.ws("config/device_registry/list")
        data["device_id"] = next(device["id"] for device in devices if device["name"] == name)
    if domain := data.get("config_entry_id"):
        data["config_entry_id"] = entries(house)[domain]
    return house.call(f"brain.{tool}", data, response=True)


def undo(house, response):
    house.call("brain.undo", {"change_id": response["change_id"]})


def picture(house):
    """Return the registries as Home Assistant's own commands list them."""
    keys = {"area": "area_id", "floor": "floor_id", "label": "label_id", "device": "id"}
    listed = {
        (kind, row[key]): row
        for kind, key in keys.items()
        for row in house.ws(f"config/{kind}_registry/list")
    }
    entity_ids = [row["entity_id"] for row in house.ws("config/entity_registry/list")]
    listed |= house.ws("config/entity_registry/get_entries", entity_ids=entity_ids)
    return {
        key: {
            name: sorted(value, key=str) if isinstance(value, list) else value
            for name, value in row.items()
            if not name.endswith("_at")
        }
        for key, row in listed.items()
    }


@pytest.mark.parametrize("calls", USES, ids=lambda calls: calls[-1][0])
def test_a_tool_changes_the_registries_and_undo_restores_them(brain, calls):
    done = []
    for tool, data in calls:
        before = picture(brain)
        done.append((before, use(brain, tool, data)))
        assert picture(brain) != before, tool

    for before, response in reversed(done):
        undo(brain, response)
        assert picture(brain) == before, response["diff"]


def test_a_reload_brings_back_the_entities_that_were_disabled(brain):
    assert use(brain, "reload_integration", HOUSE)["undoable"] is False

    assert brain.state("sensor.house_power")["state"] == "412"


def test_a_deleted_device_comes_back_working(brain):
    before = picture(brain)
    response = use(brain, "delete_device", DISHWASHER)
    assert brain.state("switch.dishwasher") is None

    undo(brain, response)

    assert picture(brain) == before
    wait_for(lambda: brain.state("switch.dishwasher")["state"] == "on", 30)


def test_the_entity_of_a_removed_script_is_an_orphan(brain):
    path = brain.config / "scripts.yaml"
    original = path.read_text()
    for text in (f"{original}\nbrief:\n  sequence: []\n", original):
        path.write_text(text)
        brain.call("script.reload")
    before = picture(brain)

    response = use(brain, "delete_orphaned_entities", {"entity_id": "script.brief"})

    assert set(before) - set(picture(brain)) == {"script.brief"}
    undo(brain, response)
    assert picture(brain) == before


def test_deleting_an_integration_leaves_no_orphaned_device(brain):
    use(brain, "show_switch_as", {"target_domain": "fan", **COFFEE})

    response = use(brain, "delete_integration", {"config_entry_id": "switch_as_x"})

    assert response["integrations"][0]["entities_removed"] == 1
    assert "switch_as_x" not in entries(brain)
    assert use(brain, "delete_orphaned_devices", {})["count"] == 0
