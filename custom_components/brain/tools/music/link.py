"""One signed-in connection to the server, for as long as a tool needs it."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Set as AbstractSet
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_create_clientsession
from homeassistant.util.json import json_loads_object

from ...base.redaction import MASK
from ...base.tool import ToolError
from .. import acting
from ..registry import ToolContext
from .server import async_server
from .shown import without_queries

CONNECT_SECONDS = 10
ANSWER_SECONDS = 45
MAX_MESSAGE_BYTES = 16 * 1024 * 1024
SIGN_IN_FROM_SCHEMA = 28

_PARSED_ON_THE_LOOP = 64 * 1024
_NOT_PERMITTED = 22
_TOKEN_SETTING = "in brAIn's setting music_assistant_token"
_BROKEN = (aiohttp.ClientError, OSError, TypeError, ValueError)


class ServerError(ToolError):
    """The server has answered a command with an error."""

    def __init__(self, code: object, details: object) -> None:
        advice = "Correct the request, or pass this on."
        if code == _NOT_PERMITTED:
            advice = f"Say that this needs an administrator's token {_TOKEN_SETTING}."
        super().__init__(f"Music Assistant says: {without_queries(str(details))} ({advice})")
        self.code = code


class Link:
    """Sends one command at a time."""

    def __init__(
        self, hass: HomeAssistant, socket: aiohttp.ClientWebSocketResponse, token: str
    ) -> None:
        self._hass = hass
        self._socket = socket
        self._token = token
        self._numbers = count(1)
        self._heard_of: set[str] = set()
        self.info: Mapping[str, Any] = {}
        self.schema = 0
        """The version of the server's API."""

    async def async_sign_in(self) -> None:
        """Read the server's greeting, and only then send the token."""
        self.info = await self._async_receive()
        self.schema = int(self.info.get("schema_version"))  # type: ignore[arg-type]
        if self.schema < SIGN_IN_FROM_SCHEMA:
            return
        if not self._token:
            raise ToolError(f"This Music Assistant server needs a token {_TOKEN_SETTING}. Say so.")
        with suppress(ServerError):
            if await self.async_send("auth", {"token": self._token}):
                return
        raise ToolError(
            f"Music Assistant refuses the token. Say that it has to be renewed {_TOKEN_SETTING}, "
            "or, if that is empty, in Home Assistant's Music Assistant integration."
        )

    async def async_send(self, command: str, args: Mapping[str, Any] | None = None) -> Any:
        """Return a command's result."""
        number = str(next(self._numbers))
        self._heard_of.clear()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                message = {"message_id": number, "command": command, "args": dict(args or {})}
                await self._socket.send_json(message)
                return await self._async_result(number)
        except _BROKEN:
            raise ToolError(
                f"Music Assistant gave no answer to {command}. It may have been carried out all "
                "the same: do not repeat it, and look at the status."
            ) from None

    async def async_settle(self, player_ids: AbstractSet[str]) -> None:
        """Wait, but not for long, for news of one of these players since the last command."""
        with suppress(*_BROKEN):
            async with asyncio.timeout(acting.SETTLE_SECONDS):
                while player_ids and self._heard_of.isdisjoint(player_ids):
                    await self._async_receive()

    async def _async_result(self, number: str) -> Any:
        parts: list[Any] = []
        while True:
            message = await self._async_receive()
            if message.get("message_id") != number:
                continue
            if "error_code" in message:
                raise ServerError(message["error_code"], message.get("details"))
            result = message.get("result")
            if not message.get("partial"):
                return [*parts, *(result or ())] if parts else result
            parts += result or ()

    async def _async_receive(self) -> Mapping[str, Any]:
        text = await self._socket.receive_str()
        text = text.replace(self._token, MASK) if self._token else text
        if len(text) > _PARSED_ON_THE_LOOP:
            message = await self._hass.async_add_executor_job(json_loads_object, text)
        else:
            message = json_loads_object(text)
        if "event" in message:
            self._heard_of.add(str(message.get("object_id")))
        return message


async def _no_redirect(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Keep the token from following the connection to another address."""
    response = await handler(request)
    if aiohttp.hdrs.LOCATION in response.headers or aiohttp.hdrs.URI in response.headers:
        response.close()
        raise ToolError("Music Assistant's address redirects. Say that it has to be set directly.")
    return response


@asynccontextmanager
async def async_connect(context: ToolContext) -> AsyncIterator[Link]:
    """Connect and sign in."""
    hass = context.hass
    if (server := async_server(hass, context.settings)) is None:
        raise ToolError("There is no Music Assistant server any more. Say so.")
    session = async_create_clientsession(
        hass, server.verify_ssl, auto_cleanup=False, middlewares=[_no_redirect]
    )
    socket = None
    try:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await session.ws_connect(server.url, max_msg_size=MAX_MESSAGE_BYTES)
                await (link := Link(hass, socket, server.token)).async_sign_in()
        except _BROKEN as error:
            raise ToolError(
                f"Music Assistant does not answer at {server.url.origin()} "
                f"({type(error).__name__}). Say that it is down, or that the address is wrong."
            ) from None
        yield link
    finally:
        session.detach()
        if socket is not None:
            await socket.close()
