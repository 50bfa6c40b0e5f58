from dataclasses import replace
import json

from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockUser

from custom_components.brain.base.caller import Caller, Face, Reach
from custom_components.brain.base.tool import Effect, ToolError
from custom_components.brain.tools.registry import TOOLS

from .home import automation

ADMIN = Caller(
    face=Face.TASK, reach=Reach.HOUSE, read_only=True, run_id="r", user_id=None, words=""
)


@pytest.fixture
async def call(home):
    await home.start(automation("dusk", "light.gone"))

    async def call(name, caller=ADMIN, **arguments):
        result = await home.runtime.toolbox.async_call(caller, name, arguments)
        assert len(result.text) <= 16_000
        return result.text if result.is_error else json.loads(result.text)

    return call


@pytest.fixture
def kitchen(hass):
    (entry := MockConfigEntry(domain="hue")).add_to_hass(hass)
    floor = fr.async_get(hass).async_create("Ground")
    area = ar.async_get(hass).async_create("Küche", floor_id=floor.floor_id)
    devices, entities = dr.async_get(hass), er.async_get(hass)
    device = devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={("hue", "1")})
    devices.async_update_device(device.id, area_id=area.id)
    for name in ("lamp", "strip"):
        entities.async_get_or_create(
            "light", "hue", name, suggested_object_id=name, device_id=device.id
        )
        hass.states.async_set(f"light.{name}", "on")
    entities.async_update_entity("light.strip", aliases=[er.COMPUTED_NAME, "Worktop"])
    hass.states.async_set("light.hall_lamp", "off")


def ids(result):
    return [row["entity_id"] for row in result["entities"]]


async def test_search_ranks_by_name_alias_and_place(call, kitchen):
    for words in ("the lamp in the Küche", "kueche lamps", "ground lamp"):
        assert ids(await call("get_all_states", name_filter=words))[0] == "light.lamp"
    assert ids(await call("get_all_states", name_filter="worktop")) == ["light.strip"]
    assert ids(await call("get_all_states", name_filter="lamp", domain="switch")) == []


async def test_areas_findings_and_references(call, kitchen):
    [area] = (await call("get_areas"))["areas"]
    [finding] = (await call("get_findings"))["findings"]
    [reference] = (await call("find_references", id="light.gone"))["references"]

    assert (area["floor"], area["entities"]) == ("Ground", ["light.lamp", "light.strip"])
    assert finding["missing"] == ["light.gone"]
    assert (reference["file"], reference["line"]) == ("automations.yaml", 6)


async def test_pages_hold_everything_once(home, call):
    wanted = [f"sensor.s{number:03}" for number in range(250)]
    for entity_id in wanted:
        home.hass.states.async_set(entity_id, "x" * 250)
    seen, page = [], {"next_offset": 0}
    while "next_offset" in page:
        page = await call("get_all_states", domain="sensor", offset=page["next_offset"])
        seen += ids(page)

    assert seen == sorted(home.hass.states.async_entity_ids("sensor"))


async def test_a_huge_entity_is_shortened_and_says_so(home, call):
    home.hass.states.async_set("sensor.big", "7", {"text": "x" * 90_000, "rows": [[1] * 90] * 900})

    state = await call("get_entity_state", entity_id="sensor.big")

    assert state["state"] == "7"
    assert state["attributes"]["text"].endswith("more characters)")


async def test_a_person_sees_only_what_they_could_themselves(home, call, kitchen):
    user = MockUser().add_to_hass(home.hass)
    user.mock_policy({"entities": {"entity_ids": {"light.lamp": True}}})
    caller = replace(ADMIN, reach=Reach.USER, user_id=user.id)

    assert (await call("get_entity_state", caller, entity_id="light.lamp"))["state"] == "on"
    assert "no such entity" in await call("get_entity_state", caller, entity_id="light.strip")
    assert ids(await call("get_all_states", caller)) == ["light.lamp"]
    assert (await call("get_areas", caller))["areas"][0]["entities"] == ["light.lamp"]
    assert "no such tool" in await call("find_references", caller, id="light.lamp")


async def test_an_acting_tool_is_kept_from_a_read_only_run(home, call):
    home.runtime.toolbox.add(replace(TOOLS["get_areas"], effect=Effect.ACT))

    assert "no such tool" in await call("get_areas")
    assert (await call("get_areas", replace(ADMIN, read_only=False)))["total"] == 0


