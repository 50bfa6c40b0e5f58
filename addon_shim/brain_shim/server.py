"""The HTTP side: who may open a link."""

import asyncio
import hmac
import logging

from aiohttp import hdrs, web

from .link import Link
from .pool import Pool
from .protocol import MAX_FRAME_BYTES, PING_SECONDS

_LOGGER = logging.getLogger(__name__)

CLOSE_SECONDS = 2


class Server:
    """Serves `/link` to whoever has the token."""

    def __init__(self, token: str, pool: Pool) -> None:
        self._authorization = _as_bytes(f"Bearer {token}")
        self._pool = pool
        self._links: set[Link] = set()
        self.app = web.Application()
        self.app.router.add_get("/link", self._link, allow_head=False)
        self.app.on_shutdown.append(self._close_links)

    async def _link(self, request: web.Request) -> web.WebSocketResponse:
        offered = _as_bytes(request.headers.get(hdrs.AUTHORIZATION, ""))
        if not hmac.compare_digest(offered, self._authorization):
            _LOGGER.warning("Refused a link from %s: wrong token", request.remote)
            raise web.HTTPUnauthorized(headers={hdrs.WWW_AUTHENTICATE: "Bearer"})
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS,
            timeout=CLOSE_SECONDS,
            # aiohttp refuses a frame of exactly its limit.
            max_msg_size=MAX_FRAME_BYTES + 1,
        )
        await socket.prepare(request)
        link = Link(socket, self._pool)
        self._links.add(link)
        _LOGGER.info("Opened a link from %s", request.remote)
        try:
            await link.serve()
        finally:
            self._links.discard(link)
            _LOGGER.info("Closed a link from %s", request.remote)
        return socket

    async def _close_links(self, _app: web.Application) -> None:
        await asyncio.gather(*(link.close() for link in self._links))


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
