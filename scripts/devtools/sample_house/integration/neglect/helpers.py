"""A helper that has outlived one of its sources."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.reload import async_reload_integration_platforms

from .plant import async_append, plant

PACKAGE = """\
    sensor:
      - platform: min_max
        name: Coldest room
        unique_id: coldest_room
        type: min
        entity_ids:
          - sensor.bedroom_temperature
          - sensor.office_temperature
          - sensor.old_conservatory_thermometer
    """


@plant("helper.dead_source")
async def dead_source(hass: HomeAssistant) -> str:
    """Add a helper that still asks a thermometer which was thrown away."""
    await async_append(hass, "packages/coldest_room.yaml", PACKAGE)
    await async_reload_integration_platforms(hass, "min_max", [Platform.SENSOR])
    return "sensor.old_conservatory_thermometer"
