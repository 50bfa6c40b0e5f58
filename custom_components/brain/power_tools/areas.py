"""Areas, and what is in them."""

from homeassistant.helpers import config_validation as cv, entity_registry as er
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.tables.devices import DEVICES
from ..changes.tables.entities import ENTITIES
from ..changes.tables.groupings import AREAS, FLOORS
from .groupings import async_plan_update, find, plan_creation
from .registered import ALIASES, ENTITY_IDS, ICON, IDS, async_setting, find_devices, find_entities
from .registry import NAME, Request, power_tool

_AREA = {vol.Required("area_id"): cv.string}
_DEVICES = {vol.Required("device_id"): IDS}
_ENTITIES = {vol.Required("entity_id"): ENTITY_IDS}


@power_tool(
    {
        vol.Required("name"): NAME,
        vol.Optional("icon"): ICON,
        vol.Optional("aliases"): ALIASES,
        vol.Optional("floor_id"): cv.string,
    }
)
async def create_area(request: Request) -> Plan:
    """Create an area."""
    if "floor_id" in request.data:
        find(request.hass, FLOORS, request["floor_id"])
    return plan_creation(request, AREAS)


@power_tool(_AREA)
async def delete_area(request: Request) -> Plan:
    """Delete an area. Its devices and entities stay, in no area."""
    hass, area = request.hass, find(request.hass, AREAS, request["area_id"])
    contents = AREAS.contents(hass, area.id)
    steps = [
        *await async_setting(hass, ENTITIES, contents.entities, area_id=None),
        *await async_setting(hass, DEVICES, contents.devices, area_id=None),
        await AREAS.async_deleting(hass, area.id),
    ]
    response = {
        "area_id": area.id,
        "name": area.name,
        "devices_assigned": len(contents.devices),
        "entities_assigned": len(contents.entities),
    }
    return Plan(steps, response)


@power_tool({**_AREA, vol.Required("name"): NAME})
async def rename_area(request: Request) -> Plan:
    """Rename an area."""
    return await async_plan_update(request, AREAS, request.given("name"))


@power_tool({**_AREA, vol.Required("aliases"): ALIASES})
async def set_area_aliases(request: Request) -> Plan:
    """Replace an area's aliases."""
    return await async_plan_update(request, AREAS, request.given("aliases"))


@power_tool({**_AREA, vol.Optional("icon"): ICON})
async def set_area_icon(request: Request) -> Plan:
    """Set or clear an area's icon."""
    return await async_plan_update(request, AREAS, {"icon": request.data.get("icon")})


@power_tool({**_AREA, **_DEVICES})
async def add_device_to_area(request: Request) -> Plan:
    """Move devices to an area."""
    area = find(request.hass, AREAS, request["area_id"])
    return Plan(await async_setting(request.hass, DEVICES, find_devices(request), area_id=area.id))


@power_tool(_DEVICES)
async def remove_device_from_area(request: Request) -> Plan:
    """Take devices out of their areas."""
    return Plan(await async_setting(request.hass, DEVICES, find_devices(request), area_id=None))


@power_tool({**_AREA, **_ENTITIES})
async def add_entity_to_area(request: Request) -> Plan:
    """Give entities an area of their own."""
    area, entries = find(request.hass, AREAS, request["area_id"]), find_entities(request)
    for entry in entries:
        if entry.device_id and entry.area_id != area.id and not _own_name(entry):
            raise InvalidRequestError("area_needs_own_name", entity_id=entry.entity_id)
    return Plan(await async_setting(request.hass, ENTITIES, entries, area_id=area.id))


@power_tool(_ENTITIES)
async def remove_entity_from_area(request: Request) -> Plan:
    """Have entities follow their device's area, or be in none."""
    return Plan(await async_setting(request.hass, ENTITIES, find_entities(request), area_id=None))


def _own_name(entry: er.RegistryEntry) -> str:
    names = (entry.name, entry.original_name_unprefixed, entry.original_name)
    return next((name for name in names if name is not None), "")
