"""Zones."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..changes.changes import Plan
from ..changes.tables.collections import ZONES
from .items import async_creation, async_deletion, stored_item
from .registered import ICON, updates
from .registry import NAME, Request, power_tool, several

_TABLES = {ZONES.name: ZONES}
_FIELDS = ("name", "latitude", "longitude", "radius", "icon", "passive")
_HALF_THE_EQUATOR = 20_037_509
_RADIUS = vol.All(vol.Coerce(float), vol.Range(min=0, max=_HALF_THE_EQUATOR))


@power_tool(
    {
        vol.Required("name"): NAME,
        vol.Required("latitude"): cv.latitude,
        vol.Required("longitude"): cv.longitude,
        vol.Optional("radius", default=100): _RADIUS,
        vol.Optional("icon"): cv.icon,
        vol.Optional("passive"): cv.boolean,
    }
)
async def create_zone(request: Request) -> Plan:
    """Create a zone."""
    return await async_creation(request.hass, ZONES, request.given(*_FIELDS))


@power_tool(
    {
        vol.Required("entity_id"): cv.entity_id,
        vol.Optional("name"): NAME,
        vol.Optional("latitude"): cv.latitude,
        vol.Optional("longitude"): cv.longitude,
        vol.Optional("radius"): _RADIUS,
        vol.Optional("icon"): ICON,
        vol.Optional("passive"): cv.boolean,
    }
)
async def update_zone(request: Request) -> Plan:
    """Set the given fields of a zone."""
    _, key = stored_item(request.hass, request["entity_id"], _TABLES)
    return Plan(await ZONES.async_updating(request.hass, key, **updates(request, *_FIELDS)))


@power_tool({vol.Required("entity_id"): several(cv.entity_id)})
async def delete_zone(request: Request) -> Plan:
    """Delete zones that were made in the UI."""
    return await async_deletion(request.hass, request["entity_id"], _TABLES)
