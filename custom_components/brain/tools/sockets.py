"""A WebSocket that carries JSON objects, to the server of ESPHome or of Music Assistant."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_create_clientsession
from homeassistant.util.json import json_loads_object
from yarl import URL

from ..base.redaction import MASK

CONNECT_SECONDS = 10
PARTING_SECONDS = 2
MAX_MESSAGE_BYTES = 16 * 1024 * 1024

BROKEN = (aiohttp.ClientError, OSError, TypeError, ValueError)
"""What is raised if the server is down, is too slow, hangs up, or sends no JSON object."""

_PARSED_ON_THE_LOOP = 64 * 1024


class RedirectedError(Exception):
    """The address leads to another, where no login or token may follow."""


class Socket:
    """Both servers take commands of the same shape, and answer under the command's id."""

    def __init__(
        self, hass: HomeAssistant, socket: aiohttp.ClientWebSocketResponse, hidden: str
    ) -> None:
        self._hass = hass
        self._socket = socket
        self._hidden = hidden
        self._ids = count(1)

    async def async_send(self, command: str, args: Mapping[str, Any]) -> str:
        """Send a command, and return its id."""
        message_id = str(next(self._ids))
        await self._socket.send_json(
            {"command": command, "message_id": message_id, "args": dict(args)}
        )
        return message_id

    async def async_receive(self, seconds: float | None = None) -> dict[str, Any]:
        """Return the next message. The seconds start again with each ping."""
        text = await self._socket.receive_str(timeout=seconds)
        text = text.replace(self._hidden, MASK) if self._hidden else text
        if len(text) > _PARSED_ON_THE_LOOP:
            return await self._hass.async_add_executor_job(json_loads_object, text)
        return json_loads_object(text)


@asynccontextmanager
async def async_open(
    hass: HomeAssistant, url: URL, *, verify_ssl: bool = True, hidden: str = ""
) -> AsyncIterator[Socket]:
    """Connect. `hidden` is masked in all that the server says."""
    session = async_create_clientsession(
        hass, verify_ssl, auto_cleanup=False, middlewares=[_no_redirect]
    )
    try:
        socket = await session.ws_connect(url, max_msg_size=MAX_MESSAGE_BYTES)
    finally:
        session.detach()
    try:
        yield Socket(hass, socket, hidden)
    finally:
        with suppress(TimeoutError):
            async with asyncio.timeout(PARTING_SECONDS):
                await socket.close()


async def _no_redirect(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    response = await handler(request)
    if aiohttp.hdrs.LOCATION in response.headers or aiohttp.hdrs.URI in response.headers:
        response.close()
        raise RedirectedError
    return response
