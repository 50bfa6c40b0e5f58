"""Captures each making of a card while the setting is on, and keeps the labels true."""

import asyncio
from collections import Counter
from collections.abc import Callable
import logging
from pathlib import Path

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.listeners import Observable
from ...base.settings import CAPTURE
from ...base.share import write_shared
from ...base.tool import Toolbox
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

    def __init__(self, parts: Parts, toolbox: Toolbox) -> None:
        super().__init__()
        self._parts = parts
        self._toolbox = toolbox
        self._shelf = Shelf(parts.hass)
        self._lock = asyncio.Lock()
        self._by_id: dict[str, Listed] = {}
        self._unwritten: dict[str, tuple[Raised, ...]] = {}
        """Labels that could not be written. Tried again when they change, or at a start."""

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
                return await self._async_do(self._shelf.read, key)
            except _OF_FILES as error:
                raise BrainError("capture_unreadable") from error

    async def async_export(self, key: str) -> Path:
        """Copy a capture into the share folder, over any earlier copy, and return its path."""
        content = await self._async_do(document.dump, await self.async_get(key))
        return await self._async_do(write_shared, CORPUS, file_name(key), content)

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

    async def _async_keep(self, made: Made) -> None:
        try:
            async with self._lock:
                capture = await self._async_record(made)
                self._by_id[capture.id] = await self._async_do(self._shelf.write, capture)
                while len(self._by_id) > MAX_CAPTURES or self.counts()["bytes"] > MAX_BYTES:
                    await self._async_drop(next(iter(self._by_id)))
        except _OF_FILES as error:
            _LOGGER.warning("Cannot capture the making of %s: %s", made.card.id, error)
        except Exception:
            _LOGGER.exception("Cannot capture the making of %s", made.card.id)
        await self._async_label()

    async def _async_record(self, made: Made) -> Capture:
        config = self._parts.hass.config
        redactor = await self._parts.house.async_redactor()
        home = (str(abs(config.latitude)), str(abs(config.longitude)))
        tools = [one.name for one in self._toolbox.offered_to(made.attempts[0].spec.caller)]
        scrub = Scrubber(redactor.with_tokens(home))
        return await self._async_do(recording.record, made, dt_util.utcnow(), tools, scrub)

    async def _async_drop(self, key: str) -> None:
        await self._async_do(self._shelf.remove, key)
        del self._by_id[key]
        self._unwritten.pop(key, None)

    def _outdated(self) -> dict[str, tuple[Raised, ...]]:
        """Return the findings, as they are now, of each capture whose file says otherwise."""
        records = self._parts.findings.records
        return {
            key: now
            for key, row in self._by_id.items()
            if (now := tuple(labelled(one, records) for one in row.findings))
            not in (row.findings, self._unwritten.get(key))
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
                try:
                    self._by_id[key] = await self._async_do(self._shelf.relabel, key, findings)
                    self._unwritten.pop(key, None)
                except _OF_FILES as error:
                    self._unwritten[key] = findings
                    _LOGGER.warning("Cannot label the capture %s: %s", key, error)
        self.async_notify()

    async def _async_do[*Ts, T](self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await self._parts.hass.async_add_executor_job(work, *arguments)


async def async_remove_captures(hass: HomeAssistant) -> None:
    """Delete them all. Exported copies stay."""
    await hass.async_add_executor_job(Shelf(hass).remove_all)
