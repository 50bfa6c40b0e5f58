"""What has been measured of the rooms, and of the mornings."""

from collections.abc import Mapping
from datetime import time

from ...base.texts import Message
from ..measurements.kinds.rhythm import WEEKDAY, Rhythm
from ..measurements.kinds.rooms import Rooms
from ..measurements.thermal.model import Room
from ..snapshot import Snapshot
from .probe import AbsentError, Probe


class MeasuredRooms(Probe[Mapping[str, Room]]):
    """Reads the rooms by area id."""

    name = "measured_rooms"

    async def async_read(self, house: Snapshot) -> Mapping[str, Room]:
        """Leave out an area or a sensor that has gone since the night."""
        rooms = self.measurements.ready(Rooms).items()
        return {key: one for key, one in rooms if key in house.areas and one.sensor in house.states}


class WeekdayWaking(Probe[time]):
    """Reads when the house gets up on weekdays."""

    name = "weekday_waking"

    async def async_read(self, house: Snapshot) -> time:
        """Take no default: only a measured time is worth heating for."""
        weekday = self.measurements.ready(Rhythm).get(WEEKDAY)
        if weekday is None or weekday.wake is None:
            raise AbsentError(Message("rooms_no_waking"))
        return weekday.wake
