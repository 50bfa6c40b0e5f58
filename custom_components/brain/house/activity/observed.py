"""The times of which brAIn knows what happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from homeassistant.util import dt as dt_util

type Span = tuple[datetime, datetime]

MOST_OF_A_DAY = timedelta(hours=20)
MAX_SPANS = 2000


def by_day(start: datetime, end: datetime) -> Iterator[Span]:
    """Cut a period at each midnight on the house's clock."""
    while start < end:
        tomorrow = dt_util.as_local(start).date() + timedelta(days=1)
        midnight = dt_util.as_utc(dt_util.start_of_local_day(tomorrow))
        yield start, min(midnight, end)
        start = midnight


@dataclass(frozen=True, slots=True)
class Observed:
    """Spans that neither touch nor overlap, oldest first."""

    spans: tuple[Span, ...] = ()

    def plus(self, start: datetime, end: datetime) -> Observed:
        """Return these and one more."""
        joined: list[Span] = []
        for first, last in sorted([*self.spans, (start, max(start, end))]):
            if joined and first <= joined[-1][1]:
                joined[-1] = (joined[-1][0], max(last, joined[-1][1]))
            else:
                joined.append((first, last))
        return Observed(tuple(joined[-MAX_SPANS:]))

    def after(self, moment: datetime) -> Observed:
        """Return what lies after a moment."""
        return Observed(tuple((max(a, moment), b) for a, b in self.spans if b >= moment))

    def covers(self, moment: datetime) -> bool:
        """Tell whether a move at this moment would be known."""
        return any(start <= moment <= end for start, end in self.spans)

    def gaps(self, start: datetime, end: datetime) -> Iterator[Span]:
        """Yield the parts of a period that were not observed."""
        for first, last in (*self.after(start).spans, (end, end)):
            if start < min(first, end):
                yield start, min(first, end)
            start = last

    def days(self) -> frozenset[date]:
        """Return the days, on the house's clock, of which most was observed."""
        seconds: Counter[date] = Counter()
        for span in self.spans:
            for start, end in by_day(*span):
                seconds[dt_util.as_local(start).date()] += round((end - start).total_seconds())
        return frozenset(day for day in seconds if seconds[day] >= MOST_OF_A_DAY.total_seconds())
