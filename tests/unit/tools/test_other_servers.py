"""A server of ESPHome's or Music Assistant's that is away, silent, or talks nonsense."""

import asyncio

from aiohttp import web
import pytest

from custom_components.brain.tools import sockets
from custom_components.brain.tools.esphome import dashboard
from custom_components.brain.tools.music import link
from custom_components.brain.tools.toolbox import BROKEN
from tests.unit.guard.twins import AGENT

PASSWORD = "made-up-door-code"
GREETING = {"esphome_version": "2026.10.0", "requires_auth": True, "schema_version": 46}
PLAYER = {"player_id": "den", "name": "Den", "provider": "sonos", "available": True}
SOUND = {
    "devices/list": {"configured": [{"configuration": "den.yaml", "name": "den"}]},
    "devices/get_config": "a: b",
    "players/all": [PLAYER],
    "config/players": [PLAYER],
    "providers": [],
    "music/search": {"tracks": [{"name": "Song"}]},
    "player_queues/get_active_queue": {"queue_id": "den"},
}
READ = ("esphome_get_config", {"configuration": "den"})
STATUS = ("music_assistant_status", {})
ASKED_BY = {
    "devices/list": READ,
    "devices/get_config": READ,
    "players/all": STATUS,
    "config/players": STATUS,
    "providers": STATUS,
    "music/search": ("music_assistant_search", {"query": "song"}),
    "player_queues/get_active_queue": (
        "music_assistant_player",
        {"player_id": "den", "action": "shuffle", "value": True},
    ),
}
NONSENSE = [7, [7], {"configured": [{"configuration": "den.yaml", "mac_address": 7}], "a": [7]}]
SILENCE = object()


class Server:
    def __init__(self):
        self.answers, self.instead, self.heard = dict(SOUND), None, []
        self.idle = asyncio.Event()

    async def serve(self, request):
        if request.path == "/ws" and self.instead:
            raise self.instead
        self.idle.clear()
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json(GREETING)
        async for message in socket:
            self.heard.append(frame := message.json())
            if (result := self.answers.get(frame["command"], True)) is not SILENCE:
                await socket.send_json({"message_id": frame["message_id"], "result": result})
        self.idle.set()
        return socket


@pytest.fixture
async def server(home, aiohttp_server, socket_enabled):
    server, app = Server(), web.Application()
    app.router.add_get("/{path}", server.serve)
    address = f"127.0.0.1:{(await aiohttp_server(app, host='127.0.0.1')).port}"
    await home.start(
        options={
            "esphome_dashboard_url": f"http://me:{PASSWORD}@{address}",
            "music_assistant_url": f"http://{address}",
            "music_assistant_token": PASSWORD,
        }
    )
    return server


async def use(home, tool):
    return await home.runtime.toolbox.async_call(AGENT, *tool)


async def test_nonsense_is_called_that(home, server, monkeypatch):
    monkeypatch.setattr(link.acting, "SETTLE_SECONDS", 0)
    for command, tool in ASKED_BY.items():
        server.answers = dict(SOUND)
        assert not (await use(home, tool)).is_error, command
        for nonsense in NONSENSE:
            server.answers[command] = nonsense
            assert "is not understood" in (await use(home, tool)).text, (command, nonsense)


async def test_silence_ends_in_an_error_and_a_closed_connection(home, server, monkeypatch):
    monkeypatch.setattr(dashboard, "REPLY_SECONDS", 0.05)
    monkeypatch.setattr(link, "ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(sockets, "PARTING_SECONDS", 0.05)
    server.answers = dict.fromkeys([*SOUND, "auth/logout"], SILENCE)

    for tool in (READ, STATUS):
        result = await use(home, tool)
        await server.idle.wait()
        assert (result != BROKEN, result.is_error, "answer" in result.text) == (True, True, True)


async def test_no_login_follows_a_redirect(home, server):
    for tool in (READ, STATUS):
        server.instead = web.HTTPFound("/elsewhere")
        assert "redirects" in (await use(home, tool)).text
    assert server.heard == []


async def test_a_proxy_whose_dashboard_is_down_is_not_taken_for_an_old_one(home, server):
    server.instead = web.HTTPBadGateway()

    assert "start it" in (await use(home, READ)).text
