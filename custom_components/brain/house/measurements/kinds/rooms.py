"""How fast each room cools and warms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ....base.texts import Message
from ...probes.probe import AbsentError, require
from ...snapshot import Snapshot
from ..measurement import Measurement, Result, measurement
from ..sources import HOURLY_DAYS, Sources
from ..statistics import Series
from ..thermal.choice import outdoor_thermometer, room_thermometer
from ..thermal.cooling import fit
from ..thermal.model import HOUR, Cooling, Room
from ..thermal.room import Thermometer, room_of
from ..thermal.thermometers import Candidates, candidates
from ..thermal.thermostats import async_heating
from ..thermal.units import hourly_celsius, unit_of

NEEDS_DAYS = 7
KEPT_HOURS = 300 * 24
"""Walls do not change, so a fit outlasts a summer or a holiday in which none can be made."""


@dataclass(frozen=True, slots=True)
class _Chosen:
    rooms: dict[str, Thermometer]
    outdoors: Thermometer | None


@measurement
class Rooms(Measurement[Room]):
    """By area id."""

    name = "rooms"
    needs_days = NEEDS_DAYS

    async def async_measure(self, sources: Sources, earlier: Result[Room] | None) -> Result[Room]:
        """Find the thermometers, and fit each room that has one."""
        hass, house = sources.hass, sources.house
        require(hass, "recorder")
        found = await hass.async_add_executor_job(candidates, house)
        if not found.rooms:
            raise AbsentError(Message("rooms_no_sensor"))
        series = await sources.async_hourly(found.sensors)
        chosen = await hass.async_add_executor_job(_choose, house, found, series)
        days = max((len(one.means) // 24 for one in chosen.rooms.values()), default=0)
        if (outside := chosen.outdoors) is None:
            if not found.outdoors and (days >= NEEDS_DAYS or not found.unplaced):
                raise AbsentError(Message("rooms_no_outdoor_sensor"))
            if days >= NEEDS_DAYS:
                name = house.name_of(found.outdoors[0])
                raise AbsentError(Message("rooms_no_outdoor_readings", {"name": name}))
            return Result(at=house.now, waiting=len(found.rooms), days=days)
        days = min(days, len(outside.means) // 24)
        before, items = earlier.items if earlier else {}, {}
        for area_id, inside in chosen.rooms.items() if days >= NEEDS_DAYS else ():
            thermostats = found.thermostats.get(area_id, ())
            if room := await _async_room(
                sources, inside, outside, thermostats, before.get(area_id)
            ):
                items[area_id] = room
        return Result(at=house.now, items=items, waiting=len(found.rooms) - len(items), days=days)

    def dump(self, item: Room) -> Any:
        """Return a room as JSON data."""
        return item.to_stored()

    def load(self, dumped: Any) -> Room:
        """Rebuild a room."""
        return Room.from_stored(dumped)


def _choose(house: Snapshot, found: Candidates, series: Mapping[str, Series]) -> _Chosen:
    def read(entity_ids: Iterable[str]) -> list[Thermometer]:
        each = (
            Thermometer(one, hourly_celsius(series[one], unit_of(house.states[one])))
            for one in entity_ids
            if one in series
        )
        return [one for one in each if one.means]

    rooms = {area: one for area, ids in found.rooms.items() if (one := room_thermometer(read(ids)))}
    outdoors = outdoor_thermometer(read(found.outdoors), read(found.unplaced), [*rooms.values()])
    return _Chosen(rooms, outdoors)


async def _async_room(
    sources: Sources,
    inside: Thermometer,
    outside: Thermometer,
    thermostats: tuple[str, ...],
    before: Room | None,
) -> Room | None:
    """Read the thermostats, which is costly, only for a room whose nights look promising."""
    hass, now = sources.hass, int(sources.house.now.timestamp() // HOUR)
    in_thread, means = hass.async_add_executor_job, (inside.means, outside.means)
    kept: Cooling | None = None
    if before and before.sensor == inside.entity_id:
        age = now - before.cooling.typical_night[0].at / HOUR
        kept = before.cooling if age < KEPT_HOURS else None
    if kept is None and await in_thread(fit, *means) is None:
        return None
    month = range(now - HOURLY_DAYS * 24, now)
    heating = await async_heating(hass, thermostats, before.heating if before else None, month)
    if (cooling := await in_thread(fit, *means, heating.driven) or kept) is None:
        return None
    unit = hass.config.units.temperature_unit
    return await in_thread(room_of, inside, outside, cooling, heating, unit)
