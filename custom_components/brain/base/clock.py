"""Notices when the time of day jumps, as on a machine that learns it only after booting."""

from collections.abc import Callable
from datetime import timedelta

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

LOOK_INTERVAL = timedelta(minutes=1)
JUMP_SECONDS = 30


@callback
def async_track_jumps(hass: HomeAssistant, jumped: Callable[[], None]) -> CALLBACK_TYPE:
    """Call `jumped` after each jump, until the returned function is called."""

    def offset() -> float:
        return dt_util.utcnow().timestamp() - hass.loop.time()

    known = offset()

    @callback
    def look(_: object) -> None:
        nonlocal known
        before, known = known, offset()
        if abs(known - before) > JUMP_SECONDS:
            jumped()

    return async_track_time_interval(hass, look, LOOK_INTERVAL, cancel_on_shutdown=True)
