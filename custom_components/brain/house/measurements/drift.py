"""Where a sensor's level is heading."""

from dataclasses import dataclass
from datetime import date

from .robust import middle, slope, spread
from .scales import Scale
from .statistics import Series
from .week import Days

FEWEST_HOURS = 20
"""A day with fewer would show the time of its gap, not its level."""
HALF_AT_LEAST = 0.25
"""The share of the whole slope that each half must have."""
DRIFT_SPREADS = 4
_SATURDAY = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Trend:
    """A line through a sensor's daily levels."""

    unit: str | None
    days: int
    """From the first of them to the last."""
    level: float
    """On the last day."""
    per_day: float
    noise: float
    """The spread of the days around the line."""
    consistent: bool
    """The earlier and the later half agree, as they do not around a single step."""
    empty_at: float | None = None
    """The timestamp at which a battery that is running down reaches 0%."""
    lowest: float | None = None
    """The lowest hourly mean of such a battery since it was changed."""

    @property
    def change(self) -> float:
        """Return how far the line moves over its days."""
        return self.per_day * self.days

    @property
    def is_drifting(self) -> bool:
        """Tell whether it moves steadily, and by more than noise does."""
        least = max(DRIFT_SPREADS * self.noise, Scale.of(self.unit).least_move)
        return self.consistent and abs(self.change) >= least


def daily_levels(series: Series, days: Days) -> dict[date, float]:
    """Return the median of each day that was observed nearly throughout."""
    return {
        day: middle(series.means[cut])
        for day, cut in days.cut(series.starts)
        if cut.stop - cut.start >= FEWEST_HOURS
    }


def trend_of(levels: dict[date, float], unit: str | None) -> Trend:
    """Fit a line to two weeks of days or more, once the weekends' difference is taken out."""
    last = max(levels)
    workdays, weekends = (
        [((day - last).days, y) for day, y in levels.items() if (day.weekday() >= _SATURDAY) is end]
        for end in (False, True)
    )
    per_day = slope(max(workdays, weekends, key=len))
    level = middle([y - per_day * x for x, y in workdays or weekends])
    extra = middle([y - per_day * x for x, y in weekends]) - level if weekends else 0
    points = sorted([*workdays, *((x, y - extra) for x, y in weekends)])
    half = len(points) // 2
    halves = (slope(points[:half]), slope(points[half:]))
    noise = spread([y - per_day * x for x, y in points], level)
    return Trend(
        unit=unit,
        days=1 - points[0][0],
        level=level,
        per_day=per_day,
        noise=max(noise, Scale.of(unit).least_spread(level)),
        consistent=per_day != 0 and all(one / per_day >= HALF_AT_LEAST for one in halves),
    )
