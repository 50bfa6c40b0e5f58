"""A room's last few hours, a reading every few minutes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from .model import HOUR

MINUTE = 60
EVERY = 5 * MINUTE
KEPT = 5 * HOUR
LONGEST_GAP = 20 * MINUTE


class Trail:
    """Readings in °C by timestamp. Nothing is known of a gap."""

    def __init__(self, readings: Iterable[tuple[float, float]] = ()) -> None:
        self._times: list[float] = []
        self._values: list[float] = []
        for at, value in readings:
            self.add(at, value)

    def add(self, at: float, value: float) -> None:
        """Note the latest reading. It replaces those of its minute, and any that seem later."""
        newer = bisect_left(self._times, at - at % MINUTE)
        old = bisect_left(self._times, at - KEPT)
        self._times = [*self._times[old:newer], at]
        self._values = [*self._values[old:newer], value]

    def at(self, moment: float) -> float | None:
        """Return the reading that held at a moment."""
        index = bisect_right(self._times, moment) - 1
        if index < 0 or moment - self._times[index] > LONGEST_GAP:
            return None
        return self._values[index]

    def between(self, start: float, end: float) -> list[float]:
        """Return the readings of a span."""
        return self._values[bisect_left(self._times, start) : bisect_right(self._times, end)]
