"""Health."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.scheduler import Scheduler
from ...base.texts import Texts
from ...checks.checker import Checker
from ...claude.link import Link
from ...claude.runs import Runs


class Health:
    """Health."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        texts: Texts,
        scheduler: Scheduler,
        checker: Checker,
        link: Link | None,
        runs: Runs,
    ) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
