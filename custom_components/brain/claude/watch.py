"""Does something every few seconds, but only while someone is looking."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import override

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from ..base.listeners import Observable

INTERVAL = timedelta(seconds=10)


class Watch(Observable):
    """To listen is to look. However many look, there is one timer."""

    def __init__(self, hass: HomeAssistant, look: Callable[[], None]) -> None:
        super().__init__()
        self._hass = hass
        self._look = look
        self._cancel: CALLBACK_TYPE | None = None

    @override
    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        forget = super().async_listen(listener)
        if self._cancel is None:
            self._cancel = async_track_time_interval(
                self._hass, self._async_tick, INTERVAL, cancel_on_shutdown=True
            )
            self._look()

        def stop() -> None:
            forget()
            if self._cancel and not self._listeners:
                self._cancel()
                self._cancel = None

        return stop

    @callback
    def _async_tick(self, _: datetime) -> None:
        self._look()
