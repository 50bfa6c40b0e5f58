"""Keeps a connection to the shim open, and tells the owner what only they can mend."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..base.const import DOMAIN
from ..base.listeners import Observable
from ..base.run import Failure, RunError
from .connection import Connection, Frame, Greeting, ShimAddress, VersionError
from .status import ShimStatus
from .watch import Watch

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1
LONGEST_RETRY_SECONDS = 60
STATUS_SECONDS = 25
VERSION_ISSUE = "shim_version"


async def _async_doubt(connection: Connection) -> None:
    with suppress(RunError):
        await connection.async_send("credential.check")


class Link(Observable):
    """Dials the shim, and again when the link drops. Listeners hear of all that it shows."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any], address: ShimAddress) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._address = address
        self._connection: Connection | None = None
        self._waiters: list[asyncio.Future[Connection]] = []
        self._wanted = asyncio.Event()
        self.failure: Failure | None = None
        """Why the last attempt to connect failed."""
        self.greeting: Greeting | None = None
        """The last one heard, also from a shim of another protocol."""
        self.status = ShimStatus()
        self.on_ask: Callable[[Connection, Frame], None] | None = None
        """Gets the `ask` and `ask.cancel` frames that belong to no run."""
        self._has_status = asyncio.Event()
        self.watch = Watch(hass, self._async_look_again)
        """While it has a listener, a shim is redialled or asked about its sign-in."""

    @property
    def address(self) -> ShimAddress:
        """Return what the terminal's own connections are made with."""
        return self._address

    @property
    def url(self) -> str:
        """Return the shim's address."""
        return self._address.url

    @property
    def connected(self) -> bool:
        """Tell whether the link is up."""
        return self._connection is not None and not self._connection.closed

    @callback
    def async_start(self) -> None:
        """Dial in the background until the entry is unloaded."""
        self._entry.async_create_background_task(self._hass, self._keep_up(), "brain shim link")

    async def async_connection(self) -> Connection:
        """Return the open connection. If there is none, try once now and raise the reason."""
        if self._connection and self.connected:
            return self._connection
        self._waiters.append(waiter := self._hass.loop.create_future())
        self._wanted.set()
        connection: Connection = await waiter
        return connection

    async def async_has_shell(self) -> bool:
        """Connect, and tell whether the shim has a shell, which its first `status` says."""
        await self.async_connection()
        with suppress(TimeoutError):
            async with asyncio.timeout(STATUS_SECONDS):
                await self._has_status.wait()
        return self.status.has_shell

    async def async_request(self, name: str, /, **body: Any) -> Frame:
        """Have one of the shim's services do something, and return its result."""
        connection = await self.async_connection()
        return await connection.async_request("request", name=name, body=body)

    @callback
    def _async_look_again(self) -> None:
        if self._connection and self.connected:
            self._entry.async_create_background_task(
                self._hass, _async_doubt(self._connection), "brain sign-in check"
            )
        else:
            self._wanted.set()

    async def _keep_up(self) -> None:
        delay = FIRST_RETRY_SECONDS
        try:
            while True:
                if await self._attempt():
                    delay = FIRST_RETRY_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(delay):
                        await self._wanted.wait()
                delay = min(delay * 2, LONGEST_RETRY_SECONDS)
        finally:
            self._release(RunError(Failure.SHIM_LOST))
            ir.async_delete_issue(self._hass, DOMAIN, VERSION_ISSUE)

    async def _attempt(self) -> bool:
        """Connect, and stay until the link drops. Return whether it had come up."""
        try:
            self._connection = await Connection.async_open(self._hass, self._address)
        except RunError as error:
            self._report(error)
            self._release(error)
            self.async_notify()
            return False
        if self.failure:
            _LOGGER.info("The shim is back")
        self.failure, self.greeting = None, self._connection.greeting
        ir.async_delete_issue(self._hass, DOMAIN, VERSION_ISSUE)
        self._release(self._connection)
        self.async_notify()
        await self._connection.async_serve(self._heard)
        self._has_status.clear()
        self.status = self.status.without_processes()
        self.async_notify()
        return True

    def _heard(self, frame: Frame) -> None:
        match frame:
            case {"type": "status"}:
                self._has_status.set()
            case {"type": "ask" | "ask.cancel", "run": None} if self.on_ask and self._connection:
                self.on_ask(self._connection, frame)
        if (status := self.status.after(frame)) != self.status:
            self.status = status
            self.async_notify()

    def _release(self, outcome: Connection | RunError) -> None:
        self._wanted.clear()
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if waiter.done():
                continue
            if isinstance(outcome, RunError):
                waiter.set_exception(outcome)
            else:
                waiter.set_result(outcome)

    def _report(self, error: RunError) -> None:
        if error.code is not self.failure:
            _LOGGER.warning("%s", error)
        self.failure = error.code
        if error.code is Failure.SHIM_TOKEN:
            self._entry.async_start_reauth(self._hass)
        elif isinstance(error, VersionError):
            self.greeting = error.greeting
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                VERSION_ISSUE,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key="update_shim" if error.shim_is_older else "update_integration",
            )
