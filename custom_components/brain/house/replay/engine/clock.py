"""An event loop that skips ahead to its next timer, and a wall clock that follows it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import UTC, datetime, tzinfo
from math import ceil
import selectors
import time
from typing import Any, override

_MICROSECONDS = 1_000_000


class _Selector(selectors.SelectSelector):
    def __init__(self) -> None:
        super().__init__()
        self.elapsed = 0
        self.jobs = 0

    @override
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout == 0 and not self.jobs:
            return []
        if self.jobs or timeout is None:
            # Time stands still while a thread works.
            return super().select(0 if timeout == 0 else None)
        self.elapsed += ceil(timeout * _MICROSECONDS)
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    """Its time is counted in whole microseconds, so that it does not drift."""

    def __init__(self, epoch: float) -> None:
        self._skipper = _Selector()
        self._epoch = epoch
        super().__init__(self._skipper)

    @override
    def time(self) -> float:
        return self._skipper.elapsed / _MICROSECONDS

    def wall(self) -> float:
        """Return what `time.time` gives."""
        return self._epoch + self.time()

    def call_then(self, timestamp: float, callback: Callable[..., object], *args: Any) -> None:
        """Call back at a time on the wall clock."""
        self.call_at(timestamp - self._epoch, callback, *args)

    async def async_sleep_until(self, timestamp: float) -> None:
        """Wait for a time on the wall clock."""
        await asyncio.sleep(timestamp - self.wall())

    @override
    def run_in_executor[*Ts, T](
        self, executor: Executor | None, func: Callable[[*Ts], T], *args: *Ts
    ) -> asyncio.Future[T]:
        future = super().run_in_executor(executor, func, *args)
        self._skipper.jobs += 1
        future.add_done_callback(self._job_done)
        return future

    def _job_done(self, _: object) -> None:
        self._skipper.jobs -= 1


def install(epoch: float) -> VirtualLoop:
    """Set every clock. Core's helpers bind them on import, so this has to come before that."""
    loop = VirtualLoop(epoch)
    time.time = loop.wall
    from homeassistant.util import dt as dt_util  # noqa: PLC0415

    def now(time_zone: tzinfo | None = None) -> datetime:
        return datetime.fromtimestamp(loop.wall(), time_zone or dt_util.get_default_time_zone())

    dt_util.now = now
    dt_util.utcnow = lambda: now(UTC)  # type: ignore[assignment]
    return loop
