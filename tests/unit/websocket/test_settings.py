import json

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.settings import SETTINGS, STORED

from ..home import Refused

TRIPWIRE = "input_boolean.brain_honeytoken"
DEFAULTS = {key: setting.default for key, setting in STORED.items()}


async def test_set_changes_only_what_is_given(home, ws, snapshot):
    await home.start(options={"plan": "max5"})
    given = {"onboarded": True, "notify_quiet_start": 0, "notify_quiet_end": "", "model": " opus "}
    given |= {"protected_entities": ["Lock.*", "lock.*"], "findings_notify_service": "phone"}

    result = await ws("settings/set", settings=given)

    assert result == await ws("settings/get") == snapshot
    assert result["settings"] == DEFAULTS | {
        "plan": "max5",
        "resident": False,
        "onboarded": True,
        "notify_quiet_start": "0",
        "notify_quiet_end": "",
        "model": "opus",
        "protected_entities": ["lock.*"],
        "findings_notify_service": "notify.phone",
    }


async def test_one_bad_value_refuses_them_all(home, ws):
    await home.start()
    bad = {
        "auto_enabled": ["false", 0, None],
        "budget_percent": [4, 101, 7.5, True, "many", "nan", None, []],
        "daily_budget_usd": [-1, "nan", "inf"],
        "plan": ["free", 1, ["pro"]],
        "notify_quiet_start": [24, -1, 7.5, "noon", False, {}],
        "model": ["two words", "x" * 201, 3],
        "findings_notify_service": ["light.hall", 1],
        "protected_entities": ["lock.*", ["*"], ["lock"], [1]],
        "cameras": [["light.hall"], "camera.door", [None]],
        "house_rules": [[f"Rule {n}" for n in range(11)], ["x" * 301], "Never"],
    }

    for key, values in bad.items():
        for value in values:
            with pytest.raises(Refused, match="invalid_setting"):
                await ws("settings/set", settings={"self_healing": True, key: value})
    with pytest.raises(Refused, match="unknown_setting"):
        await ws("settings/set", settings={"self_healing": True, "colour": "red"})

    assert home.entry.options == {"resident": False}
    assert (await ws("settings/set", settings={"self_healing": True}))["settings"]["self_healing"]


async def test_a_refusal_names_the_setting_and_what_it_takes(home, hass_ws_client):
    await home.start()
    client = await hass_ws_client(home.hass)
    said = {}

    for key in STORED:
        message = {"type": "brain/settings/set", "language": "de", "settings": {key: {}}}
        await client.send_json_auto_id(message)
        said[key] = (await client.receive_json())["error"]["message"]

    assert said["budget_percent"] == (
        "„Budget für geplante Läufe“ (budget_percent) braucht eine ganze Zahl von 5 bis 100."
    )
    assert [text for key, text in said.items() if key not in text or "takes_" in text] == []


async def test_the_feed_describes_the_table_and_follows_the_values(home, ws, subscribe, snapshot):
    await home.start()
    events, german = await subscribe("settings"), await subscribe("settings", language="de")
    [first] = await events()
    await ws("settings/set", settings={"house_rules": ["Never open the gate."]})

    assert first == snapshot
    assert [f["key"] for section in first["sections"] for f in section["fields"]] == list(SETTINGS)
    assert "settings_" not in json.dumps(first["sections"])
    [second] = await events()
    assert second["settings"]["house_rules"] == ["Never open the gate."]
    assert second["uncompiled_rules"] == ["Never open the gate."]
    assert (await german())[0]["sections"][1]["fields"][2]["label"] == "Ruhezeit ab"


async def test_a_test_notification(home, ws):
    await home.start()
    with pytest.raises(Refused, match="notifier_not_chosen"):
        await ws("settings/test_notifier")
    await ws("settings/set", settings={"findings_notify_service": "notify.phone"})
    with pytest.raises(Refused, match="notifier_test_failed"):
        await ws("settings/test_notifier")
    calls = async_mock_service(home.hass, "notify", "phone")

    await ws("settings/test_notifier")

    assert [call.data["message"] for call in calls] == [
        "This is a test. Findings will reach you here."
    ]


async def test_the_tripwire_is_created_once_and_can_be_undone(home, ws, subscribe):
    await home.start(load=["input_boolean"])
    events = await subscribe("settings")
    assert (await events())[-1]["tripwire"] is None

    made = await ws("settings/create_tripwire")
    assert made["entity_id"] == (await events())[-1]["tripwire"] == TRIPWIRE
    await home.call("brain.undo", change_id=made["change_id"])
    assert (await events())[-1]["tripwire"] is None

    await ws("settings/create_tripwire")
    er.async_get(home.hass).async_update_entity(TRIPWIRE, new_entity_id="input_boolean.cellar")
    assert (await events())[-1]["tripwire"] == "input_boolean.cellar"
    with pytest.raises(Refused, match="tripwire_exists"):
        await ws("settings/create_tripwire")


async def test_the_tripwire_is_created_also_when_nothing_can_be_undone(home, ws):
    await home.start(load=["input_boolean"], options={"edit_journal_days": 0})

    made = await ws("settings/create_tripwire")

    assert made == {"entity_id": "input_boolean.brain_honeytoken", "change_id": None}
