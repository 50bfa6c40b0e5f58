"""The stretch of time that is simulated, and the sun in it. Moments are timestamps."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
import math

import astral.sun  # type: ignore[import-untyped]

MINUTE = 60
STEP = 5 * MINUTE
HOUR = 60 * MINUTE
DAY = 24 * HOUR
PAST = 35 * DAY
FUTURE = 7 * DAY
SATURDAY = 5
OUTAGE_DAYS_AGO = 6
OUTAGE_HOURS = (10, 15)
TILT = math.radians(23.44)


@dataclass(frozen=True)
class Clock:
    """The past goes into the recorder, and the future is what the sensors go on to report."""

    now: float
    zone: tzinfo
    latitude: float
    longitude: float
    elevation: float

    @property
    def start(self) -> float:
        """Return the full hour at which the history begins."""
        return (self.now - PAST) // HOUR * HOUR

    @property
    def steps(self) -> range:
        """Return every fifth minute."""
        return range(int(self.start), int(self.now + FUTURE), STEP)

    @property
    def outage(self) -> tuple[float, float]:
        """Return when Home Assistant stopped, and when it came back."""
        day = self.local(self.now).date() - timedelta(OUTAGE_DAYS_AGO)
        return self.at(day, OUTAGE_HOURS[0]), self.at(day, OUTAGE_HOURS[1])

    def days(self) -> Iterator[date]:
        """Yield each day on the house's calendar."""
        first = self.local(self.start).date()
        yield from (first + timedelta(number) for number in range((PAST + FUTURE) // DAY + 1))

    def local(self, moment: float) -> datetime:
        """Return what the house's clock shows."""
        return datetime.fromtimestamp(moment, self.zone)

    def at(self, day: date, hour: float) -> float:
        """Return when the house's clock shows this hour, which may be past 24."""
        return (datetime.combine(day, time(), self.zone) + timedelta(hours=hour)).timestamp()

    def sun(self, moment: float) -> float:
        """Return the sine of the sun's height, which is negative at night."""
        latitude = math.radians(self.latitude)
        declination = TILT * season(moment, lag_days=0)
        angle = math.tau * (moment % DAY / DAY - 0.5) + math.radians(self.longitude)
        swing = math.cos(latitude) * math.cos(declination) * math.cos(angle)
        return math.sin(latitude) * math.sin(declination) + swing

    def sunset(self, day: date) -> float:
        """Return it as Home Assistant reckons it, so that a replay agrees with the history."""
        here = astral.Observer(self.latitude, self.longitude, self.elevation)
        return float(astral.sun.sunset(here, day, self.zone).timestamp())


def season(moment: float, *, lag_days: float) -> float:
    """Return 1 at midsummer and -1 at midwinter, or so many days after them."""
    return -math.cos(math.tau * (moment / DAY + 10 - lag_days) / 365.2425)


def is_workday(day: date) -> bool:
    """Tell whether it is one of Monday to Friday."""
    return day.weekday() < SATURDAY
