"""When the house wakes, and when it settles for the night."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from ...activity.model import BY_HAND, Move
from .. import circular
from ..measurement import Measurement, Result, measurement
from ..sources import Sources
from ..waking_hours import day_of, moment_on, waking_hours

WEEKDAY, WEEKEND = "weekday", "weekend"
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6

LOOK_BACK = timedelta(days=42)
FEWEST_DAYS = {WEEKDAY: 6, WEEKEND: 4}
USUAL_WITHIN_MINUTES = 50
USUAL_SHARE = 0.66
WAKE_BETWEEN = (time(4), time(13))
SETTLE_BETWEEN = (time(20), time(4))
"""Outside these, the moves show when people use Home Assistant and not when they sleep."""
DEFAULT_WAKE, DEFAULT_SETTLE = time(7), time(23)

_MORNINGS = {WEEKDAY: (0, 1, 2, 3, FRIDAY), WEEKEND: (SATURDAY, SUNDAY)}

type _ByWeekday = Mapping[int, Sequence[float]]


@dataclass(frozen=True, slots=True, kw_only=True)
class DayRhythm:
    """The usual times on the house's clock. One that is too irregular is None."""

    wake: time | None = None
    settle: time | None = None
    """It may be after midnight."""
    wake_spread: int | None = None
    settle_spread: int | None = None
    """Half of the days are within this many minutes."""
    evenings: tuple[int, ...] = ()
    """The days of the week whose evenings `settle` is for. Monday is 0."""


def rhythm_on(rhythms: Mapping[str, DayRhythm], day: date) -> DayRhythm:
    """Return the times of one day's morning and of its evening."""
    weekday, none = day.weekday(), DayRhythm()
    morning = rhythms.get(WEEKEND if weekday in _MORNINGS[WEEKEND] else WEEKDAY, none)
    evening = next((one for one in rhythms.values() if weekday in one.evenings), none)
    return DayRhythm(
        wake=morning.wake,
        wake_spread=morning.wake_spread,
        settle=evening.settle,
        settle_spread=evening.settle_spread,
        evenings=(weekday,),
    )


def night_after(rhythms: Mapping[str, DayRhythm], day: date) -> tuple[datetime, datetime]:
    """Return when a day's night begins and ends, by the defaults where nothing is known."""
    morrow = day + timedelta(days=1)
    return (
        moment_on(day, rhythm_on(rhythms, day).settle or DEFAULT_SETTLE),
        moment_on(morrow, rhythm_on(rhythms, morrow).wake or DEFAULT_WAKE),
    )


def night_around(rhythms: Mapping[str, DayRhythm], now: datetime) -> tuple[datetime, datetime]:
    """Return the last night until the afternoon, and from then on the coming one."""
    return night_after(rhythms, day_of(now - timedelta(hours=12)))


@measurement
class Rhythm(Measurement[DayRhythm]):
    """Its subjects are `WEEKDAY` and `WEEKEND`."""

    name = "rhythm"
    needs_days = 10

    async def async_measure(
        self, sources: Sources, earlier: Result[DayRhythm] | None
    ) -> Result[DayRhythm]:
        """Read the record of moves."""
        return await sources.hass.async_add_executor_job(
            measure_rhythm, sources.activity.moves(), sources.house.now
        )

    def dump(self, item: DayRhythm) -> Any:
        """Write the times as text."""
        fields = asdict(item).items()
        return {key: one.isoformat() if isinstance(one, time) else one for key, one in fields}

    def load(self, dumped: Any) -> DayRhythm:
        """Read them back."""
        times = {key: dumped[key] and time.fromisoformat(dumped[key]) for key in ("wake", "settle")}
        return DayRhythm(**dumped | times | {"evenings": tuple(dumped["evenings"])})


def measure_rhythm(moves: Sequence[Move], now: datetime) -> Result[DayRhythm]:
    """Return the rhythm that these moves show. A day on which nobody did anything is left out."""
    today, oldest = day_of(now), day_of(now - LOOK_BACK)
    hours = waking_hours(move for move in moves if move.cause in BY_HAND)
    days = [day for day in hours if oldest <= day < today]
    if len(days) < Rhythm.needs_days:
        return Result(at=now, waiting=len(_MORNINGS), days=len(days))
    firsts, lasts = (
        {
            weekday: [circular.minute_of_day(hours[d][end]) for d in days if d.weekday() == weekday]
            for weekday in range(7)
        }
        for end in (0, 1)
    )
    items = {}
    for kind, evenings in _evenings(lasts).items():
        wake, early = _usual(_of(firsts, _MORNINGS[kind]), FEWEST_DAYS[kind], WAKE_BETWEEN)
        settle, late = _usual(_of(lasts, evenings), FEWEST_DAYS[kind], SETTLE_BETWEEN)
        if wake or settle:
            items[kind] = DayRhythm(
                wake=wake, wake_spread=early, settle=settle, settle_spread=late, evenings=evenings
            )
    return Result(at=now, items=items, waiting=len(_MORNINGS) - len(items), days=len(days))


def _of(minutes: _ByWeekday, weekdays: Collection[int]) -> list[float]:
    return [minute for weekday in weekdays for minute in minutes[weekday]]


def _evenings(lasts: _ByWeekday) -> dict[str, tuple[int, ...]]:
    """Put Friday's and Sunday's evenings with the working days or with Saturday: the nearer."""
    sure = {WEEKDAY: tuple(range(FRIDAY)), WEEKEND: (SATURDAY,)}
    evenings = dict(sure)
    for weekday in (FRIDAY, SUNDAY):
        kind = WEEKDAY if weekday == FRIDAY else WEEKEND
        if lasts[weekday] and all(_of(lasts, days) for days in sure.values()):
            own = circular.median(lasts[weekday])
            _, kind = min((circular.spread(_of(lasts, sure[one]), own), one) for one in sure)
        evenings[kind] = tuple(sorted((*evenings[kind], weekday)))
    return evenings


def _usual(
    minutes: Sequence[float], fewest: int, between: tuple[time, time]
) -> tuple[time, int] | tuple[None, None]:
    """Return the time that most days keep to, and its spread. The other days do not pull at it."""
    if not minutes:
        return None, None
    middle = circular.median(minutes)
    usual = [one for one in minutes if abs(circular.offset(one, middle)) <= USUAL_WITHIN_MINUTES]
    if len(usual) < max(fewest, USUAL_SHARE * len(minutes)):
        return None, None
    middle, (start, end) = circular.median(usual), map(circular.minute_of_day, between)
    if (middle - start) % circular.DAY >= (end - start) % circular.DAY - 1:
        return None, None
    return circular.clock(middle), round(circular.spread(minutes, middle))
