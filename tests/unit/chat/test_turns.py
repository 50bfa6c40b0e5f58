"""Messages and their answers, through the real shim and CLI."""

import pytest

from custom_components.brain.base.caller import Asks
from custom_components.brain.features.chat.prompt import system_prompt
from devtools.shim import run_shim
from tests.support.scripted_api import call_tool, fail, say, search_tools, think

from ..home import Refused, automation


def writing(view):
    return view.lines[-1:] == ["One two "]


def watch_callers(home):
    callers = []
    home.runtime.runs.readers.append(lambda tally, _: callers.append(tally.spec.caller))
    return callers


@pytest.mark.parametrize("with_tools", [True, False])
def test_the_system_prompt(snapshot, with_tools):
    assert system_prompt(with_tools=with_tools) == snapshot


async def test_a_turn_shows_its_reasoning_tools_and_figures(chat, home, paired, api):
    home.add_states("light.porch")
    await home.start(automation("dusk", "light.gone"), data=paired)
    await home.check()
    steps = [
        think("Let me see.") + search_tools("get_history"),
        call_tool("get_entity_state", {"entity_id": "light.porch"}),
        call_tool("Read", {"file_path": "/config/nothing.yaml"}, prefix=""),
        say("It is **on**."),
    ]
    api.script = lambda request: steps[len(request.tool_results)]

    view = await chat.view(key := await chat.say("Is the porch light on?"))

    assert view.lines == ["Is the porch light on?", "Let me see.", "ok", "error", "It is **on**."]
    assert [(one["name"], one["summary"]) for one in view.of("tool")] == [
        ("get_entity_state", "light.porch"),
        ("Read", "/config/nothing.yaml"),
    ]
    (footnote,) = view.of("footnote")
    assert (footnote["turns"], footnote["cost_usd"] > 0) == (4, True)
    head = view.head
    assert (head["title"], head["mark"], head["activity"]) == (view.lines[0], "live", None)
    assert head["model"].startswith("Sonnet ")
    assert (head["context_tokens"], head["billing"]) == (100, "api_key")
    assert head["context_window"] >= 200_000
    assert head["session_id"] == api.requests[0].headers["x-claude-code-session-id"]

    await chat.say("And now?", key)
    assert api.requests[-1].text.count("brain_problems") == 1
    assert "light.gone" in api.requests[0].text


async def test_a_subscription_shows_no_price(chat, home, api, tmp_path):
    with run_shim(tmp_path / "shim", env=api.subscription_env) as shim:
        await home.start(data={"shim_url": shim.url, "shim_token": shim.token})
        view = await chat.view(await chat.say("Hello"))

    assert (view.head["billing"], view.of("footnote")[0]["cost_usd"]) == ("subscription", None)


async def test_an_answer_streams_and_a_message_waits_its_turn(ready, release, ws):
    view = await (await ready.view(key := await ready.send("Slowly"))).until(writing)
    assert (view.head["mark"], view.head["activity"]["doing"]) == ("answering", "writing")

    await ready.send("Then this", key)
    await view.until(lambda view: view.head["queued"] == ["Then this"])
    with pytest.raises(Refused, match="chat_model_answering"):
        await ws("chat/model", conversation=key, model="haiku")
    release.set()

    await view.until(lambda view: view.head["mark"] == "live")
    assert view.lines == ["Slowly", "One two three.", "Then this", "Done."]
    assert {"id": 2, "text": "three."} in [one for each in view.events for one in each["appended"]]
    assert [one["reset"] for one in view.events].count(True) == 1


async def test_stop_keeps_the_process_and_close_ends_it(ready, release, ws):
    view = await (await ready.view(key := await ready.send("Slowly"))).until(writing)
    await ws("chat/stop", conversation=key)
    await view.until(lambda view: view.head["mark"] == "live")
    assert view.lines == ["Slowly", "One two ", "chat_stopped"]

    await ready.send("Slowly again", key)
    await ready.send("Never sent", key)
    await view.until(writing)
    await ws("chat/close", conversation=key)

    await view.until(lambda view: view.head["mark"] == "paused")
    assert view.lines[-3:] == ["chat_stopped", "Never sent", "chat_not_sent"]
    assert not ready.home.runtime.link.status.conversations


