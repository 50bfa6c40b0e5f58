"""One WebSocket to the shim. The protocol is in docs/shim-protocol.md."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
import logging
from typing import Any, Self

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object
from homeassistant.util.ulid import ulid_now
from yarl import URL

from ..base import limits
from ..base.extent import empty_below
from ..base.run import Failure, RunError, WordedRunError

_LOGGER = logging.getLogger(__name__)

PROTOCOL = 1
CONNECT_SECONDS = 8
REPLY_SECONDS = 20
HEARTBEAT_SECONDS = 20

_REQUEST = "request-"
_DEEPEST = limits.REQUEST_DEPTH + 10
"""A frame is cut here. What it carries is then still deep enough for its own door to refuse it."""

type Frame = dict[str, Any]


@dataclass(frozen=True, slots=True)
class ShimAddress:
    """Where a shim is, and the token that it wants."""

    url: str
    token: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Greeting:
    """The `hello` frame: the protocol, and the versions of the shim and of its CLI."""

    protocol: int
    version: str | None
    cli: str | None

    @classmethod
    def from_frame(cls, frame: Frame) -> Self:
        """Read the frame, or raise if it names no protocol."""
        protocol = int(frame["protocol"])
        version, cli = (str(frame[key]) if frame.get(key) else None for key in ("version", "cli"))
        return cls(protocol, version, cli)


class VersionError(RunError):
    """The two halves do not speak the same protocol."""

    def __init__(self, greeting: Greeting) -> None:
        super().__init__(Failure.SHIM_VERSION)
        self.greeting = greeting
        self.shim_is_older = greeting.protocol < PROTOCOL


class UnsendableError(WordedRunError):
    """A frame is too large for the shim, which would drop the link and every run on it."""

    def __init__(self) -> None:
        super().__init__(Failure.ERROR, "frame_too_large", limit=limits.FRAME_BYTES // limits.MIB)


class Inbox:
    """The frames for one run or request."""

    def __init__(self) -> None:
        self.queue: asyncio.Queue[Frame | None] = asyncio.Queue()

    async def async_next(self) -> Frame:
        """Return the next frame, or raise if the link has gone."""
        if (frame := await self.queue.get()) is None:
            raise RunError(Failure.SHIM_LOST)
        return frame


class Connection:
    """An open link. Someone must await `async_serve` for frames to arrive."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, greeting: Greeting) -> None:
        self._socket = socket
        self.greeting = greeting
        self._inboxes: dict[str, Inbox] = {}

    @classmethod
    async def async_open(cls, hass: HomeAssistant, address: ShimAddress) -> Self:
        """Connect and hear the shim's greeting, or raise the reason why not."""
        socket = None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await async_get_clientsession(hass).ws_connect(
                    URL(address.url) / "link",
                    headers={"Authorization": f"Bearer {address.token}"},
                    heartbeat=HEARTBEAT_SECONDS,
                    max_msg_size=limits.FRAME_BYTES,
                )
                greeting = Greeting.from_frame(await socket.receive_json())
            if greeting.protocol != PROTOCOL:
                raise VersionError(greeting)
            connection, socket = cls(socket, greeting), None
        except (aiohttp.ClientError, OSError, KeyError, TypeError, ValueError) as error:
            if getattr(error, "status", None) == HTTPStatus.UNAUTHORIZED:
                raise RunError(Failure.SHIM_TOKEN) from None
            _LOGGER.debug("No shim at %s: %s", address.url, type(error).__name__)
            raise RunError(Failure.SHIM_DOWN, url=address.url) from None
        finally:
            if socket is not None:
                await _async_close(socket)
        return connection

    @property
    def closed(self) -> bool:
        """Tell whether the link has gone."""
        return self._socket.closed

    @property
    def pending(self) -> int:
        """Return how many runs are under way."""
        return sum(not key.startswith(_REQUEST) for key in self._inboxes)

    async def async_serve(self, heard: Callable[[Frame], None] | None = None) -> None:
        """Hand out frames until the link ends, then close it. `heard` gets those of no run."""
        try:
            async for message in self._socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._deliver(message.data, heard)
        finally:
            for inbox in self._inboxes.values():
                inbox.queue.put_nowait(None)
            await _async_close(self._socket)

    @contextmanager
    def inbox(self, key: str) -> Iterator[Inbox]:
        """Receive the frames of the run or request with this id."""
        self._inboxes[key] = inbox = Inbox()
        try:
            yield inbox
        finally:
            del self._inboxes[key]

    async def async_send(self, kind: str, **fields: Any) -> None:
        """Send a frame."""
        if len(data := json_bytes({"type": kind, **fields})) >= limits.FRAME_BYTES:
            raise UnsendableError
        try:
            await self._socket.send_frame(data, aiohttp.WSMsgType.TEXT)
        except aiohttp.ClientError, OSError:
            raise RunError(Failure.SHIM_LOST) from None

    async def async_reply(
        self, kind: str, to: Frame, fields: Frame, instead: Callable[[str], Frame]
    ) -> None:
        """Answer a call, if the link is up. Of an answer that is too large, send the reason."""
        address = {"run": to.get("run"), "call": to.get("call")}
        with suppress(RunError):
            try:
                await self.async_send(kind, **address, **fields)
            except UnsendableError as error:
                await self.async_send(kind, **address, **instead(str(error)))

    async def async_request(self, kind: str, **fields: Any) -> Frame:
        """Send a frame, wait for the shim to confirm it, and return its result."""
        with self.inbox(key := f"{_REQUEST}{ulid_now()}") as inbox:
            await self.async_send(kind, id=key, **fields)
            try:
                async with asyncio.timeout(REPLY_SECONDS):
                    reply = await inbox.async_next()
            except TimeoutError:
                raise RunError(Failure.SHIM_LOST) from None
        if error := reply.get("error"):
            _LOGGER.warning("The shim refused %s: %s", fields.get("name", kind), error)
            raise RunError(Failure.ERROR)
        return result if isinstance(result := reply.get("result"), dict) else {}

    def _deliver(self, text: str, heard: Callable[[Frame], None] | None) -> None:
        try:
            frame = json_loads_object(text)
        except ValueError:
            _LOGGER.warning("The shim sent something that is not a JSON object")
            return
        if text.count("{") + text.count("[") > _DEEPEST:
            empty_below(frame, _DEEPEST)
        if inbox := self._inboxes.get(str(frame.get("run") or frame.get("id"))):
            inbox.queue.put_nowait(frame)
        elif heard:
            heard(frame)


async def _async_close(socket: aiohttp.ClientWebSocketResponse) -> None:
    """Close without waiting long for a peer that may be gone."""
    try:
        async with asyncio.timeout(1):
            await socket.close()
    except TimeoutError:
        _LOGGER.debug("The shim did not acknowledge the close")
