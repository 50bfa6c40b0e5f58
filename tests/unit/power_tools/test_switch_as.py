"""The tools that show a switch as something else."""

from homeassistant.components.homeassistant.exposed_entities import (
    async_expose_entity,
    async_should_expose,
)
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.changes.tables.switch_wrappers import SWITCH_WRAPPERS
from tests.unit.home import automation

from .flat import flat_fixture  # noqa: F401 - a fixture

PLUG = "switch.plug"


@pytest.fixture
async def lamp(flat):
    """Wrap the plug through Home Assistant's own flow, and return the wrapper's entity."""
    flows = flat.hass.config_entries.flow
    flow = await flows.async_init("switch_as_x", context={"source": "user"})
    made = await flows.async_configure(
        flow["flow_id"], {"entity_id": PLUG, "target_domain": "light"}
    )
    await flat.hass.async_block_till_done()
    [entity] = er.async_entries_for_config_entry(flat.entities, made["result"].entry_id)
    flat.entities.async_update_entity(PLUG, name="Outlet")
    entity = flat.entities.async_update_entity(
        entity.entity_id, new_entity_id="light.lamp", name="Lamp", labels={"spare"}
    )
    await flat.home.set_automations(automation("evening", "light.lamp"))
    return entity


async def test_show_switch_as(flat):
    async_expose_entity(flat.hass, "conversation", PLUG, True)

    use = await flat.use("show_switch_as", entity_id=PLUG, target_domain="lock", invert=True)

    lock = flat.entity(use.answer["entity_id"])
    assert use.answer == {
        "entity_id": lock.entity_id,
        "switch_entity_id": PLUG,
        "target_domain": "lock",
        "config_entry_id": lock.config_entry_id,
        "invert": True,
    }
    assert flat.state(lock.entity_id).state == "locked"
    assert flat.entity(PLUG).hidden_by is er.RegistryEntryHider.INTEGRATION
    assert not async_should_expose(flat.hass, "conversation", PLUG)
    await use.undo()


async def test_the_entry_is_the_one_that_home_assistants_flow_makes(flat, lamp):
    def described(entry_id):
        stored = flat.hass.config_entries.async_get_entry(entry_id).as_dict()
        return {
            k: v for k, v in stored.items() if k not in ("entry_id", "created_at", "modified_at")
        }

    by_flow = described(lamp.config_entry_id)
    await flat.call("stop_showing_switch_as", entity_id=PLUG)
    flat.entities.async_update_entity(PLUG, name=None)

    response = await flat.call("show_switch_as", entity_id=PLUG, target_domain="light")

    assert described(response["config_entry_id"]) == by_flow


async def test_a_switch_that_a_person_hid_stays_hidden(flat):
    flat.entities.async_update_entity(PLUG, hidden_by=er.RegistryEntryHider.USER)

    await (await flat.use("show_switch_as", entity_id=PLUG, target_domain="fan")).undo()


async def test_a_switch_with_no_unique_id_can_be_wrapped(flat):
    flat.home.add_states("switch.loose")

    use = await flat.use("show_switch_as", entity_id="switch.loose", target_domain="fan")

    assert flat.state(use.answer["entity_id"]).state == "on"
    await use.undo()


async def test_asking_again_changes_only_invert(flat):
    data = {"entity_id": PLUG, "target_domain": "cover"}
    cover = (await flat.call("show_switch_as", **data))["entity_id"]
    again = await flat.call("show_switch_as", **data)
    assert (again["entity_id"], again["already"], again["changed"]) == (cover, True, False)

    use = await flat.use("show_switch_as", invert=True, **data)

    assert (use.answer["changed"], flat.state(cover).state) == (True, "closed")
    await use.undo()
    assert flat.state(cover).state == "open"


async def test_another_kind_replaces_the_wrapper(flat, lamp):
    use = await flat.use("show_switch_as", entity_id="light.lamp", target_domain="fan")

    assert use.answer["replaced"] == ["light.lamp"]
    assert [usage["name"] for usage in use.answer["references_to_replaced"]] == ["evening"]
    assert flat.state("light.lamp") is None
    assert flat.state(use.answer["entity_id"]).state == "on"
    assert flat.entity(PLUG).hidden
    await use.undo()


@pytest.mark.parametrize("entity_id", [PLUG, "light.lamp"])
async def test_stop_showing_switch_as(flat, lamp, entity_id):
    use = await flat.use("stop_showing_switch_as", entity_id=entity_id)

    answer = use.answer
    assert [usage["name"] for usage in answer.pop("references_to_removed")] == ["evening"]
    assert "light.lamp is still in use" in answer.pop("note")
    assert answer == {
        "switch_entity_id": PLUG,
        "removed_entity_ids": ["light.lamp"],
        "config_entry_ids": [lamp.config_entry_id],
        "require_restart": False,
    }
    assert not flat.entity(PLUG).hidden
    await use.undo()
    assert flat.state("light.lamp").state == "on"


async def test_refusals(flat):
    show, stop = "show_switch_as", "stop_showing_switch_as"

    await flat.refuses("unknown_entity", show, entity_id="switch.nope", target_domain="fan")
    await flat.refuses("not_a_switch", show, entity_id="sensor.power", target_domain="fan")
    await flat.refuses("not_invertible", show, entity_id=PLUG, target_domain="fan", invert=True)
    await flat.refuses("unknown_entity", stop, entity_id="switch.nope")
    await flat.refuses("switch_not_wrapped", stop, entity_id=PLUG)


async def test_a_wrapper_that_a_person_has_since_named_is_not_taken_back(flat):
    response = await flat.call("show_switch_as", entity_id=PLUG, target_domain="fan")
    flat.entities.async_update_entity(response["entity_id"], name="Mine")

    await flat.refuses_undo(response)


async def test_a_wrapper_does_not_come_back_once_its_entity_id_is_taken(flat, lamp):
    response = await flat.call("stop_showing_switch_as", entity_id=PLUG)
    flat.home.add_states("light.lamp")

    await flat.refuses_undo(response)


async def test_a_step_names_the_switch_and_its_wrapper(flat, lamp):
    step = await SWITCH_WRAPPERS.async_deleting(flat.hass, lamp.config_entry_id)

    assert step.footprint(flat.hass).entities == {PLUG, "light.lamp"}
