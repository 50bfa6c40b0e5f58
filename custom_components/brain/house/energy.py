"""The meters of the energy dashboard, and what they counted."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from math import ceil
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.statistics import (
    async_list_statistic_ids,
    statistic_during_period,
    statistics_during_period,
)
from homeassistant.const import UnitOfEnergy
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .handles import async_cost_sensors
from .recorder import async_in_recorder

ENERGY = "energy"
LEAST_OBSERVED = 0.9
HOURS_A_DAY = 24
_HOUR = 3600


class Role(StrEnum):
    """What a meter counts."""

    GRID_IMPORT = "grid_import"
    GRID_EXPORT = "grid_export"
    SOLAR = "solar"
    BATTERY_DISCHARGE = "battery_discharge"
    BATTERY_CHARGE = "battery_charge"
    GAS = "gas"
    WATER = "water"
    DEVICE = "device"
    WATER_DEVICE = "water_device"


_UNITS: dict[str, str] = {ENERGY: UnitOfEnergy.KILO_WATT_HOUR}
_FLOWS = (("stat_energy_from", "stat_cost"), ("stat_energy_to", "stat_compensation"))
_ROLES = {
    "grid": (Role.GRID_IMPORT, Role.GRID_EXPORT),
    "battery": (Role.BATTERY_DISCHARGE, Role.BATTERY_CHARGE),
}
_CONSUMERS = {"device_consumption": Role.DEVICE, "device_consumption_water": Role.WATER_DEVICE}


@dataclass(frozen=True, slots=True, kw_only=True)
class Meter:
    """One statistic on the dashboard."""

    role: str
    """A `Role`, or the type of a source that a later Home Assistant has added."""
    id: str
    name: str | None
    money: str | None = None
    """The statistic of what it costs or earns."""
    included_in: str | None = None


@dataclass(frozen=True, slots=True)
class Dashboard:
    """The meters. Energy is in kWh whatever each counts in, so that totals can be added."""

    meters: tuple[Meter, ...]
    units: Mapping[str, str | None]
    """By the id of each statistic that the recorder has."""


async def async_dashboard(hass: HomeAssistant) -> Dashboard | None:
    """Return the energy dashboard, if one is set up."""
    if ENERGY not in hass.config.components:
        return None
    preferences = (await async_get_manager(hass)).data
    if not (meters := tuple(_meters(preferences, async_cost_sensors(hass))) if preferences else ()):
        return None
    ids = {one for meter in meters for one in (meter.id, meter.money) if one}
    units = {
        known["statistic_id"]: UnitOfEnergy.KILO_WATT_HOUR
        if known["unit_class"] == ENERGY
        else known["display_unit_of_measurement"]
        for known in await async_list_statistic_ids(hass, ids)
    }
    return Dashboard(meters, units)


async def async_totals(
    hass: HomeAssistant, dashboard: Dashboard, start: datetime, end: datetime
) -> dict[str, float]:
    """Return what each statistic counted. One with no data is left out."""
    period = dt_util.as_utc(start), dt_util.as_utc(end)
    return await async_in_recorder(hass, _changes, hass, set(dashboard.units), *period)


async def async_whole_totals(
    hass: HomeAssistant, dashboard: Dashboard, start: datetime, end: datetime
) -> dict[str, float]:
    """Return the totals of whole days, of only those statistics that were kept throughout."""
    return {
        key: total
        for key in dashboard.units
        if (total := await async_in_recorder(hass, _whole, hass, key, start, end)) is not None
    }


def _meters(preferences: Mapping[str, Any], costs: Mapping[str, str]) -> Iterator[Meter]:
    for source in preferences["energy_sources"]:
        roles = _ROLES.get(source["type"], (source["type"],))
        for role, (amount, money) in zip(roles, _FLOWS, strict=False):
            if meter := source.get(amount):
                priced = source.get(money) or costs.get(meter)
                yield Meter(role=role, id=meter, name=source.get("name"), money=priced)
    for key, role in _CONSUMERS.items():
        for one in preferences.get(key, ()):
            yield Meter(
                role=role,
                id=one["stat_consumption"],
                name=one.get("name"),
                included_in=one.get("included_in_stat"),
            )


def _changes(
    hass: HomeAssistant, ids: set[str], start: datetime, end: datetime
) -> dict[str, float]:
    found = {one: counted(hass, one, start, end, _UNITS) for one in ids}
    return {key: round(total, 3) for key, total in found.items() if total is not None}


def counted(
    hass: HomeAssistant,
    key: str,
    start: datetime,
    end: datetime,
    units: dict[str, str] | None = None,
) -> float | None:
    """Return what a meter counted between two moments in UTC. Run it in the recorder's executor.

    The whole hours are added up as the dashboard does it. The recorder's own total, which is used
    for the minutes at either end, loses the first row after a gap.
    """
    first = dt_util.utc_from_timestamp(ceil(start.timestamp() / _HOUR) * _HOUR)
    last = dt_util.utc_from_timestamp(end.timestamp() // _HOUR * _HOUR)
    rows = statistics_during_period(hass, first, last, {key}, "hour", units, {"change"}).get(
        key, []
    )
    ends = [(start, end)]
    if rows:
        ends = [(start, first), (dt_util.utc_from_timestamp(rows[-1]["end"]), end)]
    parts = [row.get("change") for row in rows] + [
        statistic_during_period(hass, since, until, key, {"change"}, units).get("change")
        for since, until in ends
        if since < until
    ]
    known = [part for part in parts if part is not None]
    return sum(known) if known else None


def _whole(hass: HomeAssistant, key: str, start: datetime, end: datetime) -> float | None:
    """Expect as many rows as on the fullest day, since a supplier's meter may have one a day."""
    period = dt_util.as_utc(start), dt_util.as_utc(end)
    found = statistics_during_period(hass, *period, {key}, "hour", _UNITS, {"change"})
    changes = {
        row["start"]: change for row in found.get(key, []) if (change := row["change"]) is not None
    }
    on_day = Counter(dt_util.as_local(dt_util.utc_from_timestamp(at)).date() for at in changes)
    expected = min(HOURS_A_DAY, max(on_day.values(), default=1)) * (end.date() - start.date()).days
    return round(sum(changes.values()), 3) if len(changes) >= LEAST_OBSERVED * expected else None
