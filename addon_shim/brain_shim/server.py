"""The HTTP side: who may open a link."""

import asyncio
from contextlib import suppress
import hmac
import logging

from aiohttp import hdrs, web

from .link import Link
from .pool import Pool
from .protocol import MAX_FRAME_BYTES, PING_SECONDS
from .terminal import Terminal

_LOGGER = logging.getLogger(__name__)

CLOSE_SECONDS = 2


class Server:
    """Serves `/link` and `/terminal` to whoever has the token."""

    def __init__(self, token: str, pool: Pool, terminal: Terminal) -> None:
        self._authorization = _as_bytes(f"Bearer {token}")
        self._pool = pool
        self._terminal = terminal
        self._links: set[Link] = set()
        self.linked = pool.shell.storage.root / "linked"
        self.app = web.Application()
        self.app.router.add_get("/health", _health)
        self.app.router.add_get("/link", self._link, allow_head=False)
        self.app.router.add_get("/terminal", self._view, allow_head=False)
        self.app.on_shutdown.extend([terminal.stop, self._close_links])

    def _authorize(self, request: web.Request) -> None:
        offered = _as_bytes(request.headers.get(hdrs.AUTHORIZATION, ""))
        if not hmac.compare_digest(offered, self._authorization):
            _LOGGER.warning("Refused a link from %s: wrong token", request.remote)
            raise web.HTTPUnauthorized(headers={hdrs.WWW_AUTHENTICATE: "Bearer"})

    async def _view(self, request: web.Request) -> web.WebSocketResponse:
        self._authorize(request)
        return await self._terminal.view(request)

    async def _link(self, request: web.Request) -> web.WebSocketResponse:
        self._authorize(request)
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS,
            timeout=CLOSE_SECONDS,
            # aiohttp refuses a frame of exactly its limit.
            max_msg_size=MAX_FRAME_BYTES + 1,
        )
        await socket.prepare(request)
        link = Link(socket, self._pool)
        self._links.add(link)
        with suppress(OSError):
            self.linked.touch()
        _LOGGER.info("Opened a link from %s", request.remote)
        try:
            await link.serve()
        finally:
            self._links.discard(link)
            _LOGGER.info("Closed a link from %s", request.remote)
        return socket

    async def _close_links(self, _app: web.Application) -> None:
        await asyncio.gather(*(link.close() for link in self._links))


async def _health(_request: web.Request) -> web.Response:
    return web.Response()


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
