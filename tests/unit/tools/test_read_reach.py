"""Short of the whole house, nothing tells of an entity that the caller cannot see."""

from dataclasses import replace
import json

from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, entity_registry as er
import probatio
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from custom_components.brain.base.caller import Reach
from custom_components.brain.base.tool import Effect
from custom_components.brain.tools.registry import TOOLS

from ..home import TODO
from .reader import ADMIN, VOICE, expose, ids, offered, read

READING = [tool for tool in TOOLS.values() if tool.effect is Effect.READ]
BY_ENTITY = {
    "get_entity_state": "light",
    "get_history": "light",
    "get_logbook": "light",
    "get_statistics": "sensor",
    "get_weather_forecast": "weather",
    "get_camera_snapshot": "camera",
    "get_calendar_events": "calendar",
    "get_todo_items": "todo",
    "explain_change": "light",
    "habits": "light",
    "get_baseline": "sensor",
    "what_is_normal": "sensor",
    "appliance_status": "sensor",
    "door_habits": "binary_sensor",
}
FOR_VOICE = {
    *BY_ENTITY,
    *("get_all_states", "get_areas", "get_ha_config", "get_services", "get_service_details"),
    *("recall", "house_rhythm"),
}
AUTOMATION = """
- id: a
  alias: Vault watch
  triggers: {trigger: state, entity_id: light.vault, to: "off"}
  actions: {action: input_boolean.turn_on, target: {entity_id: input_boolean.open}}
"""


@pytest.fixture
async def house(recorder_mock, home):
    home.write("scripts.yaml", "vault: {sequence: []}\nopen: {sequence: []}")
    await home.start(AUTOMATION, extra="input_boolean: {open: }", load=["logbook", "input_boolean"])
    hidden = [f"{domain}.vault" for domain in {*BY_ENTITY.values()}]
    er.async_get(home.hass).async_get_or_create("light", "a", "b", suggested_object_id="vault")
    area = ar.async_get(home.hass).async_create("Vault")
    er.async_get(home.hass).async_update_entity("light.vault", area_id=area.id)
    home.add_states(*hidden, "light.open")
    expose(home, *hidden, "script.vault", to=False)
    expose(home, "light.open", "script.open", "input_boolean.open")
    return home


@pytest.fixture(params=["voice", "user"])
def limited(request, house):
    if request.param == "voice":
        return VOICE
    user = MockUser().add_to_hass(house.hass)
    mine = dict.fromkeys(("light.open", "script.open", "input_boolean.open"), True)
    user.mock_policy({"entities": {"entity_ids": mine}})
    return replace(ADMIN, reach=Reach.USER, user_id=user.id)


async def test_a_hidden_entity_is_answered_like_a_missing_one(house, limited):
    assert offered(house, replace(limited, read_only=True)) == FOR_VOICE
    for name, domain in BY_ENTITY.items():
        hidden = await read(house, name, limited, entity_id=f"{domain}.vault")

        assert hidden == await read(house, name, limited, entity_id=f"{domain}.never"), name
        assert "no such entity" in hidden
    assert (await read(house, "get_entity_state", limited, entity_id="light.open"))["state"] == "on"
    assert await read(house, "get_service_details", limited, domain="script", service="vault") == (
        await read(house, "get_service_details", limited, domain="script", service="never")
    )


