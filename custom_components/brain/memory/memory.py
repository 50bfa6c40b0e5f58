"""The one way in to what brAIn remembers."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache, partial
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..base.const import NAME
from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.settings import MEMORY_MAX_KB, Settings
from ..base.texts import Message, Texts
from ..guard.access import async_is_exposed
from ..house.house import House
from . import edits, history, inbox, recall
from .keeper import Keeper, Moment
from .ledger import Ledger
from .model import CanSee, Fact, Lesson, Pass, Rewritten
from .names import Names
from .reader import key_of
from .rewrite import rewrite
from .upkeep import has_lapsed
from .voice_file import async_write_voice_file

EVENT_LEARNED: Final = "brain_learned"
REFRESH_INTERVAL = timedelta(minutes=15)
MAX_VERSIONS = 10
MAX_QUERY_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Text:
    """The document as it was read. `version` is given back with an edit."""

    text: str
    version: str


class Memory(Observable):
    """Listeners hear of each change to the facts."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._house = house
        self._keeper = Keeper(hass, house, self._async_changed)
        self._versions: dict[str, str] = {}
        self._voice_lock = asyncio.Lock()
        self.texts = texts
        self.facts: Sequence[Fact] = ()
        """The filed and the pending, as of the last reading."""
        self.passes: Sequence[Pass] = ()
        """The newest first."""

    @property
    def error(self) -> Exception | None:
        """Return why the document could not be read at the last reading, if it could not."""
        return self._keeper.error

    async def async_start(self) -> None:
        """Load, and follow the house until the entry is unloaded."""
        await self._keeper.async_load()
        self._keeper.naming.async_start(self._entry, self._async_refresh_soon)
        self._entry.async_on_unload(
            async_track_time_interval(
                self._hass, self._async_refresh_soon, REFRESH_INTERVAL, cancel_on_shutdown=True
            )
        )
        self._show(await self._keeper.async_refresh())

    async def async_facts(self, can_see: CanSee = None) -> Sequence[Fact]:
        """Take in any edit of the document, and return what this reader may hear of."""
        await self._keeper.async_refresh()
        return self._visible(can_see)

    async def async_worded(self, text: str) -> str:
        """Return a text as a fact would have it, or raise if it could not be one."""
        return inbox.worded(text, (await self._house.async_redactor()).text)

    async def async_known(self, text: str) -> Fact | None:
        """Return the fact that already says this."""
        ledger = await self._keeper.async_refresh()
        return await self._hass.async_add_executor_job(ledger.twin_of, text)

    async def async_teach(self, lesson: Lesson, context: Context | None = None) -> Fact:
        """Put a fact in the inbox, saved before this returns, or return the one that it repeats."""
        return await self._keeper.async_change(
            lambda ledger, at: inbox.teach(
                ledger, inbox.fact_of(lesson, at.names, at.mask, at.now)
            ),
            context,
            masks=True,
        )

    async def async_unteach(self, taught: Fact, before: Fact | None) -> None:
        """Take a teaching back. `before` is the fact that it repeated, as that was."""
        await self._keeper.async_change(
            lambda ledger, at: inbox.unteach(ledger, taught, before, at.now)
        )

    async def async_forget(self, ids: Collection[str], context: Context | None = None) -> None:
        """Remove facts from the document or the inbox."""
        await self._keeper.async_change(
            lambda ledger, at: inbox.forget(ledger, ids, at.now), context
        )

    async def async_put_back(self, ids: Collection[str]) -> None:
        """Take back a forgetting of the last five minutes."""
        await self._keeper.async_change(lambda ledger, at: inbox.put_back(ledger, ids, at.now))

    async def async_confirm(self, fact_id: str) -> None:
        """Have a person vouch for a fact."""
        await self._keeper.async_change(
            lambda ledger, _: ledger.update(replace(ledger.get(fact_id), confirmed=True))
        )

    async def async_recall(
        self, query: str, *, subject: str | None = None, limit: int = 10, can_see: CanSee = None
    ) -> list[Fact]:
        """Return what matches words or a subject, the best first; with neither, the newest."""
        if not (facts := await self.async_facts(can_see)):
            return []
        names, query = await self._keeper.naming.async_names(), query[:MAX_QUERY_LENGTH]
        hidden = await self._async_hidden(names, can_see, query, subject or "")
        found = await self._hass.async_add_executor_job(
            recall.recall, facts, names, query, subject, hidden
        )
        return found[: max(0, limit)]

    async def async_bearing_on(
        self, words: str, *, max_bytes: int, can_see: CanSee = None, skip: Collection[str] = ()
    ) -> list[Fact]:
        """Return the facts about what a message mentions, less those whose ids are in `skip`."""
        if not (facts := await self.async_facts(can_see)):
            return []
        names, words = await self._keeper.naming.async_names(), words[:MAX_QUERY_LENGTH]
        hidden = await self._async_hidden(names, can_see, words)
        found = await self._hass.async_add_executor_job(
            recall.bearing_on, facts, names, words, hidden
        )
        return recall.within((fact for fact in found if fact.id not in skip), max_bytes)

    async def async_excerpt(self, max_bytes: int) -> list[Fact]:
        """Return what fits: each section's first fact before any section's second."""
        return recall.excerpt(await self.async_facts(), max_bytes)

    async def async_distillate(self, can_see: CanSee = None) -> list[Fact]:
        """Return the 2 kB that matter most to voice."""
        return recall.distillate(await self.async_facts(can_see))

    async def async_document(self) -> Text:
        """Return the document, or raise if it cannot be read."""
        ledger = await self._keeper.async_refresh()
        if self.error:
            raise self.error
        version = key_of(text := edits.shown(ledger))
        older = [one for one in self._versions.items() if one[0] != version]
        self._versions = dict([*older, (version, text)][-MAX_VERSIONS:])
        return Text(text, version)

    async def async_edit(self, text: str, version: str | None) -> None:
        """Save a person's edit. What was filed since `version` is kept; with None, it replaces."""
        base = self._versions.get(version or "")

        def edit(ledger: Ledger, at: Moment) -> None:
            is_current = version in (None, key_of(edits.shown(ledger)))
            if not is_current and base is None:
                raise InvalidRequestError("memory_edit_outdated")
            edited = edits.edited(ledger, text, None if is_current else base)
            edits.take_in(ledger, edited, at.names, at.mask, at.now)

        await self._keeper.async_change(edit, masks=True)

    async def async_file(self) -> Pass | None:
        """File the inbox as it stands, with no model. None if there was nothing to file."""
        if not (await self._keeper.async_refresh()).pending:
            return None
        max_kb = self._settings[MEMORY_MAX_KB]
        return await self._keeper.async_change(
            lambda ledger, at: inbox.file_inbox(ledger, max_kb, at.now)
        )

    async def async_rewrite(self, seen: Sequence[Fact], lines: Sequence[Rewritten]) -> Pass:
        """File a consolidation of `seen`, or raise and change nothing. Later edits win over it."""
        max_kb = self._settings[MEMORY_MAX_KB]
        return await self._keeper.async_change(
            lambda ledger, at: rewrite(
                ledger, seen, lines, mask=at.mask, max_kb=max_kb, now=at.now
            ),
            masks=True,
        )

    async def async_undo(self, pass_id: str | None = None) -> Pass:
        """Take a pass back, by default the last. Its facts return to the inbox."""
        return await self._keeper.async_change(lambda ledger, _: history.undo(ledger, pass_id))

    async def async_clear(self) -> Pass | None:
        """Forget everything, as a pass that can be undone."""
        return await self._keeper.async_change(lambda ledger, at: history.clear(ledger, at.now))

    def _visible(self, can_see: CanSee) -> list[Fact]:
        now = dt_util.utcnow()
        facts = [fact for fact in self.facts if not has_lapsed(fact, now)]
        if can_see is None:
            return facts
        sees = cache(can_see)
        return [fact for fact in facts if all(map(sees, fact.entities))]

    async def _async_hidden(
        self, names: Names, can_see: CanSee, words: str, subject: str = ""
    ) -> frozenset[str]:
        """Return what a reader names and may not see. Its room's facts would give it away."""
        if can_see is None:
            return frozenset()
        named = await self._hass.async_add_executor_job(
            lambda: names.find(words).entities | names.named(subject).entities
        )
        return frozenset(one for one in named if not can_see(one))

    def _show(self, ledger: Ledger) -> None:
        self.facts = tuple(ledger.facts.values())
        self.passes = tuple(one.summary for one in ledger.history)

    @callback
    def _async_changed(self, ledger: Ledger, context: Context | None) -> None:
        self._show(ledger)
        for fact, is_learned in ledger.news:
            if fact.is_doctors:
                continue
            sentence = "logbook_learned" if is_learned else "logbook_forgot"
            data = {
                "fact": fact.text,
                "source": str(fact.source),
                "forgotten": not is_learned,
                "name": NAME,
                "message": self.texts.say(Message(sentence, {"fact": fact.text})),
            }
            self._hass.bus.async_fire(EVENT_LEARNED, data, context=context)
        self._entry.async_create_task(self._hass, self._async_write_voice_file())
        self.async_notify()

    @callback
    def _async_refresh_soon(self, _: datetime | None = None) -> None:
        self._entry.async_create_task(self._hass, self._keeper.async_refresh())

    async def _async_write_voice_file(self) -> None:
        async with self._voice_lock:
            exposed = self._visible(partial(async_is_exposed, self._hass))
            await async_write_voice_file(self._hass, recall.distillate(exposed))


async def async_remove_memory(hass: HomeAssistant) -> None:
    """Delete what is derived. The document is the household's, and stays."""
    await async_write_voice_file(hass, ())
