"""Keeps the journal true to the house after a crash, and within its limits."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
import logging

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.errors import BrainError
from ..base.settings import EDIT_JOURNAL_DAYS, Settings
from ..base.step import Step
from ..base.timer import Timer
from .execution import Execution, diff_of
from .journal import Entry, Journal, Status

_LOGGER = logging.getLogger(__name__)

SETTLE = timedelta(minutes=2)
"""Longer than any of Home Assistant's stores waits before it saves."""
HELD_FOR = timedelta(days=7)
MAX_ENTRIES = 1000
MAX_BYTES = 50 * 1024 * 1024


class JournalUpkeep:
    """Each method is called with the lock of `Changes` held."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        journal: Journal,
        tidy_later: Callable[[], Awaitable[None]],
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._journal = journal
        self._tidy_later = tidy_later
        self._recovered = False
        self._timer = Timer(hass, self._async_waited)

    async def async_recover(self) -> None:
        """Once after a start, leave each recent change wholly done or wholly undone."""
        if self._recovered:
            return
        self._recovered = True
        for entry in self._unsettled():
            try:
                await self._async_recover(entry)
            except BrainError as error:
                _LOGGER.warning("Could not recover %s: %s", entry.title, error)

    async def _async_recover(self, entry: Entry) -> None:
        steps = await self._journal.async_steps(entry.id)
        execution = Execution(self._hass, self._journal, entry, steps, Context())
        if entry.status is Status.APPLYING:
            _LOGGER.warning("Taking back %s, which was interrupted", entry.title)
            if not await execution.async_roll_back(steps):
                await execution.async_give_up()
        elif entry.status is not Status.INCOMPLETE:
            await execution.async_bring_about([step for step in steps if step.lags])
            if entry.status is Status.ACTING:
                _LOGGER.warning("%s was interrupted, and is not being repeated", entry.title)
                await execution.async_give_up()
        self._timer.async_set_after(SETTLE)

    async def async_applied(self, entry: Entry, steps: Sequence[Step]) -> None:
        """Tend to the journal after a change."""
        self._timer.async_set_after(SETTLE)
        try:
            if not entry.undoable:
                diff = None
                if self._settings[EDIT_JOURNAL_DAYS] > 0:
                    diff = await self._hass.async_add_executor_job(diff_of, steps)
                await self._journal.async_write(entry, [step for step in steps if step.lags], diff)
            await self._async_prune()
        except (BrainError, OSError) as error:
            _LOGGER.warning("Could not prune the journal: %s", error)

    async def async_tidy(self) -> None:
        """Note that Home Assistant has had time to save, if it has, and prune."""
        if not self._timer.is_set:
            await self._async_settle()
        await self._async_prune()

    async def async_stop(self) -> None:
        """Note a clean stop: Home Assistant saves everything, so nothing needs doing again."""
        self._timer.async_stop()
        if self._recovered:
            await self._async_settle()

    def _unsettled(self) -> list[Entry]:
        entries = self._journal.entries.values()
        return [entry for entry in entries if not entry.settled and entry.status is not Status.HELD]

    async def _async_waited(self, _: datetime) -> None:
        await self._tidy_later()

    async def _async_settle(self) -> None:
        for entry in self._unsettled():
            if entry.status in (Status.APPLIED, Status.INCOMPLETE):
                await self._journal.async_write(replace(entry, settled=True))

    async def _async_prune(self) -> None:
        now, keep = dt_util.utcnow(), timedelta(days=self._settings[EDIT_JOURNAL_DAYS])
        size = 0
        for count, entry in enumerate(reversed(list(self._journal.entries.values())), 1):
            size += entry.size
            if entry.status is Status.HELD:
                expired = now - entry.at >= HELD_FOR
            else:
                too_much = count > 1 and (count > MAX_ENTRIES or size > MAX_BYTES)
                expired = too_much or (entry.settled and now - entry.at >= keep)
            if expired:
                await self._journal.async_forget(entry.id)
