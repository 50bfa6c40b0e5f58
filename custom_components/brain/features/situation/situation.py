"""Keeps the picture of the house up to date."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.listeners import Observable
from ...base.settings import Settings
from ...base.texts import Texts
from ...house.house import House


class Situation(Observable):
    """Listeners hear of each new picture."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
    ) -> None:
        super().__init__()

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
