"""The terminal as a shell, through Home Assistant's WebSocket, the real shim, ttyd and tmux."""

import asyncio
from base64 import b64encode
import logging
import os
from pathlib import Path
import shutil

import aiohttp
import pytest

from custom_components.brain.base.caller import Asks, Face
from custom_components.brain.base.shell import Output
from custom_components.brain.features.terminal.tmux import ATTACH, MAIN
from custom_components.brain.features.terminal.viewer import Viewer
from devtools.ports import free_port
from tests.support.scripted_api import API_KEY
from tests.unit.home import Refused, automation
from tests.unit.websocket.conftest import subscribe  # noqa: F401

from .conftest import JAILS, both_jails
from .view import View, tmux, until

NO_CLAUDE = {"auto_launch_claude": False}


async def shows_as(home, fact, value):
    return (await tmux(home, "display", "-p", "-t", "=main:", fact)).strip() == value


@both_jails
async def test_it_is_found_as_it_was_left(home, start, attach, shim, caplog):
    caplog.set_level(logging.DEBUG, "homeassistant.components.websocket_api.http.connection")
    await start(**NO_CLAUDE)
    view = await attach()
    await view.gets("Type claude")
    await view.run("read -s kept", "read -s")
    await view.type("plum-pudding\r")
    await view.run("echo ${#kept} letters, user $((UID > 0))", "12 letters, user 1")
    await view.run(f"cat {shim.log.parent}/terminal-credential; env; echo done $?", "done 0")
    password = (shim.log.parent / "terminal-credential").read_text().strip()
    await view.gets("done")
    assert not any(secret in view.output for secret in (password, shim.token, API_KEY))
    assert "plum-pudding" not in caplog.text

    await home.restart()
    await until(lambda: view.closed == "lost")
    await until(lambda: home.runtime.terminal.running)
    view = await attach()
    await view.gets("done 0")
    await view.run("echo ${kept^^}", "PLUM-PUDDING")

    await view.type("exit\r")
    await until(lambda: view.closed == "ended" and not home.runtime.terminal.running)


async def test_it_fits_the_screen_and_passes_the_clipboard_on(home, start, attach):
    await start(**NO_CLAUDE)
    view = await attach()
    await view.gets("Type claude")
    await view.run("stty size; tput colors", "39 120\n256")
    for nonsense in (b"", b"1{", b"1[]", b'1{"columns": 0, "rows": 1e9}', b"{}", b"9"):
        await view.send(nonsense)
    await view.resize(45, 20)
    await until(lambda: shows_as(home, "#{pane_height}", "20"))
    await view.type(r"printf '\e]52;c;cGx1bQ==\a'" + "\r")
    await view.gets("\x1b]52;")
    await view.run("seq 1000 1040", "1040")
    view.pieces.clear()
    await view.type("\x1b[5~")
    await view.gets("1010")
    await view.type("q")
    await until(lambda: shows_as(home, "#{pane_in_mode}", "0"))
    await view.type("tmux new-window\r")
    await view.shows("1040", gone=True)
    await view.shows("/config $")


async def test_a_flood_waits_for_the_viewer(start, attach):
    await start(**NO_CLAUDE)
    view = await attach()
    await view.gets("Type claude")
    view.draws, before = False, len(view.pieces)
    await view.type("seq 300000; echo flood $((6 * 7))\r")
    await view.shows("flood 42")
    behind = len(view.pieces) - before
    assert 0 < behind <= 4
    assert "flood 42" not in view.output

    view.draws = True
    for _ in range(behind):
        await view.send(b"2")
    await view.gets("flood 42")


async def test_what_is_typed_counts_as_the_persons_words(home, start, attach, hass_admin_user):
    await start(**NO_CLAUDE)
    callers = []

    async def command(caller, line):
        callers.append(caller)
        return Output(out="Heard.\n")

    home.runtime.shell.commands = command
    view = await attach()
    await view.run("ha service call light.turn_on", "Heard.")
    (caller,) = callers
    assert (caller.face, caller.asks) == (Face.TERMINAL, Asks.NEVER)
    assert (caller.words, caller.user_id) == ("ha service call light.turn_on", hass_admin_user.id)


async def test_an_edit_lands_and_a_broken_one_is_explained(home, start, attach, subscribe):  # noqa: F811
    home.add_states("light.hall", "light.porch")
    await start(automation("evening", "light.hall"), **NO_CLAUDE)
    real, status = home.root / "automations.yaml", await subscribe("terminal")
    view = await attach()
    await view.run("ls", "scenes.yaml")
    await view.type("sed -i s/hall/porch/ automations.yaml\r")
    await until(lambda: "light.porch" in real.read_text())

    await view.type("echo '- [' >> automations.yaml\r")
    await until(lambda: home.runtime.terminal.refusal)
    assert "automations.yaml" in (await status())[-1]["refusal"]["text"]
    assert real.read_text() == automation("evening", "light.porch")
    await view.run("echo next $?", "next 0")
    assert "brAIn: " not in await tmux(home, "show-messages")

    # A refusal quotes a file's name, in which tmux must find nothing to expand.
    await home.runtime.terminal.tmux.async_tell("100%d #(touch ran) #{pid};")
    await view.gets("brAIn: 100%d #(touch ran) #{pid};")
    assert "brAIn: " in await tmux(home, "show-messages")

    # A view that is not the panel's, as on the direct port, hears of a refusal from tmux.
    address, seen = home.runtime.link.address, bytearray()
    direct = await Viewer.async_open(home.hass, address, ATTACH[MAIN], 120, 40)
    serving = asyncio.create_task(direct.async_serve(seen.extend))
    await until(lambda: b"next 0" in seen)
    direct.async_take(b"0echo '- [' >> scenes.yaml\r")
    await until(lambda: b"brAIn: NOT saved" in seen, seen.decode)
    await direct.async_close()
    await serving


