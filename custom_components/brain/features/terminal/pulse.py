"""Takes in what a person edits at the shell, which no hook hears of."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import logging
from math import inf
from time import monotonic

from homeassistant.core import callback

from ...base.caller import Asks
from ...base.run import RunError
from ...base.shell import WRITERS
from ..shell.copy import Refusal, WorkingCopy
from .sessions import Sessions

_LOGGER = logging.getLogger(__name__)

QUICK_SECONDS = 1.5
SLOW_SECONDS = 30
LATELY_SECONDS = 60
TOOL_SECONDS = 150
"""A tool that was declined or interrupted reports no end. By then a command has timed out."""


class Pulse:
    """Beats quickly while the terminal is in use, and seldom otherwise."""

    def __init__(
        self, copy: WorkingCopy, sessions: Sessions, refused: Callable[[Refusal], Awaitable[None]]
    ) -> None:
        self._copy = copy
        self._sessions = sessions
        self._refused = refused
        self._used_at = -inf
        self._woken = asyncio.Event()
        self._tools: dict[str, float] = {}
        """Until when each session may be half way through a file."""

    @property
    def lately_used(self) -> bool:
        """Tell whether someone was at the terminal in the last minute."""
        return monotonic() < self._used_at + LATELY_SECONDS

    @callback
    def async_used(self) -> None:
        """Note that someone is at the terminal."""
        self._used_at = monotonic()
        self._woken.set()

    @callback
    def async_heard(self, session: str, kind: str, tool: object) -> None:
        """Follow what a session asks."""
        self.async_used()
        if kind == "before" and str(tool) in WRITERS:
            self._tools[session] = monotonic() + TOOL_SECONDS
        elif kind in ("after", "prompt"):
            self._tools.pop(session, None)

    async def async_wait(self) -> None:
        """Return at the next beat."""
        if not self.lately_used:
            self._woken.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(SLOW_SECONDS):
                    await self._woken.wait()
        await asyncio.sleep(QUICK_SECONDS)

    async def async_sync(self) -> None:
        """Sync in the person's name, unless one of Claude's tools is at work."""
        self._tools = {
            key: end
            for key, end in self._tools.items()
            if key in self._sessions.open and end > monotonic()
        }
        if self._tools:
            return
        before = list(self._copy.refusals)
        try:
            await self._copy.async_sync(self._sessions.caller(Asks.NEVER), heard=False)
            if new := [one for one in self._copy.refusals if one not in before]:
                await self._refused(new[-1])
        except RunError as error:
            _LOGGER.debug("The terminal's edits were not looked at: %s", error)
        except Exception:
            _LOGGER.exception("Cannot take in what was edited in the terminal")