async def test_a_card_marks_the_conversation_and_a_no_is_not_an_error(ready, api, ws):
    touch = call_tool("Bash", {"command": "touch /tmp/made"}, prefix="")
    api.script = lambda request: say("Fine.") if request.tool_results else touch
    view = await ready.view(key := await ready.send("Make a file"))

    await view.until(lambda view: view.head["mark"] == "needs_ok" and view.of("tool"))
    assert (view.head["activity"]["doing"], view.head["activity"]["tool"]) == ("tool", "Bash")
    (card,) = ready.home.runtime.guard.approvals.waiting(key)
    await ws("approvals/answer", approval_id=card.id, choice="decline")

    await view.until(lambda view: view.head["mark"] == "live")
    assert view.lines == ["Make a file", "not_permitted", "Fine."]


async def test_each_message_obeys_the_settings_as_they_are_then(ready, api, ws):
    callers = watch_callers(ready.home)
    key = await ready.say("Turn it on")
    await ready.set(dangerously_skip_permissions=True, enable_ha_mcp_server=False, model="opus")
    await ready.say("Yes", key)
    first, second = api.requests

    assert [(one.asks, one.words, one.conversation) for one in callers] == [
        (Asks.FIRST, "Turn it on", key),
        (Asks.NEVER, "Turn it on\n\nYes", key),
    ]
    assert any(name.startswith("mcp__") for name in first.tool_names)
    assert not any(name.startswith("mcp__") for name in second.tool_names)
    assert ("Bash" in second.tool_names, "opus" in second.body["model"]) == (True, True)

    discussion = ready.chats.async_create(title="Battery", finding="f1", opening="At 4 percent.")
    turn = await ready.chats.async_send(discussion.id, "Why?", None)
    assert await turn.async_answer() == "Done."
    assert (callers[-1].asks, callers[-1].words) == (Asks.ALWAYS, "Why?")
    assert "At 4 percent." in api.requests[-1].text
    assert ready.chats.about_finding("f1") is discussion


async def test_the_picker_changes_only_the_chats_model(ready, api, ws):
    view = await ready.view(key := await ready.say("The word is plum."))
    offered = await ws("chat/models")
    assert (offered["chosen"], offered["default"]) == ("", view.head["model"])
    assert {"haiku", "opus"} <= {one["value"] for one in offered["models"]}

    await ws("chat/model", conversation=key, model="haiku")
    await view.until(lambda view: view.head["model"].startswith("Haiku "))
    await ready.say("Which word?", key)
    assert ("haiku" in api.requests[-1].body["model"], "plum" in api.requests[-1].text) == (1, 1)
    assert (await ws("chat/models"))["default"] == offered["default"]

    await ws("chat/model", conversation=key, model="home-made")
    await ready.say("And you?", key)
    head = (await ready.view(key)).head
    assert [head[name] for name in ("model", "context_tokens", "context_window")] == [
        "home-made",
        100,
        None,
    ]
    with pytest.raises(Refused, match="chat_bad_model"):
        await ws("chat/model", model="two words")


async def test_a_failure_is_a_notice_and_the_next_message_goes_on(ready, api):
    api.script = lambda _: fail(400, "Your credit balance is too low to access the Anthropic API.")
    key = await ready.say("The word is plum.")
    (notice,) = (await ready.view(key, language="de")).of("notice")
    assert (notice["key"], notice["level"]) == ("budget", "error")
    assert notice["text"] != (await ready.view(key)).of("notice")[0]["text"]

    api.script = lambda _: say("Plum.")
    assert (await ready.lines(await ready.say("Which word?", key)))[-1] == "Plum."
    assert "The word is plum." in api.requests[-1].text


async def test_the_clis_commands_show_their_result(ready, api, ws, tmp_path):
    (folder := tmp_path / "shim/workspace/.claude/commands").mkdir(parents=True, exist_ok=True)
    (folder / "goodnight.md").write_text("Turn everything off.")
    commands = {one["name"]: one for one in (await ws("chat/palette"))["commands"]}
    assert {"/compact", "/goodnight", "ha entity get"} <= commands.keys()
    elsewhere = [name for name, one in commands.items() if one["terminal_only"]]
    assert "/help" in elsewhere
    assert not api.requests

    key = await ready.say("The word is plum.")
    before = (await ready.view(key)).head["session_id"]
    for text in (*elsewhere, "/context", "/compact", "/clear", "Which word?"):
        await ready.say(text, key)

    view = await ready.view(key)
    assert view.lines.count("chat_terminal_only") == len(elsewhere)
    assert "Context Usage" in view.lines[-7]
    assert view.lines[-5:] == ["chat_compacted", "/clear", "chat_cleared", "Which word?", "Done."]
    assert view.head["session_id"] not in (None, before)
    assert ("plum" in api.requests[-1].text, "open_findings" in api.requests[-1].text) == (0, 1)
    assert ready.home.runtime.link.status.conversations == {view.head["session_id"]}


