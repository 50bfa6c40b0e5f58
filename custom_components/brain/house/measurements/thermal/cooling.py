"""Fits a room's time constant to the stretches of its nights in which it cooled freely."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import exp, log
from statistics import fmean, median

from .model import HOUR, Cooling, Hourly, Point, clock

EVENING, MORNING = 21, 6
"""The hours of the clock between which the sun does not count."""
LEAST_GAP = 6.0
LEAST_STEPS = 4
LEAST_FALL = 0.07
"""In an hour. Less is lost in the rounding of a sensor."""
STEADY = (0.55, 1.5)
"""How a step may compare with its night's. Slower is heating, and faster a window."""
LEAST_NIGHTS = 5
AGREEING = 0.2
"""How far a night may be from the fit, as a logarithm."""
LEAST_AGREEING_SHARE = 0.6
LONGEST_HOURS = 150
OFFSETS = [quarter / 4 for quarter in range(2, 17)]
LIKELY_OFFSET, OFFSET_DOUBT = 1.0, 0.7
"""Nights that are all equally cold cannot tell the offset, which then stays near this."""
_BEST_SCATTER = 0.005


@dataclass(frozen=True, slots=True)
class _Step:
    """From the mean of one hour to that of the next."""

    hour: int
    fall: float
    gap: float


@dataclass(frozen=True, slots=True)
class _Night:
    """A stretch of free cooling, with its mean fall and gap."""

    hours: range
    fall: float
    gap: float

    def log_time_constant(self, offset: float) -> float:
        return log((self.gap - offset) / self.fall)


def fit(inside: Hourly, outside: Hourly, driven: Collection[int] = ()) -> Cooling | None:
    """Return how a room cools, if enough nights agree on it."""
    found = map(_free_stretch, _steps_by_night(inside, outside, driven))
    nights = [night for night in found if night]
    if len(nights) < LEAST_NIGHTS:
        return None
    offset = min(OFFSETS, key=lambda one: _misfit(nights, one))
    middle = median(night.log_time_constant(offset) for night in nights)
    used = [one for one in nights if abs(one.log_time_constant(offset) - middle) <= AGREEING]
    if len(used) < max(LEAST_NIGHTS, LEAST_AGREEING_SHARE * len(nights)):
        return None
    middle = median(night.log_time_constant(offset) for night in used)
    if (time_constant := exp(middle)) > LONGEST_HOURS:
        return None
    used.sort(key=lambda one: abs(one.log_time_constant(offset) - middle))
    typical = max(used[: len(used) // 2], key=lambda one: len(one.hours))
    return Cooling(
        time_constant=time_constant,
        offset=offset,
        usual_gap=median(night.gap for night in used),
        nights=len(used),
        typical_night=tuple(_curve(typical.hours, inside, outside, time_constant, offset)),
    )


def _steps_by_night(
    inside: Hourly, outside: Hourly, driven: Collection[int]
) -> Collection[list[_Step]]:
    free = {hour for hour in inside if hour in outside and hour not in driven}
    nights: dict[int, list[_Step]] = defaultdict(list)
    for hour in sorted(free):
        if hour + 1 not in free or MORNING <= (began := clock(hour)).hour < EVENING:
            continue
        gap = (inside[hour] - outside[hour] + inside[hour + 1] - outside[hour + 1]) / 2
        if gap >= LEAST_GAP:
            step = _Step(hour, inside[hour] - inside[hour + 1], gap)
            nights[began.toordinal() + (began.hour >= EVENING)].append(step)
    return nights.values()


def _free_stretch(steps: list[_Step]) -> _Night | None:
    """Return the longest steady fall, less its ends, in which the heating may still have run."""
    if len(steps) < LEAST_STEPS:
        return None
    # An airing makes one or two steps steeper than free cooling.
    pace = sorted(step.fall / step.gap for step in steps)[-3]
    slowest, fastest = (share * pace for share in STEADY)
    steady = [one for one in steps if one.fall > 0 and slowest <= one.fall / one.gap <= fastest]
    runs = groupby(enumerate(steady), key=lambda pair: pair[1].hour - pair[0])
    run = max(([step for _, step in pairs] for _, pairs in runs), key=len, default=[])
    if len(run) < LEAST_STEPS:
        return None
    run = run[1:-1]
    fall, gap = fmean(step.fall for step in run), fmean(step.gap for step in run)
    return _Night(range(run[0].hour, run[-1].hour + 2), fall, gap) if fall >= LEAST_FALL else None


def _misfit(nights: list[_Night], offset: float) -> float:
    """Return how unlikely an offset is, by how far it leaves the nights from agreeing."""
    each = [night.log_time_constant(offset) for night in nights]
    middle = median(each)
    scatter = fmean(min(abs(one - middle), AGREEING) for one in each) + _BEST_SCATTER
    return len(nights) * log(scatter) + ((offset - LIKELY_OFFSET) / OFFSET_DOUBT) ** 2 / 2


def _curve(
    hours: range, inside: Hourly, outside: Hourly, time_constant: float, offset: float
) -> Iterator[Point]:
    modelled = inside[hours[0]]
    for hour in hours:
        if hour != hours[0]:
            rest = (outside[hour - 1] + outside[hour]) / 2 + offset
            modelled = rest + (modelled - rest) * exp(-1 / time_constant)
        yield Point(
            at=(hour + 0.5) * HOUR, measured=inside[hour], modelled=modelled, outdoors=outside[hour]
        )
