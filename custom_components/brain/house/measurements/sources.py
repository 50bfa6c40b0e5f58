"""What the measurements of one pass read from."""

from collections.abc import Collection
from datetime import timedelta

from homeassistant.core import HomeAssistant

from ..activity.activity import Activity
from ..snapshot import Snapshot
from .statistics import Series, async_means

HOURLY_DAYS = 30


class Sources:
    """Several measurements want the same hourly means, which are read once."""

    def __init__(self, hass: HomeAssistant, house: Snapshot, activity: Activity) -> None:
        self.hass = hass
        self.house = house
        self.activity = activity
        self._asked: set[str] = set()
        self._hourly: dict[str, Series] = {}

    async def async_hourly(self, entity_ids: Collection[str]) -> dict[str, Series]:
        """Return a month of hourly means of each sensor that has any, or raise `AbsentError`."""
        now, new = self.house.now, set(entity_ids) - self._asked
        self._hourly |= await async_means(self.hass, new, now - timedelta(HOURLY_DAYS), now, "hour")
        self._asked |= new
        return {one: self._hourly[one] for one in entity_ids if one in self._hourly}
