"""Joins one WebSocket from the integration to one of ttyd's."""

import asyncio
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

import aiohttp
from aiohttp import WSCloseCode, WSMsgType, hdrs, web

from .protocol import PING_SECONDS

UNDRAWN = 4
"""How many pieces of output may be on their way. ttyd's own pause does not hold in a flood."""
PIECE_BYTES = 32 * 1024
GATHER_SECONDS = 0.005
_OUTPUT, _DRAWN = b"0", b"2"
_EXITED = b"[exited]\r\n"


async def view(request: web.Request, socket: Path, credential: str) -> web.WebSocketResponse:
    """Relay until either side closes. The query's `arg`s are the tmux client's arguments."""
    token = b64encode(credential.encode()).decode()
    size = {name: int(request.query[name]) for name in ("columns", "rows")}
    async with (
        aiohttp.ClientSession(connector=aiohttp.UnixConnector(str(socket))) as client,
        client.ws_connect(
            "http://ttyd/ws",
            params=[("arg", one) for one in request.query.getall("arg")],
            protocols=["tty"],
            headers={hdrs.AUTHORIZATION: f"Basic {token}"},
        ) as ttyd,
    ):
        await ttyd.send_json({"AuthToken": token, **size})
        viewer = web.WebSocketResponse(heartbeat=PING_SECONDS, timeout=1)
        await viewer.prepare(request)
        room = asyncio.Semaphore(UNDRAWN)
        showing = asyncio.create_task(_show(ttyd, viewer, room))
        try:
            with suppress(ConnectionError):
                async for message in viewer:
                    if message.data == _DRAWN:
                        room.release()
                    elif message.type is WSMsgType.BINARY:
                        await ttyd.send_bytes(message.data)
        finally:
            showing.cancel()
    return viewer


async def _show(
    ttyd: aiohttp.ClientWebSocketResponse, viewer: web.WebSocketResponse, room: asyncio.Semaphore
) -> None:
    code, last = None, b""
    with suppress(ConnectionError):
        while code is None:
            await room.acquire()
            piece = b""
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as gathering:
                    while code is None and len(piece) < PIECE_BYTES:
                        message = await ttyd.receive()
                        if message.type is not WSMsgType.BINARY:
                            # ttyd closes in order if the tmux client has exited with 0, unless it
                            # reads the end of the output first. Then tmux's last word tells.
                            ended = message.data == WSCloseCode.OK or last == _EXITED
                            code = WSCloseCode.OK if ended else WSCloseCode.GOING_AWAY
                        elif message.data.startswith(_OUTPUT) and message.data[1:]:
                            if not piece:
                                now = asyncio.get_running_loop().time()
                                gathering.reschedule(now + GATHER_SECONDS)
                            piece += message.data[1:]
                            last = (last + message.data[1:])[-len(_EXITED) :]
            if piece:
                await viewer.send_bytes(piece)
        await viewer.close(code=code)
