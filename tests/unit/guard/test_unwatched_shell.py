"""Tasks and voice agents with a shell, through the real shim and CLI."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.features.shell.prompt import UNWATCHED_SHELL
from tests.support.scripted_api import call_tool, say

from ..test_voice import agent, configure, speech

LAMP = "input_boolean.lamp"


def runs(*commands, closing=""):
    """Return a script that runs each command in turn."""

    def script(request):
        if (done := len(request.tool_results)) < len(commands):
            return call_tool("Bash", {"command": commands[done]}, prefix="")
        return say(closing)

    return script


def has_shell(request):
    told = any(UNWATCHED_SHELL in block["text"] for block in request.body["system"])
    assert told is ("Bash" in request.tool_names)
    return told


@pytest.fixture
async def started(home, paired):
    await home.start(data=paired, extra="input_boolean: {lamp: {}}\n", load=["input_boolean"])


@pytest.mark.usefixtures("started")
async def test_a_full_task_has_a_shell_and_may_end_without_a_word(home, api):
    async def task(**data):
        return await home.call("brain.run_task", response=True, prompt="Leave a note", **data)

    await task(tools="house")
    assert not has_shell(api.requests[-1])

    api.script = runs("echo kept > /tmp/note && cat /tmp/note")
    assert await task() == {"response": "Done."}
    assert has_shell(api.requests[-1])
    assert api.requests[-1].tool_results == ["kept"]

    for nothing_done in ("ls", "touch /tmp/note && false"):
        api.script = runs(nothing_done)
        with pytest.raises(HomeAssistantError, match=r"\[empty\]"):
            await task()


@pytest.mark.usefixtures("started")
async def test_a_full_admin_agent_has_a_shell_that_keeps_to_its_blocked_actions(
    home, api, hass_read_only_user
):
    hass = home.hass
    blocked = ["input_boolean.turn_off", "automation.reload", "brain.*"]
    hass.config_entries.async_add_subentry(
        home.entry, agent(reach="full", blocked_services=blocked)
    )
    await home.settle()

    async def speak(user_id=None):
        return await conversation.async_converse(
            hass, "Do it", None, Context(user_id=user_id), agent_id="conversation.brain"
        )

    api.script = runs(
        f"ha service call input_boolean.turn_on entity_id={LAMP}",
        f"ha service call homeassistant.toggle entity_id={LAMP}",
        "ha reload all",
        "ha service call brain.create_area name=Loft",
        "brain ask what now",
        closing="Only the lamp.",
    )
    assert speech(await speak()) == "Only the lamp."
    assert has_shell(api.requests[-1])
    results = api.requests[-1].tool_results
    refused = ["blocked" in result for result in results]
    assert (refused, hass.states.get(LAMP).state) == ([False, True, True, True, True], "on")

    api.script = runs(closing="Hello.")
    await speak(hass_read_only_user.id)
    assert not has_shell(api.requests[-1])
    configure(home, reach="house")
    await speak()
    assert not has_shell(api.requests[-1])
