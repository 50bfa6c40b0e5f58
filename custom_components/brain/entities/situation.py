"""What the house is doing now."""

from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..runtime import BrainConfigEntry


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensor."""
