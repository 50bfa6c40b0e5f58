"""Ties the kinds of upkeep together."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.listeners import Observable
from ...base.scheduler import Scheduler
from ...base.settings import Settings
from ...base.storage import BrainStore, Stored, StoreName
from ...base.texts import Texts
from ...changes.changes import Changes
from ...claude.runs import Runs
from ...guard.guard import Guard
from ...house.house import House
from ...memory.memory import Memory
from .book.author import Author
from .overnight.check import OvernightCheck
from .parts import Parts
from .tidy.tidy import Tidy
from .updates.advisor import Advisor


class Upkeep(Observable):
    """Listeners hear work begin and end, and of changes in the house that bear on a result."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        scheduler: Scheduler,
        house: House,
        guard: Guard,
        changes: Changes,
        memory: Memory,
        runs: Runs,
    ) -> None:
        super().__init__()
        self._scheduler = scheduler
        self._store = BrainStore(hass, StoreName.UPKEEP)
        self.parts = parts = Parts(
            hass, entry, settings, texts, house, runs, self, self._async_save
        )
        self.tidy = Tidy(parts, guard, changes)
        self.updates = Advisor(parts)
        self.overnight = OvernightCheck(parts)
        self.book = Author(parts, memory)
        self._kinds: dict[str, Tidy | Advisor | OvernightCheck | Author] = {
            "tidy": self.tidy,
            "updates": self.updates,
            "overnight": self.overnight,
            "book": self.book,
        }

    async def async_start(self) -> None:
        """Load the store and begin, until the entry is unloaded."""
        await self._store.async_restore(self._restore)
        self._scheduler.async_add(self.overnight.job)
        self._scheduler.async_add(self.book.job)
        for stop in (*self.tidy.async_watch(), self.updates.async_watch()):
            self.parts.entry.async_on_unload(stop)

    def _restore(self, stored: Stored) -> None:
        for name, kind in self._kinds.items():
            kind.restore(stored[name])

    async def _async_save(self) -> None:
        self.async_notify()
        await self._store.async_save({name: kind.to_stored() for name, kind in self._kinds.items()})
