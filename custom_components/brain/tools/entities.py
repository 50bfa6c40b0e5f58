"""Tools that look at entities and areas."""

from collections import defaultdict
from functools import partial
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.helpers.area_registry import AreaEntry
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.search import search
from ..house.snapshot import Snapshot
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

SEARCH_PAGE = 50


def _summary(house: Snapshot, state: State) -> dict[str, Any]:
    area = house.area_of(state.entity_id)
    row = {
        "entity_id": state.entity_id,
        "name": state.name,
        "state": state.state,
        "unit": state.attributes.get(ATTR_UNIT_OF_MEASUREMENT),
        "class": state.attributes.get(ATTR_DEVICE_CLASS),
        "area": area.name if area else None,
    }
    return {key: value for key, value in row.items() if value is not None}


@tool(
    "Read one entity's state, its attributes and when it last changed.",
    Effect.READ,
    Reach.USER,
    {vol.Required("entity_id"): str},
)
async def get_entity_state(context: ToolContext, arguments: Arguments) -> object:
    """Give a hidden entity the same answer as a missing one."""
    state = context.hass.states.get(arguments["entity_id"].strip())
    if state is None or not context.can_see(state.entity_id):
        raise ToolError("There is no such entity. Find its id with get_all_states.")
    return _summary(context.house.async_glance(), state) | {
        "attributes": state.attributes,
        "last_changed": state.last_changed,
    }


@tool(
    "Search entities and read their states, best match first. The words are matched against "
    "name, alias, id, area, floor, device, label and device class. Without words, it lists.",
    Effect.READ,
    Reach.USER,
    {
        vol.Optional("name_filter", description="such as: kitchen temperature"): vol.All(
            str, vol.Length(max=200)
        ),
        vol.Optional("domain", description="such as: light"): str,
        **OFFSET,
    },
)
async def get_all_states(context: ToolContext, arguments: Arguments) -> object:
    """Rank off the event loop, since a house may have thousands of entities."""
    house = context.house.async_glance()
    domain = arguments.get("domain", "").strip().lower()
    states = [
        state
        for entity_id, state in sorted(house.states.items())
        if (not domain or state.domain == domain) and context.can_see(entity_id)
    ]
    if words := arguments.get("name_filter", "").strip():
        states = await context.hass.async_add_executor_job(search, house, states, words)
        return Rows("entities", states, partial(_summary, house), SEARCH_PAGE)
    return Rows("entities", states, partial(_summary, house))


@tool("List the areas, each with its floor and its entities.", Effect.READ, Reach.USER, OFFSET)
async def get_areas(context: ToolContext, _: Arguments) -> object:
    """List every area, with only the entities that the caller may see."""
    house = context.house.async_glance()
    members: dict[str, list[str]] = defaultdict(list)
    for entity_id in sorted(house.states):
        if (area := house.area_of(entity_id)) and context.can_see(entity_id):
            members[area.id].append(entity_id)

    def describe(area: AreaEntry) -> dict[str, Any]:
        floor = house.floors.get(area.floor_id or "")
        return {
            "area_id": area.id,
            "name": area.name,
            "aliases": sorted(area.aliases),
            "floor": floor.name if floor else None,
            "entities": members[area.id],
        }

    return Rows("areas", sorted(house.areas.values(), key=lambda area: area.id), describe)
