"""Fills a Home Assistant with a given number of entities, 25 to a room."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.helpers.typing import ConfigType

DOMAIN = "bench_house"
PER_ROOM = 25
KINDS = (
    ("light", "ceiling light"),
    ("sensor", "temperature"),
    ("switch", "wall socket"),
    ("binary_sensor", "window contact"),
    ("cover", "roller blind"),
)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the entities and give each a state."""
    areas, registry = ar.async_get(hass), er.async_get(hass)
    for number in range(config[DOMAIN]["entities"]):
        room = areas.async_get_or_create(f"Room {number // PER_ROOM}")
        domain, kind = KINDS[number % len(KINDS)]
        name = f"{room.name} {kind} {number % PER_ROOM}"
        entry = registry.async_get_or_create(domain, DOMAIN, str(number), original_name=name)
        registry.async_update_entity(entry.entity_id, area_id=room.id)
        hass.states.async_set(entry.entity_id, "off", {"friendly_name": name})
    return True
