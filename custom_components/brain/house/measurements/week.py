"""The 168 hours of a week on the house's clock, from Monday's first."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from homeassistant.util import dt as dt_util

HOURS = 168
DAY_SECONDS = 86400


def hour_of_week(moment: datetime) -> int:
    """Return the hour in which a moment falls."""
    local = dt_util.as_local(moment)
    return local.weekday() * 24 + local.hour


class Hours(dict[float, int]):
    """The hour of the week by timestamp. Sensors share theirs, so each is worked out once."""

    def __missing__(self, at: float) -> int:
        self[at] = hour = hour_of_week(dt_util.utc_from_timestamp(at))
        return hour


class Days:
    """The days on the house's clock from some time ago until now. One may have 23 or 25 hours."""

    def __init__(self, now: datetime, days: int) -> None:
        since = (now - timedelta(days)).timestamp()
        first = dt_util.as_local(now - timedelta(days)).date()
        self._dates = [first + timedelta(ahead) for ahead in range(days + 3)]
        self._begins = [
            max(since, dt_util.start_of_local_day(one).timestamp()) for one in self._dates
        ]

    def cut(self, starts: Sequence[float]) -> Iterator[tuple[date, slice]]:
        """Yield each day on which some of these ordered timestamps fall, and which they are."""
        edges = [bisect_left(starts, begin) for begin in self._begins]
        for day, first, after in zip(self._dates, edges, edges[1:], strict=False):
            if after > first:
                yield day, slice(first, after)
