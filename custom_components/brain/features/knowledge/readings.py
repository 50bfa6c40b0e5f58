"""Baselines and trends."""

from datetime import timedelta
from typing import override

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...house.measurements.drift import Trend
from ...house.measurements.kinds.baselines import Baselines
from ...house.measurements.kinds.trends import Trends
from ...house.measurements.norms import Baseline
from ...house.measurements.week import DAY_SECONDS, HOURS
from .plotting import async_points
from .view import Band, Detail, Heat, Line, Plot, View

_LONGEST_FORECAST = 60 * DAY_SECONDS


class BaselineView(View[Baseline]):
    """Today against the usual band, and the usual week."""

    kind = Baselines

    @override
    def summary(self, item: Baseline) -> str:
        usual = self.amount(item.norm_at(dt_util.utcnow()).median, item.unit)
        return self.say(Message("known_baseline", {"usual": usual, "days": item.days}))

    @override
    async def async_detail(self, subject: str, item: Baseline) -> Detail:
        week = [round(one.median, 3) if one else None for one in map(item.bucket, range(HOURS))]
        heat = Heat(self.say(Message("known_week")), item.unit or "", week)
        state = self.hass.states.get(subject)
        if state and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) != item.unit:
            return Detail(heat=heat)
        today = dt_util.now().date()
        start = dt_util.as_utc(dt_util.start_of_local_day(today))
        end = dt_util.as_utc(dt_util.start_of_local_day(today + timedelta(days=1)))
        hours = range((end - start) // timedelta(hours=1))
        middles = (start + timedelta(hours=hour + 0.5) for hour in hours)
        norms = [(at.timestamp(), item.norm_at(at)) for at in middles]
        # What has never been negative, such as power, is not drawn as if it could be.
        floor = 0 if item.low >= 0 and "°" not in (item.unit or "") else -float("inf")
        band = [(at, max(floor, norm.band[0]), norm.band[1]) for at, norm in norms]
        plot = Plot(
            title=self.say(Message("known_today_title")),
            unit=item.unit or "",
            lines=[
                Line(
                    self.say(Message("known_today")),
                    await async_points(self.hass, subject, start, "hour"),
                ),
                Line(self.say(Message("known_usual")), [(at, n.median) for at, n in norms], True),
            ],
            band=Band(self.say(Message("known_band")), band),
        )
        return Detail(plot=plot, heat=heat)


class TrendView(View[Trend]):
    """The daily means with the line through them."""

    kind = Trends

    @override
    def summary(self, item: Trend) -> str:
        if item.empty_at:
            day = dt_util.as_local(dt_util.utc_from_timestamp(item.empty_at)).date()
            return self.say(Message("known_empty", {"day": self.day(day)}))
        figures = {"by": self.amount(abs(item.change), item.unit), "days": str(item.days)}
        if not item.is_drifting:
            return self.say(Message("known_steady", figures))
        if item.change > 0:
            return self.say(Message("known_rising", figures))
        return self.say(Message("known_falling", figures))

    @override
    async def async_detail(self, subject: str, item: Trend) -> Detail:
        start = dt_util.start_of_local_day() - timedelta(days=item.days)
        points = await async_points(self.hass, subject, start, "day")
        lines = [Line(self.say(Message("known_daily")), points)]
        if points:
            first, last = points[0][0], points[-1][0]
            end = min(max(item.empty_at or last, last), last + _LONGEST_FORECAST)
            fitted = [
                (at, max(0, value) if item.empty_at else value)
                for at in (first, end)
                for value in [item.level + item.per_day * (at - last) / DAY_SECONDS]
            ]
            lines.append(Line(self.say(Message("known_trend")), fitted, True))
        title = self.say(Message("known_trend_title"))
        return Detail(plot=Plot(title=title, unit=item.unit or "", lines=lines))
