"""What a finding says became of the missing thing."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
)
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.unit.home import automation

pytestmark = pytest.mark.freeze_time("2026-03-04 20:00:00+00:00")


@pytest.fixture
def registry(hass):
    registry = er.async_get(hass)
    registry.async_get_or_create("light", "hue", "1", suggested_object_id="hall")
    return registry


async def detail(home):
    [finding] = await home.check()
    return finding["detail"]


async def test_renames_are_followed_to_the_present_id_across_a_restart(home, registry):
    await home.start(automation("dusk", "light.hall"))
    assert await home.check() == []

    registry.async_update_entity("light.hall", new_entity_id="light.lobby")
    registry.async_update_entity("light.lobby", new_entity_id="light.foyer")
    await home.restart()

    assert (
        await detail(home) == "Entity light.hall (automations.yaml:6) was renamed to light.foyer."
    )
    registry.async_update_entity("light.foyer", new_entity_id="light.hall")
    assert await home.check() == []


async def test_a_deletion_has_its_local_date_also_after_a_rename(home, registry):
    await home.hass.config.async_set_time_zone("Pacific/Auckland")
    await home.start(automation("dusk", "light.hall"))

    registry.async_update_entity("light.hall", new_entity_id="light.lobby")
    registry.async_remove("light.lobby")

    assert (await detail(home)).endswith("was deleted on 5 March 2026.")


async def test_a_mere_mention_counts_once_its_entity_is_renamed(home, registry):
    home.write("scripts.yaml", "s: {sequence: {event: e, event_data: {lamp: light.hall, x: a.b}}}")
    await home.start()
    assert await home.check() == []

    registry.async_update_entity("light.hall", new_entity_id="light.lobby")

    assert await home.missing() == {"light.hall"}


async def test_a_disabled_entity(home, registry):
    await home.start(automation("dusk", "light.hall"))
    registry.async_update_entity("light.hall", disabled_by=er.RegistryEntryDisabler.USER)

    assert (await detail(home)).endswith("is disabled.")


async def test_a_disabled_automation_is_left_alone(home, registry):
    await home.start(automation("dusk", "light.gone"))
    assert await home.missing() == {"light.gone"}

    registry.async_update_entity("automation.dusk", disabled_by=er.RegistryEntryDisabler.USER)

    assert await home.missing() == set()


async def test_a_script_deleted_from_yaml_is_gone_though_its_entry_stays(home):
    home.write("scripts.yaml", "bed: {sequence: []}")
    await home.start(automation("dusk", "script.bed"))
    assert await home.check() == []

    home.write("scripts.yaml", "{}")
    await home.call("script.reload")
    await home.settle()

    assert home.hass.states.get("script.bed").state == "unavailable"
    assert (await detail(home)).endswith("was deleted on 4 March 2026.")


async def test_a_deleted_device_is_called_by_its_name(home):
    (entry := MockConfigEntry(domain="hue")).add_to_hass(home.hass)
    devices, areas = dr.async_get(home.hass), ar.async_get(home.hass)
    device = devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("hue", "1")}, name="Dimmer"
    )
    areas.async_create("Shed")
    await home.start(automation("dusk", f"all, device_id: '{device.id}', area_id: shed"))
    assert await home.check() == []

    devices.async_remove_device(device.id)
    areas.async_delete("shed")

    assert (await detail(home)).splitlines() == [
        "Device Dimmer (automations.yaml:6) was deleted on 4 March 2026.",
        "Area shed (automations.yaml:6) was deleted on 4 March 2026.",
    ]


@pytest.mark.parametrize(
    ("wanted", "ending"),
    [
        ("light.kitchen_celing", "does not exist. Did you mean light.kitchen_ceiling?"),
        ("switch.kitchen_ceiling", "does not exist. Did you mean light.kitchen_ceiling?"),
        ("light.garage", "does not exist."),
    ],
)
async def test_a_close_match_is_offered_only_when_it_is_close(home, wanted, ending):
    home.add_states("light.kitchen_ceiling", *(f"light.kitchen_spot_{n}" for n in range(40)))
    await home.start(automation("dusk", wanted))

    assert (await detail(home)).endswith(ending)


async def test_an_action_is_not_missing_while_its_integration_reloads(home):
    (entry := MockConfigEntry(domain="hue")).add_to_hass(home.hass)
    entry.mock_state(home.hass, ConfigEntryState.SETUP_IN_PROGRESS)
    await home.start(automation("dusk", "all", action="hue.activate_scene"))
    assert await home.check() == []

    for state in (ConfigEntryState.SETUP_RETRY, ConfigEntryState.SETUP_IN_PROGRESS):
        entry.mock_state(home.hass, state)
        assert (await detail(home)).endswith("its integration is not running.")
    entry.mock_state(home.hass, ConfigEntryState.NOT_LOADED)


@pytest.mark.parametrize(("reloading", "at_once"), [(True, 0), (False, 1)])
async def test_a_slow_reload_has_time_to_put_things_back(home, freezer, reloading, at_once):
    home.add_states("sensor.fetched")
    home.add_actions("rest.reload")
    await home.start(automation("dusk", "sensor.fetched"))

    if reloading:
        await home.call("rest.reload")
    home.hass.states.async_remove("sensor.fetched")
    await home.wait(seconds=5)
    assert home.open_count == at_once

    freezer.tick(46)
    await home.wait()
    await home.wait(seconds=5)
    assert home.open_count == 1


async def test_a_long_list_is_cut_in_the_words_only(home):
    await home.start(automation("dusk", [f"light.l{n}" for n in range(13)]))

    [finding] = await home.check()

    assert len(finding["missing"]) == 13
    assert finding["detail"].splitlines()[10:] == ["And 3 more."]


async def test_findings_follow_the_language_of_the_house(home):
    await home.start(automation("dusk", "light.hall"))

    await home.hass.config.async_update(language="de")
    await home.settle()

    [item] = await home.todo_items()
    assert item["summary"] == "Automation „dusk“ verweist auf etwas, das fehlt"
    assert item["description"].startswith(
        "Entität light.hall (automations.yaml:6) existiert nicht.\n"
    )
