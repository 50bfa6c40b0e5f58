"""Doors and windows that are open at bedtime, and usually are not."""

from collections.abc import Collection
from datetime import datetime, timedelta

from ..measurements.kinds.closures import Closure, Closures
from ..measurements.kinds.rhythm import Rhythm, night_around
from ..measurements.openings import is_open
from ..measurements.week import hour_of_week
from .lookout import Lookout, Seen

AROUND_BEDTIME = timedelta(minutes=90)
OPEN_FOR = timedelta(minutes=10)
MOST_SHARE = 0.05
MOST_DAILY_SHARE = 0.15
"""Each hour of the week was seen four times at most, so the other days have a say too."""


class LeftOpen(Lookout):
    """What is found around bedtime stays found until it is shut, or it is morning."""

    name = "left_open"
    every = timedelta(minutes=1)

    def require_measured(self) -> None:
        """Need the closures' habits. Bedtime has a default."""
        self.measurements.ready(Closures)

    def enders(self, seen: Seen) -> Collection[str]:
        """Follow what is open."""
        return seen

    async def async_look(self, before: Seen, now: datetime) -> Seen:
        """Return each with the moment from which it was open this evening."""
        settle, wake = night_around(self.measurements.known(Rhythm), now)
        start, states = settle - AROUND_BEDTIME, self.hass.states
        if not start <= now < wake:
            return {}
        seen = {
            entity_id: since
            for entity_id, since in before.items()
            if since >= start.timestamp() and is_open(states.get(entity_id)) is not False
        }
        if now > settle + AROUND_BEDTIME:
            return seen
        return {
            entity_id: max(state.last_changed, start).timestamp()
            for entity_id, closure in self.measurements.known(Closures).items()
            if (state := states.get(entity_id))
            and is_open(state)
            and now - state.last_changed >= OPEN_FOR
            and _is_usually_shut(closure, hour_of_week(now))
        } | seen


def _is_usually_shut(closure: Closure, hour: int) -> bool:
    share, daily = closure.week.share([hour]), closure.daily_share(hour)
    if share is None or daily is None:
        return False
    return share <= MOST_SHARE and daily <= MOST_DAILY_SHARE
