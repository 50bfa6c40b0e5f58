"""A connection to the `/ws` API of ESPHome Device Builder, which serves the dashboard."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp
from homeassistant.core import HomeAssistant
from yarl import URL

from ...base.tool import ToolError
from .. import sockets

REPLY_SECONDS = 30
SILENT_SECONDS = 120
"""The dashboard pings twice a minute, even while a build prints nothing."""

_SETTING = "the ESPHome dashboard address in brAIn's settings"
_NOT_A_DASHBOARD = (
    "What answers at the address is not ESPHome Device Builder; the dashboard that older ESPHome "
    f"releases had is not supported. Ask the person to update ESPHome, or to check {_SETTING}."
)
_LOGIN = (
    "The ESPHome dashboard wants a login, or refused it. Ask the person to write it into "
    f"{_SETTING}, before the host."
)
NOT_UNDERSTOOD = "The ESPHome dashboard's answer is not understood. Tell the person."
_LOST = "The connection to the ESPHome dashboard was lost. What it had begun may go on there."


class DashboardError(ToolError):
    """The dashboard cannot be used."""


class CommandRefusedError(DashboardError):
    """It answered with an error. Its own words stand apart, as they may quote a secret."""

    def __init__(self, command: str, code: object, details: object) -> None:
        super().__init__(f"The ESPHome dashboard refused {command} ({code}). Tell the person.")
        self.code = code
        self.details = str(details or "")


class Dashboard:
    """Runs one command at a time."""

    def __init__(self, socket: sockets.Socket, version: str) -> None:
        self._socket = socket
        self.version = version
        """That of ESPHome itself."""

    async def async_command(self, command: str, **arguments: object) -> Any:
        """Return a command's result."""
        message_id = await self._async_send(command, arguments)
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                return (await self._async_next(command, message_id)).get("result")
        except TimeoutError:
            raise DashboardError("The ESPHome dashboard does not answer. Try later.") from None

    async def async_expect[T](self, kind: type[T], command: str, **arguments: object) -> T:
        """Return a command's result, which has to be of this kind."""
        if not isinstance(result := await self.async_command(command, **arguments), kind):
            raise DashboardError(NOT_UNDERSTOOD)
        return result

    async def async_stream(
        self, command: str, on_line: Callable[[str], None], **arguments: object
    ) -> dict[str, Any]:
        """Hand on each line that a command prints, and return how it ended."""
        message_id = await self._async_send(command, arguments)
        while True:
            match await self._async_next(command, message_id):
                case {"event": "output", "data": str(line)}:
                    on_line(line)
                case {"event": "result", "data": dict(ending)}:
                    return ending
                case {"result": _}:
                    return {}

    async def _async_send(self, command: str, arguments: dict[str, object]) -> str:
        try:
            return await self._socket.async_send(command, arguments)
        except aiohttp.ClientError, OSError:
            raise DashboardError(_LOST) from None

    async def _async_next(self, command: str, message_id: str) -> dict[str, Any]:
        while (frame := await _async_frame(self._socket)).get("message_id") != message_id:
            pass
        if "error_code" in frame:
            raise CommandRefusedError(command, frame["error_code"], frame.get("details"))
        return frame


async def _async_frame(socket: sockets.Socket) -> dict[str, Any]:
    try:
        return await socket.async_receive(SILENT_SECONDS)
    except ValueError:
        raise DashboardError(_NOT_A_DASHBOARD) from None
    except sockets.BROKEN:
        raise DashboardError(_LOST) from None


@asynccontextmanager
async def async_connect(hass: HomeAssistant, address: URL) -> AsyncIterator[Dashboard]:
    """Connect, and sign in with the address's login if the dashboard asks for one."""
    async with AsyncExitStack() as stack:
        socket, greeting = await _async_open(hass, stack, address.with_user(None) / "ws")
        dashboard = Dashboard(socket, str(greeting["esphome_version"]))
        if greeting.get("requires_auth"):
            await _async_sign_in(dashboard, address)
            stack.push_async_callback(_async_sign_out, dashboard)
        yield dashboard


async def _async_open(
    hass: HomeAssistant, stack: AsyncExitStack, url: URL
) -> tuple[sockets.Socket, dict[str, Any]]:
    try:
        async with asyncio.timeout(sockets.CONNECT_SECONDS):
            socket = await stack.enter_async_context(sockets.async_open(hass, url))
            greeting = await _async_frame(socket)
    except sockets.RedirectedError:
        raise DashboardError(
            f"{url.origin()} redirects. Ask the person to write where it leads into {_SETTING}."
        ) from None
    except aiohttp.WSServerHandshakeError as error:
        if error.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise DashboardError(
                f"{url.origin()} does not let us in. Ask the person to check {_SETTING}."
            ) from None
        if error.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            raise DashboardError(_NOT_A_DASHBOARD) from None
        raise _down(url) from None
    except sockets.BROKEN:
        raise _down(url) from None
    if "esphome_version" not in greeting:
        raise DashboardError(_NOT_A_DASHBOARD)
    return socket, greeting


def _down(url: URL) -> DashboardError:
    return DashboardError(
        f"No ESPHome dashboard answers at {url.origin()}. Ask the person to start it, or to "
        f"check {_SETTING}."
    )


async def _async_sign_out(dashboard: Dashboard) -> None:
    """End the session, which the dashboard would keep for weeks."""
    with suppress(DashboardError, TimeoutError):
        async with asyncio.timeout(sockets.PARTING_SECONDS):
            await dashboard.async_command("auth/logout")


async def _async_sign_in(dashboard: Dashboard, address: URL) -> None:
    # A guess would count towards the dashboard's lockout.
    if address.password is None:
        raise DashboardError(_LOGIN)
    try:
        await dashboard.async_command(
            "auth/login", username=address.user or "", password=address.password
        )
    except CommandRefusedError:
        raise DashboardError(_LOGIN) from None
