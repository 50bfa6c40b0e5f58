"""Sessions, spares and the cap on processes, through the real shim and CLI."""

from contextlib import asynccontextmanager
import os
from pathlib import Path
import re
import signal

import pytest

from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI, call_tool, fail, hang, say
from tests.support.shim_link import STATE_TOOL, cli_processes, is_running, open_link, until

NEW_KEY = "sk-ant-api03-made-up-and-new"


def by_last_word(request):
    """Hang, fail or call a tool if the latest prompt says so. Otherwise repeat it."""
    said = [message for message in request.body["messages"] if message["role"] == "user"]
    content = said[-1]["content"]
    text = content if isinstance(content, str) else content[-1].get("text", "Noted.")
    replies = {"Hang": hang(), "Fail": fail(403), "Look": call_tool("get_entity_state")}
    return replies.get(text, say(text))


@pytest.fixture
def api():
    with ScriptedAPI(by_last_word) as api:
        yield api


@pytest.fixture
def linked(api, tmp_path):
    @asynccontextmanager
    async def linked(*flags):
        with run_shim(tmp_path, env=api.env, flags=flags) as shim:
            async with open_link(shim) as link:
                yield shim, link
        assert "Traceback" not in shim.log.read_text()

    return linked


async def hanging(api, link, **fields):
    seen = len(api.requests)
    run = await link.start("Hang", **fields)
    await until(lambda: len(api.requests) > seen)
    return run


async def test_follow_up_goes_on_in_its_process_and_counts_only_itself(api, linked):
    async with linked() as (shim, link):
        first = await link.run("First", session="a", tools=[STATE_TOOL])
        [process] = cli_processes(shim)
        assert await link.path("Other", session="b", tools=[STATE_TOOL]) == "cold"

        run = await link.start("Look", session="a", history="Unused history", tools=[STATE_TOOL])
        await link.answer(await link.expect("tool.call", run=run), "on")
        second = await link.ending(run)
        assert (await link.expect("run.started", run=run))["path"] == "warm"
        assert process in cli_processes(shim)
        assert "First" in api.requests[-1].text
        assert not re.search("Other|Unused history", api.requests[-1].text)
        assert first["usage"]["cost_usd"] > 0
        assert second["usage"] == pytest.approx({k: 2 * v for k, v in first["usage"].items()})


async def test_other_settings_get_a_new_process_with_the_history(api, linked):
    changes = {
        "system": "Be brief.",
        "model": "sonnet",
        "tools": [STATE_TOOL],
        "max_turns": 3,
        "schema": {"type": "object", "properties": {}},
    }
    async with linked() as (_, link):
        settings = {}
        await link.path("First", session="a")
        for name, value in changes.items():
            settings[name] = value
            seen = len(api.requests)
            assert await link.path("Next", session="a", history="Before", **settings) == "cold"
            assert api.requests[seen].body["messages"][0]["content"] == "Before\n\nNext"
            await link.status(processes=1)
        assert await link.path(session="a", **settings) == "warm"


@pytest.mark.parametrize("code", ["auth", "timeout", "cancelled", "crashed"])
async def test_process_of_a_failed_run_is_not_reused_and_nothing_is_sent_again(api, linked, code):
    async with linked() as (shim, link):
        await link.path(session="a")
        [process] = cli_processes(shim)
        if code == "auth":
            run = await link.start("Fail", session="a")
        elif code == "timeout":
            run = await link.start("Hang", session="a", timeout=0.5)
        else:
            run = await hanging(api, link, session="a")
            if code == "crashed":
                os.kill(process, signal.SIGKILL)
            else:
                await link.send("run.cancel", run=run)
        assert (await link.ending(run))["code"] == code
        assert cli_processes(shim) == []
        assert [frame["path"] for frame in link.frames if "path" in frame] == ["cold", "warm"]

        assert (await link.run("Next", session="a", history="Before"))["text"] == "Before\n\nNext"


