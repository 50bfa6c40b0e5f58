"""The 168 hours of a week on the house's clock, from Monday's first."""

from datetime import datetime

from homeassistant.util import dt as dt_util

HOURS = 168


def hour_of_week(moment: datetime) -> int:
    """Return the hour in which a moment falls."""
    local = dt_util.as_local(moment)
    return local.weekday() * 24 + local.hour
