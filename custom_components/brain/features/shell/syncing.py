"""One sync: what was edited in the copy is pushed, and then the real files are pulled."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
import logging
from pathlib import PurePosixPath

from homeassistant.core import CoreState, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...base.caller import Caller
from ...base.errors import BrainError
from ...base.run import RunError
from ...base.texts import Message, Texts
from ...changes.copy.layout import Layout
from ...changes.copy.plan import Edit
from ...changes.copy.shelf import Text, text_of
from ...house.files.reader import CONFIGURATION
from .gathering import Gathering, StillWritingError
from .pushing import Pusher, listed
from .remote import Put, Remote, Scan

_LOGGER = logging.getLogger(__name__)

KEPT = ".refused"
SETTLE_SECONDS = 0.1
"""An editor may empty or remove a file for a moment as it saves it."""
ATTEMPTS = 5


@dataclass(slots=True)
class Outcome:
    """What a sync has to tell."""

    notes: list[Message] = field(default_factory=list)
    problem: Message | None = None
    files: tuple[str, ...] = ()
    """Those that the problem is about."""
    held: bool = False
    scratch: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Sync:
    """Runs under the copy's lock."""

    hass: HomeAssistant
    texts: Texts
    remote: Remote
    pusher: Pusher
    folder: str
    layout: Layout
    generated: Mapping[str, Text | None]
    scan: Scan
    outcome: Outcome = field(default_factory=Outcome)
    _settled: dict[str, str | None] = field(default_factory=dict)
    """The edited paths that the pull may overwrite, each with where its text is kept."""
    _landed: list[Edit] = field(default_factory=list)

    def gathering(self) -> Gathering:
        """Return an empty set of edits."""
        changed = [path for path in self.scan.changed if path not in self.generated]
        return Gathering(self.hass, self.remote, self.scan, self.layout, changed)

    async def async_push(self, caller: Caller) -> None:
        """Make the edits a change. Those that cannot be judged yet stay in the copy."""
        if not self.scan.copy and CONFIGURATION in self.scan.base:
            self._settled = dict.fromkeys(self.scan.base)
            self.outcome.notes.append(Message("copy_refilled"))
            return
        for _ in range(ATTEMPTS):
            try:
                await self._async_push(caller, gathering := self.gathering())
            except StillWritingError:
                self.scan = await self.remote.async_scan()
            else:
                break
        else:
            self.outcome.notes.append(Message("copy_later"))
            return
        self._sort_the_rest(set(gathering.paths))

    async def _async_push(self, caller: Caller, gathering: Gathering) -> None:
        fault: HomeAssistantError | None = None
        try:
            await gathering.async_gather()
        except RunError:
            raise
        except BrainError as error:
            fault = error
        if not (paths := gathering.paths):
            return
        await asyncio.sleep(SETTLE_SECONDS)
        again = await self.remote.async_scan()
        if any(again.copy.get(path) != self.scan.copy.get(path) for path in paths):
            raise StillWritingError
        fault = fault or await self._async_land(caller, gathering)
        if fault and (self.hass.state is not CoreState.running or _is_passing(fault)):
            self.outcome.notes.append(Message("copy_later"))
        elif fault:
            about = {"reason": self.texts.say_error(fault).rstrip("."), **self._put_back(paths)}
            key = "copy_refused" if about["kept"] else "copy_refused_deletion"
            self.outcome.problem = Message(key, about)

    async def _async_land(self, caller: Caller, gathering: Gathering) -> HomeAssistantError | None:
        try:
            pushed = await self.pusher.async_push(caller, self.layout, gathering.edits)
        except HomeAssistantError as error:
            return error
        except Exception:
            # Left in the copy, it would fail again at every sync and hold up all other edits.
            _LOGGER.exception("Cannot judge an edit of %s", listed(gathering.paths))
            return BrainError("copy_failed")
        if pushed.hold:
            about = self._put_back(gathering.paths)
            self.outcome.problem = Message("copy_held", {"reason": pushed.hold, **about})
            self.outcome.held = True
        else:
            self._settled |= dict.fromkeys(gathering.paths)
            self._landed = gathering.edits
            self.outcome.notes += pushed.notes
        self.layout = await self.hass.async_add_executor_job(self.layout.with_files, {})
        return None

    def _put_back(self, paths: list[str]) -> dict[str, str]:
        kept = f"{KEPT}/{dt_util.now():%Y%m%d-%H%M%S}"
        self._settled |= {path: f"{kept}/{path}" for path in paths}
        self.outcome.files = (*self.outcome.files, *paths)
        has_text = any(path in self.scan.copy for path in paths)
        return {"files": listed(paths), "kept": f"{self.folder}/{kept}" if has_text else ""}

    def _sort_the_rest(self, pushed: set[str]) -> None:
        pushed |= {str(folder) for path in pushed for folder in PurePosixPath(path).parents}
        rest = [path for path in self.scan.changed if path not in pushed and path in self.scan.copy]
        ours = [path for path in rest if self.generated.get(path) or path in self.scan.base]
        ours = [path for path in ours if path in self.generated]
        self.outcome.scratch = [path for path in rest if path not in ours]
        if ours:
            said = Message("copy_generated_back", self._put_back(ours))
            both = {"first": self.outcome.problem or "", "second": said}
            self.outcome.problem = Message("copy_both", both) if self.outcome.problem else said

    async def async_pull(self) -> None:
        """Bring every file up to date that has no edit waiting in it."""
        puts = await self.hass.async_add_executor_job(self._puts)
        skipped = await self.remote.async_write(puts)
        # Edited again meanwhile: only what has been added since is still to be pushed.
        await self.remote.async_write(
            Put(edit.file, edit.text, base_only=True)
            for edit in self._landed
            if edit.file in skipped
        )

    def _puts(self) -> list[Put]:
        wanted, scan, puts = {**self.layout.files, **self.generated}, self.scan, []
        for path in sorted({*wanted, *scan.base, *self._settled}):
            text, base, mark = wanted.get(path), scan.base.get(path), scan.copy.get(path)
            is_lost = path in self.generated and mark is None
            if base == mark == (text and text.mark):
                continue
            if base == mark or is_lost or path in self._settled:
                puts.append(Put(path, text_of(text), mark, self._settled.get(path)))
            elif base and path not in self.generated and not self.layout.admits(path):
                # It has left the copy with an edit in it, and is now the shell's own file.
                puts.append(Put(path, None, base_only=True))
        return puts


def _is_passing(fault: HomeAssistantError) -> bool:
    """Tell whether the fault is no verdict on the edit."""
    return fault.translation_key in ("not_loaded", "starting_no_changes")
