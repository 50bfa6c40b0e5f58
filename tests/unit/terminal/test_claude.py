"""The real, interactive CLI in the terminal."""

import asyncio
import json

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.features.terminal.tmux import ATTACH, MAIN
from custom_components.brain.features.terminal.viewer import Viewer
from tests.support.scripted_api import API_KEY, call_tool, say
from tests.unit.home import Refused, automation
from tests.unit.websocket.conftest import subscribe  # noqa: F401

from .conftest import both_jails
from .view import AT_CLAUDES_PROMPT, tmux, until

UNASKED = "dangerously_skip_permissions"


def play(api, *replies):
    """Give these replies from now on, and return the results of their tools."""
    results, earlier = [], []

    def script(request):
        if not request.tool_names:
            return say('{"title": "A title"}')
        earlier.append(len(request.tool_results))
        results[:] = request.tool_results[earlier[0] :]
        return replies[len(results)]

    api.script = script
    return results


def turn(action, entity_id):
    domain, service = action.split(".")
    data = {"entity_id": entity_id}
    return call_tool("call_service", {"domain": domain, "service": service, "data": data})


@both_jails
async def test_without_asking_it_acts_within_the_floors(home, start, attach, api, ws, subscribe):  # noqa: F811
    home.add_states("light.hall", "light.porch", "lock.front")
    await start(
        automation("evening", "light.hall"), protected_entities=["lock.front"], **{UNASKED: True}
    )
    lit = async_mock_service(home.hass, "light", "turn_on")
    unlocked = async_mock_service(home.hass, "lock", "unlock")
    view = await attach()
    await view.shows(AT_CLAUDES_PROMPT)
    # The session keeps its caller, though the switch is flipped and Home Assistant restarts.
    await ws("settings/set", settings={UNASKED: False})
    await home.restart()
    await until(lambda: home.runtime.terminal.running)
    status, view = await subscribe("terminal"), await attach()
    file = f"{home.runtime.link.status.folder}/automations.yaml"
    edit = {"file_path": file, "old_string": "light.hall", "new_string": "light.porch"}
    results = play(
        api,
        turn("light.turn_on", "light.hall"),
        turn("lock.unlock", "lock.front"),
        call_tool("Read", {"file_path": file}, prefix=""),
        call_tool("Edit", edit, prefix=""),
        say("All seen to."),
    )
    await view.tell_claude("See to the house")
    await view.shows("All seen to.")
    assert (len(lit), unlocked) == (1, [])
    assert "protected" in results[1]
    assert "light.porch" in (home.root / "automations.yaml").read_text()

    assert (await status())[-1]["stale"] == "acting"
    (finding,) = await home.check("sec.brain_posture")
    assert "/exit" in finding["detail"]
    await view.tell_claude("/exit")
    await until(lambda: not home.runtime.terminal.sessions.open)
    await view.run("echo shell $((6 * 7))", "shell 42")
    assert (await status())[-1]["stale"] is None
    assert await home.check("sec.brain_posture") == []


async def test_by_default_it_reads_and_asks_before_it_acts(home, start, attach, api, ws, subscribe):  # noqa: F811
    home.add_states("light.hall")
    await start()
    lit = async_mock_service(home.hass, "light", "turn_on")
    results = play(
        api,
        call_tool("get_entity_state", {"entity_id": "light.hall"}),
        turn("light.turn_on", "light.hall"),
        say("It is on."),
    )
    view = await attach()
    await view.shows(AT_CLAUDES_PROMPT)
    await view.tell_claude("turn on the hall")
    await view.shows("Do you want to proceed?")
    assert "light.hall" in results[0]
    assert any("CLAUDE.md" in request.text for request in api.requests)
    assert lit == []
    await view.confirm("Do you want to proceed?")
    await view.shows("It is on.")
    assert len(lit) == 1
    await view.type("\x1a")
    await view.shows("Stopped")
    await view.run("clear; fg", "It is on.")

    await ws("settings/set", settings={UNASKED: True})
    assert (await (await subscribe("terminal"))())[-1]["stale"] == "asking"
    assert await home.check("sec.brain_posture") == []


async def test_an_unknown_session_asks_and_escape_withdraws_its_card(home, start, attach, api):
    home.add_states("light.hall")
    await start(**{UNASKED: True})
    lit = async_mock_service(home.hass, "light", "turn_on")
    play(api, turn("light.turn_on", "light.hall"), say("It is on."))
    view, approvals = await attach(), home.runtime.guard.approvals
    await view.shows(AT_CLAUDES_PROMPT)
    sessions = home.runtime.terminal.sessions
    sessions.async_end(sessions.open)
    await view.tell_claude("How warm is it")
    await until(lambda: approvals.waiting("terminal"))
    await view.type("\x1b")
    await until(lambda: not approvals.waiting("terminal"))
    assert lit == []


