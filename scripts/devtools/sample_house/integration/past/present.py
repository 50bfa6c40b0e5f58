"""Brings the devices to where the history ends, and keeps the sensors going from there."""

from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..climate import SIGNAL_HEATING
from ..entity import SIGNAL_READING
from ..model import Reading
from . import names as n
from .simulation import Life
from .stage import Change

REPORT_EVERY = timedelta(minutes=1)


@callback
def async_take_places(hass: HomeAssistant, life: Life) -> None:
    """Leave lights, blinds, locks and people as the history does. From now on they are yours."""
    last = {one.entity_id: one for one in life.changes if one.at <= life.clock.now}
    for entity_id, change in last.items():
        if entity_id != n.THERMOSTAT:
            async_dispatcher_send(hass, SIGNAL_READING, entity_id, _reading(change))


@callback
def async_go_on(hass: HomeAssistant, life: Life) -> None:
    """Have the sensors and the thermostat report what is new, so that other readings last."""
    heating = [one for one in life.changes if one.entity_id == n.THERMOSTAT]
    reported: dict[str, Any] = {}

    def news(values: dict[str, Any]) -> dict[str, Any]:
        new = {key: value for key, value in values.items() if reported.get(key) != value}
        reported.update(new)
        return new

    @callback
    def report(now: datetime) -> None:
        moment = now.timestamp()
        readings = {sensor: track.at(moment) for sensor, track in life.tracks.items()}
        for sensor, reading in news(readings).items():
            async_dispatcher_send(hass, SIGNAL_READING, sensor, reading)
        latest = next(one for one in reversed(heating) if one.at <= moment)
        if new := news(latest.attributes):
            async_dispatcher_send(hass, SIGNAL_HEATING, new)

    report(dt_util.utcnow())
    async_track_time_interval(hass, report, REPORT_EVERY, cancel_on_shutdown=True)


def _reading(change: Change) -> Reading:
    match change.entity_id.partition(".")[0]:
        case "cover":
            return int(change.attributes["current_position"])
        case "binary_sensor" | "device_tracker" | "light" | "switch":
            return change.state in ("on", "home")
        case _:
            return change.state
