"""Keeps finished runs among the conversations, to be read."""

from collections.abc import Iterable

from homeassistant.util import dt as dt_util

from ...base.caller import Face
from .conversation import Conversation, as_title
from .index import Index
from .items import Item
from .scrollback import Scrollbacks
from .trash import Trash


class Archive:
    """Each source keeps only its latest records."""

    def __init__(self, index: Index, scrollbacks: Scrollbacks, trash: Trash) -> None:
        self._index = index
        self._scrollbacks = scrollbacks
        self._trash = trash

    async def async_record(
        self, source: Face, title: str, items: Iterable[Item], *, key: str | None = None
    ) -> Conversation:
        """Keep a finished run to be read. One with an earlier one's `key` is appended to that."""
        earlier = (one for one in self._index.listed() if (one.source, one.key) == (source, key))
        if key is None or (record := next(earlier, None)) is None:
            record = Conversation(title=as_title(title), source=source.value, key=key)
            self._scrollbacks.create(record.id)
            self._index.async_add(record)
        (await self._scrollbacks.async_get(record.id)).add(*items)
        record.updated_at = dt_util.utcnow()
        self._index.async_changed()
        await self._trash.async_trim(record.source)
        return record
