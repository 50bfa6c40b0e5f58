"""Finds the runs of an appliance in its five-minute means."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, UnitOfPower
from homeassistant.core import State
from homeassistant.util.unit_conversion import PowerConverter

from .machines import Machine
from .statistics import Series

ROW = 300
SHORT_PAUSE = 20 * 60
LONG_PAUSE = 45 * 60
LONGEST_GAP = 90 * 60
"""Across more than this, with however little of it observed, nothing is one run."""
FEWEST_ROWS = 3
LEAST_PEAK_WATTS = 50
SMALLER_PART = 0.5

_JOULES_PER_KWH = 3_600_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Cycle:
    """One run, with its pauses. Moments are timestamps, and lengths are seconds."""

    start: float
    end: float
    kwh: float
    peak: float
    """In watts."""
    rows: int = 1
    """How many of its five-minute periods drew power."""
    pause: float = 0
    """The longest in it."""

    def joined(self, later: Cycle, pause: float) -> Cycle:
        """Return the run of which this and a later one are parts."""
        return Cycle(
            start=self.start,
            end=later.end,
            kwh=self.kwh + later.kwh,
            peak=max(self.peak, later.peak),
            rows=self.rows + later.rows,
            pause=max(self.pause, later.pause, pause),
        )


def watts_per_unit(state: State) -> float | None:
    """Return what a sensor's readings are multiplied by to give watts, if they are power."""
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    known = isinstance(unit, str) and unit in PowerConverter.VALID_UNITS
    return PowerConverter.convert(1, unit, UnitOfPower.WATT) if known else None


def cycles_in(
    series: Series, scale: float, threshold: float, machine: Machine | None
) -> list[Cycle]:
    """Return the runs, oldest first. `scale` turns a mean into watts."""

    def is_unfinished(first: Cycle, second: Cycle, idle: float) -> bool:
        # Two loads of washing are alike. What follows a soak is much less or more than a load.
        less, more = sorted((first.kwh, second.kwh))
        return idle <= LONG_PAUSE and (machine is Machine.DISHWASHER or less < SMALLER_PART * more)

    rows = (
        Cycle(start=start, end=start + ROW, kwh=watts * ROW / _JOULES_PER_KWH, peak=watts)
        for start, mean in zip(series.starts, series.means, strict=True)
        if (watts := mean * scale) > threshold
    )
    stretches = _joined(series, rows, lambda _first, _second, idle: idle <= SHORT_PAUSE)
    working = (one for one in stretches if one.peak >= LEAST_PEAK_WATTS)
    return [one for one in _joined(series, working, is_unfinished) if one.rows >= FEWEST_ROWS]


def _joined(
    series: Series, parts: Iterable[Cycle], belong: Callable[[Cycle, Cycle, float], bool]
) -> Iterator[Cycle]:
    """Join neighbours. Only the time between them that was observed counts as a pause."""
    run: Cycle | None = None
    for part in parts:
        if run is None:
            run = part
            continue
        idle = ROW * (bisect_left(series.starts, part.start) - bisect_left(series.starts, run.end))
        if part.start - run.end <= LONGEST_GAP and belong(run, part, idle):
            run = run.joined(part, idle)
        else:
            yield run
            run = part
    if run:
        yield run
