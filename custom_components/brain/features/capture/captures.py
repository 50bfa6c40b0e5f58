"""Captures each making of a card while the setting is on, and keeps the labels true."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
import logging

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.listeners import Observable
from ...base.settings import CAPTURE
from ...base.tool import Toolbox
from ...claude.link import Link
from ...claude.share import async_share
from ...house.probes.quoting import async_error_redactor
from ..cards.making.made import Made
from ..cards.parts import Parts
from . import document, recording
from .labels import labelled
from .model import Capture, Label, Raised
from .scrubbing import Scrubber
from .shelf import Listed, Shelf, file_name

_LOGGER = logging.getLogger(__name__)

MAX_CAPTURES = 50
MAX_BYTES = 20_000_000
CORPUS = "corpus"

_OF_FILES = (OSError, HomeAssistantError, document.UnreadableError)


class Captures(Observable):
    """Files are written in tasks of their own, so that no card waits or fails for one."""

    def __init__(self, parts: Parts, toolbox: Toolbox, link: Link | None) -> None:
        super().__init__()
        self._parts = parts
        self._toolbox = toolbox
        self._link = link
        self._shelf = Shelf(parts.hass)
        self._lock = asyncio.Lock()
        self._by_id: dict[str, Listed] = {}
        """Its labels are the true ones, also where a file could not be given them."""
        self.problem: BrainError | None = None
        """Why the last write failed."""

    async def async_start(self) -> None:
        """List what is there, and follow the findings until the entry is unloaded."""
        self._by_id = {one.id: one for one in await self._async_do(self._shelf.scan)}
        self._parts.entry.async_on_unload(self._parts.findings.async_listen(self._async_answered))
        self._async_answered()

    @property
    def listed(self) -> list[Listed]:
        """Return the captures, the newest first."""
        return list(reversed(self._by_id.values()))

    def counts(self) -> dict[str, int]:
        """Return a few numbers, and nothing of the house."""
        labels = Counter(one.label for row in self.listed for one in row.findings)
        return {
            "captures": len(self._by_id),
            "bytes": sum(row.size for row in self.listed),
            "findings": labels.total(),
            "real": labels[Label.REAL],
            "wrong": labels[Label.WRONG],
        }

    @callback
    def async_read(self, made: Made) -> None:
        """Capture a making, if that is wanted and anything was sent."""
        parts = self._parts
        if parts.settings[CAPTURE] and recording.reached_claude(made):
            parts.entry.async_create_task(parts.hass, self._async_keep(made), "brain capture")

    async def async_get(self, key: str) -> Capture:
        """Return a whole capture."""
        async with self._lock:
            self._require(key)
            try:
                return await self._async_read_file(key)
            except _OF_FILES as error:
                raise BrainError("capture_unreadable") from error

    async def async_export(self, key: str) -> str:
        """Copy a capture into the share folder, over any earlier copy, and return its path."""
        content = await self._async_do(document.dump, await self.async_get(key))
        return await async_share(self._link, CORPUS, file_name(key), content)

    async def async_delete(self, key: str) -> None:
        """Delete a capture. An exported copy stays."""
        async with self._lock:
            self._require(key)
            try:
                await self._async_drop(key)
            except OSError as error:
                raise BrainError("capture_not_deleted", reason=error.strerror) from error
        self.async_notify()

    def _require(self, key: str) -> None:
        if key not in self._by_id:
            raise InvalidRequestError("no_such_capture")

    async def _async_read_file(self, key: str) -> Capture:
        capture = await self._async_do(self._shelf.read, key)
        return replace(capture, findings=self._by_id[key].findings)

    async def _async_write(self, capture: Capture) -> None:
        self._by_id[capture.id] = await self._async_do(self._shelf.write, capture)
        self.problem = None

    def _note(self, error: Exception) -> None:
        cause = error.__cause__ or error
        reason = getattr(cause, "strerror", None) or self._parts.texts.say_error(error)
        self.problem = BrainError("capture_not_written", reason=reason)

    async def _async_keep(self, made: Made) -> None:
        try:
            async with self._lock:
                await self._async_write(await self._async_record(made))
                while len(self._by_id) > MAX_CAPTURES or self.counts()["bytes"] > MAX_BYTES:
                    await self._async_drop(next(iter(self._by_id)))
        except _OF_FILES as error:
            _LOGGER.warning("Cannot capture the making of %s: %s", made.card.id, error)
            self._note(error)
        except Exception:
            _LOGGER.exception("Cannot capture the making of %s", made.card.id)
        await self._async_label()

    async def _async_record(self, made: Made) -> Capture:
        config = self._parts.hass.config
        redactor = await async_error_redactor(self._parts.hass, self._parts.house)
        tools = [one.name for one in self._toolbox.offered_to(made.attempts[0].spec.caller)]
        scrub = Scrubber(redactor, (config.latitude, config.longitude))
        return await self._async_do(recording.record, made, dt_util.utcnow(), tools, scrub)

    async def _async_drop(self, key: str) -> None:
        await self._async_do(self._shelf.remove, key)
        del self._by_id[key]

    def _outdated(self) -> dict[str, tuple[Raised, ...]]:
        """Return the findings, as they are now, of each capture whose row says otherwise."""
        records = self._parts.findings.records
        return {
            key: now
            for key, row in self._by_id.items()
            if (now := tuple(labelled(one, records) for one in row.findings)) != row.findings
        }

    @callback
    def _async_answered(self) -> None:
        # While a file is being written, the list does not yet say what it will hold.
        if self._lock.locked() or self._outdated():
            parts = self._parts
            parts.entry.async_create_task(parts.hass, self._async_label(), "brain capture labels")

    async def _async_label(self) -> None:
        async with self._lock:
            for key, findings in self._outdated().items():
                self._by_id[key] = replace(self._by_id[key], findings=findings)
                try:
                    await self._async_write(await self._async_read_file(key))
                except _OF_FILES as error:
                    _LOGGER.warning("Cannot label the capture %s: %s", key, error)
                    self._note(error)
        self.async_notify()

    async def _async_do[*Ts, T](self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await self._parts.hass.async_add_executor_job(work, *arguments)


async def async_remove_captures(hass: HomeAssistant) -> None:
    """Delete them all. Exported copies stay."""
    await hass.async_add_executor_job(Shelf(hass).remove_all)
