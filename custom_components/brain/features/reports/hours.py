"""When the brief and the report are due."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from homeassistant.util import dt as dt_util

from ...base.settings import MORNING_BRIEF_HOUR, WEEKDAYS, WEEKLY_REPORT_DAY, Settings
from ...house.measurements.kinds.rhythm import DEFAULT_WAKE, DayRhythm, rhythm_on

NOON = time(12)
LATEST = timedelta(hours=3)
LATEST_PAST_NOON = timedelta(hours=1)
BETWEEN_BRIEFS = timedelta(hours=12)
"""Keeps a change of time zone from making two days of one."""
REPORT_MADE_UP_FOR = timedelta(days=2)
BETWEEN_REPORTS = timedelta(days=5)
"""Keeps a change of the day from making two weeks of one."""


def is_the_hour(settings: Settings, rhythms: Mapping[str, DayRhythm], now: datetime) -> bool:
    """Tell whether the house has got up today, and not so long ago that the morning is over."""
    today, hour = dt_util.as_local(now).date(), settings[MORNING_BRIEF_HOUR]
    wake = rhythm_on(rhythms, today).wake or (time(int(hour)) if hour else DEFAULT_WAKE)
    start = _moment(today, wake)
    return start <= now < min(start + LATEST, max(_moment(today, NOON), start + LATEST_PAST_NOON))


def is_brief_owed(last: datetime | None, now: datetime) -> bool:
    """Tell whether this morning has not been looked at yet."""
    return last is None or (
        dt_util.as_local(last).date() != dt_util.as_local(now).date()
        and abs(now - last) >= BETWEEN_BRIEFS
    )


def report_owed(settings: Settings, last: date | None, now: datetime) -> date | None:
    """Return the day whose report is still to be sent. The very first is not made up for."""
    today = dt_util.as_local(now).date()
    weekday = WEEKDAYS.index(settings[WEEKLY_REPORT_DAY])
    late = timedelta(days=(today.weekday() - weekday) % len(WEEKDAYS))
    if last is None:
        return None if late else today
    day = today - late
    return day if late <= REPORT_MADE_UP_FOR and abs(day - last) >= BETWEEN_REPORTS else None


def _moment(day: date, at: time) -> datetime:
    return dt_util.as_utc(datetime.combine(day, at, dt_util.get_default_time_zone()))
