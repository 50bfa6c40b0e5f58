"""The precision and unit that a person has chosen for a sensor, keyed like `ENTITIES`."""

from typing import override

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...base.step import ConflictError, Footprint
from ..record import Fields, Record, Table
from .entities import ENTITIES

DISPLAY_FIELDS = ("display_precision", "unit_of_measurement")


class _SensorDisplay(Table):
    """Apart from the entity's other options, since the sensor itself rewrites some of those."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := er.async_get(hass).entities.get_entry(key)) is None:
            return None
        options = entry.options.get(Platform.SENSOR)
        chosen = {name: options.get(name) if options else None for name in DISPLAY_FIELDS}
        return {"entity_id": entry.entity_id} | chosen

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        registry = er.async_get(hass)
        if (entry := registry.entities.get_entry(key)) is None:
            raise ConflictError(f"{self.name}/{key}")
        merged = {**entry.options.get(Platform.SENSOR, {}), **values}
        options = {n: v for n, v in merged.items() if v is not None or n not in values}
        registry.async_update_entity_options(
            entry.entity_id, Platform.SENSOR.value, options or None
        )

    @override
    def label(self, key: str, values: Fields) -> str:
        return ENTITIES.label(key, values)

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        return ENTITIES.footprint(hass, step)


SENSOR_DISPLAY = _SensorDisplay("sensor_display")
