"""Rooms that are hard to keep warm, in the weather that the house has had."""

from dataclasses import dataclass
import math

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..past.action import LIFE
from ..past.clock import HOUR, STEP, Clock
from ..past.recording import async_record
from ..past.simulation import Story
from ..past.stage import Cause, Change
from ..past.track import Track
from .fittings import add_device, add_entity, add_sensor
from .plant import plant
from .readings import clock_of

HEATED_UNTIL = 22
NIGHT_TARGET = 7
WARM = 21
STOVE_LIFT = 16


@dataclass(frozen=True)
class _Room:
    name: str
    time_constant_hours: float
    radiator: float
    """In degrees an hour."""
    heated_from: float
    warmest: float = WARM

    def is_heated(self, clock: Clock, moment: float) -> bool:
        local = clock.local(moment)
        return self.heated_from <= local.hour + local.minute / 60 < HEATED_UNTIL


@plant("climate.heat_loss", needs_history=True)
async def glass_walls(hass: HomeAssistant) -> str:
    """Add a room with a stove, whose warmth is gone by the morning."""
    room = _Room("Conservatory", 5.5, STOVE_LIFT / 5.5, heated_from=7, warmest=math.inf)
    return await _async_add(hass, room, thermostat=False)


@plant("climate.underheated", needs_history=True)
async def air_in_the_radiator(hass: HomeAssistant) -> str:
    """Add a room whose radiator is lukewarm, however far its thermostat is turned up."""
    return await _async_add(hass, _Room("Guest room", 20, 0.65, heated_from=5), turned_up=True)


@plant("climate.preheat", needs_history=True)
async def late_schedule(hass: HomeAssistant) -> str:
    """Add a room whose heating comes on just as the house gets up."""
    return await _async_add(hass, _Room("Dining room", 18, 6, heated_from=6.85))


async def _async_add(
    hass: HomeAssistant, room: _Room, *, thermostat: bool = True, turned_up: bool = False
) -> str:
    clock, outside = clock_of(hass), hass.data[LIFE].tracks["sensor.garden_temperature"]
    track = await hass.async_add_executor_job(_temperatures, room, clock, outside)
    area = ar.async_get(hass).async_get_or_create(room.name)
    device = add_device(hass, room.name, area.id)
    sensor = add_sensor(hass, device, "temperature", "°C", track.values[-1])
    changes = []
    if thermostat:
        target = max(WARM, round(max(track.values)) + 2) if turned_up else WARM
        targets = Track()
        for moment in range(clock.steps.start, int(clock.now), STEP):
            targets.add(moment, target if room.is_heated(clock, moment) else NIGHT_TARGET)
        valve = add_device(hass, f"{room.name} radiator", area.id)
        entity_id = add_entity(hass, valve, "climate", "", "heat", temperature=targets.values[-1])
        changes = [
            Change(at, entity_id, "heat", {"temperature": value}, Cause(at))
            for at, value in zip(targets.times, targets.values, strict=True)
        ]
    await async_record(hass, Story(clock=clock, tracks={sensor: track}, changes=changes))
    return room.name


def _temperatures(room: _Room, clock: Clock, outside: Track) -> Track:
    track, celsius = Track(), min(WARM, outside.values[0] + 8)
    for moment in range(clock.steps.start, int(clock.now), STEP):
        track.add(moment, round(celsius, 1))
        gain = room.radiator if celsius < room.warmest and room.is_heated(clock, moment) else 0
        celsius += (gain - (celsius - outside.at(moment)) / room.time_constant_hours) * STEP / HOUR
    return track