async def test_restart_and_the_switch_end_it(home, start, attach, ws, subscribe):  # noqa: F811
    await start(**NO_CLAUDE)
    status = await subscribe("terminal")
    assert (await status())[-1]["running"] is False
    view = await attach()
    await view.run("kept=plum; echo set $?", "set 0")
    await ws("terminal/restart")
    await until(lambda: view.closed == "lost")
    view = await attach()
    await view.run("echo ${kept:-nothing} kept", "nothing kept")

    await ws("settings/set", settings={"enable_terminal": False})
    await until(lambda: view.closed == "lost" and not home.runtime.terminal.running)
    assert "switched off" in (await status())[-1]["reason"]
    for refused in (attach(), ws("terminal/sign_in"), ws("terminal/restart")):
        with pytest.raises(Refused, match="terminal_disabled"):
            await refused


async def test_only_administrators_and_the_token_get_in(
    home, start, attach, shim, hass_ws_client, hass_read_only_access_token
):
    await start(**NO_CLAUDE)
    await attach()
    guest = View(home, await hass_ws_client(home.hass, hass_read_only_access_token))
    with pytest.raises(Refused, match="unauthorized"):
        await guest.attach()
    with pytest.raises(Refused, match="invalid_format"):
        await attach(columns=0)
    async with aiohttp.ClientSession() as client, client.get(f"{shim.url}/terminal") as response:
        assert response.status == 401


def basic(password):
    return "Basic " + b64encode(f"brain:{password}".encode()).decode()


class TestDirectPort:
    @pytest.fixture(params=JAILS)
    def flags(self, request, socket_enabled):
        return ["--terminal-port", str(free_port()), *request.param]

    async def test_it_wants_its_password_and_follows_the_switch(self, home, start, ws, shim, flags):
        await start(**NO_CLAUDE)
        url = f"http://127.0.0.1:{flags[1]}"
        password = (shim.log.parent / "terminal-credential").read_text().strip()
        assert f"password {password}" in shim.log.read_text()
        token = basic(password)

        async with aiohttp.ClientSession() as client:

            async def answers(status, authorization=""):
                try:
                    async with client.get(url, headers={"Authorization": authorization}) as got:
                        return got.status == status
                except aiohttp.ClientError:
                    return status is None

            await until(lambda: answers(200, token))
            assert await answers(401)
            assert await answers(401, basic("wrong"))
            place = {"protocols": ["tty"], "origin": url}
            with pytest.raises(aiohttp.ClientError):
                await client.ws_connect(f"{url}/ws", **place)
            async with client.ws_connect(
                f"{url}/ws", headers={"Authorization": token}, **place
            ) as tty:
                await tty.send_json({"AuthToken": token.split()[1], "columns": 80, "rows": 24})
                async with asyncio.timeout(45):
                    while b"Type claude" not in await tty.receive_bytes():
                        pass

            await ws("settings/set", settings={"enable_terminal": False})
            await until(lambda: answers(None, token))


class TestWithoutTtyd:
    @pytest.fixture
    def shim_env(self, api, tmp_path):
        for name in ("bwrap", "sh"):
            (tmp_path / name).symlink_to(shutil.which(name))
        return api.env | {"PATH": str(tmp_path)}

    async def test_the_panel_is_told_what_to_install(self, start, attach, subscribe):  # noqa: F811
        await start()
        with pytest.raises(Refused, match="terminal_missing"):
            await attach()
        assert "tmux and ttyd" in (await (await subscribe("terminal"))())[-1]["reason"]


@both_jails
async def test_it_ends_with_a_shim_that_is_killed(start, attach, shim):
    await start(**NO_CLAUDE)
    view, name = await attach(), f"sleeper-{os.getpid()}"

    def is_sleeping():
        lines = (_command_line(one) for one in Path("/proc").glob("[0-9]*"))
        return any(line.startswith(name.encode()) for line in lines)

    await view.type(f"(exec -a {name} sleep 100)\r")
    await until(is_sleeping)
    shim.process.kill()
    await until(lambda: view.closed == "lost" and not is_sleeping())


def _command_line(process):
    try:
        return (process / "cmdline").read_bytes()
    except OSError:
        return b""
