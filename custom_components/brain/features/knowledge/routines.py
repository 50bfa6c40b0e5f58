"""The rhythm, appliances, and doors and windows."""

from datetime import timedelta
from typing import override

from homeassistant.const import PERCENTAGE, UnitOfEnergy, UnitOfPower
from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...house.measurements.cycles import Cycle, watts_per_unit
from ...house.measurements.kinds.appliances import Appliance, Appliances
from ...house.measurements.kinds.closures import Closure, Closures
from ...house.measurements.kinds.rhythm import WEEKDAY, DayRhythm, Rhythm
from ...house.measurements.week import HOURS
from .plotting import async_points
from .view import Detail, Heat, Line, Plot, View, clock

_AROUND_A_CYCLE = 1800


class RhythmView(View[DayRhythm]):
    """The two times, and how well the days keep to them."""

    kind = Rhythm

    @override
    def name(self, subject: str) -> str:
        return self.say(
            Message("known_weekdays") if subject == WEEKDAY else Message("known_weekends")
        )

    @override
    def entity_id(self, subject: str, item: DayRhythm) -> str | None:
        return None

    @override
    def summary(self, item: DayRhythm) -> str:
        wake = item.wake and Message("known_wakes", {"time": clock(item.wake)})
        settle = item.settle and Message("known_settles", {"time": clock(item.settle)})
        return " · ".join(self.say(one) for one in (wake, settle) if one)

    @override
    async def async_detail(self, subject: str, item: DayRhythm) -> Detail:
        lines = [
            Message("known_within", {"time": clock(at), "minutes": spread or 0})
            for at, spread in ((item.wake, item.wake_spread), (item.settle, item.settle_spread))
            if at
        ]
        return Detail(lines=[self.say(line) for line in lines])


class ApplianceView(View[Appliance]):
    """Its cycles, and the power of the last."""

    kind = Appliances

    @override
    def summary(self, item: Appliance) -> str:
        figures = {
            "idle": self.amount(item.idle, UnitOfPower.WATT),
            "running": self.amount(item.running, UnitOfPower.WATT),
            "cycles": str(len(item.cycles)),
        }
        return self.say(Message("known_appliance", figures))

    @override
    async def async_detail(self, subject: str, item: Appliance) -> Detail:
        lines, state = (
            [self._cycle(one) for one in item.cycles[::-1]],
            self.hass.states.get(subject),
        )
        if not (item.cycles and state):
            return Detail(lines=lines)
        last = item.cycles[-1]
        start = dt_util.utc_from_timestamp(last.start - _AROUND_A_CYCLE)
        points = await async_points(
            self.hass, subject, start, "5minute", watts_per_unit(state) or 1
        )
        shown = [point for point in points if point[0] <= last.end + _AROUND_A_CYCLE]
        plot = Plot(
            title=self.say(Message("known_last_cycle")),
            unit=UnitOfPower.WATT,
            lines=[Line(self.say(Message("known_measured")), shown)],
        )
        return Detail(lines=lines, plot=plot if shown else None)

    def _cycle(self, cycle: Cycle) -> str:
        began = dt_util.as_local(dt_util.utc_from_timestamp(cycle.start))
        figures = {
            "day": self.day(began.date()),
            "time": clock(began.time()),
            "minutes": str(timedelta(seconds=cycle.end - cycle.start) // timedelta(minutes=1)),
            "energy": self.amount(cycle.kwh, UnitOfEnergy.KILO_WATT_HOUR),
        }
        return self.say(Message("known_cycle", figures))


class ClosureView(View[Closure]):
    """How much of each hour it is open."""

    kind = Closures

    @override
    def summary(self, item: Closure) -> str:
        minutes = round((item.week.share(range(HOURS)) or 0) * 24 * 60)
        return self.say(Message("known_closure", {"minutes": minutes, "days": item.days}))

    @override
    async def async_detail(self, subject: str, item: Closure) -> Detail:
        percent = [None if share is None else round(100 * share, 1) for share in item.shares]
        return Detail(heat=Heat(self.say(Message("known_open")), PERCENTAGE, percent))