@pytest.mark.parametrize("arguments", [{}, {"entity_id": 7}, {"entity_id": "a.b", "more": 1}])
async def test_arguments_are_validated(call, arguments):
    assert (await call("get_entity_state", **arguments)).startswith("Invalid arguments")


@pytest.mark.parametrize(
    ("secret", "shown", "masked"),
    [
        ("hunter2hunter2", "xhunter2hunter2x", "x[secret]x"),
        ("x", "rtsp://user:inline@cam/1", "rtsp://[secret]@cam/1"),
        ("rtsp://user:p%40ssword@cam", "p@ssword", "[secret]"),
        ("My Hidden Room", "sensor.my_hidden_room_2", "sensor.[secret]_2"),
        ("!env_var BRAIN_UNSET_VARIABLE by-default", "by-default", "[secret]"),
        ("!include elsewhere.yaml", "from-another-file", "[secret]"),
        ("'p@ss/w\"ord'", "u:p%40ss%2Fw%22ord", "u:[secret]"),
        ("Light.Private", "light.private", "[secret]"),
        ("4711", "pin_4711 47110", "pin_[secret] 47110"),
        ("4711", 4711.0, "[secret]"),
        ("0123", 83, 83),
        ("01234", 668, "[secret]"),
        ("[alpha-one, {k: beta-two}]", {"alpha-one": ["beta-two"]}, {"[secret]": ["[secret]"]}),
        ("|\n  first-line-of-a-key\n  second-line-of-a-key", "second-line-of-a-key", "[secret]"),
        ("x", "/api/camera_proxy/a?token=abc&x", "/api/camera_proxy/a?token=[secret]&x"),
        ("x", "Authorization: Bearer 9f8e7d6c5b4a", "Authorization: Bearer [secret]"),
        ("x", "the bearer receives it", "the bearer receives it"),
        ("x", "got eyJhbGciOiJI.eyJpc3Mi.c2ln-_A!", "got [secret]!"),
        ("x", "POST /api/webhook/abcdef123456 failed", "POST /api/webhook/[secret] failed"),
        (
            "x",
            "<a; access_token=abc, latitude=-1.5>",
            "<a; access_token=[secret], latitude=[secret]>",
        ),
        ("x", "{'password': 'two words'}", "{'password': [secret]}"),
        ("x", {"password": "inline", "api_key": None}, {"password": "[secret]", "api_key": None}),
        ("a long phrase", "password=a long phrase", "password=[secret]"),
        ("x", {"access_token": "abc", "latitude": 1.5, "Location": [1, 2], "a": 1}, {"a": 1}),
    ],
)
async def test_what_is_masked(home, call, secret, shown, masked):
    home.write("elsewhere.yaml", "from-another-file")
    home.write("secrets.yaml", f"name: {secret}\n")
    home.hass.states.async_set("sensor.a", "on", {"value": shown})

    assert (await call("get_entity_state", entity_id="sensor.a"))["attributes"]["value"] == masked


@pytest.mark.parametrize("failing", [False, True], ids=["result", "error"])
async def test_a_cut_never_leaves_the_start_of_a_secret(home, call, failing):
    home.write("secrets.yaml", "name: QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ-end")
    text = "QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ-end " * 3000

    async def handler(context, arguments):
        if failing:
            raise ToolError(text)
        return text

    home.runtime.toolbox.add(replace(TOOLS["get_areas"], handler=handler))
    shown = await call("get_areas")

    assert shown.startswith("[secret] [secret]")
    assert shown.endswith("more characters)")
    assert "Q" not in shown


async def test_nested_and_replaced_secrets_are_masked_too(home):
    home.write("packages/alarm/secrets.yaml", "code: deep-secret")
    home.write("packages/alarm/alarm.yaml", "{}")
    home.write("secrets.yaml", "code: old-secret")
    await home.start(extra="homeassistant: {packages: !include_dir_named packages}")
    home.write("secrets.yaml", "code: new-secret")

    redactor = await home.runtime.house.async_redactor()

    assert redactor.text("deep-secret old-secret new-secret no-secret") == (
        "[secret] [secret] [secret] no-secret"
    )
