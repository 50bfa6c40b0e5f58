"""Which sensors are measured, and how much of a change matters in their unit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Self

from homeassistant.components.sensor import ATTR_STATE_CLASS, SensorDeviceClass, SensorStateClass
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, Platform
from homeassistant.core import State
from homeassistant.util.unit_conversion import PowerConverter, PressureConverter

from ...base.const import DOMAIN
from ..snapshot import Snapshot

LEAST_SHARE = 0.02
"""Of the level, below which no spread falls."""
MOVE_IN_SPREADS = 6

_OTHER_MOVE = 0.5
_MOVES: Mapping[str | None, float] = {"°F": 1, "%": 2, "lx": 20, "ppm": 50}
_CONVERTED = ((PowerConverter, 20, "W"), (PressureConverter, 1, "hPa"))
_FREEZING: Mapping[str | None, float] = {"°F": 32, "K": 273.15}


@dataclass(frozen=True, slots=True)
class Scale:
    """The sizes that go with a unit."""

    least_move: float
    zero: float
    """Where 0 °C lies, so that a share of a temperature is the same in any unit."""

    @classmethod
    @cache
    def of(cls, unit: str | None) -> Self:
        """Return the scale of a unit."""
        move = _MOVES.get(unit, _OTHER_MOVE)
        for converter, least, its_unit in _CONVERTED:
            if unit in converter.VALID_UNITS:
                move = converter.convert(least, its_unit, unit)
        return cls(move, _FREEZING.get(unit, 0))

    def least_spread(self, level: float) -> float:
        """Return the spread that even a perfectly steady sensor is granted."""
        return max(abs(level - self.zero) * LEAST_SHARE, self.least_move / MOVE_IN_SPREADS)


def unit_of(state: State) -> str | None:
    """Return the unit that a sensor shows."""
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    return unit if isinstance(unit, str) else None


def is_measurement(state: State) -> bool:
    """Tell whether the recorder keeps this sensor's means."""
    return state.attributes.get(ATTR_STATE_CLASS) == SensorStateClass.MEASUREMENT


def has_baseline(state: State) -> bool:
    """Tell whether an entity can have a usual level. A battery has none."""
    return (
        state.domain == Platform.SENSOR
        and is_measurement(state)
        and state.attributes.get(ATTR_DEVICE_CLASS) != SensorDeviceClass.BATTERY
    )


def measured_units(house: Snapshot) -> dict[str, str | None]:
    """Return the unit of each sensor that can have a baseline, other than brAIn's own."""
    return {
        state.entity_id: unit_of(state)
        for state in house.in_domain(Platform.SENSOR)
        if has_baseline(state)
        and not ((entry := house.entities.get(state.entity_id)) and entry.platform == DOMAIN)
    }