async def test_idle_process_that_died_is_replaced_silently(linked):
    async with linked() as (shim, link):
        await link.path(session="a")
        [process] = cli_processes(shim)
        os.kill(process, signal.SIGKILL)
        await link.status(processes=0)
        assert await link.path(session="a") == "cold"

        # Held still, the shim hears of the death and of the run in the same instant.
        [process] = cli_processes(shim)
        shim.process.send_signal(signal.SIGSTOP)
        try:
            run = await link.start("Next", session="a", history="Before")
            os.kill(process, signal.SIGKILL)
            await until(lambda: not is_running(process) and thread_count(process) <= 1)
        finally:
            shim.process.send_signal(signal.SIGCONT)
        assert (await link.ending(run))["text"] == "Before\n\nNext"
        assert (await link.expect("run.started", run=run))["path"] == "cold"


def thread_count(pid):
    return len(list(Path(f"/proc/{pid}/task").glob("*")))


async def test_two_runs_with_one_key_do_not_mix(api, linked):
    async with linked() as (shim, link):
        same = {"session": "a", "history": "Before", "tools": [STATE_TOOL]}
        await link.path("First", **same)
        slow = await link.start("Look", **same)
        call = await link.expect("tool.call", run=slow)
        assert (await link.run("Quick", **same))["text"] == "Before\n\nQuick"
        await link.answer(call, "on")
        assert (await link.ending(slow))["text"] == "Noted."
        assert "Quick" not in api.requests[-1].text
        assert cli_processes(shim) == []


async def test_session_end(linked):
    async with linked() as (shim, link):
        for key in ("kitchen/1", "hall/1"):
            await link.path(session=key)
        busy = await link.start("Look", session="kitchen/2", tools=[STATE_TOOL])
        await link.send("session.end", prefix="kitchen/")
        await link.answer(await link.expect("tool.call"), "on")
        assert (await link.ending(busy))["type"] == "run.done"
        await link.status(processes=1)

        async with open_link(shim) as other:
            await other.send("session.end", prefix="")
            assert await other.path(session="hall/1") == "cold"
        assert await link.path(session="hall/1") == "warm"
        await link.send("session.end", prefix="")
        await link.status(processes=0)
        assert cli_processes(shim) == []


async def test_idle_session_expires(linked):
    async with linked("--idle-timeout", "1") as (shim, link):
        await link.path(session="a")
        await link.status(processes=0)
        assert cli_processes(shim) == []
        assert await link.path(session="a") == "cold"


async def test_spare_takes_a_run_that_fits_and_is_replaced_after_its_first_words(api, linked):
    async with linked() as (shim, link):
        await link.set_spare(tools=[STATE_TOOL])
        await link.status(processes=1, spares=1)
        [spare] = cli_processes(shim)
        await link.set_spare(tools=[STATE_TOOL])
        assert api.requests == []
        assert await link.path() == "cold"
        assert await link.path(tools=[STATE_TOOL], schema={"type": "object"}) == "cold"
        assert cli_processes(shim) == [spare]

        seen = len(link.frames)
        assert await link.path("Next", tools=[STATE_TOOL], session="a", history="Before") == "spare"
        assert api.requests[-1].body["messages"][0]["content"] == "Before\n\nNext"
        await link.status(processes=2, spares=1)
        order = [frame.get("processes", frame["type"]) for frame in link.frames[seen:]]
        assert order.index("run.started") < order.index("run.text") < order.index(2)
        assert await link.path(tools=[STATE_TOOL], session="a") == "warm"

        run = await link.start("Look", tools=[STATE_TOOL])
        assert (await link.expect("run.started", run=run))["path"] == "spare"
        await link.answer(await link.expect("tool.call", run=run), "on")
        assert (await link.ending(run))["text"] == "Noted."
        assert "Before" not in api.requests[-1].text


