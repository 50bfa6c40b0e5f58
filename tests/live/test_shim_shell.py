"""Runs with a shell, through the real shim and CLI inside bubblewrap."""

import asyncio
import shutil
from uuid import uuid4

import pytest

from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI, call_tool, hang, say
from tests.support.shim_link import STATE_TOOL, cli_processes, open_link

pytestmark = pytest.mark.usefixtures("cold_start")

SHELL = {"builtins": ["Bash", "Read", "Edit", "Write", "AskUserQuestion", "Skill"]}


@pytest.fixture(scope="module")
def api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("shim")


@pytest.fixture(scope="module")
def shim(api, data):
    with run_shim(data, env=api.env, flags=["--max-processes", "1"]) as shim:
        yield shim


@pytest.fixture
async def link(shim, api):
    api.script = lambda _: say("Done.")
    async with open_link(shim) as link:
        yield link


def bash(*commands):
    def script(request):
        if (done := len(request.tool_results)) < len(commands):
            return call_tool("Bash", {"command": commands[done]}, prefix="")
        return say("Done.")

    return script


async def converse(link, prompt="Go.", *, answers=None, **fields):
    """See a run through, answering its asks by their kind. Return its ending and its asks."""
    run, asks = await link.start(prompt, **SHELL | fields), []
    answers = {"permission": {"allow": True}} | (answers or {})
    while (frame := await link.expect("ask", "run.done", "run.failed", run=run))["type"] == "ask":
        asks.append(frame)
        await link.send("answer", run=run, call=frame["call"], body=answers.get(frame["kind"], {}))
    return frame, asks


def kept(conversation=None, **fields):
    conversation = conversation or str(uuid4())
    return {"conversation": conversation, "session": conversation, **fields}


def events(link, kind):
    return [
        one["body"] for one in link.frames if one["type"] == "run.event" and one["kind"] == kind
    ]


async def test_a_command_is_asked_about_and_runs_in_the_copy(link, api, data):
    api.script = bash("echo hello > made.txt; pwd")
    ending, asks = await converse(link, answers={"prompt": {"note": "The boiler is new."}})
    assert ending["text"] == "Done."
    assert [ask["kind"] for ask in asks] == ["prompt", "before", "permission", "after"]
    assert (data / "workspace/made.txt").read_text() == "hello\n"
    assert events(link, "tool_done")[0]["text"] == "/config"
    assert "The boiler is new." in api.requests[-1].text
    assert "You look after a house." in api.requests[-1].text


@pytest.mark.parametrize(
    "answers",
    [{"permission": {"allow": False, "reason": "Not now."}}, {"before": {"problem": "Not now."}}],
)
async def test_a_refused_command_does_not_run(link, api, data, answers):
    api.script = bash("touch refused.txt")
    await converse(link, answers=answers)
    assert not (data / "workspace/refused.txt").exists()
    assert "Not now." in api.requests[-1].tool_results[0]


async def test_claude_hears_what_was_not_kept(link, api):
    api.script = bash("touch other.txt; exit 3")
    await converse(link, answers={"after": {"problem": "It was put back."}})
    assert "It was put back." in api.requests[-1].text


async def test_a_rule_lasts_for_the_process_and_is_written_nowhere(link, api, data):
    api.script = bash(
        "sleep 0.01 && git --exec-path=x init a", "sleep 0.01 && git --exec-path=x init a"
    )
    _, asks = await converse(link, answers={"permission": {"allow": True, "always": True}})
    (asked,) = [ask["body"] for ask in asks if ask["kind"] == "permission"]
    assert asked["rules"][0].startswith("Bash(git")
    assert not list(data.rglob("settings.local.json"))


async def test_confirm_has_even_a_reading_command_asked_about(link, api):
    api.script = bash("ls")
    _, unasked = await converse(link)
    _, asked = await converse(link, answers={"before": {"confirm": True}})
    assert "permission" not in [ask["kind"] for ask in unasked]
    assert "permission" in [ask["kind"] for ask in asked]


