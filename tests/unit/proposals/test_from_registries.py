from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service
import yaml

HOUSE = {
    "binary_sensor.smoke": ("off", "Kitchen", {"device_class": "smoke"}),
    "binary_sensor.gas": ("off", "Kitchen", {"device_class": "gas"}),
    "binary_sensor.leak": ("off", "Kitchen", {"device_class": "moisture"}),
    "binary_sensor.station_rain": ("off", "Kitchen", {"device_class": "moisture"}),
    "binary_sensor.rain": ("off", "Garden", {"device_class": "moisture"}),
    "sensor.kitchen": (
        "20",
        "Kitchen",
        {"device_class": "temperature", "unit_of_measurement": "°C"},
    ),
    "sensor.garden": ("2", "Garden", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    "light.plain": ("off", "Kitchen", {"supported_color_modes": ["onoff"]}),
    "light.dimmer": ("off", "Kitchen", {"supported_color_modes": ["brightness"]}),
    "light.colour": ("off", "Kitchen", {"supported_color_modes": ["rgb"]}),
    "light.white": (
        *("off", "Kitchen"),
        {"supported_color_modes": ["color_temp"], "min_color_temp_kelvin": 2700},
    ),
    "light.protected": ("off", "Kitchen", {"supported_color_modes": ["brightness"]}),
    "light.alone": ("off", "Garden", {"supported_color_modes": ["brightness"]}),
    "climate.boiler": ("heat", "Kitchen", {"hvac_modes": ["heat", "off"]}),
    "cover.blind": ("closed", "Kitchen", {"device_class": "blind", "supported_features": 3}),
    "cover.garage": ("closed", "Garden", {"device_class": "garage", "supported_features": 3}),
    "valve.main": ("open", "Kitchen", {"device_class": "water", "supported_features": 3}),
    "valve.gas": ("open", "Kitchen", {"device_class": "gas", "supported_features": 3}),
    "water_heater.tank": ("eco", "Kitchen", {"supported_features": 8}),
    "lock.door": ("locked", "Kitchen", {}),
    "alarm_control_panel.house": ("armed_away", "Kitchen", {}),
}
ACTIONS = (
    *("light.turn_on", "climate.set_hvac_mode", "cover.open_cover", "valve.close_valve"),
    *("water_heater.turn_off", "notify.mobile_app_phone", "persistent_notification.create"),
)


@pytest.fixture
async def calls(home):
    hass = home.hass
    for entity_id, (state, area, attributes) in HOUSE.items():
        domain, name = entity_id.split(".")
        er.async_get(hass).async_get_or_create(domain, "test", name, suggested_object_id=name)
        area_id = ar.async_get(hass).async_get_or_create(area).id
        er.async_get(hass).async_update_entity(entity_id, area_id=area_id)
        hass.states.async_set(entity_id, state, attributes)
    await home.start(options={"protected_entities": ["light.protected"]})
    return {action: async_mock_service(hass, *action.split(".")) for action in ACTIONS}


@pytest.mark.parametrize(
    ("title", "sensor", "done"),
    [
        (
            *("smoke", "smoke"),
            {
                "light.turn_on": ["alone", "colour", "dimmer", "plain", "white"],
                "climate.set_hvac_mode": ["boiler"],
                "cover.open_cover": ["blind"],
            },
        ),
        ("of gas", "gas", {"valve.close_valve": ["gas"]}),
        ("leak", "leak", {"valve.close_valve": ["main"], "water_heater.turn_off": ["tank"]}),
    ],
)
async def test_a_playbook_lists_what_it_does_and_does_it(calls, desk, title, sensor, done):
    hass = desk.home.hass
    (playbook,) = [one for one in await desk.listed("playbook") if title in one["title"]]
    await desk.accept(playbook)
    # The first device to be asked fails, and must hold nothing else up.
    failing = next(iter(done))
    calls[failing] = async_mock_service(hass, *failing.split("."), raise_exception=OSError())

    for wet in ("binary_sensor.rain", "binary_sensor.station_rain"):
        hass.states.async_set(wet, "on", HOUSE[wet][2])
    hass.states.async_set(f"binary_sensor.{sensor}", "on", {"friendly_name": "{{ 1 + 1 }}"})
    await desk.home.settle()

    reached = {action: made[0].data.get("entity_id", []) for action, made in calls.items() if made}
    assert {a: [one.split(".")[1] for one in ids] for a, ids in reached.items() if ids} == done
    assert playbook["entities"] == [one for ids in reached.values() for one in ids]
    assert ("Left out, being protected: protected." in playbook["evidence"]) is (sensor == "smoke")
    (notice,) = calls["notify.mobile_app_phone"]
    assert notice.data["message"].startswith("{{ 1 + 1 }} has ")


async def test_the_freeze_playbook_watches_rooms_and_only_notifies(calls, desk):
    (playbook,) = [one for one in await desk.listed("playbook") if "freezing" in one["title"]]

    await desk.accept(playbook)

    (written,) = yaml.safe_load(desk.read())
    assert [(one["entity_id"], one["below"]) for one in written["triggers"]] == [
        (["sensor.kitchen"], 5)
    ]
    assert (playbook["entities"], playbook["can_be_tried"]) == ([], False)


async def test_scenes_give_each_light_what_it_supports_and_are_one_change(calls, desk):
    (scenes,) = await desk.listed("scenes")

    change_id = await desk.accept(scenes)

    written = {one["name"]: one["entities"] for one in yaml.safe_load(desk.read("scenes.yaml"))}
    assert list(written) == [
        "Kitchen bright",
        "Kitchen relaxed",
        "Kitchen evening",
        "Kitchen night",
    ]
    assert len(desk.home.hass.states.async_all("scene")) == 4
    assert written["Kitchen bright"]["light.plain"] == {"state": "on"}
    dim = {"state": "on", "brightness": 12}
    assert written["Kitchen night"] == {
        "light.plain": {"state": "off"},
        "light.dimmer": dim,
        "light.white": dim | {"color_mode": "color_temp", "color_temp_kelvin": 2700},
        "light.colour": dim | {"color_mode": "hs", "hs_color": [30.6, 94.5]},
    }
    await desk.home.call("brain.undo", change_id=change_id)
    assert (desk.read("scenes.yaml"), desk.home.hass.states.async_all("scene")) == ("[]", [])
