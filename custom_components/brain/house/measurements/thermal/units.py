"""The sums are done in °C, whatever the sensors and the house use."""

from math import isfinite

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter

from ..statistics import Series
from .model import HOUR, Hourly

COLDEST, HOTTEST = -60, 60
"""Beyond these, a reading is a sensor's error code."""
_CELSIUS = UnitOfTemperature.CELSIUS


def unit_of(state: State) -> str | None:
    """Return a sensor's unit, if it is one of temperature."""
    unit = str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT))
    return unit if unit in TemperatureConverter.VALID_UNITS else None


def celsius(value: object, unit: str | None) -> float | None:
    """Return a state or an attribute in °C, if it can be the temperature of air."""
    try:
        number = float(str(value))
    except ValueError:
        return None
    if unit is None or not isfinite(number):
        return None
    number = TemperatureConverter.convert(number, unit, _CELSIUS)
    return number if COLDEST < number < HOTTEST else None


def hourly_celsius(series: Series, unit: str | None) -> Hourly:
    """Return a sensor's hourly means in °C."""
    means = map(TemperatureConverter.converter_factory(unit, _CELSIUS), series.means)
    pairs = zip(series.starts, means, strict=True)
    return {int(start // HOUR): mean for start, mean in pairs if COLDEST < mean < HOTTEST}


def shown(temperature: float, unit: str) -> float:
    """Return a temperature in a unit."""
    return round(TemperatureConverter.convert(temperature, _CELSIUS, unit), 2)


def shown_difference(degrees: float, unit: str) -> float:
    """Return a difference, or a rate, in a unit."""
    zero, other = (TemperatureConverter.convert(one, _CELSIUS, unit) for one in (0, degrees))
    return round(other - zero, 2)
