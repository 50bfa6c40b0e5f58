"""`brain.ask`, through the real shim and CLI to a scripted API."""

import asyncio
import json

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.features.tasks.prompt import system_prompt
from tests.support import scripted_api as scripted
from tests.support.scripted_api import TOOL_PREFIX, call_tool, say, structured

COUNT = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


@pytest.fixture
async def ask(home, paired):
    await home.start(data=paired)

    async def ask(question="How many?", **data):
        return await home.call("brain.ask", response=True, question=question, **data)

    return ask


@pytest.fixture
def outcomes(hass):
    return async_capture_events(hass, "brain_task_complete")


@pytest.mark.parametrize("schema", [COUNT, json.dumps(COUNT)], ids=["object", "string"])
async def test_a_schema_gives_data(ask, api, outcomes, schema):
    api.script = lambda _: structured({"n": 2, "extra": "allowed"})

    answer = await ask(schema=schema)

    assert answer["data"] == json.loads(answer["response"]) == {"n": 2, "extra": "allowed"}
    assert [(set(e.data), e.data["status"]) for e in outcomes] == [
        ({"task_id", "status"}, "completed")
    ]


async def test_a_schema_need_not_be_an_object(ask, api):
    schema = {"type": "array", "items": {"$ref": "#/$defs/n"}, "$defs": {"n": {"type": "integer"}}}
    api.script = lambda request: structured({"answer": [1, 2] if request.tool_results else ["a"]})

    assert (await ask(schema=schema))["data"] == [1, 2]


@pytest.mark.parametrize(
    ("schema", "key"),
    [
        ("{not json", "invalid_schema"),
        ("[1]", "invalid_schema"),
        ({"type": "thing"}, "invalid_schema"),
        ({"properties": {"a": {"pattern": "("}}}, "invalid_schema"),
        ({"$schema": 3}, "invalid_schema"),
        ({"properties": {"a": {"$ref": "http://127.0.0.1:1/x"}}}, "schema_reference"),
        ({"$ref": "#/$defs/absent"}, "schema_reference"),
        ({"description": "x" * 100_000}, "schema_too_long"),
    ],
)
async def test_a_bad_schema_is_the_callers_mistake(home, schema, key):
    await home.start()

    with pytest.raises(ServiceValidationError) as raised:
        await home.call("brain.ask", question="How many?", schema=schema)

    assert raised.value.translation_key == key


async def test_without_a_shim_it_says_how_to_connect_one(home, outcomes):
    await home.start()

    with pytest.raises(HomeAssistantError, match=r"Reconfigure.*\[no_shim\]"):
        await home.call("brain.ask", question="How many?", schema=COUNT)

    assert outcomes[0].data["error"] == "no_shim"


async def test_each_failure_has_its_code_and_the_next_run_works(ask, api, outcomes):
    for code, reply, data in (
        ("empty", say(""), {}),
        ("refused", scripted.refuse(), {}),
        ("budget", scripted.out_of_credit(), {}),
        ("partial", say("and then", stop_reason="max_tokens"), {}),
        ("timeout", scripted.hang(), {"timeout": 1}),
        ("error", scripted.fail(400), {}),
        ("schema", structured({"n": "two"}), {"schema": COUNT}),
    ):
        api.script = lambda _, reply=reply: reply
        with pytest.raises(HomeAssistantError, match=rf"\. \[{code}\]"):
            await ask(**data)
        assert (outcomes[-1].data["status"], outcomes[-1].data["error"]) == ("failed", code)

    api.script = lambda _: say("Two.")
    assert await ask() == {"response": "Two."}


async def test_the_settings_apply_at_once(home, ask, api):
    def configure(**options):
        home.hass.config_entries.async_update_entry(home.entry, options=options)

    await ask()
    configure(model="haiku")
    await ask(model="default")
    await ask(model="opus")
    assert [request.body["model"].split("-")[1] for request in api.requests] == [
        "sonnet",
        "haiku",
        "opus",
    ]

    configure(enable_automation_integration=False)
    with pytest.raises(HomeAssistantError, match=r"\[paused\]"):
        await ask()


async def test_who_is_no_administrator_gets_less(
    ask, api, outcomes, hass_admin_user, hass_read_only_user
):
    with pytest.raises(Unauthorized, match="Only an administrator"):
        await ask(user=hass_read_only_user, tools="house")
    assert outcomes[-1].data["error"] == "permission"

    await ask(user=hass_read_only_user)
    await ask(user=hass_admin_user, tools="full")

    user, admin = ({name.removeprefix(TOOL_PREFIX) for name in r.tool_names} for r in api.requests)
    assert "get_entity_state" in user & admin
    assert "call_service" in admin - user


async def test_no_secret_reaches_the_api(home, ask, api):
    home.write("secrets.yaml", "wifi: correct-horse\n")
    home.hass.states.async_set("sensor.guest", "on", {"password": "correct-horse"})
    look = call_tool("get_entity_state", {"entity_id": "sensor.guest"})
    api.script = lambda request: structured({"n": 1}) if request.tool_results else look

    await ask("Is correct-horse in @secrets.yaml?", schema=COUNT | {"description": "correct-horse"})

    assert json.loads(api.requests[-1].tool_results[0])["attributes"] == {"password": "[secret]"}
    assert "Is [secret] in @secrets.yaml?" in api.requests[0].text
    assert not any("correct-horse" in request.text for request in api.requests)


async def test_nothing_is_sent_while_the_secrets_cannot_be_read(home, ask, api):
    home.write("secrets.yaml", 'wifi: "correct-horse\n')

    with pytest.raises(HomeAssistantError, match=r"secrets.yaml cannot be read") as raised:
        await ask()

    assert "correct-horse" not in str(raised.value)
    assert api.requests == []


async def test_questions_at_once_get_their_own_answers(ask, api):
    api.script = lambda request: say(
        next(w for w in ("red", "green") if f"colour {w}" in request.text)
    )

    answers = await asyncio.gather(*(ask(f"colour {word}") for word in ("red", "green") * 2))

    assert [answer["response"] for answer in answers] == ["red", "green"] * 2


async def test_unloading_ends_a_run(home, ask, api):
    api.script = lambda _: scripted.hang()
    asking = asyncio.ensure_future(ask())
    while not api.requests:  # noqa: ASYNC110 - another thread appends to it
        await asyncio.sleep(0.02)

    await home.hass.config_entries.async_unload(home.entry.entry_id)

    with pytest.raises(HomeAssistantError, match=r"\[shim_lost\]"):
        await asking


@pytest.mark.freeze_time("2026-03-04 20:00:00+00:00")
@pytest.mark.parametrize("acts", [False, True], ids=["reading", "acting"])
async def test_the_prompt(hass, snapshot, acts):
    hass.config.language = "de"

    prompt = system_prompt(hass, acts=acts, structured=not acts, attached=not acts)

    assert "German (de)" in prompt
    assert "Wednesday 2026-03-04 12:00" in prompt
    assert ("cannot change it" in prompt, "held for an administrator" in prompt) == (not acts, acts)
    assert prompt == snapshot
