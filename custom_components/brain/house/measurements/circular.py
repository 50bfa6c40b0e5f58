"""Sums with clock times, as minutes after midnight: 23:50 and 00:10 are 20 minutes apart."""

from collections.abc import Collection
from datetime import datetime, time
import statistics

from homeassistant.util import dt as dt_util

DAY = 24 * 60


def minute_of_day(moment: datetime | time) -> float:
    """Return the minutes after midnight on the house's clock."""
    local = dt_util.as_local(moment) if isinstance(moment, datetime) else moment
    return local.hour * 60 + local.minute + local.second / 60


def clock(minute: float) -> time:
    """Return the time of day, to the nearest minute."""
    return time(*divmod(round(minute) % DAY, 60))


def offset(minute: float, centre: float) -> float:
    """Return how much later than the centre a time is, the short way round. Earlier is negative."""
    return (minute - centre + DAY / 2) % DAY - DAY / 2


def median(minutes: Collection[float]) -> float:
    """Return the middle of one or more times. The clock is cut at the longest stretch with none."""
    ordered = sorted(minutes)
    _, first = max(((one - ordered[n - 1]) % DAY, one) for n, one in enumerate(ordered))
    return (first + statistics.median((one - first) % DAY for one in ordered)) % DAY


def spread(minutes: Collection[float], centre: float) -> float:
    """Return the distance from the centre within which half of the times lie."""
    return statistics.median(abs(offset(one, centre)) for one in minutes)
