"""The stores under .storage/, and the rule that one we cannot read is never written over."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
import logging
from pathlib import Path
from typing import Any, override

from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import (
    ConfigEntryError,
    HomeAssistantError,
    UnsupportedStorageVersionError,
)
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

from .backlog import async_get_backlog, note_refused
from .const import DOMAIN
from .formats import current_format, migrated

_LOGGER = logging.getLogger(__name__)

type Stored = dict[str, Any]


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


BOOKKEEPING = frozenset(
    {
        StoreName.ACTIVITY,
        StoreName.DECISIONS,
        StoreName.DEPARTURES,
        StoreName.INSIGHTS,
        StoreName.LEARNING,
        StoreName.NOTES,
        StoreName.REPORTS,
        StoreName.RESIDENT,
        StoreName.RULES,
        StoreName.RUNS,
        StoreName.SCHEDULE,
    }
)
"""Nothing that a person has decided is only in these, so brAIn can start without them."""


class BrainStore(Store[Stored]):
    """One private, atomically written store. A save that fails raises only from `on_disk`."""

    def __init__(self, hass: HomeAssistant, name: StoreName, *, retries: bool = True) -> None:
        version = current_format(name)
        super().__init__(hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True)
        self._name = name
        self._file = f".storage/{self.key}"
        self._retries = retries
        self._due: float | None = None
        self._unwritten: Stored | None = None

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
        await self._async_write_now(data)

    async def async_catch_up(self) -> None:
        """Write what the disk has refused, unless something newer is on its way."""
        if self._unwritten is not None and self._data is None:
            await self._async_write_now(self._unwritten)

    async def async_restore(self, restore: Callable[[Stored], None]) -> None:
        """Hand what was stored, if anything, to `restore`. Set-up stops if that fails."""
        try:
            if (stored := await self.async_load()) is not None:
                restore(stored)
        except UnsupportedStorageVersionError as error:
            raise self._refusal("store_too_new") from error
        except (AttributeError, LookupError, NotImplementedError, TypeError, ValueError) as error:
            if self._name not in BOOKKEEPING:
                raise self._refusal("store_damaged") from error
            _LOGGER.warning("%s is damaged, and is started afresh: %r", self._file, error)
            with suppress(OSError):
                await self.hass.async_add_executor_job(Path(self.path).replace, self._aside)
        except (HomeAssistantError, OSError) as error:
            raise self._refusal("store_unreadable") from error

    @override
    async def async_remove(self) -> None:
        await super().async_remove()
        if self._name in BOOKKEEPING:
            await self.hass.async_add_executor_job(self._aside.unlink, True)

    @property
    def _aside(self) -> Path:
        return Path(f"{self.path}.damaged")

    async def _async_write_now(self, data: Stored) -> None:
        await super().async_save(data)
        # Of saves that overlap, one writes for all, so the last write tells how this one fared.
        if self._unwritten is not None:
            note_refused(self._file)

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        """Note a failure, which Core only logs."""
        backlog = async_get_backlog(self.hass)
        self._unwritten = None
        try:
            await super()._async_write_data(data)
        except (HomeAssistantError, OSError) as error:
            self._unwritten = data.get("data")
            if self._retries:
                backlog.async_add(self._file, self.async_catch_up)
            raise WriteError(error) from error
        backlog.async_discard(self._file)

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Stored
    ) -> Stored:
        return migrated(self._name, old_major_version, old_data)

    def _refusal(self, key: str) -> ConfigEntryError:
        return ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={"file": self._file},
        )


async def async_remove_stores(hass: HomeAssistant) -> None:
    """Delete every store."""
    for name in StoreName:
        await BrainStore(hass, name).async_remove()