async def test_spare_is_changed_and_dropped_and_serves_only_its_link(linked):
    async with linked() as (shim, link):
        await link.set_spare()
        await link.status(spares=1)
        [first] = cli_processes(shim)
        await link.set_spare(system="Be brief.")
        await link.status(processes=1, spares=1)
        assert not is_running(first)
        async with open_link(shim) as other:
            await other.status(processes=1, spares=0)
            assert await other.path(system="Be brief.") == "cold"
        await link.send("spare.set", name="voice")
        await link.status(processes=0, spares=0)
        assert cli_processes(shim) == []


async def test_new_key_ends_sessions_and_renews_spares(api, linked):
    async with linked() as (shim, link):
        await link.path(session="idle")
        busy = await link.start("Look", session="busy", tools=[STATE_TOOL])
        call = await link.expect("tool.call")
        await link.set_spare()
        await link.status(processes=3, spares=1)
        before = cli_processes(shim)
        await link.set_key(NEW_KEY)
        await link.answer(call, "on")
        await link.ending(busy)
        await link.status(processes=1, spares=1)
        assert not any(map(is_running, before))

        assert await link.path(session="idle") == "spare"
        assert api.requests[-1].headers["x-api-key"] == NEW_KEY
        await link.set_key(NEW_KEY)
        assert await link.path(session="idle") == "warm"


async def test_spare_that_cannot_start_backs_off(linked, tmp_path):
    async with linked() as (shim, link):
        (tmp_path / "workspace").rmdir()
        await link.set_spare()
        await until(lambda: "next try in 2 s" in shim.log.read_text())
        (tmp_path / "workspace").mkdir()
        await link.status(processes=1, spares=1)
        assert re.findall(r"next try in (\d+) s", shim.log.read_text())[:2] == ["1", "2"]
        assert await link.path() == "spare"


async def test_room_is_made_from_the_longest_idle_session_and_then_a_spare(api, linked):
    async with linked("--max-processes", "3") as (shim, link):
        await link.set_spare(system="For the spare.")
        await link.status(spares=1)
        await link.path(session="used again")
        await link.path(session="longest idle")
        await link.path(session="used again")
        spare, used_again, longest_idle = cli_processes(shim)

        runs = []
        for left in ({spare, used_again}, {spare}, set()):
            runs.append(await hanging(api, link))
            assert {spare, used_again, longest_idle}.intersection(cli_processes(shim)) == left
        await link.send("run.cancel", run=runs[0])
        await link.status(processes=3, spares=1)
        assert max(frame.get("processes", 0) for frame in link.frames) == 3


async def test_idle_sessions_do_not_crowd_out_the_spare(linked):
    async with linked("--max-processes", "2") as (_, link):
        await link.set_spare()
        for key in "abc":
            await link.status(spares=1)
            assert await link.path(session=key) == "spare"
        await link.status(processes=2, spares=1)
        assert await link.path(session="c") == "warm"


async def test_urgent_runs_go_ahead(api, linked):
    async with linked("--max-processes", "1") as (_, link):
        busy = await hanging(api, link)
        runs = [await link.start(name, urgent=name.isupper()) for name in "aBcD"]
        await link.send("run.cancel", run=busy)
        for run in runs:
            await link.ending(run)
        assert [frame["text"] for frame in link.frames if frame["type"] == "run.done"] == [*"BDac"]


@pytest.mark.parametrize("end", ["link", "SIGTERM", "SIGKILL"])
async def test_idle_processes_die_with_their_link_and_the_shim(linked, tmp_path, end):
    async with linked() as (shim, link):
        await link.path(session="a")
        await link.set_spare()
        await link.status(processes=2, spares=1)
        idle = cli_processes(shim)
        assert list(map(is_running, idle)) == [True, True]
        if end == "link":
            await link.socket.close()
        else:
            shim.process.send_signal(signal.Signals[end])
        await until(lambda: not any(map(is_running, idle)))
        if end != "SIGKILL":
            await until(lambda: not any((tmp_path / "scratch").iterdir()))