async def test_commands_go_up_the_link_in_the_runs_name(link, api):
    api.script = bash("brain check 'a b'; echo code $?")
    _, asks = await converse(link, answers={"command": {"out": "Fine.\n", "code": 4}})
    (command,) = [ask["body"] for ask in asks if ask["kind"] == "command"]
    assert command == {"argv": ["brain", "check", "a b"], "cwd": "/config", "columns": 80}
    assert api.requests[-1].tool_results == ["Fine.\ncode 4"]


async def test_the_shims_own_files_are_out_of_sight(link, api, shim, data):
    (data / "credentials/note").write_text("made-up-secret")
    (data / "workspace/note").write_text("in-the-copy")
    api.script = bash(f"cat {data}/credentials/note note; env; cat /proc/*/environ | tr -d '\\0'")
    await converse(link)
    (seen,) = api.requests[-1].tool_results
    assert "in-the-copy" in seen
    assert "made-up-secret" not in seen
    assert shim.token not in seen


async def test_a_conversation_is_kept_and_resumed(link, api):
    one = kept()
    await converse(link, "The word is plum.", **one)
    assert (await link.status(processes=1))["conversations"] == [one["conversation"]]
    assert events(link, "state")[-2] == {"context_tokens": 100}
    await link.send("session.end", prefix=one["session"])
    ending, _ = await converse(link, "Which word?", **one, resume=True, system="A new prompt.")
    assert ending["type"] == "run.done"
    assert "The word is plum." in api.requests[-1].text
    assert "A new prompt." in api.requests[-1].text


async def test_a_conversation_that_the_cli_does_not_have_is_lost(link):
    ending, _ = await converse(link, **kept(resume=True))
    assert ending["code"] == "lost"


async def test_conversations_take_no_room_from_other_runs(link):
    for _ in range(2):
        await converse(link, **kept())
    assert (await link.run())["type"] == "run.done"
    assert len((await link.status(processes=2))["conversations"]) == 2


async def test_an_empty_prompt_starts_the_process_and_lists_commands(link, api, data):
    (commands := data / "workspace/.claude/commands").mkdir(parents=True, exist_ok=True)
    (commands / "goodnight.md").write_text("Turn everything off.")
    (data / "workspace/CLAUDE.md").write_text("The hall is upstairs.")
    before, one = len(api.requests), kept(tools=[STATE_TOOL])
    ending, _ = await converse(link, "", **one)
    assert (ending["type"], len(api.requests)) == ("run.done", before)
    assert {"goodnight", "compact"} <= {row["name"] for row in events(link, "state")[0]["commands"]}
    await converse(link, "/goodnight", **one)
    assert "Turn everything off." in api.requests[-1].text
    assert "The hall is upstairs." in api.requests[-1].text


async def test_an_interrupt_keeps_the_process(link, api, shim):
    api.script, before, one = lambda _: hang(), len(api.requests), kept()
    answering = asyncio.create_task(converse(link, run="slow", **one))
    while len(api.requests) == before:  # noqa: ASYNC110 - the API is in another thread
        await asyncio.sleep(0.01)
    processes = cli_processes(shim)
    await link.send("run.interrupt", run="slow")
    assert (await answering)[0]["type"] == "run.done"
    api.script = lambda _: say("Back.")
    assert (await converse(link, **one, resume=True))[0]["text"] == "Back."
    assert set(cli_processes(shim)) <= set(processes)


async def test_without_a_sandbox_there_is_no_shell(api, tmp_path):
    (tmp_path / "sh").symlink_to(shutil.which("sh"))
    with run_shim(tmp_path / "data", env=api.env | {"PATH": str(tmp_path)}) as shim:
        api.script = lambda _: say("Done.")
        async with open_link(shim) as link:
            assert (await link.status())["shell"] == "no_bubblewrap"
            assert (await converse(link))[0]["code"] == "no_shell"
            assert (await link.run())["text"] == "Done."
