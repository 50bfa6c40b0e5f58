"""One WebSocket from the integration, and the runs that belong to it."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from importlib.metadata import version
import logging

from aiohttp import WSCloseCode, WSMsgType, web
from claude_agent_sdk._cli_version import __cli_version__

from .parsing import MalformedFrameError, parse
from .pool import Pool
from .protocol import (
    VERSION,
    Answer,
    Code,
    CredentialCheck,
    ErrorReply,
    Hello,
    Id,
    Incoming,
    KeySet,
    Outgoing,
    Reply,
    Request,
    ResultReply,
    RunCancel,
    RunFailed,
    RunInterrupt,
    RunStart,
    SessionEnd,
    SpareSet,
    ToolResult,
)
from .relay import ToolRelay
from .run import Run
from .tenant import Tenant

_LOGGER = logging.getLogger(__name__)

HELLO = Hello(VERSION, version("brain-shim"), __cli_version__)


class Link:
    """Frames leave through a queue, so that they keep their order and no run waits on the peer."""

    def __init__(self, socket: web.WebSocketResponse, pool: Pool) -> None:
        self._socket = socket
        self._pool = pool
        self._outbox: asyncio.Queue[Outgoing] = asyncio.Queue()
        self._send = self._outbox.put_nowait
        self._tenant = Tenant(self._send)
        self._relay = ToolRelay(None, self._send)
        self._runs: dict[Id, Run] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        """Return once the link has closed and its processes are gone."""
        self._send(HELLO)
        self._pool.join(self._tenant)
        writer = asyncio.create_task(self._write())
        try:
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    await self._receive(message.data)
                elif message.type is WSMsgType.ERROR:
                    _LOGGER.warning("A link broke: %s", message.data)
        finally:
            writer.cancel()
            self._relay.close()
            if self._pool.shell.home is self._relay:
                self._pool.shell.home = None
            for run in self._runs.values():
                run.cancel()
            await self._pool.leave(self._tenant)
            await asyncio.wait([writer, *self._tasks])

    async def close(self) -> None:
        """Tell the integration that the shim is stopping."""
        await self._socket.close(code=WSCloseCode.GOING_AWAY, drain=False)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str((await self._outbox.get()).encode())

    async def _receive(self, text: str) -> None:
        try:
            frame = parse(text)
        except MalformedFrameError as error:
            _LOGGER.warning("Refused a frame. %s", error)
            if error.answer is not None:
                self._send(error.answer)
        else:
            if frame is not None:
                await self._act_on(frame)

    async def _act_on(self, frame: Incoming) -> None:
        match frame:
            case KeySet():
                self._send(await self._set_key(frame))
            case CredentialCheck():
                self._pool.check_credential()
            case RunStart() if frame.run in self._runs:
                self._send(RunFailed(frame.run, Code.ERROR, "A run with this id is under way."))
            case RunStart():
                self._runs[frame.run] = Run(frame, self._pool, self._tenant)
                self._spawn(self._see_through(frame.run))
            case Request():
                self._pool.shell.home = self._relay
                self._spawn(self._serve_request(frame))
            case Answer(run=None):
                self._relay.deliver(frame)
            case ToolResult(run=run) | Answer(run=run) if run in self._runs:
                self._runs[run].relay.deliver(frame)
            case RunInterrupt() if frame.run in self._runs:
                self._runs[frame.run].interrupt()
            case RunCancel() if frame.run in self._runs:
                self._runs[frame.run].cancel()
            case SessionEnd():
                self._pool.end_sessions(self._tenant, frame.prefix)
            case SpareSet():
                self._pool.set_spare(self._tenant, frame.name, frame.settings)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _serve_request(self, request: Request) -> None:
        try:
            result = await self._pool.shell.services[request.name](request.body)
        except Exception as error:  # noqa: BLE001 - every request gets its reply
            _LOGGER.warning("Cannot serve %s: %r", request.name, error)
            self._send(ErrorReply(request.id, f"{type(error).__name__}: {error}"))
        else:
            self._send(ResultReply(request.id, result))

    async def _set_key(self, request: KeySet) -> Reply:
        stored = self._pool.shell.storage.api_key
        before = stored.value
        try:
            await asyncio.to_thread(stored.set, request.key)
        except OSError as error:
            _LOGGER.error("Cannot change the API key: %s", error)
            return ErrorReply(request.id, f"The shim cannot change the key: {error.strerror}.")
        if request.key != before:
            self._pool.renew()
        _LOGGER.info("Forgot the API key" if request.key is None else "Stored an API key")
        return Reply(request.id)

    async def _see_through(self, run: Id) -> None:
        ending = await self._runs[run].execute()
        del self._runs[run]
        if isinstance(ending, RunFailed):
            level = logging.INFO if ending.code is Code.CANCELLED else logging.WARNING
            _LOGGER.log(level, "Run %r ended with %s: %s", run, ending.code, ending.detail)
        self._send(ending)
