"""The tools for device classes, precision and units."""

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry
import voluptuous as vol

from .flat import flat_fixture  # noqa: F401 - a fixture

DOOR, SMOKE, POWER = "binary_sensor.door", "binary_sensor.smoke", "sensor.power"


async def test_set_device_class(flat):
    use = await flat.use("set_device_class", entity_id=DOOR, device_class="window")

    now = {"device_class": "window", "override": "window"}
    was = {"original_device_class": "door", "previous": "door"}
    assert use.answer == {"entities": [{"entity_id": DOOR, **now, **was, "note": None}]}
    assert flat.state(DOOR).attributes["device_class"] == "window"
    await use.undo()


@pytest.mark.parametrize("data", [{}, {"device_class": ""}, {"device_class": None}])
async def test_no_class_clears_the_override(flat, data):
    flat.entities.async_update_entity(DOOR, device_class="window")

    [row] = (await flat.call("set_device_class", entity_id=DOOR, **data))["entities"]

    assert (row["device_class"], row["override"], row["previous"]) == ("door", None, "window")
    assert flat.entity(DOOR).device_class is None


async def test_leaving_a_safety_class_must_be_confirmed(flat):
    data = {"entity_id": [DOOR, SMOKE], "device_class": "motion"}
    await flat.refuses("confirm_safety", "set_device_class", **data)

    response = await flat.call("set_device_class", confirm_safety=True, **data)

    assert flat.entity(SMOKE).device_class == "motion"
    assert "class smoke" in response["entities"][1]["note"]


async def test_refusals_of_a_class(flat):
    (helper := MockConfigEntry(domain="template")).add_to_hass(flat.hass)
    made = flat.entities.async_get_or_create("binary_sensor", "template", "1", config_entry=helper)
    light = flat.add_orphan("lamp", "light")

    for key, entity_id in (
        ("unknown_entity", "binary_sensor.nope"),
        ("device_class_fixed", POWER),
        ("device_class_in_template", made.entity_id),
        ("unknown_device_class", "switch.plug"),
        ("unknown_device_class", light.entity_id),
    ):
        await flat.refuses(key, "set_device_class", entity_id=[DOOR, entity_id], device_class="gas")


async def test_set_sensor_display(flat):
    chosen = {"display_precision": 2, "unit_of_measurement": "kW"}

    use = await flat.use("set_sensor_display", entity_id=POWER, **chosen)

    assert use.answer == {"entities": [{"entity_id": POWER, **chosen}]}
    assert flat.state(POWER).state == "1.5"
    assert flat.entity(POWER).options["sensor"]["display_precision"] == 2
    await use.undo()
    assert flat.state(POWER).state == "1500"


async def test_null_resets_only_its_own_field(flat):
    tool = "set_sensor_display"
    await flat.call(tool, entity_id=POWER, display_precision=0, unit_of_measurement="kW")

    await flat.call(tool, entity_id=POWER, unit_of_measurement=None)

    assert flat.state(POWER).attributes["unit_of_measurement"] == "W"
    assert flat.entity(POWER).options["sensor"]["display_precision"] == 0


async def test_refusals_of_a_display(flat):
    tool, kilowatts = "set_sensor_display", {"unit_of_measurement": "kW"}

    await flat.refuses("nothing_to_update", tool, entity_id=POWER)
    await flat.refuses("unknown_entity", tool, entity_id=[POWER, "sensor.nope"], **kilowatts)
    await flat.refuses("not_a_sensor", tool, entity_id=[POWER, DOOR], display_precision=1)
    await flat.refuses("unit_fixed", tool, entity_id=[POWER, "sensor.mood"], **kilowatts)
    await flat.refuses("unit_not_convertible", tool, entity_id=POWER, unit_of_measurement="kWh")
    with pytest.raises(vol.Invalid):
        await flat.call(tool, entity_id=POWER, display_precision=7)
