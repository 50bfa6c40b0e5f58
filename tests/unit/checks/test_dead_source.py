"""Helpers that name what is missing."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

CHECK = "helper.dead_source"
ALERT = "alert: {door: {name: Door, entity_id: %s, repeat: 5, notifiers: [%s]}}"


@pytest.mark.parametrize(
    ("extra", "named", "wanted"),
    [
        ("sensor: [{platform: derivative, name: Rate, source: sensor.x}]", "Helper “Rate”", ""),
        ("binary_sensor: [{platform: threshold, name: T, entity_id: sensor.x}]", "Helper “T”", ""),
        ("utility_meter: {daily: {source: sensor.x, cycle: daily}}", "Helper “daily”", ""),
        (ALERT % ("sensor.x", ""), "Helper “Door”", ""),
        (ALERT % ("sensor.here", "phone"), "Helper “Door”", "notify.phone"),
        (
            "notify: [{platform: group, name: all, services: [{action: phone}]}]",
            "Notify group “all”",
            "notify.phone",
        ),
        ("homeassistant: {customize: {sensor.x: {icon: 'mdi:a'}}}", "The customize section", ""),
    ],
)
async def test_a_helper_in_yaml(home, extra, named, wanted):
    home.add_states("sensor.here")
    await home.start(extra=extra)

    (found,) = await home.check(CHECK)
    assert found["title"] == f"{named} refers to something that is missing"
    assert (found["severity"], found["fix"]) == ("warning", None)
    assert found["missing"] == [wanted or "sensor.x"]
    assert found["locations"] == [{"file": "configuration.yaml", "line": 4}]

    home.hass.states.async_set("sensor.x", "unavailable")
    home.add_actions("notify.phone")
    assert await home.check(CHECK) == []


async def test_proximity(home):
    data = {"zone": "zone.work", "tracked_entities": ["person.kim"], "ignored_zones": []}
    MockConfigEntry(domain="proximity", title="Work", data=data).add_to_hass(home.hass)
    home.add_states("person.kim")
    await home.start()

    (found,) = await home.check(CHECK)

    assert found["missing"] == ["zone.work"]


async def test_customising_a_disabled_entity_is_no_fault(home):
    er.async_get(home.hass).async_get_or_create(
        "sensor", "hue", "1", suggested_object_id="x", disabled_by=er.RegistryEntryDisabler.USER
    )
    await home.start(
        extra="homeassistant: {customize: {sensor.x: {icon: 'mdi:a'}}}\n"
        "utility_meter: {daily: {source: sensor.x}}"
    )

    (found,) = await home.check(CHECK)

    assert "daily" in found["title"]


async def test_a_notifier_whose_integration_is_not_running_may_be_back(home):
    phone = MockConfigEntry(domain="mobile_app", state=ConfigEntryState.SETUP_IN_PROGRESS)
    phone.add_to_hass(home.hass)
    home.add_actions("notify.tablet")
    services = "[{action: mobile_app_phone}, {action: tablet}]"
    await home.start(extra=f"notify: [{{platform: group, name: all, services: {services}}}]")
    assert await home.check(CHECK) == []

    for state, offered in ((ConfigEntryState.SETUP_ERROR, 0), (ConfigEntryState.NOT_LOADED, 1)):
        phone.mock_state(home.hass, state)
        (found,) = await home.check(CHECK)
        assert bool(found["fix"]) == offered
