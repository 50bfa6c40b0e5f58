"""What brAIn has changed, on disk before it happens.

Each change is two files under .brain/journal/: `<id>.json` says how it stands, and `<id>.steps`
holds its steps. One that cannot be undone keeps a `<id>.diff` in place of most of its steps.
They are not `Store`s, which log a failed write and carry on.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum
import json
import logging
from pathlib import Path
import shutil
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..base.caller import Caller
from ..base.errors import BrainError
from ..base.formats import current_format, migrated, rebuilt
from ..base.step import Step
from ..base.texts import Message
from .kinds import step_from_stored
from .origin import Origin, Source

_LOGGER = logging.getLogger(__name__)

FOLDER = ".brain/journal"
ENTRY, STEPS = "journal.entry", "journal.steps"
"""The names under which the two files are migrated."""


class Status(StrEnum):
    """How a change stands."""

    HELD = "held"
    APPLYING = "applying"
    ACTING = "acting"
    """Its reversible steps are done, and one that is not has begun."""
    APPLIED = "applied"
    INCOMPLETE = "incomplete"
    """It failed, and part of it could not be taken back."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One change. A change that failed and was taken back whole leaves none."""

    id: str
    at: datetime
    title: str
    status: Status
    undoable: bool
    user_id: str | None
    caller: Caller | None
    """None if a person or an automation asked directly."""
    undoes: str | None = None
    hold: Message | None = None
    settled: bool = False
    """Home Assistant has had time to save its part."""
    size: int = 0
    wording: Message | None = None
    """Its title in any language, where that is not the name of an action."""
    origin: Origin | None = None
    approved_by: str | None = None
    """Who let it through after it was held. None for a press in Repairs."""
    touched: tuple[str, ...] = ()
    """The first few files and names."""
    touched_more: int = 0
    irreversible: bool = False
    """A step of it has no inverse, however long the journal keeps things."""
    diff_kept: bool = False

    @property
    def has_diff(self) -> bool:
        """Tell whether the journal can still say all that it did."""
        return self.undoable or self.diff_kept or self.status is not Status.APPLIED


class Journal:
    """The entries, oldest first. Whoever changes it holds the lock of `Changes`."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._folder = Path(hass.config.path(FOLDER))
        self.entries: dict[str, Entry] = {}

    async def async_load(self) -> None:
        """Read how each change stands."""
        entries = await self._hass.async_add_executor_job(self._load)
        self.entries = {entry.id: entry for entry in sorted(entries, key=lambda e: (e.at, e.id))}

    def undone(self) -> dict[str, str]:
        """Return the changes that stand undone, each with the id of the undo."""
        undos: dict[str, list[str]] = {}
        for entry in self.entries.values():
            if entry.undoes and entry.status is Status.APPLIED:
                undos.setdefault(entry.undoes, []).append(entry.id)
        # An undo counts unless it is undone itself, so each is settled before what it undid.
        order = list(undos.keys() - {undo for several in undos.values() for undo in several})
        for key in order:
            order.extend(undos.get(key, ()))
        undone: dict[str, str] = {}
        for key in reversed(order):
            if standing := [undo for undo in undos.get(key, ()) if undo not in undone]:
                undone[key] = standing[-1]
        return undone

    async def async_write(
        self, entry: Entry, steps: Sequence[Step] | None = None, diff: str | None = None
    ) -> Entry:
        """Put an entry on disk, with its steps if they are new and any diff to keep, or raise."""
        try:
            entry = await self._hass.async_add_executor_job(self._write, entry, steps, diff)
        except (OSError, WriteError) as error:
            raise BrainError("journal_unwritable", folder=FOLDER) from error
        self.entries[entry.id] = entry
        return entry

    async def async_steps(self, change_id: str) -> list[Step]:
        """Read the steps of a change."""
        try:
            return await self._hass.async_add_executor_job(self._steps, change_id)
        except (OSError, AttributeError, KeyError, TypeError, ValueError) as error:
            raise BrainError("journal_damaged", change_id=change_id) from error

    async def async_kept_diff(self, change_id: str) -> str:
        """Read the diff of a change whose steps were not kept."""
        path = self._folder / f"{change_id}.diff"
        try:
            return (await self._hass.async_add_executor_job(path.read_bytes)).decode()
        except (OSError, ValueError) as error:
            raise BrainError("journal_damaged", change_id=change_id) from error

    async def async_forget(self, change_id: str) -> None:
        """Delete a change from the journal."""
        await self._hass.async_add_executor_job(self._forget, change_id)
        self.entries.pop(change_id, None)

    async def async_remove(self) -> None:
        """Delete the journal."""
        await self._hass.async_add_executor_job(self._remove)

    def _load(self) -> list[Entry]:
        entries = []
        for path in self._folder.glob("*.json"):
            try:
                entries.append(_entry(json.loads(path.read_bytes())))
            except (OSError, AttributeError, KeyError, TypeError, ValueError) as error:
                _LOGGER.warning("Leaving %s/%s alone: %r", FOLDER, path.name, error)
        # Steps whose entry was never written belong to a change that never began.
        for path in self._folder.glob("*.steps"):
            if not path.with_suffix(".json").exists():
                path.unlink()
        return entries

    def _write(self, entry: Entry, steps: Sequence[Step] | None, diff: str | None) -> Entry:
        self._folder.mkdir(parents=True, exist_ok=True)
        if steps is not None:
            rows = [step.to_stored() for step in steps]
            content = json_bytes({"format": current_format(STEPS), "steps": rows})
            self._put(f"{entry.id}.steps", content)
            entry = replace(entry, size=len(content))
        if diff is not None:
            content = diff.encode(errors="replace")
            self._put(f"{entry.id}.diff", content)
            entry = replace(entry, size=entry.size + len(content), diff_kept=True)
        self._put(f"{entry.id}.json", json_bytes(_stored(entry)))
        return entry

    def _put(self, name: str, content: bytes) -> None:
        write_utf8_file_atomic(str(self._folder / name), content, private=True, mode="wb")

    def _steps(self, change_id: str) -> list[Step]:
        stored = json.loads((self._folder / f"{change_id}.steps").read_bytes())
        return [step_from_stored(row) for row in migrated(STEPS, stored["format"], stored)["steps"]]

    def _forget(self, change_id: str) -> None:
        for suffix in ("diff", "json", "steps"):
            (self._folder / f"{change_id}.{suffix}").unlink(missing_ok=True)

    def _remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        if self._folder.parent.is_dir() and not any(self._folder.parent.iterdir()):
            self._folder.parent.rmdir()


def _stored(entry: Entry) -> dict[str, Any]:
    return asdict(entry) | {
        "format": current_format(ENTRY),
        "caller": entry.caller and entry.caller.to_stored(),
        "hold": entry.hold and entry.hold.to_stored(),
        "wording": entry.wording and entry.wording.to_stored(),
    }


def _entry(row: dict[str, Any]) -> Entry:
    row = migrated(ENTRY, row["format"], row)
    wording, origin = row.get("wording"), row.get("origin")
    typed: dict[str, Any] = {
        "at": datetime.fromisoformat(row["at"]),
        "status": Status(row["status"]),
        "caller": row["caller"] and Caller.from_stored(row["caller"]),
        "hold": row["hold"] and Message.from_stored(row["hold"]),
        "wording": wording and Message.from_stored(wording),
        "origin": origin and Origin(Source(origin["source"]), origin["name"]),
        "touched": tuple(row.get("touched", ())),
    }
    return rebuilt(Entry, row | typed)
