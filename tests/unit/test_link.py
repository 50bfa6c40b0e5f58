"""The link, against peers that no real shim of this version can play."""

import asyncio

from aiohttp import web
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.brain.claude import connection, link, runner


class Peer:
    """Greets with any protocol, then answers every run with the same frames."""

    def __init__(self):
        self.protocol = connection.PROTOCOL
        self.frames = [{"type": "run.done", "text": "Yes."}]
        self.deaf = False
        self.heard = asyncio.Queue()
        self.sockets = asyncio.Queue()

    async def serve(self, request):
        socket = web.WebSocketResponse(autoping=not self.deaf)
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "protocol": self.protocol})
        self.sockets.put_nowait(socket)
        async for message in socket:
            if message.type is not web.WSMsgType.TEXT:
                continue
            if (frame := message.json())["type"] == "request":
                await socket.send_json({"type": "reply", "id": frame["id"]})
            else:
                self.heard.put_nowait(frame)
                await socket.send_str("not JSON")
                for reply in self.frames:
                    await socket.send_json(reply | {"run": frame["run"]})
        return socket


@pytest.fixture
async def peer(home, socket_enabled, aiohttp_server):
    peer, app = Peer(), web.Application()
    app.router.add_get("/link", peer.serve)
    server = await aiohttp_server(app)
    peer.data = {"shim_url": str(server.make_url("")), "shim_token": "token"}
    yield peer
    await home.hass.config_entries.async_unload(home.entry.entry_id)


def ask(home, **data):
    return home.call("brain.ask", response=True, question="Well?", **data)


# aiohttp sets its heartbeat once more while it closes a socket that nobody is reading.
@pytest.mark.parametrize("expected_lingering_timers", [True])
@pytest.mark.parametrize(("offset", "advice"), [(-1, "update_shim"), (1, "update_integration")])
async def test_a_mismatch_says_which_half_to_update(home, peer, offset, advice):
    peer.protocol += offset
    await home.start(data=peer.data)
    issues = ir.async_get(home.hass)

    with pytest.raises(HomeAssistantError, match=r"\[shim_version\]"):
        await ask(home)
    assert issues.async_get_issue("brain", "shim_version").translation_key == advice

    peer.protocol -= offset
    assert await ask(home) == {"response": "Yes."}
    assert issues.async_get_issue("brain", "shim_version") is None


async def test_it_dials_again_unasked(home, peer, monkeypatch):
    monkeypatch.setattr(link, "FIRST_RETRY_SECONDS", 0.01)
    await home.start(data=peer.data)
    first = await peer.sockets.get()

    await first.close()

    assert await asyncio.wait_for(peer.sockets.get(), 10) is not first


async def test_a_peer_that_stops_answering_pings_is_given_up(home, peer, monkeypatch):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.6)
    peer.deaf, peer.frames = True, []
    await home.start(data=peer.data)

    with pytest.raises(HomeAssistantError, match=r"\[shim_lost\]"):
        await ask(home, timeout=30)


async def test_a_run_that_the_peer_never_ends_is_cancelled(home, peer, monkeypatch):
    monkeypatch.setattr(runner, "GRACE_SECONDS", -0.8)
    peer.frames = [{"type": "of.a.later.version"}]
    await home.start(data=peer.data)

    with pytest.raises(HomeAssistantError, match=r"\[timeout\]"):
        await ask(home, timeout=1)

    assert [(await peer.heard.get())["type"] for _ in range(2)] == ["run.start", "run.cancel"]


async def test_runs_do_not_pile_up_without_end(home, peer, monkeypatch):
    await home.start(data=peer.data)
    # By the end of a run, the requests that follow a connect are over too.
    await ask(home)
    await peer.heard.get()
    monkeypatch.setattr(runner, "MAX_RUNS", 1)
    peer.frames = []
    first = asyncio.ensure_future(ask(home))
    started = await peer.heard.get()

    with pytest.raises(HomeAssistantError, match=r"\[busy\]"):
        await ask(home)

    socket = await peer.sockets.get()
    await socket.send_json({"type": "run.done", "run": started["run"], "text": "Yes."})
    assert await first == {"response": "Yes."}


async def test_what_the_peer_says_is_not_taken_on_trust(home, peer, hass_read_only_user):
    await home.start(data=peer.data)
    peer.frames = [{"type": "run.done", "text": "", "data": {"n": "two"}}]
    with pytest.raises(HomeAssistantError, match=r"\[schema\]"):
        await ask(home, schema={"type": "object", "properties": {"n": {"type": "integer"}}})
    await peer.heard.get()

    peer.frames = [{"type": "tool.call", "call": "1", "name": "get_findings", "arguments": {}}]
    asking = asyncio.ensure_future(ask(home, user=hass_read_only_user))
    await peer.heard.get()
    peer.frames = [{"type": "run.failed", "code": "of_a_later_version"}]

    assert "no such tool" in (await peer.heard.get())["text"]
    with pytest.raises(HomeAssistantError, match=r"\[error\]"):
        await asking


@pytest.mark.freeze_time("2026-03-04 20:00:00+00:00", tick=True)
async def test_the_wire_format(home, peer, snapshot):
    await home.start(data=peer.data)

    await ask(home)

    frame = await peer.heard.get()
    assert all(tool["input_schema"]["type"] == "object" for tool in frame["tools"])
    assert {key: value for key, value in frame.items() if key not in ("run", "system")} == snapshot
