"""What helpers and the energy dashboard take their values from."""

from copy import deepcopy
from typing import Any, cast, override

from homeassistant.components.energy.data import EnergyPreferencesUpdate, async_get_manager
from homeassistant.core import HomeAssistant

from ...base.step import Footprint
from ...house.references.collector import DOTTED_ID
from ..record import Fields, Record, Table
from .flow_helpers import entities_of

ENERGY_KEY = "preferences"


class HelperOptions(Table):
    """The config entry of a helper, such as a group. Those hold no credentials."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := hass.config_entries.async_get_entry(key)) is None:
            return None
        return deepcopy(
            {"title": entry.title, "data": dict(entry.data), "options": dict(entry.options)}
        )

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        entry = hass.config_entries.async_get_known_entry(key)
        hass.config_entries.async_update_entry(entry, **values)
        await hass.config_entries.async_reload(key)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"helper/{values.get('title', key)}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        named = DOTTED_ID.findall(f"{step.before} {step.after}".replace("states.", " "))
        own = (entry.entity_id for entry in entities_of(hass, step.key))
        return Footprint(entities=frozenset({*named, *own}), config_entries=frozenset({step.key}))


class Energy(Table):
    """The energy dashboard's one record."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (data := (await async_get_manager(hass)).data) is None:
            return None
        fields: dict[str, Any] = deepcopy(dict(data))
        for source in fields["energy_sources"]:
            # Home Assistant works this one out from the other whenever it saves.
            if source.get("power_config"):
                source.pop("stat_rate", None)
        return fields

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        await (await async_get_manager(hass)).async_update(cast("EnergyPreferencesUpdate", values))


HELPER_OPTIONS = HelperOptions("helper_options")
ENERGY = Energy("energy")
