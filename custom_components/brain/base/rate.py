"""Counts calls, to stop a loop."""

from collections import deque
from collections.abc import Hashable
from math import ceil
import time

from .errors import InvalidRequestError

_HOUR = 3600


class HourlyRate:
    """Lets each caller through so many times in any hour. A refused call does not count."""

    def __init__(self, limit: int, refusal: str) -> None:
        self._limit = limit
        self._refusal = refusal
        self._times: dict[Hashable, deque[float]] = {}
        """In the order of their last calls."""

    def admit(self, caller: Hashable, **placeholders: object) -> None:
        """Count a call, or raise the refusal with its `limit` and the `minutes` to wait."""
        now = time.monotonic()
        times = self._times.get(caller) or deque(maxlen=self._limit)
        if len(times) == self._limit and (wait := times[0] + _HOUR - now) > 0:
            raise InvalidRequestError(
                self._refusal, limit=self._limit, minutes=ceil(wait / 60), **placeholders
            )
        times.append(now)
        self._times.pop(caller, None)
        self._times[caller] = times
        while self._times[idle := next(iter(self._times))][-1] + _HOUR <= now:
            del self._times[idle]
