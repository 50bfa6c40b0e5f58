"""Rooms that stay cold, lose their heat quickly, or are losing it now."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil
from statistics import median

from homeassistant.util import dt as dt_util

from ..base.texts import Message, day_and_time
from ..findings.model import Report, Severity
from ..house.measurements.thermal.alarms import FROST
from ..house.measurements.thermal.comfort import Shortfall, late_start, shortfall
from ..house.measurements.thermal.model import Room
from ..house.measurements.thermal.units import shown, shown_difference
from ..house.probes.cooling_rooms import CoolingRooms
from ..house.probes.measured_rooms import MeasuredRooms, WeekdayWaking
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines, one_line

LEAST_ROOMS = 4
TIMES_THE_MEDIAN = 2
LEAKY_HOURS = 6.5
LEAKY_ROOMS_SHOWN = 2
_CAPS = {"underheated": 3, "preheat": 2, "window": 2, "freeze": 3}
_NEEDS = (Input.STATES, Input.REGISTRIES, MeasuredRooms)

type _Figures = dict[str, str | int | Message]


@check("climate.underheated", needs=_NEEDS)
def underheated(house: Snapshot) -> Iterator[Report]:
    """Find a room whose heating cannot deliver what its thermostat asks for."""
    hits: dict[str, _Figures] = {}
    for area_id, one in house.derived(_shortfalls).items():
        room = house[MeasuredRooms][area_id]
        figures = _temperatures(room, target=one.target, warmest=one.warmest)
        hits[area_id] = figures | {"days": one.days}
    return _reports(house, "underheated", Severity.WARNING, hits)


@check("climate.heat_loss", needs=_NEEDS)
def heat_loss(house: Snapshot) -> Iterator[Report]:
    """Find the rooms that cool much faster than the others."""
    hours = {area_id: room.time_constant for area_id, room in house[MeasuredRooms].items()}
    if len(hours) < LEAST_ROOMS:
        return iter(())
    usual = 1 / median(1 / one for one in hours.values())
    leaky = [
        area_id
        for area_id in sorted(hours, key=hours.__getitem__)
        if hours[area_id] <= min(LEAKY_HOURS, usual / TIMES_THE_MEDIAN)
        and area_id not in house.derived(_shortfalls)
    ]
    hits: dict[str, _Figures] = {
        area_id: {"hours": round(hours[area_id]), "usual": round(usual)}
        for area_id in leaky[:LEAKY_ROOMS_SHOWN]
    }
    return _reports(house, "heat_loss", Severity.INFO, hits)


@check("climate.preheat", needs={*_NEEDS, WeekdayWaking})
def preheat(house: Snapshot) -> Iterator[Report]:
    """Find a room whose heating starts too late for the weekday morning."""
    wake = house[WeekdayWaking]
    hits: dict[str, _Figures] = {
        area_id: {
            **_differences(room, short=late.short),
            "wake": f"{wake:%H:%M}",
            "minutes": late.minutes,
            "late": late.late,
            "mornings": late.mornings,
        }
        for area_id, room in house[MeasuredRooms].items()
        if (late := late_start(room, wake))
    }
    return _reports(house, "preheat", Severity.INFO, hits)


@check("climate.window", needs={*_NEEDS, CoolingRooms})
def window(house: Snapshot) -> Iterator[Report]:
    """Find a room that cools as only an open window explains."""
    alarms = house[CoolingRooms]
    hits = {
        area_id: _temperatures(room, before=one.before, lowest=one.lowest)
        | _differences(room, fall=one.fall, expected=one.expected)
        for area_id, room in house[MeasuredRooms].items()
        if (one := alarms.draughts.get(area_id)) and area_id not in alarms.frosts
    }
    return (replace(one, urgent=True) for one in _reports(house, "window", Severity.WARNING, hits))


@check("climate.freeze", needs={*_NEEDS, CoolingRooms})
def freeze(house: Snapshot) -> Iterator[Report]:
    """Find a heated room that is cooling towards frost."""
    hits: dict[str, _Figures] = {}
    for area_id, room in house[MeasuredRooms].items():
        if one := house[CoolingRooms].frosts.get(area_id):
            figures = _temperatures(room, temperature=one.temperature)
            when = day_and_time(dt_util.utc_from_timestamp(one.seen))
            outlook = Message(
                "climate_freeze_ahead" if one.hours else "climate_freeze_reached",
                _temperatures(room, frost=FROST) | {"hours": ceil(one.hours)},
            )
            hits[area_id] = figures | {"when": when, "outlook": outlook}
    return (replace(one, urgent=True) for one in _reports(house, "freeze", Severity.CRITICAL, hits))


def _shortfalls(house: Snapshot) -> dict[str, Shortfall]:
    return {key: one for key, room in house[MeasuredRooms].items() if (one := shortfall(room))}


def _temperatures(room: Room, **celsius: float) -> _Figures:
    return {name: f"{shown(one, room.unit):z.1f} {room.unit}" for name, one in celsius.items()}


def _differences(room: Room, **degrees: float) -> _Figures:
    unit = room.unit
    return {name: f"{shown_difference(one, unit):z.1f} {unit}" for name, one in degrees.items()}


def _reports(
    house: Snapshot, kind: str, severity: Severity, hits: Mapping[str, _Figures]
) -> Iterator[Report]:
    """Yield a report for each room, or above the cap one for all."""
    names = {area_id: one_line(house.areas[area_id].name) for area_id in sorted(hits)}
    sensors = {area_id: house[MeasuredRooms][area_id].sensor for area_id in names}
    line = {key: Message(f"climate_{kind}_line", hits[key] | {"room": names[key]}) for key in names}
    if len(hits) > _CAPS.get(kind, len(hits)):
        yield Report(
            subject="many rooms",
            severity=severity,
            title=Message(f"climate_{kind}_many"),
            detail=(*lines(line.values(), len(line)), Message(f"climate_{kind}_many_advice")),
            entities=tuple(sensors.values()),
        )
        return
    for area_id, sensor in sensors.items():
        yield Report(
            subject=area_id,
            severity=severity,
            title=Message(f"climate_{kind}", {"room": names[area_id]}),
            detail=(line[area_id], Message(f"climate_{kind}_advice")),
            entity_id=sensor,
            entities=(sensor,),
            link=f"/history?entity_id={sensor}",
        )