async def test_no_list_attribute_or_cause_names_it(house, limited):
    attributes = {
        "entity_id": ["light.open", "light.vault"],
        "source": "light.vault",
        "by_member": {"light.vault": 1},
        "text": "{{ states.light.vault.state }} via script.vault and script.turn_on, v1.2",
    }
    house.hass.states.async_set("light.open", "on", attributes)
    house.hass.states.async_set("light.vault", "off")
    await house.settle()

    for name, arguments in (
        ("get_all_states", {}),
        ("get_all_states", {"name_filter": "vault open"}),
        ("get_areas", {}),
        ("get_services", {}),
        ("get_service_details", {"domain": "script"}),
        ("get_entity_state", {"entity_id": "light.open"}),
        ("get_logbook", {"entity_id": "input_boolean.open"}),
    ):
        assert "vault" in str(await read(house, name, **arguments)).lower(), name
        shown = await read(house, name, limited, **arguments)
        assert isinstance(shown, dict)
        assert "vault" not in str(shown).lower(), name
    assert (await read(house, "get_entity_state", limited, entity_id="light.open"))[
        "attributes"
    ] == {
        "entity_id": ["light.open"],
        "by_member": {},
        "text": "{{ [hidden] }} via [hidden] and script.turn_on, v1.2",
    }


async def test_the_logbook_names_a_user_only_to_the_whole_house(house, limited):
    user = MockUser(name="Resident", is_owner=True).add_to_hass(house.hass)
    await house.call("input_boolean.turn_on", user=user, entity_id="input_boolean.open")

    [whole] = (await read(house, "get_logbook", entity_id="input_boolean.open"))["entries"]
    [part] = (await read(house, "get_logbook", limited, entity_id="input_boolean.open"))["entries"]

    assert whole["cause"] == {"action": "input_boolean.turn_on", "user": "Resident"}
    assert (part["state"], part["cause"]) == ("on", {"action": "input_boolean.turn_on"})
    assert "Name the entity" in await read(house, "get_logbook", limited)


async def test_a_cause_that_can_be_seen_is_named(house):
    expose(house, "automation.vault_watch")
    house.hass.states.async_set("light.vault", "off", context=Context())
    await house.settle()

    [entry] = (await read(house, "get_logbook", VOICE, entity_id="input_boolean.open"))["entries"]

    assert entry["cause"] == {"entity_id": "automation.vault_watch", "name": "Vault watch"}


async def test_a_signed_in_speaker_needs_both_exposure_and_permission(house):
    user = MockUser().add_to_hass(house.hass)
    user.mock_policy({"entities": {"domains": {"light": True}}})
    speaker = replace(VOICE, user_id=user.id)

    assert ids(await read(house, "get_all_states", speaker)) == ["light.open"]
    assert "script.open" in ids(await read(house, "get_all_states", VOICE))
    assert ids(await read(house, "get_all_states", replace(VOICE, user_id="gone"))) == []


async def test_voice_gets_no_configuration(house):
    expose(house, TODO)

    assert "items" in await read(house, "get_todo_items", entity_id=TODO)
    assert "no such entity" in await read(house, "get_todo_items", VOICE, entity_id=TODO)
    assert "logbook" in (await read(house, "get_ha_config"))["integrations"]
    assert "integrations" not in await read(house, "get_ha_config", VOICE)
    assert str(house.hass.config.latitude) not in str(await read(house, "get_ha_config"))


async def test_a_tool_is_offered_once_the_house_has_its_subject(home):
    await home.start()
    assert not offered(home) & {"get_calendar_events", "get_history", "get_supervisor_info"}
    assert "no such tool" in await read(home, "get_history", entity_id="light.a")

    home.add_states("calendar.bins")

    assert "get_calendar_events" in offered(home)


def test_the_tools_for_voice_are_brief():
    described = [
        {
            "name": tool.name,
            "description": tool.description,
            "input_schema": probatio.to_json_schema(tool.schema),
        }
        for tool in READING
        if tool.reach is Reach.VOICE and ".wrappers." not in tool.handler.__module__
    ]

    assert {tool["name"] for tool in described} == FOR_VOICE
    assert len(json.dumps(described, separators=(",", ":"))) <= 6500


@pytest.mark.parametrize("tool", READING, ids=lambda tool: tool.name)
def test_a_schema_is_a_plain_object(tool):
    schema = probatio.to_json_schema(tool.schema)

    assert (schema["type"], type(schema["properties"])) == ("object", dict)
    assert not schema.keys() & {"anyOf", "allOf", "oneOf"}
