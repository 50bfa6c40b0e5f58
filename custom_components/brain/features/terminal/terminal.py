"""Keeps track of the shim's terminal, and of what is edited in it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import StrEnum
from time import monotonic
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.caller import Asks as WhenAsked, Caller
from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.run import RunError
from ...base.settings import ACT_WITHOUT_ASKING, ENABLE_TERMINAL, Settings
from ...base.texts import Texts
from ...base.tool import Toolbox
from ...claude.asks import Asks
from ...claude.link import Link
from ...claude.status import Credential
from ...house.probes.posture import UNASKING_SESSIONS
from ..shell.copy import Refusal, WorkingCopy
from .desk import Desk
from .pulse import SLOW_SECONDS, Pulse
from .sessions import Sessions
from .tmux import ATTACH, Server, Tmux
from .viewer import Viewer

LINK_SECONDS = 15
"""How long the sign-in may take to show its link."""


class Availability(StrEnum):
    """Why there is no terminal. Each reason's sentence is `terminal_<value>`."""

    READY = "ready"
    DISABLED = "disabled"
    UNPAIRED = "unpaired"
    UNREACHABLE = "unreachable"
    NO_SHELL = "no_shell"
    MISSING = "missing"


class Terminal(Observable):
    """Listeners hear of all that the panel shows. `posture_changed` asks for the house checks."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        link: Link | None,
        toolbox: Toolbox,
        asks: Asks,
        copy: WorkingCopy,
        posture_changed: Callable[[], None],
        prompted: Callable[[Caller], None],
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._link = link
        self._posture_changed = posture_changed
        self.sessions = Sessions(hass)
        self.running = False
        self.refusal: Refusal | None = None
        self._pulse = Pulse(copy, self.sessions, self._async_refused)
        self._desk = Desk(
            hass,
            entry,
            settings,
            texts,
            self.sessions,
            toolbox,
            asks,
            self._pulse,
            self._async_heard,
            prompted,
        )
        self._server = Server()
        self._asking = asyncio.Lock()
        self._asked_at = 0.0
        self._attached = 0
        self._viewers: set[Viewer] = set()
        self._beating: asyncio.Task[None] | None = None
        self._was_connected = False
        self._was_enabled = settings[ENABLE_TERMINAL]

    @property
    def availability(self) -> Availability:
        """Tell whether there can be a terminal."""
        if not self._settings[ENABLE_TERMINAL]:
            return Availability.DISABLED
        if self._link is None:
            return Availability.UNPAIRED
        if not self._link.connected:
            return Availability.UNREACHABLE
        if self._link.status.sandbox and not self._link.status.has_shell:
            return Availability.NO_SHELL
        return Availability.MISSING if self._server.missing else Availability.READY

    @property
    def stale(self) -> WhenAsked | None:
        """Return how a session asks that was started before the switch was last flipped."""
        old = WhenAsked.IN_DOUBT if self._settings[ACT_WITHOUT_ASKING] else WhenAsked.NEVER
        return old if self.sessions.count(old) else None

    @property
    def tmux(self) -> Tmux:
        """Return the way to the shim's terminal."""
        if self._link is None:
            raise InvalidRequestError(f"terminal_{Availability.UNPAIRED}")
        return Tmux(self._link)

    async def async_start(self) -> None:
        """Load the sessions, and follow the link and the settings."""
        await self.sessions.async_load()
        on_unload = self._entry.async_on_unload
        on_unload(self._async_stop)
        on_unload(self.sessions.async_listen(self._async_changed))
        on_unload(self._entry.add_update_listener(self._async_settings_changed))
        self._hass.data[UNASKING_SESSIONS] = self._unasking()
        if self._link:
            self._link.on_ask = self._desk.async_take
            on_unload(self._link.async_listen(self._async_link_changed))
        else:
            self.sessions.async_end(self.sessions.open)

    async def async_open(self, user_id: str | None, *, afresh: bool = False) -> Tmux:
        """Have the server up for an administrator, or raise the reason why it cannot be."""
        if self.availability in (Availability.READY, Availability.MISSING):
            await self._async_ask(start=True, stop=afresh)
        if (availability := self.availability) is not Availability.READY:
            raise InvalidRequestError(f"terminal_{availability}")
        if not self._server.up:
            raise InvalidRequestError(f"terminal_{Availability.NO_SHELL}")
        self.sessions.async_attached(user_id)
        return self.tmux

    @asynccontextmanager
    async def async_view(
        self, user_id: str | None, screen: str, columns: int, rows: int
    ) -> AsyncIterator[Viewer]:
        """Attach to one of `ATTACH`'s screens for as long as the block lasts."""
        await self.async_open(user_id)
        address = self.tmux.link.address
        viewer = await Viewer.async_open(self._hass, address, ATTACH[screen], columns, rows)
        self._viewers.add(viewer)
        self._pulse.async_used()
        try:
            yield viewer
        finally:
            self._viewers.discard(viewer)
            self._async_doubt_sign_in()
            self._async_ask_soon()
            await viewer.async_close()

    async def async_sign_in(self, user_id: str | None) -> str | None:
        """Start the CLI's own sign-in, and return its link."""
        tmux = await self.async_open(user_id)
        await tmux.async_open_sign_in()
        with suppress(TimeoutError):
            async with asyncio.timeout(LINK_SECONDS):
                while not (link := await tmux.async_sign_in_link()):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
                return link
        return None

    async def _async_stop(self) -> None:
        self._link = None
        self._hass.data.pop(UNASKING_SESSIONS, None)
        await asyncio.gather(*(viewer.async_close() for viewer in self._viewers))
        await self.sessions.async_save()

    async def _async_settings_changed(self, *_: object) -> None:
        if self._was_enabled != (enabled := self._settings[ENABLE_TERMINAL]):
            self._was_enabled = enabled
            self._async_ask_soon()
        self._async_changed()

    @callback
    def _async_link_changed(self) -> None:
        connected = self._link is not None and self._link.connected
        if connected and not self._was_connected:
            # This request also tells the shim where to send what the terminal asks.
            self._async_ask_soon()
        elif not connected:
            self._desk.async_give_up()
            for viewer in self._viewers:
                self._entry.async_create_background_task(
                    self._hass, viewer.async_close(), "brain terminal viewer"
                )
        self._was_connected = connected
        self.async_notify()

    @callback
    def _async_changed(self) -> None:
        if self._hass.data.get(UNASKING_SESSIONS) != (unasking := self._unasking()):
            self._hass.data[UNASKING_SESSIONS] = unasking
            self._posture_changed()
        self.async_notify()

    def _unasking(self) -> int:
        return self.sessions.count(WhenAsked.NEVER) if self.stale is WhenAsked.NEVER else 0

    @callback
    def _async_heard(self, kind: str) -> None:
        if kind == "launch" and not self.running:
            self._async_ask_soon()
        signed_out = self._link and self._link.status.credential is Credential.NONE
        if kind == "ended" or (kind == "prompt" and signed_out):
            self._async_doubt_sign_in()

    @callback
    def _async_doubt_sign_in(self) -> None:
        if self._link and self._link.connected:
            doubting = self.tmux.async_doubt_sign_in()
            self._entry.async_create_background_task(self._hass, doubting, "brain sign-in check")

    @callback
    def _async_ask_soon(self) -> None:
        async def ask() -> None:
            with suppress(RunError):
                if self._link and self._link.connected:
                    await self._async_ask()

        if self._link:
            self._entry.async_create_background_task(self._hass, ask(), "brain terminal status")

    async def _async_ask(self, *, start: bool = False, stop: bool = False) -> None:
        """Tell the shim what is wanted, and take in how things stand."""
        tmux = self.tmux
        async with self._asking:
            known, self._asked_at = set(self.sessions.open), monotonic()
            enabled = self._settings[ENABLE_TERMINAL]
            self._server = await tmux.async_set(enabled=enabled, start=start, stop=stop)
            self.sessions.async_end(known - self._server.sessions)
            viewers = await tmux.async_viewers() if self._server.up else None
            self.running, self._attached = viewers is not None, viewers or 0
        if self._server.up and (self._beating is None or self._beating.done()):
            self._beating = self._entry.async_create_background_task(
                self._hass, self._async_beat(), "brain terminal sync"
            )
        self.async_notify()

    async def _async_beat(self) -> None:
        while self._server.up:
            if self._viewers or self._attached:
                self._pulse.async_used()
            await self._pulse.async_wait()
            in_use = self.running or self._pulse.lately_used
            if not (in_use and self._link and self._link.connected):
                continue
            if monotonic() > self._asked_at + SLOW_SECONDS:
                self._async_ask_soon()
            if self._server.up:
                await self._pulse.async_sync()

    async def _async_refused(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.async_notify()
        # The panel shows it in full. On the direct port there is only tmux to say it.
        if (await self.tmux.async_viewers() or 0) > len(self._viewers):
            await self.tmux.async_tell(refusal.reason)
