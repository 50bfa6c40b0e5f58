"""What is known of a room. Only `Room`'s own figures and its curve are not in °C."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any, Self

from homeassistant.util import dt as dt_util

HOUR = 3600

type Hourly = Mapping[int, float]
"""By the number of the hour since 1970. An hour that was not observed has no entry."""


def clock(hour: int) -> datetime:
    """Return when an hour of an `Hourly` began, on the house's clock."""
    return dt_util.as_local(dt_util.utc_from_timestamp(hour * HOUR))


@dataclass(frozen=True, slots=True, kw_only=True)
class Point:
    """One hour of a night."""

    at: float
    """The timestamp of the hour's middle."""
    measured: float
    modelled: float
    outdoors: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Cooling:
    """Left alone, a room closes in on the outdoor temperature plus an offset."""

    time_constant: float
    offset: float
    """How much warmer than outdoors its people, devices and neighbours keep it."""
    usual_gap: float
    """How much warmer than outdoors it was on the nights that were used."""
    nights: int
    typical_night: tuple[Point, ...]

    def rate(self, gap: float) -> float:
        """Return by how much an hour it cools while it is this much warmer than outdoors."""
        return (gap - self.offset) / self.time_constant


@dataclass(frozen=True, slots=True, kw_only=True)
class Usual:
    """What is ordinary for a room."""

    temperature: float
    low: float
    """The low of its colder days."""
    extra_fall: float
    """How much more than the model says it loses in a day's worst hour, as when heating stops."""
    gain: float | None
    ceiling: float | None
    """How warm its heating could get it in the coldest hour. None if it never had to try."""
    coldest_outdoors: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Heating:
    """What a room's thermostats did."""

    thermostats: tuple[str, ...] = ()
    targets: Hourly = field(default_factory=dict)
    """The least that was asked for throughout each hour."""
    driven: frozenset[int] = frozenset()
    """The hours in which one of them heated or cooled."""
    met: frozenset[int] = frozenset()
    """The hours in which one of them was at its target, by its own thermometer."""
    until: int = 0
    """The first hour that has not been read."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Room:
    """The physics of one area."""

    sensor: str
    outdoor_sensor: str
    unit: str
    """The house's. `loss_rate`, `gain` and `curve` are in it."""
    time_constant: float
    """The hours in which it loses 63% of its lead over outdoors."""
    loss_rate: float
    """Degrees an hour, on a typical night."""
    gain: float | None
    """The degrees an hour that its heating adds, before losses. None if none was seen."""
    nights: int
    curve: tuple[Point, ...]
    """A typical night."""
    cooling: Cooling
    usual: Usual
    heating: Heating
    temperatures: Hourly
    """The last month. It is kept only for a room with a thermostat."""

    def to_stored(self) -> dict[str, Any]:
        """Return it as JSON data."""
        stored = asdict(self)
        stored["temperatures"] = list(self.temperatures.items())
        stored["heating"]["targets"] = list(self.heating.targets.items())
        stored["heating"]["driven"] = sorted(self.heating.driven)
        stored["heating"]["met"] = sorted(self.heating.met)
        return stored

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Rebuild it from `to_stored`."""
        cooling, heating = stored["cooling"], stored["heating"]
        parts = {
            "curve": _points(stored["curve"]),
            "cooling": Cooling(**cooling | {"typical_night": _points(cooling["typical_night"])}),
            "usual": Usual(**stored["usual"]),
            "heating": Heating(
                thermostats=tuple(heating["thermostats"]),
                targets=dict(heating["targets"]),
                driven=frozenset(heating["driven"]),
                met=frozenset(heating["met"]),
                until=heating["until"],
            ),
            "temperatures": dict(stored["temperatures"]),
        }
        return cls(**{**stored, **parts})


def _points(stored: list[dict[str, float]]) -> tuple[Point, ...]:
    return tuple(Point(**one) for one in stored)
