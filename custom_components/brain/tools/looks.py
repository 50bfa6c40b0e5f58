"""Counts how often runs with nobody present have looked through a camera today."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.storage import BrainStore, Stored, StoreName
from ..base.tool import ToolError

LOOKS_A_DAY = 12


class Looks:
    """One allowance for all cameras and all runs, renewed at local midnight."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.LOOKS)
        self._lock = asyncio.Lock()
        self._day = ""
        self._count = 0

    @asynccontextmanager
    async def async_spend(self) -> AsyncIterator[None]:
        """Allow one look, or raise. A look that fails is not counted."""
        async with self._lock:
            if not self._day:
                await self._store.async_restore(self._restore)
            if (today := dt_util.now().date().isoformat()) != self._day:
                self._day, self._count = today, 0
            if self._count >= LOOKS_A_DAY:
                raise ToolError(
                    f"Today's {LOOKS_A_DAY} unattended looks at cameras are used up. "
                    "Go on without the image, and say so."
                )
            yield
            self._count += 1
            await self._store.async_save({"day": self._day, "count": self._count})

    def _restore(self, stored: Stored) -> None:
        self._day, self._count = str(stored["day"]), int(stored["count"])
