"""Keeps the shim's working copy and the config folder in step."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
import logging
from pathlib import Path
import posixpath
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...base import limits
from ...base.caller import Caller
from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.run import Failure, RunError
from ...base.settings import ADDITIONAL_DIRECTORIES, Settings
from ...base.shell import READERS, Remark, ToolUse
from ...base.texts import Message, Texts
from ...changes.copy.layout import Layout
from ...changes.copy.plan import Edit
from ...changes.copy.shelf import Shelf, Text
from ...changes.merge import text_diff
from ...claude.link import Link
from ...house.files.reader import SECRETS
from ...house.house import House
from .gathering import StillWritingError, as_text
from .previews import as_shown, path_of, result_of
from .pushing import Pusher, is_seen, listed
from .remote import Remote
from .syncing import Outcome, Sync

_LOGGER = logging.getLogger(__name__)

KEPT_REFUSALS = 10
LONGEST_TOOL = timedelta(minutes=15)

_UNSAVED = ("copy_later", "copy_out_of_step")

type Maker = Callable[[], Awaitable[str | None]]


@dataclass(frozen=True, slots=True)
class Refusal:
    """An edit that was taken out of the copy again."""

    at: datetime
    files: tuple[str, ...]
    reason: str
    held: bool = False
    """It waits for an administrator's press."""


