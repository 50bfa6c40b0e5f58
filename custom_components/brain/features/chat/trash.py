"""Deleted conversations, until they can no longer be put back."""

from collections.abc import Iterable
from datetime import timedelta

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...claude.link import Link
from . import transcript
from .conversation import Conversation
from .index import Index
from .scrollback import Scrollbacks

KEPT_FOR = timedelta(minutes=30)
MAX_YOURS = 1000
MAX_RECORDS = 50
"""Of each source."""


class Trash:
    """Nothing is moved: a conversation is in the trash while it has a time of deletion."""

    def __init__(self, link: Link | None, index: Index, scrollbacks: Scrollbacks) -> None:
        self._link = link
        self._index = index
        self._scrollbacks = scrollbacks

    @callback
    def async_put(self, conversation: Conversation) -> None:
        """Delete a conversation."""
        conversation.deleted_at = dt_util.utcnow()
        self._index.async_changed()

    @callback
    def async_restore(self, keys: Iterable[str]) -> list[str]:
        """Put conversations back, and return those for which it was not too late."""
        restored = []
        for one in filter(None, map(self._index.by_id.get, keys)):
            if one.deleted_at and not _has_expired(one):
                one.deleted_at = None
                restored.append(one.id)
        self._index.async_changed()
        return restored

    async def async_trim(self, source: str) -> None:
        """Let go of a source's oldest conversations, if it has too many."""
        listed = [one for one in self._index.listed() if one.source == source]
        if listed and listed[0].is_record:
            await self._async_forget(listed[MAX_RECORDS:])
        else:
            for one in listed[MAX_YOURS:]:
                self.async_put(one)

    async def async_empty(self) -> None:
        """Remove what has expired. A row stays for as long as its transcript does."""
        expired = [one for one in self._index.by_id.values() if _has_expired(one)]
        await self._async_forget([one for one in expired if one.is_record])
        yours = [one for one in expired if not one.is_record]
        if yours and self._link:
            if not self._link.connected:
                return
            ids = [key for one in yours for key in (one.session_id, *one.former_ids)]
            await transcript.async_delete(self._link, ids)
        await self._async_forget(yours)

    async def _async_forget(self, conversations: list[Conversation]) -> None:
        for one in conversations:
            self._index.by_id.pop(one.id, None)
            self._index.async_changed()
            await self._scrollbacks.async_remove(one.id)


def _has_expired(conversation: Conversation) -> bool:
    deleted_at = conversation.deleted_at
    return deleted_at is not None and dt_util.utcnow() - deleted_at >= KEPT_FOR
