"""The list of conversations, those in the trash included."""

from homeassistant.core import HomeAssistant, callback

from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.storage import BrainStore, Stored, StoreName
from .conversation import Conversation
from .models import Models

SAVE_SECONDS = 1


class Index(Observable):
    """Whoever changes a row calls `async_changed`."""

    def __init__(self, hass: HomeAssistant, models: Models) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.CHATS)
        self._models = models
        self.by_id: dict[str, Conversation] = {}
        self._is_closed = False

    async def async_load(self) -> None:
        """Read the store."""
        await self._store.async_restore(self._restore)

    async def async_close(self) -> None:
        """Write the store for the last time: later, it may have been removed or loaded anew."""
        self._is_closed = True
        await self._store.async_save(self._stored())

    def listed(self) -> list[Conversation]:
        """Return those that are not in the trash, the latest first."""
        kept = (one for one in self.by_id.values() if one.deleted_at is None)
        return sorted(kept, key=lambda one: one.updated_at, reverse=True)

    def find(self, key: str) -> Conversation | None:
        """Return a conversation, unless it is in the trash."""
        found = self.by_id.get(key)
        return found if found and found.deleted_at is None else None

    def get(self, key: str) -> Conversation:
        """Return a conversation, or raise."""
        if (found := self.find(key)) is None:
            raise InvalidRequestError("chat_unknown")
        return found

    def with_session(self, session_id: str) -> Conversation | None:
        """Return the one that has, or had, this id of the CLI's. It may be in the trash."""
        for one in self.by_id.values():
            if session_id == one.session_id or session_id in one.former_ids:
                return one
        return None

    @callback
    def async_add(self, conversation: Conversation) -> None:
        """Take in a new conversation."""
        self.by_id[conversation.id] = conversation
        self.async_changed()

    @callback
    def async_changed(self) -> None:
        """Save soon, and tell the listeners."""
        if not self._is_closed:
            self._store.async_delay_save(self._stored, SAVE_SECONDS)
        self.async_notify()

    def _stored(self) -> Stored:
        return {
            "conversations": [one.to_stored() for one in self.by_id.values()],
            "resolved": dict(self._models.resolved),
            "windows": dict(self._models.windows),
        }

    def _restore(self, stored: Stored) -> None:
        self.by_id = {row["id"]: Conversation.from_stored(row) for row in stored["conversations"]}
        self._models.resolved = dict(stored["resolved"])
        self._models.windows = dict(stored["windows"])
