"""The one way in to running Claude."""

from collections.abc import AsyncGenerator
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..base.run import Answered, Failure, RunEvent, RunSpec
from ..base.settings import AUTO_ENABLED, Settings
from ..house.house import House
from .link import Link
from .runner import Runner


class Runs:
    """Admits, queues, retries and records runs."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        link: Link | None,
        runner: Runner,
    ) -> None:
        self._settings = settings
        self._runner = runner

    async def async_start(self) -> None:
        """Load the stores and begin, until the entry is unloaded."""

    def holdup(self) -> Failure | None:
        """Return why a scheduled run would be refused now, if it would."""
        return None if self._settings[AUTO_ENABLED] else Failure.PAUSED

    async def async_answer(self, spec: RunSpec) -> Answered:
        """Run to the end and return the answer."""
        return await self._runner.async_answer(spec)

    def async_stream(self, spec: RunSpec) -> AsyncGenerator[RunEvent]:
        """Yield a run's events, ending with `Answered`, or raise. Closing it cancels the run."""
        return self._runner.async_stream(spec)
