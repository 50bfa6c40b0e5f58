"""Floors, and the areas on them."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..changes.changes import Plan
from ..changes.tables.groupings import AREAS, FLOORS
from .groupings import async_plan_update, find, plan_creation
from .registered import ALIASES, ICON, IDS, async_setting, updates
from .registry import NAME, Request, power_tool

_FLOOR = {vol.Required("floor_id"): cv.string}
_AREAS = {vol.Required("area_id"): IDS}
_SETTINGS = {
    vol.Optional("icon"): ICON,
    vol.Optional("level"): vol.Any(None, vol.All(vol.Coerce(int), vol.Range(min=-999, max=999))),
    vol.Optional("aliases"): ALIASES,
}


@power_tool({vol.Required("name"): NAME, **_SETTINGS})
async def create_floor(request: Request) -> Plan:
    """Create a floor."""
    return plan_creation(request, FLOORS)


@power_tool(_FLOOR)
async def delete_floor(request: Request) -> Plan:
    """Delete a floor. Its areas stay, on no floor."""
    hass, floor = request.hass, find(request.hass, FLOORS, request["floor_id"])
    areas = FLOORS.contents(hass, floor.floor_id).areas
    steps = [
        *await async_setting(hass, AREAS, areas, floor_id=None),
        await FLOORS.async_deleting(hass, floor.floor_id),
    ]
    response = {"floor_id": floor.floor_id, "name": floor.name, "areas_assigned": len(areas)}
    return Plan(steps, response)


@power_tool({**_FLOOR, vol.Required("name"): NAME})
async def rename_floor(request: Request) -> Plan:
    """Rename a floor."""
    return await async_plan_update(request, FLOORS, request.given("name"))


@power_tool({**_FLOOR, **_SETTINGS})
async def update_floor(request: Request) -> Plan:
    """Set a floor's icon, level or aliases."""
    return await async_plan_update(request, FLOORS, updates(request, *FLOORS.fields))


@power_tool({**_FLOOR, **_AREAS})
async def add_area_to_floor(request: Request) -> Plan:
    """Move areas to a floor."""
    return await _async_moving(request, find(request.hass, FLOORS, request["floor_id"]).floor_id)


@power_tool(_AREAS)
async def remove_area_from_floor(request: Request) -> Plan:
    """Take areas off their floors."""
    return await _async_moving(request, None)


async def _async_moving(request: Request, floor_id: str | None) -> Plan:
    areas = [find(request.hass, AREAS, area_id) for area_id in request["area_id"]]
    return Plan(await async_setting(request.hass, AREAS, areas, floor_id=floor_id))
