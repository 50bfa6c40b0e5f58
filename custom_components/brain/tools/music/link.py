"""One signed-in connection to the server, for as long as a tool needs it."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Set as AbstractSet
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import voluptuous as vol

from ...base.tool import ToolError
from .. import acting, sockets
from ..registry import ToolContext
from .server import async_server
from .shown import without_queries

ANSWER_SECONDS = 45
SIGN_IN_FROM_SCHEMA = 28

_NOT_PERMITTED = 22
_TOKEN_SETTING = "in brAIn's setting music_assistant_token"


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

    def __init__(self, socket: sockets.Socket, token: str) -> None:
        self._socket = socket
        self._token = token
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
        self._heard_of.clear()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._async_result(await self._socket.async_send(command, args or {}))
        except sockets.BROKEN:
            raise ToolError(
                f"Music Assistant gave no answer to {command}. It may have been carried out all "
                "the same: do not repeat it, and look at the status."
            ) from None

    async def async_expect(
        self, shape: object, command: str, args: Mapping[str, Any] | None = None
    ) -> Any:
        """Return a command's result, which has to fit this schema but may hold more."""
        result = await self.async_send(command, args)
        try:
            vol.Schema(shape, extra=vol.ALLOW_EXTRA)(result)
        except vol.Invalid:
            raise ToolError(
                f"Music Assistant's answer to {command} is not understood. Say so."
            ) from None
        return result

    async def async_settle(self, player_ids: AbstractSet[str]) -> None:
        """Wait, but not for long, for news of one of these players since the last command."""
        with suppress(*sockets.BROKEN):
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
        message = await self._socket.async_receive()
        if "event" in message:
            self._heard_of.add(str(message.get("object_id")))
        return message


@asynccontextmanager
async def async_connect(context: ToolContext) -> AsyncIterator[Link]:
    """Connect and sign in."""
    hass = context.hass
    if (server := async_server(hass, context.settings)) is None:
        raise ToolError("There is no Music Assistant server any more. Say so.")
    opening = sockets.async_open(
        hass, server.url, verify_ssl=server.verify_ssl, hidden=server.token
    )
    async with AsyncExitStack() as stack:
        try:
            async with asyncio.timeout(sockets.CONNECT_SECONDS):
                link = Link(await stack.enter_async_context(opening), server.token)
                await link.async_sign_in()
        except sockets.RedirectedError:
            raise ToolError(
                "Music Assistant's address redirects. Say that it has to be set directly."
            ) from None
        except sockets.BROKEN as error:
            raise ToolError(
                f"Music Assistant does not answer at {server.url.origin()} "
                f"({type(error).__name__}). Say that it is down, or that the address is wrong."
            ) from None
        yield link
