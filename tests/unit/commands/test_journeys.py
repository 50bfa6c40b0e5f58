"""Commands and CLAUDE.md through the real shim, with the CLI in bubblewrap."""

from uuid import uuid4

from custom_components.brain.base.run import Kept, RunSpec
from tests.support.scripted_api import call_tool, say

from ..home import automation
from .conftest import SHELL


def bash(command):
    """Return a script that runs one command and repeats its output. The gate allows all."""

    def script(request):
        if request.tool_results:
            return say(request.tool_results[-1])
        if "StructuredOutput" in request.tool_names:
            return call_tool("StructuredOutput", {"decision": "allow", "reason": ""}, prefix="")
        return call_tool("Bash", {"command": command}, prefix="")

    return script


async def task(home, prompt="Do it."):
    return (await home.call("brain.run_task", response=True, prompt=prompt))["response"]


async def test_ask_only_reads_and_has_no_shell(home, sh, api, paired):
    await home.start(data=paired)
    api.script = lambda _: say("It is \x1b[2Jwarm.")

    assert await sh.error("brain ask How warm", blocked=("brain.*",)) == "blocked"
    assert await sh.text("brain ask How warm is it") == "It is \ufffd[2Jwarm.\n"

    (request,) = api.requests
    assert "How warm is it" in request.text
    names = {name.rpartition("__")[2] for name in request.tool_names}
    assert "get_entity_state" in names
    assert not names & {"Bash", "Edit", "call_service"}
    assert "API key" in await sh.text("brain login --status")


async def test_an_edit_is_undone_within_one_command(home, api, paired):
    await home.start(before := automation("hall", "light.a"), data=paired)
    api.script = bash(
        "sed -i 's/light.a/light.b/' automations.yaml; brain undo 1 | tail -n 3;"
        "echo now $(grep -o 'light\\..' automations.yaml)"
    )

    printed = await task(home)

    assert "Undone" in printed
    assert "now light.a" in printed
    assert (home.root / "automations.yaml").read_text() == before
    assert len(home.runtime.changes.journal.undone()) == 1

    api.script = bash("echo '- [' >> automations.yaml; ha reload automations; echo code $?")
    printed = await task(home)
    assert "The command stopped here" in printed
    assert "code 1" in printed


async def test_a_conversation_has_the_context_while_the_setting_is_on(home, ws, api, paired):
    await home.start(data=paired)
    home.hass.states.async_set("light.a", "on", {"friendly_name": "Lava lamp"})
    api.script = lambda _: say("Hello.")

    async def knows_the_lamp():
        kept = Kept(str(uuid4()), resume=False)
        run = {"system": "Talk.", "prompt": "Hi.", "model": "haiku", "max_turns": 1, "timeout": 60}
        await home.runtime.runs.async_answer(
            RunSpec(caller=SHELL, kept=kept, session=kept.id, **run)
        )
        return "Lava lamp" in api.requests[-1].text

    assert await knows_the_lamp()
    await ws("settings/set", settings={"auto_generate_context": False})
    assert not await knows_the_lamp()
