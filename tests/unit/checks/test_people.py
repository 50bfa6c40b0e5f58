from homeassistant.components.person import async_create_person
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.findings.fix import Fix, Remedy

from .equipment import GONE, Maker, filed, put, reboot

CHECK = "people.dead_tracker"
PHONE = "device_tracker.phone"
PERSON = f"person: [{{id: one, name: Resident, device_trackers: [{PHONE}]}}]"


async def test_a_missing_tracker_can_be_taken_off(home):
    put(home.hass, PHONE, "home")
    await home.start(extra=PERSON, load=["person"])
    assert await home.check(CHECK) == []
    await async_create_person(home.hass, "Lodger", device_trackers=[PHONE, "device_tracker.old"])

    [finding] = await home.check(CHECK)

    assert (finding["entity_id"], finding["missing"]) == ("person.lodger", ["device_tracker.old"])
    assert filed(home, CHECK)[0].fix == Fix(
        Remedy.REMOVE_MEMBERS,
        {"kind": "person", "key": "lodger", "entity_ids": ["device_tracker.old"]},
    )


async def test_a_renamed_tracker_is_followed_and_not_taken_off(home):
    Maker(home).entity(PHONE, None, "home")
    await home.start(extra=PERSON, load=["person"])
    er.async_get(home.hass).async_update_entity(PHONE, new_entity_id="device_tracker.new")
    home.hass.states.async_remove(PHONE)
    put(home.hass, "device_tracker.new", "home")

    [finding] = await home.check(CHECK)

    assert finding["entity_id"] == "person.resident"
    assert filed(home, CHECK)[0].fix.arguments == {"renames": {PHONE: "device_tracker.new"}}


@pytest.mark.parametrize(
    ("state", "source", "days", "found"),
    [
        ("home", "gps", 8, [CHECK]),
        ("home", "gps", 6, []),
        ("home", "router", 8, []),
        (GONE, "gps", 8, ["dev.unavailable"]),
    ],
)
async def test_a_silent_tracker_is_reported_once(home, state, source, days, found):
    acme = Maker(home)
    device, battery = acme.device("Pixel"), {"device_class": "battery", "unit_of_measurement": "%"}
    acme.entity(PHONE, device, state, {"source_type": source}, hours=days * 24)
    acme.entity("sensor.pixel", device, GONE if state == GONE else "50", battery, hours=days * 24)
    await home.start(extra=PERSON, load=["person"])
    await reboot(home, PHONE, "sensor.pixel")

    findings = await home.check(CHECK, "dev.unavailable", "dev.battery_low")

    assert [one["source"].removeprefix("check:") for one in findings] == found
