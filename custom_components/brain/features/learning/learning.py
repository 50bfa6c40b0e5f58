"""Ties the ways of learning together."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback

from ...base.caller import Caller
from ...base.listeners import Observable
from ...base.scheduler import Scheduler
from ...base.settings import LEARNING, Settings
from ...claude.runs import Runs
from ...house.house import House
from ...memory.guesses import Guesses
from ...memory.memory import Memory
from ...memory.model import Fact, Pass
from .consolidation.consolidator import Consolidator
from .parts import Parts
from .past import Past
from .reflection.listener import Listener
from .study.prompt import BRIEFS
from .study.studies import Studies
from .why.wonderer import Wonderer

TOPICS = tuple(BRIEFS)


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
        self.past = Past(hass)
        self._parts = parts = Parts(
            hass, entry, settings, scheduler, house, runs, memory, guesses, self.past
        )
        self._consolidator = Consolidator(parts, self._async_changed)
        self._listener = Listener(parts)
        self._studies = Studies(parts, self._async_changed)
        self.last_error: Exception | None = None
        """Why the last consolidation or study failed, if it did."""

    @property
    def is_consolidating(self) -> bool:
        """Tell whether Claude is filing the inbox."""
        return self._consolidator.is_running

    @property
    def learns(self) -> bool:
        """Tell whether it is Claude that files the inbox, and not code."""
        return self._parts.learns

    @property
    def studying(self) -> str | None:
        """Return the topic of the study that is under way."""
        return self._studies.topic

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        parts, look = self._parts, self._consolidator.async_look
        await parts.past.async_load()
        parts.scheduler.async_add(self._consolidator.job)
        parts.scheduler.async_add(Wonderer(parts).job)
        parts.runs.readers.append(self._listener.async_read)
        for stop in (
            self._consolidator.async_stop,
            self._listener.async_stop,
            parts.memory.async_listen(look),
            parts.runs.usage.async_listen(look),
            parts.entry.add_update_listener(self._async_settings_changed),
        ):
            parts.entry.async_on_unload(stop)
        look()

    async def async_consolidate(self) -> Pass | None:
        """File the inbox now, and raise if that fails."""
        return await self._consolidator.async_press()

    async def async_try_filing(self, fact: Fact) -> None:
        """File the doctor's fact, and raise if that fails."""
        await self._consolidator.async_try(fact)

    @callback
    def async_study(self, topic: str | None, context: Context | None = None) -> str:
        """Begin a study and return its topic, by default the stalest. Raise if none can begin."""
        return self._studies.async_begin(topic, context)

    @callback
    def async_heard(self, caller: Caller) -> None:
        """Note what a person has just said in the terminal, which is in `caller.words`."""
        # Never at once: the turn is only beginning, and may remember the fact by itself.
        self._listener.async_hear(caller, caller.words)

    @callback
    def _async_changed(self, error: Exception | None) -> None:
        self.last_error = error
        self.async_notify()

    async def _async_settings_changed(self, *_: object) -> None:
        if not self._parts.settings[LEARNING]:
            self._listener.async_stop()
            self._studies.async_stop()
        self._consolidator.async_look()
        self.async_notify()
