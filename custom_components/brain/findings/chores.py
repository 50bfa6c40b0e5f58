"""What people put on the to-do list themselves."""

from dataclasses import asdict, replace

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.storage import BrainStore, Stored, StoreName
from .model import Chore

MAX_CHORES = 1000
MAX_TEXT = 500
MAX_DESCRIPTION = 5000


class Chores(Observable):
    """The chores, in the order in which they were added."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.CHORES)
        self.by_id: dict[str, Chore] = {}

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_add(
        self, text: str, description: str | None = None, due: str | None = None
    ) -> None:
        """Add a chore, unless the very same is still waiting: automations repeat themselves."""
        chore = Chore(id=ulid_now(), text=text.strip(), description=description, due=due)
        if any(replace(other, id=chore.id) == chore for other in self.by_id.values()):
            return
        if len(self.by_id) >= MAX_CHORES:
            raise InvalidRequestError("todo_full", limit=MAX_CHORES)
        await self.async_put(chore)

    async def async_put(self, chore: Chore) -> None:
        """Store a chore under its id."""
        if not 0 < len(chore.text) <= MAX_TEXT or len(chore.description or "") > MAX_DESCRIPTION:
            raise InvalidRequestError("todo_length", text=MAX_TEXT, description=MAX_DESCRIPTION)
        self.by_id[chore.id] = chore
        await self._async_changed()

    async def async_remove(self, keys: list[str]) -> None:
        """Remove chores."""
        self.by_id = {key: chore for key, chore in self.by_id.items() if key not in keys}
        await self._async_changed()

    async def _async_changed(self) -> None:
        self.async_notify()
        await self._store.async_save({"chores": [asdict(chore) for chore in self.by_id.values()]})

    def _restore(self, stored: Stored) -> None:
        self.by_id = {row["id"]: Chore(**row) for row in stored["chores"]}
