"""The tool that reads the energy dashboard."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder.statistics import (
    async_list_statistic_ids,
    statistic_during_period,
)
from homeassistant.const import UnitOfEnergy
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.handles import async_cost_sensors
from ..house.recorder import async_in_recorder
from .reading import loaded, moment, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

type _Meter = dict[str, Any]

_ENERGY = "energy"
_FLOWS = (("stat_energy_from", "stat_cost"), ("stat_energy_to", "stat_compensation"))
_ROLES = {
    "grid": ("grid_import", "grid_export"),
    "battery": ("battery_discharge", "battery_charge"),
}
_CONSUMERS = {"device_consumption": "device", "device_consumption_water": "water_device"}


def _meters(preferences: Mapping[str, Any], costs: Mapping[str, str]) -> Iterator[_Meter]:
    for source in preferences["energy_sources"]:
        roles = _ROLES.get(source["type"], (source["type"],))
        for role, (amount, money) in zip(roles, _FLOWS, strict=False):
            if meter := source.get(amount):
                priced = source.get(money) or costs.get(meter)
                yield {"role": role, "id": meter, "name": source.get("name"), "money": priced}
    for key, role in _CONSUMERS.items():
        for one in preferences.get(key, ()):
            row = {"role": role, "id": one["stat_consumption"], "name": one.get("name")}
            yield row | {"included_in": one.get("included_in_stat")}


def _changes(
    hass: HomeAssistant, ids: set[str], start: datetime, end: datetime
) -> dict[str, float]:
    units: dict[str, str] = {_ENERGY: UnitOfEnergy.KILO_WATT_HOUR}
    found = {one: statistic_during_period(hass, start, end, one, {"change"}, units) for one in ids}
    return {k: round(row["change"], 3) for k, row in found.items() if row.get("change") is not None}


@tool(
    "Read the energy dashboard: electricity from and to the grid, solar production, battery, gas, "
    "water and each device's consumption, with totals and cost for a period. By default, today.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("start", description="local date or time, such as 2026-03-01"): str,
        vol.Optional("end", description="not included; by default, now"): str,
        **OFFSET,
    },
    offered_if=loaded(_ENERGY),
)
async def get_energy(context: ToolContext, arguments: Arguments) -> object:
    """Give energy in kWh whatever each meter counts in, so that the totals can be added."""
    hass = context.hass
    start = moment(arguments["start"]) if "start" in arguments else dt_util.start_of_local_day()
    end = moment(arguments["end"]) if "end" in arguments else dt_util.now()
    if end <= start:
        raise ToolError("The end must be after the start. For one day, end on the next.")
    preferences = (await async_get_manager(hass)).data
    if not (meters := list(_meters(preferences, async_cost_sensors(hass))) if preferences else []):
        raise ToolError("The energy dashboard is not set up. Use get_statistics on a meter.")
    ids = {one for meter in meters for one in (meter["id"], meter.get("money")) if one}
    units = {
        known["statistic_id"]: UnitOfEnergy.KILO_WATT_HOUR
        if known["unit_class"] == _ENERGY
        else known["display_unit_of_measurement"]
        for known in await async_list_statistic_ids(hass, ids)
    }
    changes = await async_in_recorder(
        hass, _changes, hass, ids, dt_util.as_utc(start), dt_util.as_utc(end)
    )
    for meter in meters:
        money = "earned" if meter["role"] == "grid_export" else "cost"
        meter |= {"total": changes.get(meter["id"], "no data"), "unit": units.get(meter["id"])}
        meter[money] = changes.get(meter.pop("money", ""))
    about = {"start": start, "end": end, "currency": hass.config.currency}
    return Rows("meters", meters, present, about=about)
