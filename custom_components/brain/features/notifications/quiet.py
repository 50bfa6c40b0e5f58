"""The quiet hours, on the house's clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from homeassistant.util import dt as dt_util

from ...base.settings import NOTIFY_QUIET_END, NOTIFY_QUIET_START, Settings

_STEP_MINUTES = 15
"""In every time zone, an hour begins on a quarter of an hour of UTC."""


@dataclass(frozen=True, slots=True)
class QuietHours:
    """From the start of one hour to the start of another, perhaps across midnight."""

    start: int
    end: int

    @classmethod
    def from_settings(cls, settings: Settings) -> Self | None:
        """Return the quiet hours, unless an end is empty or both are the same."""
        start, end = settings[NOTIFY_QUIET_START], settings[NOTIFY_QUIET_END]
        return cls(int(start), int(end)) if start and end and start != end else None

    @property
    def hours(self) -> list[int]:
        """Return the hours of the day that are quiet, in the order in which they come."""
        return [(self.start + ahead) % 24 for ahead in range((self.end - self.start) % 24)]

    def covers(self, moment: datetime) -> bool:
        """Tell whether it is quiet then."""
        return dt_util.as_local(moment).hour in self.hours

    def first_free(self, moment: datetime) -> datetime:
        """Return the moment or, if it is quiet, the end of that quiet."""
        moment = dt_util.as_utc(moment)
        # Walking in UTC meets each hour as often as the clocks show it: twice, or never.
        while self.covers(moment):
            minutes = _STEP_MINUTES - moment.minute % _STEP_MINUTES
            moment = moment.replace(second=0, microsecond=0) + timedelta(minutes=minutes)
        return moment
