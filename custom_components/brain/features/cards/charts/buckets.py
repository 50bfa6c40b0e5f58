"""Cuts a period into buckets, and folds an entity's states into them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.util import dt as dt_util

from ....house.history import Change
from .chart import OF_A_STATE, Aggregate, Bucket, Chart, Kind, Series

_HOUR = 3600
_SECONDS = {Bucket.FIVE_MINUTES: 300, Bucket.HOUR: _HOUR}

type Values = list[float | None]
"""One a bucket. None is where nothing was observed."""
type _Held = tuple[Change, float]
"""A state, and for how many seconds of a bucket it held."""


def edges_of(chart: Chart, end: datetime) -> list[float]:
    """Return when each bucket begins, and then the end. Days are the house's, today among them."""
    last = end.timestamp()
    if step := _SECONDS.get(chart.bucket):
        begin = int(last - timedelta(chart.days).total_seconds()) // step * step + step
        starts = [float(at) for at in range(begin, int(last) + 1, step)]
    else:
        today = dt_util.as_local(end).date()
        first = today - timedelta(chart.days - 1)
        if chart.kind is not Kind.TOTALS:
            first = _opening(chart.bucket, first)
        days = (first + timedelta(ahead) for ahead in range((today - first).days + 1))
        starts = [
            dt_util.start_of_local_day(day).timestamp()
            for day in days
            if day in (first, _opening(chart.bucket, day))
        ]
    return [*(starts[:1] if chart.kind is Kind.TOTALS else starts), last]


def _opening(bucket: Bucket, day: date) -> date:
    if bucket is Bucket.WEEK:
        return day - timedelta(day.weekday())
    return day.replace(day=1) if bucket is Bucket.MONTH else day


def fold(changes: Sequence[Change], series: Series, edges: Sequence[float]) -> Values:
    """Return a figure for each bucket. A mean is weighted by how long each reading held."""
    known = [one for one in changes if one.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN)]
    # Coming back from an outage in the same state is not entering it.
    entered = {now.at for was, now in pairwise(known) if was.state != now.state == series.state}
    values: Values = []
    for start, held in zip(edges, _held_in(changes, edges), strict=False):
        if series.aggregate not in OF_A_STATE:
            values.append(_of_numbers(held, series.aggregate))
        elif all(one.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) for one, _ in held):
            values.append(None)
        elif series.aggregate is Aggregate.COUNT:
            values.append(sum(one.at >= start and one.at in entered for one, _ in held))
        else:
            values.append(sum(time for one, time in held if one.state == series.state) / _HOUR)
    return values


def _held_in(changes: Sequence[Change], edges: Sequence[float]) -> Iterator[list[_Held]]:
    moments = [one.at for one in changes]
    for start, end in pairwise(edges):
        within = changes[max(0, bisect_right(moments, start) - 1) : bisect_right(moments, end)]
        ends = [*(one.at for one in within[1:]), end]
        held = [(one, until - max(one.at, start)) for one, until in zip(within, ends, strict=False)]
        yield [(one, seconds) for one, seconds in held if seconds > 0]


def _of_numbers(held: Sequence[_Held], aggregate: Aggregate) -> float | None:
    readings = [(number, time) for one, time in held if (number := one.number) is not None]
    if not readings:
        return None
    if aggregate is Aggregate.MEAN:
        return sum(number * time for number, time in readings) / sum(time for _, time in readings)
    return (min if aggregate is Aggregate.MIN else max)(number for number, _ in readings)
