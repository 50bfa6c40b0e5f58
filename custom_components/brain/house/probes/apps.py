"""The Supervisor's apps."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from types import ModuleType
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.hassio import is_hassio
from homeassistant.helpers.importlib import async_import_module

from ...base.texts import Message
from ..snapshot import Snapshot
from .probe import AbsentError, Probe

PATIENCE_SECONDS = 10
LOOK_AGAIN = timedelta(minutes=10)
_DOWN = ("stopped", "error")


@dataclass(frozen=True, slots=True, kw_only=True)
class App:
    """An installed app."""

    slug: str
    name: str
    stopped: bool
    crashed: bool
    starts_at_boot: bool
    runs_once: bool
    protected: bool

    @property
    def link(self) -> str:
        """Return its page."""
        return f"/config/app/{self.slug}/info"


async def async_hassio(hass: HomeAssistant) -> ModuleType:
    """Return the `hassio` integration. Its library is installed only where it is loaded."""
    if not is_hassio(hass):
        raise AbsentError(Message("skipped_no_supervisor"))
    return await async_import_module(hass, "homeassistant.components.hassio")


class Apps(Probe[tuple[App, ...]]):
    """Asks for each app's state. What `hassio` has cached is believed unless it shows a fault."""

    name = "apps"

    async def async_read(self, house: Snapshot) -> tuple[App, ...]:
        """Return the apps, unless the Supervisor may have stopped some for a moment."""
        hassio = await async_hassio(self.hass)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                client = hassio.get_supervisor_client(self.hass)
                apps = await _async_apps(client, hassio.get_addons_info(self.hass))
                down = {app.slug for app in apps if app.stopped or app.crashed}
                if not down or not await _async_busy_with(client, down):
                    return apps
        except hassio.SupervisorError, hassio.HassioNotReadyError, TimeoutError:
            raise AbsentError(Message("skipped_supervisor_busy")) from None
        self.async_check_at(house.now + LOOK_AGAIN)
        raise AbsentError(Message("skipped_supervisor_busy"))


async def _async_apps(client: Any, cached: Mapping[str, dict[str, Any] | None]) -> tuple[App, ...]:
    apps = []
    for listed in await client.addons.list():
        info = cached.get(listed.slug)
        if info is None or listed.state in _DOWN or not info["protected"]:
            info = (await client.addons.addon_info(listed.slug)).to_dict()
        apps.append(
            App(
                slug=listed.slug,
                name=listed.name,
                stopped=listed.state == "stopped",
                crashed=listed.state == "error",
                starts_at_boot=info["boot"] == "auto",
                runs_once=info["startup"] == "once",
                protected=info["protected"] is not False,
            )
        )
    return tuple(apps)


async def _async_busy_with(client: Any, slugs: set[str]) -> bool:
    """Apps start after Home Assistant does, and a backup or an update stops them."""
    if (await client.info()).state != "running":
        return True
    return any(job.reference in slugs and not job.done for job in (await client.jobs.info()).jobs)
