"""`brain.run_task` and `brain.send_prompt`, through the real shim and CLI to a scripted API."""

from homeassistant.components import notify
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.brain.base.caller import BLOCKED_AT_FIRST, Reach
from tests.support.scripted_api import call_tool, fail, say, structured

from .watching import context_of_a_run, watch_notices, watch_specs

LAMP = "input_boolean.lamp"
PROMPT = "Turn on the lamp"
SWITCH_ON = call_tool(
    "call_service", {"domain": "input_boolean", "service": "turn_on", "data": {"entity_id": LAMP}}
)


def switch_on(closing):
    def script(request):
        if request.tool_names == ["StructuredOutput"]:
            return structured({"decision": "allow", "reason": "It was asked for."})
        return say(closing) if request.tool_results or not request.tool_names else SWITCH_ON

    return script


@pytest.fixture
async def run(home, paired):
    extra = "input_boolean: {lamp: {name: Lamp}}\n"
    await home.start(data=paired, extra=extra, load=("input_boolean", "notify"))

    async def run(action="run_task", **data):
        return await home.call(f"brain.{action}", response=True, prompt=PROMPT, **data)

    return run


@pytest.fixture
def notices(hass):
    return watch_notices(hass)


class Pager(notify.NotifyEntity):
    entity_id = "notify.pager"

    def __init__(self):
        self.messages = []

    async def async_send_message(self, message, title=None):
        self.messages.append(message)


async def test_a_task_acts_unless_it_is_read_only(hass, run, api, notices):
    outcomes = async_capture_events(hass, "brain_task_complete")
    api.script = switch_on("Finished.")

    await run(tools="read_only")
    assert hass.states.get(LAMP).state == "off"

    assert await run() == {"response": "Finished."}
    assert hass.states.get(LAMP).state == "on"
    assert [event.data["status"] for event in outcomes] == ["completed"] * 2
    assert not notices


async def test_a_task_that_acted_and_said_nothing_is_done(hass, run, api):
    await hass.config.async_update(language="de")
    api.script = switch_on("")

    assert await run(tools="house") == {"response": "Erledigt."}
    with pytest.raises(HomeAssistantError, match=r"\[(schema|empty)\]"):
        await run(schema={"type": "object"})


async def test_send_prompt_gives_anyone_what_is_exposed(home, run, api, hass_admin_user):
    api.script = switch_on("Finished.")
    async_expose_entity(home.hass, "conversation", LAMP, False)
    await run("send_prompt", user=hass_admin_user)
    assert home.hass.states.get(LAMP).state == "off"

    async_expose_entity(home.hass, "conversation", LAMP, True)
    user = await home.hass.auth.async_create_user("Guest", group_ids=["system-users"])
    assert not user.is_admin
    assert await run("send_prompt", user=user) == {"response": "Finished."}
    assert home.hass.states.get(LAMP).state == "on"


async def test_each_action_has_its_reach_and_defaults(home, hass_read_only_user):
    await home.start()
    specs = watch_specs(home)

    for action, data in (
        ("run_task", {}),
        ("run_task", {"tools": "read_only", "user": hass_read_only_user, "model": "opus"}),
        ("send_prompt", {"user": hass_read_only_user}),
    ):
        with pytest.raises(HomeAssistantError, match=r"\[no_shim\]"):
            await home.call(f"brain.{action}", prompt=PROMPT, **data)
    for data in ({}, {"tools": "house"}):
        with pytest.raises(Unauthorized):
            await home.call("brain.run_task", prompt=PROMPT, user=hass_read_only_user, **data)

    assert [
        (s.caller.reach, s.caller.read_only, s.caller.blocked, s.model, s.timeout) for s in specs
    ] == [
        (Reach.FULL, False, (), "sonnet", 300),
        (Reach.USER, True, (), "opus", 300),
        (Reach.VOICE, False, BLOCKED_AT_FIRST, "haiku", 120),
    ]


@pytest.mark.parametrize("action", ["run_task", "send_prompt"])
async def test_no_run_starts_from_a_run_or_while_switched_off(home, action):
    await home.start()
    specs, data = watch_specs(home), {"prompt": PROMPT}
    with pytest.raises(HomeAssistantError, match=r"\[no_shim\]"):
        await home.call(f"brain.{action}", **data)

    context = context_of_a_run(home.hass, specs[0])
    with pytest.raises(Unauthorized):
        await home.hass.services.async_call("brain", action, data, blocking=True, context=context)
    options = {"enable_automation_integration": False}
    home.hass.config_entries.async_update_entry(home.entry, options=options)
    with pytest.raises(HomeAssistantError, match=r"\[paused\]"):
        await home.call(f"brain.{action}", **data)

    assert len(specs) == 1


async def test_the_answer_goes_to_an_action_an_entity_or_the_sidebar(hass, run, api, notices):
    phone, pager = async_mock_service(hass, "notify", "phone"), Pager()
    await hass.data[notify.DATA_COMPONENT].async_add_entities([pager])

    api.script = lambda _: structured({"n": 1})
    answer = await run(notify=True, notify_entity="notify.phone", schema={"type": "object"})
    api.script = lambda _: say("All well! ![x](/local/x.png)")
    await run(notify=True, notify_entity="notify.pager")
    await run(notify=True)

    assert answer["data"] == {"n": 1}
    assert [call.data["message"] for call in phone] == ['{"n":1}']
    assert pager.messages == ["All well! ![x](/local/x.png)"]
    assert [notice["message"] for notice in notices] == ["All well! [x](/local/x.png)"]


async def test_neither_a_bad_target_nor_a_failure_is_delivered(home, run, api, notices):
    phone = async_mock_service(home.hass, "notify", "phone")
    for target in ("notify.nobody", "notify.send_message", LAMP):
        with pytest.raises(ServiceValidationError, match="neither a notify action"):
            await run(notify=True, notify_entity=target)
    assert api.requests == []

    api.script = lambda _: fail(400)
    with pytest.raises(HomeAssistantError, match=r"\[error\]"):
        await run(notify=True, notify_entity="phone")

    assert not phone
    assert not notices


async def test_a_notifier_that_fails_does_not_lose_the_answer(hass, run, api, notices):
    async_mock_service(hass, "notify", "phone", raise_exception=OSError("no network"))
    api.script = lambda _: say("All well.")

    assert await run(notify=True, notify_entity="notify.phone") == {"response": "All well."}

    (notice,) = notices
    assert notice["message"] == "All well."
    assert "notify.phone" in notice["title"]
