"""What people put on the to-do list themselves."""

from dataclasses import asdict, replace
from datetime import date, datetime
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..base.backlog import on_disk
from ..base.errors import InvalidRequestError
from ..base.formats import rebuilt
from ..base.listeners import Observable
from ..base.storage import BrainStore, Stored, StoreName
from .model import Chore

MAX_CHORES = 1000
MAX_TEXT = 500
MAX_DESCRIPTION = 5000

_TIME_IN_ID = slice(10)
"""The part of a ULID that says when it was made."""


class Chores(Observable):
    """The chores, in the order in which they were added."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.CHORES)
        self._removed: dict[str, Chore] = {}
        self.by_id: dict[str, Chore] = {}

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_add(
        self, text: str, description: str | None = None, due: str | None = None
    ) -> bool:
        """Add a chore, unless the very same is still waiting: automations repeat themselves."""
        chore = Chore(id=ulid_now(), text=text.strip(), description=description, due=due)
        if any(replace(other, id=chore.id) == chore for other in self.by_id.values()):
            with on_disk():
                await self._store.async_catch_up()
            return False
        if len(self.by_id) >= MAX_CHORES:
            raise InvalidRequestError("todo_full", limit=MAX_CHORES)
        await self.async_put(chore)
        return True

    async def async_edit(self, key: str, **fields: Any) -> None:
        """Set these fields of a chore, and leave the others as they are now."""
        if (chore := self.by_id.get(key)) is None:
            raise InvalidRequestError("todo_gone")
        await self.async_put(replace(chore, **fields))

    async def async_put(self, chore: Chore) -> None:
        """Store a chore under its id."""
        if not 0 < len(chore.text) <= MAX_TEXT or len(chore.description or "") > MAX_DESCRIPTION:
            raise InvalidRequestError("todo_length", text=MAX_TEXT, description=MAX_DESCRIPTION)
        self.by_id[chore.id] = chore
        await self._async_changed()

    async def async_remove(self, keys: list[str]) -> None:
        """Remove chores. The latest can be put back until brAIn stops."""
        removed = {key: self.by_id.pop(key) for key in keys if key in self.by_id}
        self._removed = dict(list((self._removed | removed).items())[-MAX_CHORES:])
        await self._async_changed()

    async def async_put_back(self, keys: list[str]) -> None:
        """Put removed chores back where they were."""
        if not (back := {key: self._removed[key] for key in keys if key in self._removed}):
            raise InvalidRequestError("todo_gone")
        if len(self.by_id) + len(back) > MAX_CHORES:
            raise InvalidRequestError("todo_full", limit=MAX_CHORES)
        self._removed = {key: one for key, one in self._removed.items() if key not in back}
        self.by_id = dict(sorted((self.by_id | back).items(), key=lambda row: row[0][_TIME_IN_ID]))
        await self._async_changed()

    async def _async_changed(self) -> None:
        self.async_notify()
        with on_disk():
            await self._store.async_save({"chores": [asdict(one) for one in self.by_id.values()]})

    def _restore(self, stored: Stored) -> None:
        self.by_id = {row["id"]: rebuilt(Chore, row) for row in stored["chores"]}


def due_from(text: str | None) -> str | None:
    """Return a date, or a date and time, as a chore keeps it. A bare time is the house's."""
    if not text:
        return None
    try:
        if "T" not in text:
            return date.fromisoformat(text).isoformat()
        return dt_util.as_local(dt_util.as_utc(datetime.fromisoformat(text))).isoformat()
    except OverflowError, ValueError:
        raise InvalidRequestError("todo_due") from None
