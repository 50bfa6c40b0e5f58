"""Whether brAIn has only just started."""

from collections.abc import Iterable
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.util import dt as dt_util

from ..snapshot import Snapshot
from .durations import SETTLING
from .probe import Probe


class Settling(Probe[bool]):
    """Reads true while a state may be no more than what an integration begins with."""

    name = "settling"

    _until: datetime | None = None

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Note the start."""
        self._until = dt_util.utcnow() + SETTLING
        return ()

    async def async_read(self, house: Snapshot) -> bool:
        """Tell whether that was a moment ago."""
        return self._until is None or house.now < self._until
