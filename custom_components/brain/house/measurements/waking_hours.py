"""When people first and last touched something on each day."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta

from homeassistant.util import dt as dt_util

from ..activity.model import Move

DAY_TURNS_AT = time(4)
QUIET = timedelta(minutes=45)
LONGEST_TRIP = timedelta(minutes=20)
TRIPS_UNTIL = time(6)
NOON = time(12)

_AT_REST = frozenset({"off", "closed", "closing", "locked", "locking", "idle", "paused", "standby"})


def day_of(moment: datetime) -> date:
    """Return the day to which a moment belongs. The small hours are part of the evening before."""
    local = dt_util.as_local(moment)
    return local.date() - timedelta(days=local.time() < DAY_TURNS_AT)


def moment_on(day: date, at: time) -> datetime:
    """Return when the clock shows this time on such a day, in UTC."""
    day += timedelta(days=at < DAY_TURNS_AT)
    return dt_util.as_utc(datetime.combine(day, at, dt_util.get_default_time_zone()))


def waking_hours(moves: Iterable[Move]) -> dict[date, tuple[datetime, datetime]]:
    """Return each day's first and last move, leaving out trips in the night."""
    bursts = list(_bursts(moves))
    hours: dict[date, tuple[datetime, datetime]] = {}
    for burst, following in zip(bursts, [*bursts[1:], ()], strict=False):
        for move in () if _is_trip(burst, following) else burst:
            day = day_of(move.at)
            hours[day] = (hours[day][0] if day in hours else move.at, move.at)
    return hours


def _bursts(moves: Iterable[Move]) -> Iterator[Sequence[Move]]:
    burst: list[Move] = []
    for move in moves:
        if burst and move.at - burst[-1].at >= QUIET:
            yield burst
            burst = []
        burst.append(move)
    if burst:
        yield burst


def _is_trip(burst: Sequence[Move], following: Sequence[Move]) -> bool:
    began = dt_util.as_local(burst[0].at)
    if began.time() >= TRIPS_UNTIL or burst[-1].at - burst[0].at > LONGEST_TRIP:
        return False
    if began.time() >= DAY_TURNS_AT:
        # With nothing more that morning, this was someone getting up and leaving.
        return bool(following) and following[0].at < moment_on(began.date(), NOON)
    # Going to bed puts something to rest that was on before. A trip does not.
    first_states = {move.entity_id: move.state for move in reversed(burst)}
    return _AT_REST.isdisjoint(first_states.values())
