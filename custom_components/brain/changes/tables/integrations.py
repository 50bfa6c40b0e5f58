"""Whether each config entry is enabled. Its data, which holds credentials, is never read."""

from typing import override

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...base.step import Footprint
from ..record import Fields, Record, Table
from .devices import all_devices


def footprint_of_entry(hass: HomeAssistant, entry_id: str) -> Footprint:
    """Return a config entry with its devices and entities."""
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry_id)
    return Footprint(
        entities=frozenset(entry.entity_id for entry in entities),
        devices=frozenset(d.id for d in all_devices(hass) if d.config_entry_id == entry_id),
        config_entries=frozenset({entry_id}),
    )


class _Integrations(Table):
    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := hass.config_entries.async_get_entry(key)) is None:
            return None
        disabled_by = entry.disabled_by.value if entry.disabled_by else None
        return {"domain": entry.domain, "title": entry.title, "disabled_by": disabled_by}

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        disabler = ConfigEntryDisabler(values["disabled_by"]) if values["disabled_by"] else None
        await hass.config_entries.async_set_disabled_by(key, disabler)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"{self.name}/{key} ({values.get('title')})"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        return footprint_of_entry(hass, step.key)


INTEGRATIONS = _Integrations("integration")
