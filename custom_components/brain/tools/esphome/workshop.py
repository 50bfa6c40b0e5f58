"""What the ESPHome tools keep between calls, and how they are declared."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util.hass_dict import HassKey
import voluptuous as vol
from yarl import URL

from ...base.caller import Caller, Reach
from ...base.const import DOMAIN
from ...base.settings import ESPHOME_DASHBOARD_URL, Settings
from ...base.tool import Effect
from ...changes.execution import digest_of
from ...house.handles import async_esphome_dashboard
from ..registry import Handler, tool
from .dashboard import Dashboard, DashboardError, async_connect
from .folder import Folder
from .jobs import Jobs

LOOK_EVERY = timedelta(minutes=5)
MAX_READINGS = 200

WORKSHOP: HassKey[Workshop] = HassKey(f"{DOMAIN}_esphome")
CONFIGURATION: dict[Any, Any] = {
    vol.Required("configuration", description="the file, such as: kitchen.yaml"): str
}


class Workshop:
    """Knows where the files and the dashboard are, the jobs, and who has read what."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any], settings: Settings) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._has_folder = False
        self._readings: dict[tuple[str, str], str] = {}
        self.folder = Folder(Path(hass.config.config_dir))
        self.jobs = Jobs(hass)

    async def async_start(self) -> None:
        """Look for the folder now and then, until the entry is unloaded."""
        await self._async_look()
        self._hass.data[WORKSHOP] = self
        self._entry.async_on_unload(self._async_stop)
        self._entry.async_on_unload(
            async_track_time_interval(
                self._hass, self._async_look, LOOK_EVERY, cancel_on_shutdown=True
            )
        )

    async def _async_stop(self) -> None:
        del self._hass.data[WORKSHOP]
        await self.jobs.async_stop()

    async def _async_look(self, _: datetime | None = None) -> None:
        self.jobs.async_prune()
        self._has_folder = await self._hass.async_add_executor_job(self.folder.path.is_dir)

    @property
    def in_house(self) -> bool:
        """Tell whether the house has ESPHome's folder or a dashboard."""
        return self._has_folder or self.address is not None

    @property
    def has_own_address(self) -> bool:
        """Tell whether the dashboard is not the add-on's, and so may keep its files anywhere."""
        return bool(self._settings[ESPHOME_DASHBOARD_URL])

    @property
    def address(self) -> URL | None:
        """Return where the dashboard is, if there is one."""
        found = self._settings[ESPHOME_DASHBOARD_URL] or async_esphome_dashboard(self._hass)
        return URL(found) if found else None

    def connect(self) -> AbstractAsyncContextManager[Dashboard]:
        """Return a connection to the dashboard."""
        if (address := self.address) is None:
            raise DashboardError(
                "This needs an ESPHome dashboard, and none is known. Ask the person to start the "
                "ESPHome add-on, or to enter a dashboard's address in brAIn's settings."
            )
        return async_connect(self._hass, address)

    def note_reading(self, caller: Caller, name: str, text: str) -> None:
        """Remember the text that a caller was shown."""
        self._readings.pop(key := _reader(caller, name), None)
        self._readings[key] = digest_of(text)
        if len(self._readings) > MAX_READINGS:
            del self._readings[next(iter(self._readings))]

    def has_read(self, caller: Caller, name: str, text: str) -> bool:
        """Tell whether this is the text that the caller was last shown."""
        return self._readings.get(_reader(caller, name)) == digest_of(text)


def _reader(caller: Caller, name: str) -> tuple[str, str]:
    return caller.conversation or caller.run_id, name


def esphome_tool(
    description: str, effect: Effect, fields: dict[Any, Any]
) -> Callable[[Handler], Handler]:
    """Register a tool of the family."""

    def in_house(hass: HomeAssistant) -> bool:
        return WORKSHOP in hass.data and hass.data[WORKSHOP].in_house

    return tool(description, effect, Reach.HOUSE, fields, offered_if=in_house)
