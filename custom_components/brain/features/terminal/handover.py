"""Moves a conversation between the chat and the terminal. Only one process may have it."""

import asyncio
from contextlib import suppress

from ...base.errors import BrainError
from ..chat.chats import Chats
from .sessions import Handed
from .terminal import Terminal

LAUNCH_SECONDS = 15


class Handover:
    """One move at a time, so that a quick switch back finds the first one done."""

    def __init__(self, terminal: Terminal, chats: Chats) -> None:
        self._terminal = terminal
        self._sessions = sessions = terminal.sessions
        self._chats = chats
        self._moving = asyncio.Lock()
        chats.terminal_holds = lambda conversation: sessions.holding(conversation) is not None
        sessions.async_listen(chats.async_notify)

    async def async_to_terminal(self, key: str, user_id: str | None) -> None:
        """Resume one of the chat's conversations in a new window, or show the one that has it."""
        async with self._moving:
            tmux = await self._terminal.async_open(user_id)
            conversation = await self._chats.async_hand_over(key)
            holder = self._sessions.holding(conversation)
            self._sessions.async_set_handed(Handed(key, conversation, holder))
            if holder:
                await tmux.async_show(conversation)
                return
            try:
                if not await tmux.async_resume(conversation):
                    raise BrainError("terminal_no_window")
            except BrainError:
                await self._async_return(conversation)
                raise
            await self._async_launched(conversation)

    async def async_to_chat(self) -> str | None:
        """End the CLI that has what was handed over, and return the chat's id for that."""
        async with self._moving:
            if (handed := self._sessions.handed) is None:
                return None
            holder = self._sessions.holding(handed.now)
            if holder:
                await self._terminal.tmux.async_end(holder)
                self._sessions.async_end([holder])
            return await self._async_return(handed.now)

    async def _async_return(self, conversation: str) -> str:
        self._sessions.async_set_handed(None)
        return await self._chats.async_take_back(conversation)

    async def _async_launched(self, conversation: str) -> None:
        changed = asyncio.Event()
        stop = self._sessions.async_listen(changed.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LAUNCH_SECONDS):
                    while not self._sessions.holding(conversation):
                        await changed.wait()
                        changed.clear()
        finally:
            stop()