async def test_it_goes_without_tools_and_not_at_all_without_home_assistant(
    home, start, attach, api
):
    await start(enable_ha_mcp_server=False)
    play(api, say("Hello there."))
    view = await attach()
    await view.shows(AT_CLAUDES_PROMPT)
    await view.tell_claude("Good morning")
    await view.shows("Hello there.")
    offered = {name for request in api.requests for name in request.tool_names}
    assert "Bash" in offered
    assert not any("home-assistant" in name for name in offered)

    # A view of our own is all that is left of the way in, as it is on the direct port.
    address = home.runtime.link.address
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    direct, seen = await Viewer.async_open(home.hass, address, ATTACH[MAIN], 120, 40), bytearray()

    def show(piece):
        seen.extend(piece)
        direct.async_take(b"2")

    serving = asyncio.create_task(direct.async_serve(show))
    await until(lambda: b"Hello" in seen)
    direct.async_take(b"0Anyone")
    await until(lambda: b"Anyone" in seen)
    direct.async_take(b"0\r")
    await until(lambda: b"connected." in seen, seen.decode)
    assert not any("Anyone" in request.text for request in api.requests)
    await direct.async_close()
    await serving


@both_jails
async def test_a_conversation_goes_there_and_comes_back(home, start, attach, api, ws):
    await start(auto_launch_claude=False)
    chats, terminal = home.runtime.chats, home.runtime.terminal
    play(api, say("Noted: plum."))
    first = await chats.async_send(None, "The word is plum", None)
    await first.async_answer()
    key = first.conversation.id
    view = await attach()
    await view.run("kept=mine; echo set $?", "set 0")
    assert await ws("terminal/take_back") == {"conversation": None}

    for _ in range(2):
        await ws("terminal/hand_over", conversation=key)
    assert len(terminal.sessions.open) == 1
    with pytest.raises(Refused, match="chat_in_terminal"):
        await ws("chat/send", conversation=key, text="Hello?")
    await view.shows("Noted: plum.")
    play(api, say("Noted: pear."))
    await view.tell_claude("And now pear")
    await view.shows("Noted: pear.")
    assert await ws("terminal/take_back") == {"conversation": key}
    await view.shows("set 0")
    await view.run("echo still $kept", "still mine")
    await (await chats.async_send(key, "Which words", None)).async_answer()
    assert all(word in api.requests[-1].text for word in ("is plum", "now pear", "Which words"))


async def test_after_clear_the_new_conversation_comes_back(home, start, attach, api, ws):
    await start()
    chats = home.runtime.chats
    play(api, say("Noted: plum."))
    first = await chats.async_send(None, "The word is plum", None)
    await first.async_answer()
    await ws("terminal/hand_over", conversation=first.conversation.id)
    view = await attach()
    await view.shows("Noted: plum.")
    await view.tell_claude("/clear")
    await view.shows("Noted: plum.", gone=True)
    play(api, say("Noted: pear."))
    await view.tell_claude("The word is pear")
    await view.shows("Noted: pear.")
    key = (await ws("terminal/take_back"))["conversation"]
    await (await chats.async_send(key, "Which word", None)).async_answer()
    assert "is pear" in api.requests[-1].text
    assert "is plum" not in api.requests[-1].text


class TestSignedOut:
    @pytest.fixture
    def shim_env(self, api):
        return {"ANTHROPIC_BASE_URL": api.env["ANTHROPIC_BASE_URL"]}

    async def test_the_sign_in_shows_its_link_and_takes_a_code(self, home, start, attach, ws):
        await start()
        link = (await ws("terminal/sign_in"))["link"]
        assert link in (await tmux(home, "capture-pane", "-p", "-t", "=sign-in:")).splitlines()
        view = await attach(screen="sign_in", columns=40)
        await view.gets("Paste")
        # The CLI explains that a code has a "#" in the middle.
        await view.type("no-code\r")
        await view.gets("middle")
        assert (await ws("terminal/sign_in"))["link"] != link

    async def test_a_key_reaches_the_next_claude_and_a_sign_in_is_noticed(
        self, home, start, attach
    ):
        await start(auto_launch_claude=False)
        link, view = home.runtime.link, await attach()
        await view.run("claude --version", "(Claude Code)")
        for key, signed_in in ((API_KEY, "true"), (None, "false")):
            await (await link.async_connection()).async_request("key.set", key=key)
            await view.run("claude auth status | grep loggedIn", f'"loggedIn": {signed_in}')
        await until(lambda: link.status.credential == "none")

        # What `claude auth login --console` leaves behind.
        stored = json.dumps({"primaryApiKey": API_KEY})
        await view.run(f"echo '{stored}' > ~/.claude/.claude.json; echo kept $?", "kept 0")
        await view.close()
        await until(lambda: link.status.credential == "api_key")
