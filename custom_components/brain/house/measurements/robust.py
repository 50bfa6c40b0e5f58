"""Middles, spreads and lines that a few wild values do not move."""

from collections.abc import Iterable, Sequence
from itertools import combinations

MAD_TO_SPREAD = 1.4826
"""Makes the median absolute deviation of normal noise its standard deviation."""

type Points = Sequence[tuple[float, float]]


def middle(values: Iterable[float]) -> float:
    """Return the median, faster than `statistics.median`."""
    ordered = sorted(values)
    half = len(ordered) // 2
    return (ordered[half] + ordered[~half]) / 2


def spread(values: Iterable[float], centre: float) -> float:
    """Return how far the values usually lie from their centre."""
    return MAD_TO_SPREAD * middle([abs(value - centre) for value in values])


def slope(points: Points) -> float:
    """Return the median slope between any two points, whose first numbers all differ."""
    return middle([(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in combinations(points, 2)])
