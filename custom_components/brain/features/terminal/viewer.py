"""One person's view of the terminal, over a connection of its own to the shim."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Self

import aiohttp
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.json import json_loads_object
from yarl import URL

from ...base.run import Failure, RunError
from ...claude.connection import CONNECT_SECONDS, ShimAddress

SIZES = range(2, 1001)
"""Of columns, and of rows."""
LONGEST_BACKLOG = 4 * 1024 * 1024
"""Bytes of input that may wait for a terminal that does not take them."""
_INPUT, _RESIZE, _DRAWN = b"0", b"1", b"2"


class Ending(StrEnum):
    """Why a view has closed."""

    ENDED = "ended"
    LOST = "lost"


class Viewer:
    """The shim sends only a few pieces of output ahead of those that were said to be drawn."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._frames: asyncio.Queue[bytes] = asyncio.Queue()
        self._backlog = 0

    @classmethod
    async def async_open(
        cls, hass: HomeAssistant, address: ShimAddress, tmux: Sequence[str], columns: int, rows: int
    ) -> Self:
        """Start a tmux client with these arguments. The shim pings, so an idle view stays up."""
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await async_get_clientsession(hass).ws_connect(
                    (URL(address.url) / "terminal").with_query(
                        arg=list(tmux), columns=columns, rows=rows
                    ),
                    headers={"Authorization": f"Bearer {address.token}"},
                )
        except aiohttp.ClientError, OSError:
            raise RunError(Failure.SHIM_LOST) from None
        return cls(socket)

    @callback
    def async_take(self, frame: bytes) -> None:
        """Pass on one of the panel's frames. One that makes no sense is dropped, and not logged."""
        if _is_sound(frame) and (self._backlog < LONGEST_BACKLOG or frame == _DRAWN):
            self._backlog += len(frame)
            self._frames.put_nowait(frame)

    async def async_serve(self, show: Callable[[bytes], None]) -> Ending:
        """Relay until the shim closes the view."""
        writing = asyncio.create_task(self._async_write())
        try:
            while (message := await self._socket.receive()).type is aiohttp.WSMsgType.BINARY:
                show(message.data)
        finally:
            writing.cancel()
        return Ending.ENDED if message.data == aiohttp.WSCloseCode.OK else Ending.LOST

    async def async_close(self) -> None:
        """Detach, without waiting long for a shim that may be gone."""
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self._socket.close()

    async def _async_write(self) -> None:
        with suppress(aiohttp.ClientError, OSError):
            while frame := await self._frames.get():
                self._backlog -= len(frame)
                await self._socket.send_bytes(frame)


def _is_sound(frame: bytes) -> bool:
    if not frame.startswith(_RESIZE):
        return frame == _DRAWN or (frame.startswith(_INPUT) and frame != _INPUT)
    try:
        size = json_loads_object(frame[1:])
    except ValueError:
        return False
    return size.get("columns") in SIZES and size.get("rows") in SIZES
