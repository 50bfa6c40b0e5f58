"""Keeps the index and the scrollbacks up with what happens in the CLI's transcripts."""

from ...base.planted import has_mark
from ...claude.link import Link
from . import transcript
from .conversation import Conversation, Mark, as_title
from .index import Index
from .items import Text, ToolCall, User
from .processes import Processes
from .scrollback import Scrollbacks
from .transcript import Stamp, Transcript, items_of
from .turns import Turns

MAX_ADOPTED = 50
"""Of the transcripts that belong to no conversation, only so many of the latest are looked at."""


class Mirror:
    """Leaves alone a conversation that has a turn under way. Raises if the shim fails it."""

    def __init__(
        self,
        link: Link | None,
        index: Index,
        scrollbacks: Scrollbacks,
        processes: Processes,
        turns: Turns,
    ) -> None:
        self._link = link
        self._index = index
        self._scrollbacks = scrollbacks
        self._processes = processes
        self._turns = turns
        self._silent: set[tuple[str, Stamp]] = set()

    async def async_sync(self) -> None:
        """List the terminal's conversations, mark the lost ones, and catch up the loaded ones."""
        resting = {one: one.session_id for one in self._index.listed() if self._rests(one)}
        stamps = await self._async_list()
        for one in self._index.listed():
            if resting.get(one) == one.session_id and self._rests(one):
                self._mark(one, is_kept=one.session_id in stamps)
            if one.id in self._scrollbacks.loaded:
                await self._async_catch_up(one, stamps)
        unknown = [key for key in stamps if self._index.with_session(key) is None]
        for key in sorted(unknown, key=lambda key: stamps[key].modified)[-MAX_ADOPTED:]:
            await self._async_adopt(key, stamps[key])

    async def async_catch_up(self, conversation: Conversation) -> None:
        """Add to its scrollback what was said in the terminal, or rebuild it if it is missing."""
        await self._async_catch_up(conversation, await self._async_list())

    async def _async_list(self) -> dict[str, Stamp]:
        return await transcript.async_list(self._link) if self._link else {}

    async def _async_read(self, session_id: str) -> Transcript:
        assert self._link
        return await transcript.async_read(self._link, session_id)

    def _rests(self, one: Conversation) -> bool:
        return one.begun and not (self._turns.of(one) or self._processes.is_live(one))

    def _mark(self, conversation: Conversation, *, is_kept: bool) -> None:
        if is_kept == (conversation.resting == Mark.LOST):
            conversation.resting = Mark.PAUSED if is_kept else Mark.LOST
            self._index.async_changed()

    async def _async_adopt(self, session_id: str, stamp: Stamp) -> None:
        if (session_id, stamp) in self._silent:
            return
        read = await self._async_read(session_id)
        # What `/clear` leaves behind is no conversation, and may be about to become one of ours.
        items = items_of(read.entries)
        is_doctors = any(isinstance(item, User) and has_mark(item.text) for item in items[:1])
        if is_doctors or not any(isinstance(item, Text | ToolCall) for item in items):
            self._silent.add((session_id, stamp))
        elif self._index.with_session(session_id) is None:
            self._index.async_add(
                Conversation(
                    session_id=session_id,
                    title=_title(read),
                    begun=True,
                    created_at=stamp.modified,
                    updated_at=stamp.modified,
                )
            )

    async def _async_catch_up(self, conversation: Conversation, stamps: dict[str, Stamp]) -> None:
        stamp = stamps.get(session_id := conversation.session_id)
        scrollback = await self._scrollbacks.async_get(conversation.id)
        if not stamp or stamp.size == scrollback.transcript_size or self._turns.of(conversation):
            return
        read = await self._async_read(session_id)
        scrollback = await self._scrollbacks.async_get(conversation.id)
        if self._turns.of(conversation) or conversation.session_id != session_id:
            return
        foreign, had = [one for one in read.entries if one.from_terminal], {*scrollback.imported}
        scrollback.transcript_size, scrollback.imported = stamp.size, [one.id for one in foreign]
        if not scrollback.whole:
            scrollback.rebuild(items_of(read.entries))
        elif news := [one for one in foreign if one.id not in had]:
            scrollback.add(*items_of(news))
            conversation.updated_at = max(conversation.updated_at, stamp.modified)
            conversation.context_tokens = None
            # A process of ours has not heard any of it.
            self._processes.async_end(conversation)
        conversation.begun |= any(one.role == "assistant" for one in foreign)
        conversation.title = conversation.title or _title(read)
        self._index.async_changed()


def _title(read: Transcript) -> str:
    said = [item.text for item in items_of(read.entries) if isinstance(item, User)]
    return as_title(read.title or min(said, key=lambda text: text.startswith("/"), default=""))
