"""The loopback port through which confined processes reach the integration."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
import secrets

from aiohttp import hdrs, web

from .protocol import MAX_FRAME_BYTES, JsonObject

Guest = Callable[[str, JsonObject], Awaitable[JsonObject]]
"""Serves what comes with one token: given the address's last word and the body."""


class Door:
    """Each token belongs to one process, and says nothing of what that process may do."""

    def __init__(self) -> None:
        self._guests: dict[str, Guest] = {}
        self._url = ""
        self.app = web.Application(client_max_size=MAX_FRAME_BYTES // 4)
        self.app.router.add_post("/{kind}", self._knock)
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )

    async def open(self) -> None:
        """Listen on a port that the system chooses."""
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self) -> None:
        """Stop listening."""
        await self._runner.cleanup()

    @contextmanager
    def admit(self, guest: Guest) -> Iterator[dict[str, str]]:
        """Yield the variables with which a process gets in, for as long as the block lasts."""
        self._guests[token := secrets.token_urlsafe(32)] = guest
        try:
            yield {"BRAIN_DOOR": self._url, "BRAIN_DOOR_TOKEN": token}
        finally:
            del self._guests[token]

    async def _knock(self, request: web.Request) -> web.Response:
        token = request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")
        if (guest := self._guests.get(token)) is None:
            raise web.HTTPForbidden(text="This shell's session has ended.")
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise web.HTTPBadRequest(text="The body must be a JSON object.")
        try:
            return web.json_response(await guest(request.match_info["kind"], body))
        except ConnectionError as error:
            raise web.HTTPServiceUnavailable(text=str(error)) from None
