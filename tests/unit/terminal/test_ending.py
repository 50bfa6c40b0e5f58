"""ttyd's close code for a client that exited with 0 is 1006 about once in fifty times."""

import tempfile

from aiohttp import WSCloseCode, web
import pytest
from pytest_socket import socket_allow_hosts

from brain_shim.terminal_viewer import view


@pytest.mark.parametrize(
    ("output", "code", "passed_on"),
    [
        ([b"exit\r\n"], WSCloseCode.OK, WSCloseCode.OK),
        ([b"exit\r\n[exi", b"ted]\r\n"], WSCloseCode.ABNORMAL_CLOSURE, WSCloseCode.OK),
        ([b"[exited]\r\n$ "], WSCloseCode.ABNORMAL_CLOSURE, WSCloseCode.GOING_AWAY),
    ],
)
async def test_an_exit_is_told_from_a_loss(aiohttp_client, socket_enabled, output, code, passed_on):
    socket_allow_hosts(["127.0.0.1"], allow_unix_socket=True)

    async def ttyd(request):
        await (socket := web.WebSocketResponse(protocols=["tty"])).prepare(request)
        await socket.receive()
        for piece in output:
            await socket.send_bytes(b"0" + piece)
        await socket.close(code=code)
        return socket

    async def relay(request):
        return await view(request, path, "brain:made-up")

    (app := web.Application()).add_routes([web.get("/ws", ttyd), web.get("/view", relay)])
    client = await aiohttp_client(app)
    with tempfile.TemporaryDirectory() as folder:
        await web.UnixSite(client.server.runner, path := f"{folder}/ttyd").start()
        async with client.ws_connect("/view?columns=80&rows=24&arg=x") as viewer:
            assert b"".join([message.data async for message in viewer]) == b"".join(output)
            assert viewer.close_code == passed_on
