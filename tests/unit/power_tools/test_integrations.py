"""The tools for config entries."""

from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.changes.tables.integrations import INTEGRATIONS

from .flat import ENTITIES, GADGETS, flat_fixture  # noqa: F401 - a fixture

ROW = {"config_entry_id": GADGETS, "domain": "gadgets", "title": "Gadgets"}
TOOLS = [f"{verb}_integration" for verb in ("enable", "disable", "reload", "delete")]


async def test_disable_integration(flat):
    use = await flat.use("disable_integration", config_entry_id=GADGETS)

    assert use.answer == {"integrations": [ROW | {"entities_affected": 6}]}
    assert flat.entry.disabled_by is ConfigEntryDisabler.USER
    assert flat.entity("sensor.power").disabled
    await use.undo()
    assert flat.state("sensor.power").state == "1500"


async def test_enable_integration(flat):
    await flat.hass.config_entries.async_set_disabled_by(GADGETS, ConfigEntryDisabler.USER)
    await flat.refuses("integration_disabled", "reload_integration", config_entry_id=GADGETS)

    use = await flat.use("enable_integration", config_entry_id=GADGETS)

    assert flat.state("sensor.power").state == "1500"
    await use.undo()
    assert flat.entry.state is ConfigEntryState.NOT_LOADED


async def test_reload_integration(flat):
    use = await flat.use("reload_integration", config_entry_id=GADGETS)

    assert (flat.starts, use.response["undoable"]) == (2, False)
    assert use.after == use.before


async def test_a_reload_that_does_not_start_it_again_fails(flat):
    flat.reachable = False

    with pytest.raises(HomeAssistantError, match=r"Gadgets did not start again \(No answer\)"):
        await flat.call("reload_integration", config_entry_id=GADGETS)


async def test_delete_integration(flat):
    use = await flat.use("delete_integration", config_entry_id=GADGETS)

    row = ROW | {"entities_removed": 6, "devices_removed": 5}
    assert use.answer == {"integrations": [row], "require_restart": False}
    assert use.response["undoable"] is False
    assert GADGETS not in use.after["entries"]
    assert flat.device("socket") is flat.entity("sensor.power") is None


async def test_an_entry_that_cannot_be_stopped_is_deleted_with_a_restart(flat):
    flat.entry.mock_state(flat.hass, ConfigEntryState.FAILED_UNLOAD)
    await flat.refuses("integration_stuck", "disable_integration", config_entry_id=GADGETS)
    await flat.refuses("integration_stuck", "reload_integration", config_entry_id=GADGETS)

    assert (await flat.call("delete_integration", config_entry_id=GADGETS))["require_restart"]


@pytest.mark.parametrize("tool", TOOLS)
async def test_refusals(flat, tool):
    await flat.refuses("unknown_integration", tool, config_entry_id=[GADGETS, "nope"])
    await flat.refuses("own_integration", tool, config_entry_id=[GADGETS, flat.home.entry.entry_id])

    assert flat.starts == 1


async def test_a_step_names_all_that_the_entry_has(flat):
    [step] = await INTEGRATIONS.async_updating(flat.hass, GADGETS, disabled_by="user")

    footprint = step.footprint(flat.hass)

    assert footprint.config_entries == {GADGETS}
    assert footprint.devices == set(flat.ids.values())
    assert footprint.entities == set(ENTITIES)
