"""Says when the working copy is due to be looked at, since no hook hears of a person's edit."""

import asyncio
from contextlib import suppress
from math import inf
from time import monotonic

from homeassistant.core import callback

from ...base.shell import WRITERS

QUICK_SECONDS = 1.5
SLOW_SECONDS = 30
LATELY_SECONDS = 60
TOOL_SECONDS = 150
"""A tool that was declined or interrupted reports no end. By then a command has timed out."""


class Pulse:
    """Beats quickly while the terminal is in use, and seldom otherwise."""

    def __init__(self) -> None:
        self._used_at = -inf
        self._woken = asyncio.Event()
        self._tools: dict[str, float] = {}

    @property
    def in_a_tool(self) -> bool:
        """Tell whether one of Claude's tools may be half way through a file."""
        return any(monotonic() < began + TOOL_SECONDS for began in self._tools.values())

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
            self._tools[session] = monotonic()
        elif kind in ("after", "prompt", "ended"):
            self._tools.pop(session, None)

    async def async_wait(self) -> None:
        """Return at the next beat."""
        if monotonic() > self._used_at + LATELY_SECONDS:
            self._woken.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(SLOW_SECONDS):
                    await self._woken.wait()
        await asyncio.sleep(QUICK_SECONDS)
