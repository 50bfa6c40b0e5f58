"""Keeps CLAUDE.md, so that a sync of the working copy does not have to wait for it."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import __version__
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.hassio import is_hassio

from ...base.language import language_name
from ...base.settings import AUTO_GENERATE_CONTEXT, PROTECTED_ENTITIES, Settings
from ...house.house import House
from ..shell.copy import Maker, WorkingCopy
from ..voice.maps import Maps
from .document import Facts, Installation, document

FILE = "CLAUDE.md"


class HouseContext:
    """Rebuilds the document only when it is asked for and the house has changed."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry[Any], settings: Settings, house: House
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._house = house
        self._built: dict[Facts, str] = {}
        self.sections: list[Maker] = []
        """Further sections for the end, such as an excerpt of memory. Each bounds its own size,
        and keeps its text from being read as Markdown."""

    @callback
    def async_start(self, copy: WorkingCopy) -> None:
        """Offer the file to the working copy, until the entry is unloaded."""
        # Whatever outdates voice's map of the rooms outdates ours.
        for stop in Maps(self._hass, self._house, self.async_drop).async_listen():
            self._entry.async_on_unload(stop)
        copy.async_provide(FILE, self._async_file)

    @callback
    def async_drop(self) -> None:
        """Have the next reading build it anew."""
        self._built = {}

    async def async_text(self) -> str:
        """Return the document, masked for the secrets as they are now."""
        redactor, facts = await self._house.async_redactor(), self._facts()
        if (text := self._built.get(facts)) is None:
            # A change from here on replaces this dict, and the text then serves only this once.
            built = self._built = {}
            text = built[facts] = await self._hass.async_add_executor_job(
                document, self._house.async_glance(), facts, redactor
            )
        parts = [text, *[await section() for section in self.sections]]
        whole = "\n\n".join(filter(None, parts)) + "\n"
        return await self._hass.async_add_executor_job(redactor.text, whole)

    async def _async_file(self) -> str | None:
        return await self.async_text() if self._settings[AUTO_GENERATE_CONTEXT] else None

    def _facts(self) -> Facts:
        config = self._hass.config
        installation = Installation(
            name=config.location_name,
            version=__version__,
            supervisor=is_hassio(self._hass),
            language=language_name(config.language),
            time_zone=config.time_zone,
            temperature_unit=config.units.temperature_unit,
        )
        return Facts(installation, tuple(self._settings[PROTECTED_ENTITIES]))
