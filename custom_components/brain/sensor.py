"""The sensors."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entities import findings, insights, memory, situation, usage
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    for subject in (findings, insights, memory, situation, usage):
        subject.add_sensors(entry, async_add_entities)
