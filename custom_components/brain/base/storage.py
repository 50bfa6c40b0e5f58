"""The stores under .storage/, and the rule that one we cannot read is never written over."""

import asyncio
from collections.abc import Callable
from enum import StrEnum
from typing import Any, override

from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError, UnsupportedStorageVersionError
from homeassistant.helpers.storage import Store

from .const import DOMAIN

type Stored = dict[str, Any]

FORMAT_VERSION = 1


class StoreName(StrEnum):
    """Every store that brAIn keeps."""

    ACTIVITY = "activity"
    CALLS = "calls"
    CARDS = "cards"
    CHATS = "chats"
    CHORES = "chores"
    DECISIONS = "decisions"
    DEPARTURES = "departures"
    DOCTOR = "doctor"
    FINDINGS = "findings"
    FIXES = "fixes"
    GUESSES = "guesses"
    HEALING = "healing"
    IDEAS = "ideas"
    INSIGHTS = "insights"
    LEARNING = "learning"
    LOOKS = "looks"
    MEMORY = "memory"
    NOTES = "notes"
    NOTIFIED = "notified"
    PLANS = "plans"
    PROPOSALS = "proposals"
    REPORTS = "reports"
    RESIDENT = "resident"
    RULES = "rules"
    RUNS = "runs"
    SCHEDULE = "schedule"
    TERMINAL = "terminal"
    UPKEEP = "upkeep"
    USAGE = "usage"


class BrainStore(Store[Stored]):
    """One private, atomically written store."""

    def __init__(self, hass: HomeAssistant, name: StoreName) -> None:
        super().__init__(hass, FORMAT_VERSION, f"{DOMAIN}.{name}", private=True, atomic_writes=True)
        self._due: float | None = None

    @callback
    @override
    def async_delay_save(self, data_func: Callable[[], Stored], delay: float = 0) -> None:
        """Save by then at the latest. Core's waits anew with each change, perhaps for ever."""

        def when_due() -> Stored:
            self._due = None
            return data_func()

        now = self.hass.loop.time()
        if self._due is None or not now <= self._due <= now + delay:
            overdue = self._due is not None and self._due < now
            self._due = now + (wait := 0 if overdue else delay)
            super().async_delay_save(when_due, wait)

    @override
    async def async_save(self, data: Stored) -> None:
        if self.hass.state is CoreState.final_write:
            # A write drops the store's own listener, which the bus may be about to call.
            await asyncio.sleep(0)
        self._due = None
        await super().async_save(data)

    async def async_restore(self, restore: Callable[[Stored], None]) -> None:
        """Hand what was stored, if anything, to `restore`. Set-up stops if that fails."""
        try:
            if (stored := await self.async_load()) is not None:
                restore(stored)
        except UnsupportedStorageVersionError as error:
            raise self._refusal("store_too_new") from error
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise self._refusal("store_damaged") from error

    def _refusal(self, key: str) -> ConfigEntryError:
        return ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={"file": f".storage/{self.key}"},
        )


async def async_remove_stores(hass: HomeAssistant) -> None:
    """Delete every store."""
    for name in StoreName:
        await BrainStore(hass, name).async_remove()
