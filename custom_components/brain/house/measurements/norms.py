"""What a sensor usually reads in each hour of the week."""

from array import array
from dataclasses import dataclass
from datetime import datetime
from math import isnan, nan

from homeassistant.util import dt as dt_util

from .robust import MAD_TO_SPREAD, middle, spread
from .scales import Scale
from .statistics import Series
from .week import DAY_SECONDS, HOURS, Days, Hours, hour_of_week

FEWEST_SAMPLES = 3
BAND_SPREADS = 3
PEAK_RANK = 3
"""A peak counts as the sensor's habit when this many days have had one."""
RECENT_DAYS = 7
"""Peaks in these may be a fault that is still going on."""
_WEEKS = 4


@dataclass(frozen=True, slots=True)
class Norm:
    """The median of some hourly means, and how far they usually lie from it."""

    median: float
    spread: float
    """Always above zero."""
    all_hours: bool = False
    """It is of the whole month, as the hour has too few samples of its own."""

    @property
    def band(self) -> tuple[float, float]:
        """Return the lowest and the highest hourly mean that is normal."""
        return self.median - BAND_SPREADS * self.spread, self.median + BAND_SPREADS * self.spread

    def spreads_off(self, value: float) -> float:
        """Return by how many spreads a value lies above the median. Below is negative."""
        return (value - self.median) / self.spread


@dataclass(frozen=True, slots=True, kw_only=True)
class Baseline:
    """A sensor's usual week."""

    unit: str | None
    days: int
    medians: array[float]
    """One for each hour of the week, or NaN. `bucket` reads them."""
    spreads: array[float]
    overall: Norm
    low: float
    """The hourly mean to which it falls on a quarter of the days."""
    high: float
    """The one to which it rises on a quarter of the days."""
    peak: float
    """The one to which it has risen on `PEAK_RANK` days before the recent ones."""

    def bucket(self, hour: int) -> Norm | None:
        """Return the norm of an hour of the week, if that has enough samples."""
        median = self.medians[hour]
        return None if isnan(median) else Norm(median, self.spreads[hour])

    def norm_at(self, moment: datetime) -> Norm:
        """Return the norm of the recorder's hour around a moment, or else that of all hours."""
        start = dt_util.as_utc(moment).replace(minute=0)
        return self.bucket(hour_of_week(start)) or self.overall

    def is_beyond(self, value: float, moment: datetime) -> bool:
        """Tell whether a value is well outside what the sensor reads at any hour of usual days."""
        margin = BAND_SPREADS * self.norm_at(moment).spread
        return not self.low - margin < value < self.high + margin


def days_in(series: Series, days: Days) -> int:
    """Return how many days of data a series has. Neither a gap nor a begun day counts."""
    return _count(series, [cut for _, cut in days.cut(series.starts)])


def _count(series: Series, cuts: list[slice]) -> int:
    span = series.starts[-1] - series.starts[cuts[0].start] + 3600 if cuts else 0
    return min(len(cuts), int(span // DAY_SECONDS))


def baseline_of(series: Series, unit: str | None, days: Days, hours: Hours) -> Baseline:
    """Work out the usual week from the hourly means within these days: two weeks or more."""
    scale, every = Scale.of(unit), series.means.tolist()
    cuts = [cut for _, cut in days.cut(series.starts)]
    means = every[cuts[0].start :]
    buckets: list[list[float]] = [[] for _ in range(HOURS)]
    for at, mean in zip(series.starts[cuts[0].start :], means, strict=True):
        buckets[hours[at]].append(mean)
    medians, spreads = _norms(buckets, scale)
    # Sorting floats is quicker than `min` and `max` together.
    by_day = [sorted(every[cut]) for cut in cuts]
    lows, highs = [day[0] for day in by_day], [day[-1] for day in by_day]
    means.sort()
    centre, quarter = middle(means), (len(cuts) - 1) // 4
    return Baseline(
        unit=unit,
        days=_count(series, cuts),
        medians=medians,
        spreads=spreads,
        overall=Norm(centre, max(spread(means, centre), scale.least_spread(centre)), True),
        low=sorted(lows)[quarter],
        high=sorted(highs)[~quarter],
        peak=sorted(highs[:-RECENT_DAYS])[-PEAK_RANK],
    )


def _norms(buckets: list[list[float]], scale: Scale) -> tuple[array[float], array[float]]:
    """Four samples often agree by chance, so no hour is narrower than that hour of all days."""
    medians, spreads = [nan] * HOURS, [nan] * HOURS
    for hour_of_day in range(24):
        own: dict[int, float] = {}
        pooled: list[float] = []
        for hour in range(hour_of_day, HOURS, 24):
            samples = buckets[hour]
            if len(samples) == _WEEKS:
                # Nearly every hour has four, and this way is twice as quick.
                samples.sort()
                first, second, third, fourth = samples
                medians[hour] = median = (second + third) / 2
                near, below, above = third - median, median - first, fourth - median
                own[hour] = (near + (below if below < above else above)) / 2  # noqa: FURB136
                pooled += (near, near, below, above)
            elif len(samples) >= FEWEST_SAMPLES:
                medians[hour] = median = middle(samples)
                distances = [abs(sample - median) for sample in samples]
                own[hour] = middle(distances)
                pooled += distances
        shared = MAD_TO_SPREAD * middle(pooled) if pooled else 0
        for hour, distance in own.items():
            spreads[hour] = max(MAD_TO_SPREAD * distance, shared, scale.least_spread(medians[hour]))
    return array("d", medians), array("d", spreads)
