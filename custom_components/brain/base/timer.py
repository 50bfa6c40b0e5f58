"""One pending call, which can be moved or taken back."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_point_in_utc_time


class Timer:
    """Setting it replaces what was set. It never holds up a shutdown."""

    def __init__(
        self, hass: HomeAssistant, action: Callable[[datetime], Coroutine[Any, Any, None] | None]
    ) -> None:
        self._hass = hass
        self._action = action
        self._cancel: CALLBACK_TYPE | None = None

    @property
    def is_set(self) -> bool:
        """Tell whether the call is still to come."""
        return self._cancel is not None

    @callback
    def async_set_at(self, moment: datetime | None) -> None:
        """Call at this moment, or with None not at all."""
        self.async_stop()
        if moment:
            self._cancel = async_track_point_in_utc_time(self._hass, self._job(), moment)

    @callback
    def async_set_after(self, delay: timedelta | float) -> None:
        """Call after this time or so many seconds, whatever the clock does meanwhile."""
        self.async_stop()
        self._cancel = async_call_later(self._hass, delay, self._job())

    @callback
    def async_stop(self) -> None:
        """Take the call back."""
        if self._cancel:
            self._cancel()
            self._cancel = None

    def _job(self) -> HassJob[[datetime], None]:
        return HassJob(self._async_ring, cancel_on_shutdown=True)

    @callback
    def _async_ring(self, now: datetime) -> None:
        self._cancel = None
        if work := self._action(now):
            self._hass.async_create_task(work, "brain timer")