async def test_our_commands_run_without_claude_and_prose_does_not(ready, api):
    ready.home.add_states("light.porch")
    key = await ready.say("ha entity get light.porch")
    await ready.say("ha entity get light.gone", key)
    await ready.say("brain login", key)
    view = await ready.view(key)
    assert [one["failed"] for one in view.of("output")][:2] == [False, True]
    assert "light.porch" in view.of("output")[0]["text"]
    assert (api.requests, view.head["mark"]) == ([], "paused")

    await ready.say("ha ha, that's funny", key)
    assert len(api.requests) == 1


async def test_the_quietest_makes_room_and_only_a_full_house_refuses(ready, release, api, ws):
    await ready.set(chat_max_sessions=2)
    listing = await ready.listing()
    quiet = await ready.say("The word is plum.")
    busy = [await ready.send("Slowly"), await ready.send("Slowly")]
    for key in busy:
        await (await ready.view(key)).until(writing)
    await listing.until(lambda one: [*one.marks.values()] == ["answering", "answering", "evicted"])
    assert (await ready.lines(quiet))[-1] == "chat_evicted"

    for key in (None, quiet):
        with pytest.raises(Refused, match="chat_all_answering"):
            await ready.send("One more", key)
    assert len(ready.chats.index.listed()) == 3

    release.set()
    await listing.until(lambda one: "answering" not in one.marks.values())
    await ws("chat/resume", conversation=quiet)
    await listing.until(lambda one: one.marks[quiet] == "live")
    assert len(ready.home.runtime.link.status.conversations) == 2
    await ready.say("Which word?", quiet)
    assert "plum" in api.requests[-1].text
    before, resumed = (one["cost_usd"] for one in (await ready.view(quiet)).of("footnote"))
    assert resumed == pytest.approx(before)

    await ready.set(chat_max_sessions=1)
    await listing.until(lambda one: [*one.marks.values()] == ["live", "evicted", "evicted"])
    await ready.set(enable_terminal=False)
    await listing.until(
        lambda one: (one.last["unavailable"], one.marks[quiet]) == ("off", "paused")
    )
    with pytest.raises(Refused, match="chat_off"):
        await ready.send("Hello", quiet)


async def test_a_reload_cuts_the_answer_and_the_next_message_resumes(ready, release, api):
    key = await ready.say("The word is plum.")
    await ready.send("Slowly", key)
    await ready.send("Waiting", key)
    view = await (await ready.view(key)).until(writing)

    await ready.home.restart()

    await view.until(lambda view: view.last["reset"] and view.head["mark"] == "paused")
    assert view.lines[2:] == ["Slowly", "One two ", "chat_cut", "Waiting", "chat_not_sent"]
    release.set()
    await ready.say("Which word?", key)
    await view.until(lambda view: view.lines[-2:-1] == ["Which word?"])
    assert "plum" in api.requests[-1].text


async def test_a_restart_of_the_shim_does_the_same(ready, release, api, shim, tmp_path):
    key = await ready.say("The word is plum.")
    view = await (await ready.view(await ready.send("Slowly", key))).until(writing)
    await ready.send("Waiting", key)

    shim.process.terminate()
    await view.until(lambda view: view.head["mark"] == "paused")
    assert view.lines[-4:] == ["One two ", "chat_cut", "Waiting", "chat_not_sent"]
    await ready.home.hass.async_add_executor_job(shim.process.wait)
    with pytest.raises(Refused, match="shim_down"):
        await ready.send("Hello?", key)
    assert (await ready.listing()).last["unavailable"] == "unreachable"

    release.set()
    with run_shim(tmp_path / "shim", env=api.env, token=shim.token, port=shim.port):
        await ready.say("Which word?", key)
    assert "plum" in api.requests[-1].text
    assert "chat_fresh" not in await ready.lines(key)
