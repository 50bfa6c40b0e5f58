"""Ties the ways of learning together."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback

from ...base.caller import Caller
from ...base.listeners import Observable
from ...base.scheduler import Scheduler
from ...base.settings import Settings
from ...claude.runs import Runs
from ...house.house import House
from ...memory.guesses import Guesses
from ...memory.memory import Memory
from ...memory.model import Pass

TOPICS = ("naming", "presence", "energy", "climate", "devices", "automations", "lighting")


class Learning(Observable):
    """Listeners hear a consolidation or a study begin and end."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        scheduler: Scheduler,
        house: House,
        runs: Runs,
        memory: Memory,
        guesses: Guesses,
    ) -> None:
        super().__init__()
        self.is_consolidating = False
        self.studying: str | None = None
        """The topic of the study that is under way."""
        self.last_error: Exception | None = None
        """Why the last consolidation or study failed, if it did."""

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""

    async def async_consolidate(self) -> Pass | None:
        """File the inbox now, and raise if that fails."""
        return None

    @callback
    def async_study(self, topic: str | None, context: Context | None = None) -> str:
        """Begin a study and return its topic, by default the stalest. Raise if none can begin."""
        raise NotImplementedError

    @callback
    def async_heard(self, caller: Caller) -> None:
        """Note what a person has just said in the terminal, which is in `caller.words`."""
