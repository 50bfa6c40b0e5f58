"""Looks at the CLI's transcripts and empties the trash, now and then."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from ...base.run import RunError
from ...base.settings import ENABLE_TERMINAL, Settings
from ...claude.link import Link
from .conversation import YOURS
from .mirror import Mirror
from .trash import Trash

INTERVAL = timedelta(minutes=10)


def has_shell(link: Link | None) -> bool:
    """Tell whether a shim with a sandbox is connected."""
    return bool(link and link.connected and link.status.has_shell)


class Upkeep:
    """What fails for want of the shim is done when that is back."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        link: Link | None,
        mirror: Mirror,
        trash: Trash,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._link = link
        self._mirror = mirror
        self._trash = trash
        self._had_shell = False
        self._is_due = False
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        self._entry.async_on_unload(
            async_track_time_interval(
                self._hass, self.async_request, INTERVAL, cancel_on_shutdown=True
            )
        )
        if self._link:
            self._entry.async_on_unload(self._link.async_listen(self._async_link_changed))

    @callback
    def async_request(self, *_: object) -> None:
        """Do it now, in the background. Requests during a round add up to one more."""
        self._is_due = True
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_run(), "brain chat upkeep"
            )

    async def _async_run(self) -> None:
        while self._is_due:
            self._is_due = False
            await self._trash.async_trim(YOURS)
            with suppress(RunError):
                await self._trash.async_empty()
            if has_shell(self._link) and self._settings[ENABLE_TERMINAL]:
                with suppress(RunError):
                    await self._mirror.async_sync()

    @callback
    def _async_link_changed(self) -> None:
        had_shell, self._had_shell = self._had_shell, has_shell(self._link)
        if self._had_shell and not had_shell:
            self.async_request()
