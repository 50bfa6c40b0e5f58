"""Follows the house, and keeps what the recorder would soon forget."""

from collections.abc import Callable, Sequence
from datetime import datetime

from homeassistant.core import Context, HomeAssistant, callback

from ...base.caller import Caller
from .model import Move


class Activity:
    """The moves of things that can be controlled."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.since: datetime | None = None
        """From when the record is whole."""

    async def async_load(self) -> None:
        """Load the record."""

    @callback
    def async_start(self, caller_of: Callable[[Context], Caller | None]) -> None:
        """Begin to follow the house. `caller_of` knows brAIn's own contexts."""

    async def async_stop(self) -> None:
        """End that, and save."""

    async def async_catch_up(self) -> None:
        """Take in what the recorder has from times when brAIn was not watching."""

    def moves(self) -> Sequence[Move]:
        """Return the record, oldest first. Another thread may read it."""
        return ()
