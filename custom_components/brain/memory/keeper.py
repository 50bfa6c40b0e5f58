"""Keeps the ledger, the file and the store in step, one change at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
import logging
from pathlib import Path

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.errors import BrainError
from ..base.storage import BrainStore, StoreName
from ..house.house import House
from .document import Document
from .edits import take_in
from .file import DOCUMENT, Content, DocumentFile, EditedMeanwhileError
from .layout import layout_for
from .ledger import Ledger
from .names import Names
from .naming import Naming
from .stored import async_save_surely, restore, to_stored
from .upkeep import follow_rename, has_lapsed, lapse, locate

_LOGGER = logging.getLogger(__name__)

_ATTEMPTS = 3


@dataclass(frozen=True, slots=True)
class Moment:
    """What a change needs to know of the house."""

    names: Names
    mask: Callable[[str], str]
    now: datetime


type Change[T] = Callable[[Ledger, Moment], T]
"""Changes a copy of the ledger, in a thread."""


class Keeper:
    """A change is made to a copy, which becomes the ledger once it is saved."""

    def __init__(
        self,
        hass: HomeAssistant,
        house: House,
        changed: Callable[[Ledger, Context | None], None],
    ) -> None:
        self._hass = hass
        self._house = house
        self._changed = changed
        self._store = BrainStore(hass, StoreName.MEMORY, retries=False)
        self._file = DocumentFile(Path(hass.config.config_dir))
        self._lock = asyncio.Lock()
        self._content: Content | None = None
        """The file as the ledger has it. None until it has been read."""
        self._located_by: Names | None = None
        self.naming = Naming(hass, house)
        self.ledger = Ledger(Document([], layout_for(hass.config.language)))
        self.error: BrainError | None = None
        """Why the document cannot be read just now."""

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(partial(restore, self.ledger))

    async def async_refresh(self) -> Ledger:
        """Take in edits, renames and the time, and return the ledger. It does not raise."""
        async with self._lock:
            await self._async_refresh()
        return self.ledger

    async def async_change[T](
        self, change: Change[T], context: Context | None = None, *, masks: bool = False
    ) -> T:
        """Make a change and save it, or raise. It is finished even if the caller gives up."""
        job = self._async_change(change, context, masks=masks)
        return await asyncio.shield(self._hass.async_create_task(job, "brAIn memory"))

    async def _async_change[T](
        self, change: Change[T], context: Context | None, *, masks: bool
    ) -> T:
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._async_refresh()
                moment = await self._async_moment(masks=masks)
                draft, result = await self._async_draft(change, moment)
                try:
                    await self._async_save(draft)
                except EditedMeanwhileError:
                    continue
                self._adopt(draft, context)
                return result
        raise BrainError("memory_busy", file=DOCUMENT)

    async def _async_refresh(self) -> None:
        self.ledger.document.layout = layout_for(self._hass.config.language)
        try:
            await self._async_read()
            self.error = None
        except BrainError as error:
            if self.error is None:
                _LOGGER.warning("The memory goes on without its document: %s", error)
            self.error = error
        await self._async_keep_up()

    async def _async_read(self) -> None:
        content = await self._hass.async_add_executor_job(self._file.read)
        known = self._content or (None if self.ledger.facts else Content())
        if known and known.text == content.text:
            self._content = content
            return

        def read(ledger: Ledger, moment: Moment) -> None:
            take_in(ledger, content.text, moment.names, moment.mask, moment.now)
            if self._content is None and not self.ledger.facts:
                ledger.news.clear()

        draft, _ = await self._async_draft(read, await self._async_moment(masks=True))
        self._content = content
        is_changed = _differ(draft, self.ledger)
        self._adopt(draft)
        if is_changed:
            await self._async_try_to_store(draft)

    async def _async_keep_up(self) -> None:
        renames, ledger, now = [*self.naming.renames], self.ledger, dt_util.utcnow()
        if not (ledger.facts or ledger.history or ledger.forgotten):
            self.naming.renames.clear()
            return
        moment = await self._async_moment(masks=False)
        is_due = any(has_lapsed(fact, now) for fact in ledger.facts.values())
        if not renames and not is_due and moment.names is self._located_by:
            return

        def keep_up(draft: Ledger, _: Moment, *, in_document: bool) -> None:
            for old, new in renames:
                follow_rename(draft, old, new, in_document=in_document)
            if in_document:
                lapse(draft, now)

        draft, _ = await self._async_draft(partial(keep_up, in_document=True), moment)
        try:
            await self._async_save(draft)
        except EditedMeanwhileError:
            return
        except BrainError:
            draft, _ = await self._async_draft(partial(keep_up, in_document=False), moment)
        del self.naming.renames[: len(renames)]
        self._located_by = moment.names
        self._adopt(draft)

    async def _async_moment(self, *, masks: bool) -> Moment:
        mask = (await self._house.async_redactor()).text if masks else str
        return Moment(await self.naming.async_names(), mask, dt_util.utcnow())

    async def _async_draft[T](self, change: Change[T], moment: Moment) -> tuple[Ledger, T]:
        def work(draft: Ledger) -> tuple[Ledger, T]:
            result = change(draft, moment)
            if (text := draft.document.text) != before:
                take_in(draft, text, moment.names, moment.mask, moment.now)
            locate(draft, moment.names)
            return draft, result

        before = self.ledger.document.text
        return await self._hass.async_add_executor_job(work, self.ledger.copy())

    async def _async_save(self, draft: Ledger) -> None:
        """Write what differs. New lines have their origins saved before they are written."""
        old = self.ledger
        is_rewritten = draft.document.text != old.document.text
        if self.error and (is_rewritten or _filed(draft) != _filed(old)):
            raise self.error
        if not is_rewritten or self._content is None:
            if _differ(draft, old):
                await self._async_store(draft)
            return
        upcoming = tuple(one for one in draft.facts.values() if old.facts.get(one.id) != one)
        await self._async_store(replace(old, upcoming=upcoming))
        content = replace(self._content, text=draft.document.text)
        await self._hass.async_add_executor_job(self._file.write, content, self._content.text)
        self._content = content
        await self._async_try_to_store(draft)

    async def _async_store(self, ledger: Ledger) -> None:
        stored = await self._hass.async_add_executor_job(to_stored, ledger)
        await async_save_surely(self._store, stored)

    async def _async_try_to_store(self, ledger: Ledger) -> None:
        """Store what the document already holds, so that a failure loses no fact."""
        with suppress(BrainError):
            await self._async_store(ledger)

    def _adopt(self, draft: Ledger, context: Context | None = None) -> None:
        old, self.ledger = self.ledger, draft
        if _differ(draft, old) or draft.document.text != old.document.text:
            self._changed(draft, context)


def _differ(one: Ledger, other: Ledger) -> bool:
    return (one.facts, one.history) != (other.facts, other.history)


def _filed(ledger: Ledger) -> set[tuple[str, str, bool]]:
    return {(one.id, one.text, one.confirmed) for one in ledger.facts.values() if not one.pending}
