"""Has the book written, keeps it up to date, and publishes it."""

from datetime import date, time, timedelta
from functools import partial
from hmac import compare_digest
from secrets import token_urlsafe

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ....base.errors import InvalidRequestError
from ....base.run import Priority
from ....base.scheduler import Job
from ....base.storage import Stored
from ....base.texts import Message
from ....changes.execution import digest_of
from ....house.handles import async_loaded_configs
from ....memory.memory import Memory
from ..parts import Parts
from ..work import Work
from .chapters import chapters_in
from .model import Book, Kind
from .prompt import SCHEMA, request, system_prompt
from .sources import sources_of

JOB = "house_book"
DAILY_AT = time(5)
"""After the memory has been filed."""
WEEK = timedelta(days=7)
TOKEN_BYTES = 32


class Author:
    """A week counts from the last try, so a rewrite that fails is not paid for again each night."""

    def __init__(self, parts: Parts, memory: Memory) -> None:
        self._parts = parts
        self._memory = memory
        self._tried: date | None = None
        self.work = Work(parts)
        self.book: Book | None = None
        self.token: str | None = None
        self.job = Job(
            JOB,
            self._async_weekly,
            interval=lambda: None,
            daily_at=lambda: DAILY_AT,
            is_held=lambda: self._is_due() and parts.runs.must_wait,
            title=lambda: parts.texts.say(Message("book_title")),
        )

    @callback
    def async_begin(self) -> None:
        """Have it written now, or raise."""
        self._parts.runs.require_claude()
        self.work.async_begin(partial(self._async_write, Priority.PRESSED))

    async def async_publish(self) -> None:
        """Give it a token, unless it has one."""
        if self.book is None:
            raise InvalidRequestError("upkeep_no_book")
        self.token = self.token or token_urlsafe(TOKEN_BYTES)
        await self._parts.async_save()

    async def async_revoke(self) -> None:
        """End the token for good."""
        self.token = None
        await self._parts.async_save()

    async def async_delete(self) -> None:
        """Drop the book and its token, which ends the weekly rewriting."""
        self.work.require_idle()
        self.book = self.work.error = None
        await self.async_revoke()

    def published_under(self, token: str) -> Book | None:
        """Return the book if this is its token."""
        is_right = self.token and compare_digest(
            token.encode(errors="replace"), self.token.encode()
        )
        return self.book if is_right else None

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "book": self.book and self.book.to_stored(),
            "token": self.token,
            "tried": self._tried and self._tried.isoformat(),
            "error": self.work.to_stored(),
        }

    def restore(self, stored: Stored) -> None:
        """Recall what `to_stored` gave."""
        self.book = Book.from_stored(stored["book"]) if stored["book"] else None
        self.token = stored["token"]
        self._tried = date.fromisoformat(stored["tried"]) if stored["tried"] else None
        self.work.restore(stored["error"])

    def _is_due(self) -> bool:
        # A day in the future means that the clock was wrong then.
        is_recent = self._tried and abs(dt_util.now().date() - self._tried) < WEEK
        return self.book is not None and not is_recent and not self._parts.lacks

    async def _async_weekly(self) -> None:
        if self._is_due() and not self._parts.runs.must_wait:
            await self.work.async_run(partial(self._async_write, Priority.SCHEDULED))

    async def _async_write(self, priority: Priority) -> None:
        parts, hass = self._parts, self._parts.hass
        self._tried, language = dt_util.now().date(), hass.config.language
        facts, redactor = await self._memory.async_facts(), await parts.async_redactor()
        configs = {
            entity.entity_id: config
            for domain in (Kind.AUTOMATION, Kind.SCRIPT)
            for entity, config in async_loaded_configs(hass, domain)
            if entity.available
        }
        sources = await hass.async_add_executor_job(
            sources_of, parts.house.async_glance(), configs, facts, redactor
        )
        if not sources.given:
            raise InvalidRequestError("upkeep_no_sources")
        named = {f"s{number}": source for number, source in enumerate(sources.given, 1)}
        digest = digest_of(language + (asked := request(named)))
        if priority is Priority.SCHEDULED and self.book and self.book.digest == digest:
            return
        await parts.async_save()
        answer = await parts.async_ask(system_prompt(hass), asked, SCHEMA, priority)
        self.book = Book(
            at=dt_util.utcnow(),
            language=language,
            chapters=await hass.async_add_executor_job(chapters_in, answer, named, redactor),
            digest=digest,
            left_out=sources.left_out,
        )
