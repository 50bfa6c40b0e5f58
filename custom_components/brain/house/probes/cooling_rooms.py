"""Follows the measured rooms between passes, for an open window and for frost."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from functools import cached_property

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..history import changes_of
from ..measurements.kinds.rooms import Rooms
from ..measurements.thermal.alarms import Draught, Frost, Moment, draught, frost
from ..measurements.thermal.model import Room
from ..measurements.thermal.thermostats import is_cooling, target_of
from ..measurements.thermal.trail import EVERY, KEPT, Trail
from ..measurements.thermal.units import celsius, unit_of
from ..recorder import async_in_recorder
from ..snapshot import Snapshot
from .durations import SOON
from .probe import Probe

FRESH = timedelta(minutes=45)
LONGEST_DRAUGHT = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Alarms:
    """By area id."""

    draughts: Mapping[str, Draught]
    frosts: Mapping[str, Frost]


class CoolingRooms(Probe[Alarms]):
    """Glances at the sensors every few minutes, and asks for a pass when an alarm comes or goes."""

    name = "cooling_rooms"

    @cached_property
    def _trails(self) -> dict[str, Trail]:
        return {}

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Begin to glance."""
        every = timedelta(seconds=EVERY)
        return (
            async_track_time_interval(self.hass, self._async_tick, every, cancel_on_shutdown=True),
        )

    async def async_read(self, house: Snapshot) -> Alarms:
        """Judge each room as it is now."""
        rooms = self.measurements.ready(Rooms)
        await self._async_recall(rooms)
        return self._judge(rooms)

    async def _async_tick(self, _: datetime) -> None:
        if not (rooms := self.measurements.known(Rooms)):
            return
        await self._async_recall(rooms)
        before, after = self._noted(), self._judge(rooms)
        if (set(before.draughts), set(before.frosts)) != (set(after.draughts), set(after.frosts)):
            self.async_check_at(dt_util.utcnow() + SOON)

    async def _async_recall(self, rooms: Mapping[str, Room]) -> None:
        """Ask the recorder, once, for the last hours of each sensor that is new to us."""
        hass, sensors = self.hass, {room.sensor for room in rooms.values()}
        for gone in self._trails.keys() - sensors:
            del self._trails[gone]
        for sensor in sorted(sensors - self._trails.keys()):
            if (state := hass.states.get(sensor)) and "recorder" in hass.config.components:
                self._trails[sensor] = await async_in_recorder(
                    hass, _recorded_trail, hass, sensor, unit_of(state), dt_util.utcnow()
                )

    def _judge(self, rooms: Mapping[str, Room]) -> Alarms:
        noted, now = self._noted(), dt_util.utcnow()
        draughts, frosts = {}, {}
        for area_id, room in rooms.items():
            window, cold = noted.draughts.get(area_id), noted.frosts.get(area_id)
            if moment := self._moment(room, now):
                trail = self._trails.get(room.sensor) or Trail()
                trail.add(moment.at, moment.inside)
                window = draught(room, trail, moment, window)
                cold = frost(room, trail, moment, cold)
            if window and now.timestamp() - window.since <= LONGEST_DRAUGHT.total_seconds():
                draughts[area_id] = window
            if cold:
                frosts[area_id] = cold
        if (alarms := Alarms(draughts, frosts)) != noted:
            self.notes.update(asdict(alarms))
            self.async_noted()
        return alarms

    def _noted(self) -> Alarms:
        return Alarms(
            _stored(Draught, self.notes.get("draughts")), _stored(Frost, self.notes.get("frosts"))
        )

    def _moment(self, room: Room, now: datetime) -> Moment | None:
        states, unit = self.hass.states, self.hass.config.units.temperature_unit
        sensor, outdoors = states.get(room.sensor), states.get(room.outdoor_sensor)
        if sensor is None or (inside := celsius(sensor.state, unit_of(sensor))) is None:
            return None
        thermostats = [state for one in room.heating.thermostats if (state := states.get(one))]
        return Moment(
            at=now.timestamp(),
            inside=inside,
            outside=celsius(outdoors.state, unit_of(outdoors)) if outdoors else None,
            fresh=now - sensor.last_reported < FRESH,
            target=max(filter(None, (target_of(one, unit) for one in thermostats)), default=None),
            air_conditioned=any(map(is_cooling, thermostats)),
        )


def _recorded_trail(hass: HomeAssistant, sensor: str, unit: str | None, now: datetime) -> Trail:
    changes = changes_of(hass, sensor, now - timedelta(seconds=KEPT), now)[::-1]
    trail, value = Trail(), None
    for back in range(KEPT, 0, -EVERY):
        at = now.timestamp() - back
        while changes and changes[-1].at <= at:
            value = celsius(changes.pop().state, unit)
        if value is not None:
            trail.add(at, value)
    return trail


def _stored[T](kind: type[T], stored: object) -> dict[str, T]:
    """Return what is sound in the notes."""
    sound = {}
    for area_id, fields in stored.items() if isinstance(stored, dict) else ():
        with suppress(AttributeError, TypeError, ValueError):
            sound[area_id] = kind(**{name: float(value) for name, value in fields.items()})
    return sound
