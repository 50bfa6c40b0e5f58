"""InsightJobs."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.scheduler import Scheduler
from ...base.settings import Settings
from ...base.texts import Texts
from ...claude.runs import Runs


class InsightJobs:
    """InsightJobs."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        scheduler: Scheduler,
        runs: Runs,
    ) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
