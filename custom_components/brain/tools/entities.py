"""Tools that look at entities and areas."""

from collections import Counter, defaultdict
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.search import search
from ..house.snapshot import Snapshot
from ..house.words import words_of
from .reading import ENTITY, async_visible_state, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

SEARCH_PAGE = 25
LONGEST_QUERY = 200
ENTITIES_PER_AREA = 40
# A person's user, a config's id, and what a Hue room lists by name instead of by entity id.
_FOR_THE_WHOLE_HOUSE = frozenset({"user_id", "id", "lights", "hue_scenes"})


def _summary(state: State, area: ar.AreaEntry | None) -> dict[str, Any]:
    return present(
        {
            "entity_id": state.entity_id,
            "name": state.name,
            "state": state.state,
            "unit": state.attributes.get(ATTR_UNIT_OF_MEASUREMENT),
            "class": state.attributes.get(ATTR_DEVICE_CLASS),
            "area": area.name if area else None,
        }
    )


@callback
def _async_area_of(hass: HomeAssistant, entity_id: str) -> ar.AreaEntry | None:
    entry = er.async_get(hass).async_get(entity_id)
    area_id = er.async_get_effective_area_id(hass, entry) if entry else None
    return ar.async_get(hass).async_get_area(area_id) if area_id else None


def _in_area(house: Snapshot, states: list[State], name: str) -> list[State]:
    wanted = words_of(name)
    area_ids = {
        area.id
        for area in house.areas.values()
        if wanted in map(words_of, (area.id, area.name, *area.aliases))
    }
    inside = [s for s in states if (area := house.area_of(s.entity_id)) and area.id in area_ids]
    if not inside:
        raise ToolError("No entity is in an area of that name. See get_areas.")
    return inside


@tool("Read one entity's state and attributes.", Effect.READ, Reach.VOICE, ENTITY, core=True)
async def get_entity_state(context: ToolContext, arguments: Arguments) -> object:
    """Look up this entity alone."""
    state = async_visible_state(context, arguments["entity_id"])
    withheld = () if context.whole_house else _FOR_THE_WHOLE_HOUSE
    return _summary(state, _async_area_of(context.hass, state.entity_id)) | {
        "attributes": {key: item for key, item in state.attributes.items() if key not in withheld},
        "last_changed": state.last_changed,
    }


@tool(
    "Search entities and read their states, best match first. name_filter takes everyday words "
    "for a name, alias, area, floor, device, label or class.",
    Effect.READ,
    Reach.VOICE,
    {
        vol.Optional("name_filter"): str,
        vol.Optional("domain"): str,
        vol.Optional("area"): str,
        **OFFSET,
    },
    core=True,
)
async def get_all_states(context: ToolContext, arguments: Arguments) -> object:
    """Rank off the event loop, since a house may have thousands of entities."""
    house = context.house.async_glance()
    visible = [state for state in house.states.values() if context.can_see(state.entity_id)]
    domain = arguments.get("domain", "").strip().lower()
    area = arguments.get("area", "").strip()
    words = arguments.get("name_filter", "").strip()[:LONGEST_QUERY]

    def find() -> list[State]:
        states = _in_area(house, visible, area) if area else visible
        states = [state for state in states if domain in ("", state.domain)]
        if words:
            return search(house, states, words, context.redactor.text)
        return sorted(states, key=lambda state: state.entity_id)

    def describe(state: State) -> dict[str, Any]:
        return _summary(state, house.area_of(state.entity_id))

    found = await context.hass.async_add_executor_job(find)
    return Rows("entities", found, describe, SEARCH_PAGE if words else 100)


@tool(
    "List the areas (rooms) with their floors and entities.",
    Effect.READ,
    Reach.VOICE,
    OFFSET,
    core=True,
)
async def get_areas(context: ToolContext, _: Arguments) -> object:
    """Short of the whole house, list only the areas in which the caller can see something."""
    house = context.house.async_glance()
    members: dict[str, list[str]] = defaultdict(list)
    for entity_id in house.states:
        if (area := house.area_of(entity_id)) and context.can_see(entity_id):
            members[area.id].append(entity_id)

    def describe(area: ar.AreaEntry) -> dict[str, Any]:
        floor = house.floors.get(area.floor_id or "")
        row = {"area_id": area.id, "name": area.name, "aliases": area.aliases}
        about = present(row | {"floor": floor.name if floor else None})
        if len(entities := members[area.id]) <= ENTITIES_PER_AREA:
            return about | {"entities": sorted(entities)}
        counts = Counter(entity_id.partition(".")[0] for entity_id in entities)
        return about | {"entity_counts": counts, "note": "get_all_states lists them by area."}

    areas = [area for key, area in house.areas.items() if context.whole_house or key in members]
    return Rows("areas", sorted(areas, key=lambda area: area.id), describe)


@tool(
    "Count the entities: totals per domain, and how many of them are unavailable.",
    Effect.READ,
    Reach.HOUSE,
    {},
)
async def get_entity_counts(context: ToolContext, _: Arguments) -> object:
    """Count those that have a state, which a disabled one has not."""
    states = context.hass.states.async_all()
    unavailable = Counter(state.domain for state in states if state.state == "unavailable")
    return {
        "total": len(states),
        "domains": dict(Counter(state.domain for state in states).most_common()),
        "unavailable": dict(unavailable.most_common()),
    }
