"""The sample house without its faults: sound, quiet and in working order on both releases."""

import pytest

from devtools.home_assistant import ActionError, run_home_assistant, wait_for
from devtools.sample_house import PLANTED, build_sample_house
from devtools.sample_house.integration.devices import DEVICES
from tests.support.extent import RELEASES
from tests.support.logs import complaints


@pytest.fixture(scope="module", params=RELEASES)
def sound_house(request, tmp_path_factory):
    config = tmp_path_factory.mktemp("sound_house")
    build_sample_house(config, faults=False)
    with run_home_assistant(config, environment=request.param) as home:
        yield home
    assert complaints(home.log) == []


def test_every_entity_is_available(sound_house):
    states = {state["entity_id"]: state["state"] for state in sound_house.get("/api/states")}

    assert {part.entity_id for device in DEVICES for part in device.parts} <= states.keys()
    assert {fault.entity_id for fault in PLANTED if fault.entity_id} <= states.keys()
    assert [entity_id for entity_id, state in states.items() if state == "unavailable"] == []
    assert sound_house.ws("repairs/list_issues") == {"issues": []}


def test_every_area_and_label_has_a_device(sound_house):
    devices = sound_house.ws("config/device_registry/list")
    areas = {area["area_id"] for area in sound_house.ws("config/area_registry/list")}
    labels = {label["label_id"] for label in sound_house.ws("config/label_registry/list")}
    physical = [device for device in devices if device["entry_type"] is None]

    assert len(physical) == len(DEVICES)
    assert {device["area_id"] for device in physical} == areas
    assert {label for device in physical for label in device["labels"]} == labels


def test_an_attribute_holds_a_secret(sound_house):
    passphrase = sound_house.state("sensor.guest_wifi")["attributes"]["passphrase"]

    assert f": {passphrase}\n" in (sound_house.config / "secrets.yaml").read_text()


@pytest.mark.parametrize(
    ("action", "entity_id", "data", "state", "attributes"),
    [
        ("light.turn_on", "light.kitchen_ceiling", {"brightness": 9}, "on", {"brightness": 9}),
        ("switch.turn_off", "switch.dishwasher", {}, "off", {}),
        ("cover.close_cover", "cover.bedroom_blind", {}, "closed", {"current_position": 0}),
        ("lock.unlock", "lock.front_door", {}, "unlocked", {}),
        ("alarm_control_panel.alarm_arm_night", "alarm_control_panel.house", {}, "armed_night", {}),
        ("media_player.turn_on", "media_player.television", {}, "idle", {}),
        (
            "climate.set_temperature",
            "climate.thermostat",
            {"temperature": 22},
            "heat",
            {"temperature": 22, "current_temperature": 20},
        ),
        ("sample_house.report", "sensor.house_power", {"reading": 2300}, "2300", {}),
        ("sample_house.report", "device_tracker.resident_2_phone", {"reading": True}, "home", {}),
    ],
)
def test_devices_obey(sound_house, action, entity_id, data, state, attributes):
    sound_house.call(action, {"entity_id": entity_id, **data})

    after = sound_house.state(entity_id)
    assert after["state"] == state
    assert attributes.items() <= after["attributes"].items()


def test_motion_turns_the_hallway_light_on(sound_house):
    assert sound_house.state("light.hallway_ceiling")["state"] == "off"

    motion = {"entity_id": "binary_sensor.hallway_motion", "reading": True}
    sound_house.call("sample_house.report", motion)

    wait_for(lambda: sound_house.state("light.hallway_ceiling")["state"] == "on", 10)


def test_only_the_residents_phones_can_be_notified(sound_house):
    sound_house.call("notify.mobile_app_resident_1_phone", {"message": "Hello"})
    with pytest.raises(ActionError) as refusal:
        sound_house.call("notify.mobile_app_old_tablet", {"message": "Anyone there?"})

    assert [each["message"] for each in sound_house.ws("persistent_notification/get")] == ["Hello"]
    assert (refusal.value.code, refusal.value.translation_key) == ("not_found", "service_not_found")


def test_brain_finds_nothing(sound_house):
    sound_house.add_brain()

    assert sound_house.call("brain.check", response=True)["findings"] == []
