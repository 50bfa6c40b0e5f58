"""Which conversations have a process, and the cap on them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.errors import InvalidRequestError
from ...base.settings import CHAT_MAX_SESSIONS, Settings
from ...base.texts import Message
from ...claude.link import Link
from ...claude.runner import Runner
from .conversation import Conversation, Mark
from .index import Index
from .items import Notice
from .scrollback import Scrollbacks

GONE_SECONDS = 20


def session_key(conversation: Conversation) -> str:
    """Return the key under which the shim keeps its process."""
    return f"chat/{conversation.id}"


class Processes:
    """Ends processes. It is a turn that starts one."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        link: Link | None,
        runner: Runner,
        index: Index,
        scrollbacks: Scrollbacks,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._link = link
        self._runner = runner
        self._index = index
        self._scrollbacks = scrollbacks
        self._ending: dict[str, asyncio.Task[None]] = {}

    def is_live(self, conversation: Conversation) -> bool:
        """Tell whether it has a process that is not on its way out."""
        return conversation.id not in self._ending and self._exists(conversation)

    @callback
    def async_make_room(
        self, is_busy: Callable[[Conversation], bool], wanted: Conversation | None = None
    ) -> None:
        """Pause the quietest idle conversations that are over the cap, or raise if `wanted` is."""
        cap, listed = self._settings[CHAT_MAX_SESSIONS], self._index.listed()
        others = [
            one for one in listed if one is not wanted and (is_busy(one) or self.is_live(one))
        ]
        idle = [one for one in reversed(others) if not is_busy(one)]
        excess = max(0, len(others) + (wanted is not None) - cap)
        if wanted and excess > len(idle) and not (is_busy(wanted) or self.is_live(wanted)):
            raise InvalidRequestError("chat_all_answering", count=len(others) - len(idle), cap=cap)
        for one in idle[:excess]:
            one.resting = Mark.EVICTED
            self.async_end(one, Notice.of(Message("chat_evicted", {"cap": cap})))

    @callback
    def async_end(self, conversation: Conversation, notice: Notice | None = None) -> None:
        """Begin to end its process, if it has one."""
        if self.is_live(conversation):
            self._ending[conversation.id] = self._entry.async_create_background_task(
                self._hass, self._async_end(conversation, notice), "brain chat", eager_start=False
            )
            self._index.async_changed()

    async def async_wait(self) -> None:
        """Return once the processes that are being ended are gone."""
        if self._ending:
            await asyncio.wait(list(self._ending.values()))

    def _exists(self, conversation: Conversation) -> bool:
        alive = self._link.status.conversations if self._link else frozenset()
        # After `/clear`, the shim still knows the process by the id that it began with.
        return conversation.session_id in alive or not alive.isdisjoint(conversation.former_ids)

    async def _async_end(self, conversation: Conversation, notice: Notice | None) -> None:
        assert self._link
        stop_listening = self._link.async_listen((news := asyncio.Event()).set)
        try:
            await self._runner.async_end_sessions(session_key(conversation))
            if notice:
                (await self._scrollbacks.async_get(conversation.id)).add(notice)
            with suppress(TimeoutError):
                async with asyncio.timeout(GONE_SECONDS):
                    while self._exists(conversation):
                        news.clear()
                        await news.wait()
        finally:
            stop_listening()
            del self._ending[conversation.id]
