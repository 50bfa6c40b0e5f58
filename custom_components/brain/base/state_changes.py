"""Changes of state, less the sensors' readings, which are most of them."""

from collections.abc import Callable
import logging

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.singleton import singleton

from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)

type _Listener = Callable[[Event[EventStateChangedData]], object]
type _Filter = Callable[[EventStateChangedData], bool]


@callback
def async_listen_past_readings(
    hass: HomeAssistant, listener: _Listener, wanted: _Filter | None = None
) -> CALLBACK_TYPE:
    """Listen as on the bus, but not to a sensor that only goes from one number to another."""
    return _async_relay(hass).async_add(listener, wanted)


class _Relay:
    """One listener on the bus for all of ours, so that a reading costs one call."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._jobs: dict[HassJob[[Event[EventStateChangedData]], object], _Filter | None] = {}
        self._stop: CALLBACK_TYPE | None = None

    @callback
    def async_add(self, listener: _Listener, wanted: _Filter | None) -> CALLBACK_TYPE:
        self._jobs[job := HassJob(listener)] = wanted
        self._stop = self._stop or self._hass.bus.async_listen(
            EVENT_STATE_CHANGED, self._async_pass_on, _is_more_than_a_reading
        )

        @callback
        def remove() -> None:
            self._jobs.pop(job, None)
            if self._stop and not self._jobs:
                self._stop()
                self._stop = None

        return remove

    @callback
    def _async_pass_on(self, event: Event[EventStateChangedData]) -> None:
        for job, wanted in list(self._jobs.items()):
            try:
                if wanted is None or wanted(event.data):
                    self._hass.async_run_hass_job(job, event)
            except Exception:
                _LOGGER.exception("Following a change of %s failed", event.data["entity_id"])


@callback
@singleton(f"{DOMAIN}_state_changes")
def _async_relay(hass: HomeAssistant) -> _Relay:
    return _Relay(hass)


@callback
def _is_more_than_a_reading(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return (
        old is None
        or new is None
        or new.domain != "sensor"
        # Home Assistant hands on the very same attributes when they are equal.
        or old.attributes is not new.attributes
        or not (old.state[-1:].isdigit() and new.state[-1:].isdigit())
    )
