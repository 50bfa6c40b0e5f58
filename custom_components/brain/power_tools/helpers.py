"""Toggles, numbers, dropdowns, texts, dates, counters, timers and schedules."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..changes.changes import Plan
from ..changes.tables.collections import HELPER_TYPES, HELPERS
from .items import async_creation, async_deletion
from .registry import NAME, Request, power_tool, several


@power_tool(
    {
        vol.Required("helper_type"): vol.In(HELPER_TYPES),
        vol.Required("name"): NAME,
        vol.Optional("options", default=dict): dict,
    }
)
async def create_helper(request: Request) -> Plan:
    """Create a helper. Home Assistant's own schema for its type judges the options."""
    kind = request["helper_type"]
    item = {**request["options"], "name": request["name"]}
    return await async_creation(request.hass, HELPERS[kind], item, helper_type=kind)


@power_tool({vol.Required("entity_id"): several(cv.entity_id)})
async def delete_helper(request: Request) -> Plan:
    """Delete helpers that were made in the UI."""
    return await async_deletion(request.hass, request["entity_id"], HELPERS)
