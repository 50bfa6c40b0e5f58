"""The rooms' warmth and damp. Each loses heat to the outside and has a radiator with a valve."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from . import names as n
from .clock import DAY, HOUR, MINUTE, STEP, is_workday
from .routine import Day
from .stage import Stage
from .track import Track
from .weather import Wander, Weather


@dataclass(frozen=True)
class Room:
    """The physics of a room. Its gains are in degrees an hour."""

    key: str
    time_constant_hours: float
    radiator: float
    sun: float
    above_target: float
    humidity: float


HALLWAY = Room("hallway", 30, 3.0, 0.5, 0, 48)
BEDROOM = Room("bedroom", 20, 3.6, 0.9, -0.5, 52)
BATHROOM = Room("bathroom", 14, 5.0, 1.0, 1.2, 57)
ROOMS = (
    Room("living_room", 24, 3.6, 0.9, 0.6, 47),
    BEDROOM,
    BATHROOM,
    Room("office", 28, 3.2, 0.7, 0, 45),
)
COMFORT, AWAY, NIGHT = 20.0, 17.5, 15.0
WORKDAY = ((5, COMFORT), (8.75, AWAY), (16, COMFORT), (22, NIGHT))
WEEKEND = ((6.5, COMFORT), (22.5, NIGHT))
"""The thermostat's own schedule: from which hour each target holds."""
VALVE_BAND = 0.6
BODIES = 0.12
OPEN_WINDOW_LOSS = 0.5
SHOWER = 10 * MINUTE
STEAMY = 75
THERMOSTAT_RESOLUTION = 0.3


class Indoors:
    """Takes a step every five minutes, and keeps what the sensors report."""

    def __init__(
        self, stage: Stage, days: Sequence[Day], random: Random, on_steam: Callable[[], None]
    ) -> None:
        self.tracks: dict[str, Track] = defaultdict(Track)
        self._stage = stage
        self._random = random
        self._on_steam = on_steam
        self._weather = Weather(stage.clock, random)
        self._celsius = {room: COMFORT + room.above_target for room in (HALLWAY, *ROOMS)}
        self._draught = {room: Wander(random, 0.04, HOUR) for room in self._celsius}
        self._damp = {room: Wander(random, 2, DAY) for room in ROOMS}
        self._steam = 0.0
        self._showers = {
            (start + since) // STEP
            for day in days
            for start in day.showers
            for since in range(0, SHOWER, STEP)
        }

    def step(self, moment: float) -> None:
        """Report, and move on."""
        stage, weather = self._stage, self._weather
        weather.step(moment)
        self._report("garden", moment, weather.celsius, weather.humidity)
        self._shower(moment)
        for room in ROOMS:
            humidity = room.humidity + 0.5 * (weather.celsius - 8) + self._damp[room].step()
            steam = self._steam if room is BATHROOM else 0
            self._report(room.key, moment, self._celsius[room], min(98, humidity + steam))
        target = self._target(moment)
        firing = self._thermostat(target)
        bodies = BODIES if target == COMFORT and stage.state(n.EMPTY) == "off" else 0
        for room, celsius in self._celsius.items():
            loss = 1 / room.time_constant_hours
            if room is BEDROOM and stage.state(n.WINDOW) == "on":
                loss += OPEN_WINDOW_LOSS
            gain = room.sun * weather.sunshine + bodies + self._draught[room].step()
            if firing:
                gain += room.radiator * _valve(target + room.above_target - celsius)
            self._celsius[room] += (gain - loss * (celsius - weather.celsius)) * STEP / HOUR

    def _target(self, moment: float) -> float:
        local = self._stage.clock.local(moment)
        schedule = WORKDAY if is_workday(local) else WEEKEND
        hour = local.hour + local.minute / 60
        return next((target for start, target in reversed(schedule) if start <= hour), NIGHT)

    def _thermostat(self, target: float) -> bool:
        """Have it report, and tell whether it calls for heat."""
        old, celsius = self._stage.latest[n.THERMOSTAT], self._celsius[HALLWAY]
        firing = old.state == "heat" and _valve(target - celsius) > 0
        shown = old.attributes.get("current_temperature", 0)
        self._stage.set(
            n.THERMOSTAT,
            old.state,
            temperature=target,
            current_temperature=(
                shown if abs(shown - celsius) < THERMOSTAT_RESOLUTION else round(celsius, 1)
            ),
            hvac_action="heating" if firing else "idle" if old.state == "heat" else "off",
        )
        return firing

    def _shower(self, moment: float) -> None:
        if moment // STEP in self._showers:
            self._steam += (36 - self._steam) * self._random.uniform(0.45, 0.7)
        else:
            self._steam *= 0.75 if self._stage.state(n.FAN) == "on" else 0.9

    def _report(self, key: str, moment: float, celsius: float, humidity: float) -> None:
        noise = self._random.gauss
        self.tracks[f"sensor.{key}_temperature"].add(moment, round(noise(celsius, 0.03), 1))
        track, percent = self.tracks[f"sensor.{key}_humidity"], round(noise(humidity, 0.15))
        if key == BATHROOM.key and track.values and track.values[-1] <= STEAMY < percent:
            self._on_steam()
        track.add(moment, percent)


def _valve(degrees_short: float) -> float:
    return min(1, max(0, degrees_short / VALVE_BAND + 0.25))