class WorkingCopy(Observable):
    """One for the shim, whatever the number of shells. Listeners hear of each refusal."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
        link: Link | None,
        pusher: Pusher,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._house = house
        self._link = link
        self._pusher = pusher
        self._remote = Remote(link) if link else None
        self._shelf = Shelf(Path(hass.config.config_dir))
        self._lock = asyncio.Lock()
        self._makers: dict[str, Maker] = {}
        self._generated: dict[str, Text | None] = {}
        self._unheard: deque[tuple[str, str]] = deque(maxlen=4 * KEPT_REFUSALS)
        self._mentioned: set[str] = set()
        self._was_cut_short = False
        self._unwatched: dict[str, tuple[Caller, datetime]] = {}
        """The runs that nobody watches and that have a writing tool under way."""
        self.refusals: deque[Refusal] = deque(maxlen=KEPT_REFUSALS)
        """The last few, oldest first."""

    @callback
    def async_provide(self, path: str, maker: Maker) -> None:
        """Keep a generated file in the copy. `maker` is asked at each pull, and None is no file."""
        self._makers[path] = maker

    async def async_sync(self, caller: Caller, *, heard: bool = True) -> Remark:
        """Push what has changed in the copy, in this caller's name, and then pull.

        Without `heard`, as from a timer, a refusal is told again at the conversation's next sync.
        """
        remark = await self._async_alone(self._async_sync(caller))
        return replace(remark, problem=self._hear(caller)) if heard else remark

    async def async_after(self, caller: Caller) -> Remark:
        """Sync as a tool or a run ends. Until then, a command in it may sync and write on."""
        try:
            return await self.async_sync(caller)
        finally:
            self._unwatched.pop(caller.run_id, None)

    async def async_pull(self) -> Remark:
        """Only pull: neither push another's half-written file nor wait for a push's approval."""
        if self._lock.locked():
            return Remark()
        return await self._async_alone(self._async_sync(None))

    async def async_before(self, caller: Caller, use: ToolUse) -> Remark:
        """Sync, and refuse an Edit or a Write that a push would refuse."""
        if use.tool in READERS:
            remark = await self.async_pull()
            return Remark(note=_joined(self._hear(caller), remark.note))
        remark = await self._async_alone(self._async_sync(caller))
        problem = await self._async_alone(self._async_objection(caller, use))
        if not problem and not is_seen(caller):
            self._unwatched[caller.run_id] = (caller, dt_util.utcnow() + LONGEST_TOOL)
        # What was refused before is no reason to refuse this tool.
        return Remark(note=_joined(self._hear(caller), remark.note), problem=problem)

    async def async_diff(self, use: ToolUse) -> str | None:
        """Return the diff that an Edit or a Write would make, if it can be told."""
        if self._remote is None or (path := path_of(use, self._folder)) is None:
            return None
        try:
            data = await self._remote.async_read(path)
            before = None if data is None else as_shown(as_text(path, data))
        except BrainError:
            return None
        if (after := result_of(use, before)) is None:
            return None
        return await self._hass.async_add_executor_job(text_diff, path, before, after)

    @property
    def _folder(self) -> str:
        return self._link.status.folder if self._link else ""

    async def _async_alone[T](self, work: Coroutine[Any, Any, T]) -> T:
        """Do the work in its turn, and to its end even if the hook that asked is cancelled."""

        async def in_turn() -> T:
            try:
                async with self._lock:
                    return await work
            finally:
                work.close()

        task = self._entry.async_create_background_task(self._hass, in_turn(), "brain copy")
        return await asyncio.shield(task)

    async def _async_begin(self) -> Sync:
        if self._link is None or self._remote is None or not await self._link.async_has_shell():
            raise RunError(Failure.NO_SHELL)
        folders = self._settings[ADDITIONAL_DIRECTORIES]
        scan = await self._remote.async_scan()
        return Sync(
            hass=self._hass,
            texts=self._texts,
            remote=self._remote,
            pusher=self._pusher,
            folder=self._folder,
            layout=await self._hass.async_add_executor_job(Layout, self._shelf, folders),
            generated=self._generated,
            scan=scan,
        )

    async def _async_sync(self, caller: Caller | None) -> Remark:
        outcome, author = Outcome(), caller and self._author(caller)
        try:
            await self._async_generate()
            outcome = (sync := await self._async_begin()).outcome
            if author:
                await sync.async_push(author)
            await sync.async_pull()
        except RunError as error:
            reason = self._texts.say_error(error)
            outcome.notes.append(Message("copy_out_of_step", {"reason": reason}))
        else:
            self._shelf.keep_only(set(sync.layout.files))
            if author:
                outcome.notes += self._say_once(outcome.scratch, sync.layout)
        problem = await self._async_masked(outcome.problem) if outcome.problem else ""
        if problem and caller and author:
            self._unheard += ((who, problem) for who in {_hearer(caller), _hearer(author)})
            self.refusals.append(Refusal(dt_util.utcnow(), outcome.files, problem, outcome.held))
            self.async_notify()
        unsaved = bool(self._link) and any(note.key in _UNSAVED for note in outcome.notes)
        return Remark(note=self._texts.say(*outcome.notes), problem=problem, unsaved=unsaved)

    def _author(self, caller: Caller) -> Caller:
        """Return in whose name to push. What a task is writing must not pass as a person's edit."""
        now = dt_util.utcnow()
        self._unwatched = {key: one for key, one in self._unwatched.items() if one[1] > now}
        writers = (writer for writer, _ in self._unwatched.values())
        return next(writers, caller) if is_seen(caller) else caller

    async def _async_generate(self) -> None:
        for path, maker in list(self._makers.items()):
            try:
                text = await maker()
                mask = (await self._house.async_redactor()).text
                masked = text and await self._hass.async_add_executor_job(mask, text)
                self._generated[path] = None if masked is None else Text(masked)
            except RunError:
                raise
            except Exception:
                _LOGGER.exception("Cannot write %s for the working copy", path)
                self._generated.setdefault(path, None)

    async def _async_masked(self, message: Message) -> str:
        """Return a sentence that may quote Home Assistant, which has its secrets resolved."""
        try:
            return (await self._house.async_redactor()).text(self._texts.say(message))
        except RunError as error:
            return self._texts.say_error(error)

    def _say_once(self, scratch: list[str], layout: Layout) -> list[Message]:
        tops = {"".join(path.partition("/")[:2]) for path in scratch}
        new = [path for path in scratch if "".join(path.partition("/")[:2]) not in self._mentioned]
        notes = [Message("copy_scratch", {"files": listed(new)})] if new else []
        if layout.is_cut_short and not self._was_cut_short:
            notes.append(
                Message(
                    "copy_cut_short", {"files": limits.COPY_FILES, "size": limits.COPY_BYTES >> 20}
                )
            )
        elif left_out := sorted(layout.left_out - self._mentioned):
            notes.append(Message("copy_left_out", {"files": listed(left_out)}))
        self._mentioned, self._was_cut_short = tops | layout.left_out, layout.is_cut_short
        return notes

    def _hear(self, caller: Caller) -> str:
        theirs = [one for one in self._unheard if one[0] == _hearer(caller)]
        for one in theirs:
            self._unheard.remove(one)
        return _joined(*(problem for _, problem in theirs))

    async def _async_objection(self, caller: Caller, use: ToolUse) -> str:
        if (path := path_of(use, self._folder)) is None:
            return ""
        if posixpath.basename(path) == SECRETS or path.startswith(".storage/"):
            return self._texts.say(Message("copy_never", {"file": path}))
        if self._generated.get(path):
            return self._texts.say(Message("copy_generated", {"file": path}))
        try:
            with suppress(RunError, StillWritingError):
                await self._async_rehearse(caller, use, path)
        except HomeAssistantError as error:
            reason = self._texts.say_error(error).rstrip(".")
            return await self._async_masked(Message("copy_would_refuse", {"reason": reason}))
        return ""

    async def _async_rehearse(self, caller: Caller, use: ToolUse, path: str) -> None:
        sync = await self._async_begin()
        base = text.text if (text := sync.layout.files.get(path)) else None
        if sync.layout.admits(path) and (after := result_of(use, base)) is not None:
            edit = Edit(path, base, as_text(path, after.encode(errors="surrogatepass")))
            await (gathering := sync.gathering()).async_gather([edit])
            await self._pusher.async_rehearse(caller, sync.layout, gathering.edits)


def _hearer(caller: Caller) -> str:
    return caller.conversation or caller.run_id


def _joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
