"""When a battery will be empty."""

from itertools import dropwhile, groupby, pairwise
from math import sqrt
from statistics import linear_regression

from homeassistant.const import PERCENTAGE

from .drift import DRIFT_SPREADS, HALF_AT_LEAST, Trend
from .robust import Points, middle, spread
from .statistics import Series
from .week import DAY_SECONDS, Days

FEWEST_DAYS = 10
LEAST_LOSS = 0.15
"""In percent a day."""
CHANGED_BY = 20
"""A rise of this many points is a new or a charged battery. Warmth gives back fewer."""
COARSE_STEP = 5
FEWEST_STEPS = 3
FULL = 99
SAME_PACE = 0.15
"""The share by which the later half's pace may differ, before only that half is believed."""


def drain_of(series: Series, days: Days) -> Trend | None:
    """Return the line of the battery that is in now, unless it is too new or gets charged."""
    cuts = [cut for _, cut in days.cut(series.starts)]
    points = [(middle(series.starts[c]) / DAY_SECONDS, middle(series.means[c])) for c in cuts]
    rises = [n for n, (a, b) in enumerate(pairwise(points), 1) if b[1] - a[1] >= CHANGED_BY]
    # The day of a change has hours of both batteries.
    first = rises[-1] + 1 if rises else 0
    if len(points := points[first:]) < FEWEST_DAYS or (rises and rises[-1] - rises[0] > 1):
        return None
    steps = _steps(points)
    line = _line(points) if steps is None else _stepped_line(steps, points[-1])
    today, level = points[-1]
    per_day, noise, empty_at = 0.0, 0.0, None
    if line:
        fitted, per_day, at_zero = line
        noise = _noise(line)
        if -per_day >= LEAST_LOSS and -per_day * (today - fitted[0][0]) >= DRIFT_SPREADS * noise:
            empty_at = -at_zero / per_day * DAY_SECONDS
    return Trend(
        unit=PERCENTAGE,
        days=round(today - points[0][0]) + 1,
        level=level,
        per_day=per_day,
        noise=noise,
        consistent=empty_at is not None,
        empty_at=empty_at,
        lowest=min(series.means[cuts[first].start :]),
    )


type _Line = tuple[Points, float, float]
"""The points that were believed, the slope and the intercept."""


def _fit(points: Points) -> _Line:
    fitted = linear_regression([x for x, _ in points], [y for _, y in points])
    return points, fitted.slope, fitted.intercept


def _noise(line: _Line) -> float:
    points, per_day, at_zero = line
    return spread([y - per_day * x for x, y in points], at_zero)


def _line(points: Points) -> _Line | None:
    """Fit the latest stretch that has one pace. Many batteries hold their level, then fall."""
    points = list(dropwhile(lambda point: point[1] >= FULL, points))
    if len(points) < FEWEST_DAYS:
        return None
    whole, later = _fit(points), _fit(points[len(points) // 2 :])
    # Three standard errors of the later half's slope.
    by_chance = 3 * _noise(whole) * sqrt(12 / len(later[0]) ** 3)
    differs = abs(later[1] - whole[1]) > max(SAME_PACE * abs(whole[1]), by_chance)
    if differs and len(later[0]) >= FEWEST_DAYS:
        return _line(later[0])
    earlier = _fit(points[: len(points) // 2])
    return whole if max(earlier[1], later[1]) <= HALF_AT_LEAST * whole[1] else None


def _steps(points: Points) -> Points | None:
    """Return when it passed between two levels, if it reports only a few."""
    levels = [level for level, _ in groupby(y for _, y in points)]
    held = sorted({a[1] for a, b in pairwise(points) if a[1] == b[1]} | {levels[0], levels[-1]})
    if len(levels) > len(points) * 2 / 3 or any(b - a < COARSE_STEP for a, b in pairwise(held)):
        return None
    # Counting the days above a level is not put out by a reading that wavers at the step.
    steps = []
    for between in ((low + high) / 2 for low, high in pairwise(held)):
        above = sum(y > between for _, y in points)
        steps.append(((points[above - 1][0] + points[above][0]) / 2, between))
    return steps[::-1]


def _stepped_line(steps: Points, last: tuple[float, float]) -> _Line | None:
    """Fit the steps, unless the next one is long overdue."""
    if len(steps) < FEWEST_STEPS:
        return None
    longest = max(b[0] - a[0] for a, b in pairwise(steps))
    return _fit(steps) if last[0] - steps[-1][0] <= 1.5 * longest else None
