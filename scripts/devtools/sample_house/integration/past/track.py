"""What a sensor read over time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise


@dataclass
class Track:
    """Each value holds until the next."""

    times: list[float] = field(default_factory=list)
    values: list[float] = field(default_factory=list)

    def add(self, moment: float, value: float) -> None:
        """Note a later reading, unless it is the same as the last."""
        if not self.values or value != self.values[-1]:
            self.times.append(moment)
            self.values.append(value)

    def at(self, moment: float) -> float:
        """Return the reading at a moment."""
        return self.values[max(0, bisect_right(self.times, moment) - 1)]

    def between(self, start: float, end: float) -> Iterator[tuple[float, float]]:
        """Yield the readings that came after `start`, up to `end`."""
        first, last = bisect_right(self.times, start), bisect_right(self.times, end)
        return zip(self.times[first:last], self.values[first:last], strict=True)

    def summary(self, start: float, end: float) -> tuple[float, float, float]:
        """Return the mean over time, the lowest reading and the highest."""
        first = max(1, bisect_right(self.times, start))
        last = max(first, bisect_left(self.times, end))
        values = self.values[first - 1 : last]
        if first == last:
            return values[0], values[0], values[0]
        edges = pairwise([start, *self.times[first:last], end])
        area = sum(value * (until - at) for value, (at, until) in zip(values, edges, strict=True))
        return area / (end - start), min(values), max(values)


def total(tracks: Iterable[Track], *, divided_by: int = 1, digits: int = 1) -> Track:
    """Add tracks up."""
    parts, result = list(tracks), Track()
    for moment in sorted({moment for part in parts for moment in part.times}):
        result.add(moment, round(sum(part.at(moment) for part in parts) / divided_by, digits))
    return result
