"""The config entries of `switch_as_x`, each of which shows a switch as something else."""

from types import MappingProxyType
from typing import override

from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntry,
    ConfigEntryDisabler,
    ConfigEntryState,
)
from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...base.errors import BrainError
from ...base.step import ConflictError, Footprint
from ..record import Fields, Record, Table
from .entities import ENTITIES, bound_helpers
from .links import pick

SWITCH_AS_X = "switch_as_x"

_ENTITY_SETTINGS = (
    "entity_id",
    "name",
    "icon",
    "aliases",
    "area_id",
    "labels",
    "categories",
    "device_class",
    "hidden_by",
    "disabled_by",
)


def switch_of(hass: HomeAssistant, wrapper: ConfigEntry) -> str:
    """Return the entity id of the switch that a wrapper shows."""
    source: str = wrapper.options[CONF_ENTITY_ID]
    return er.async_resolve_entity_id(er.async_get(hass), source) or source


def wrappers_of(hass: HomeAssistant, switch: str) -> list[ConfigEntry]:
    """Return the wrappers that show this switch."""
    entries = hass.config_entries.async_entries(SWITCH_AS_X)
    return [entry for entry in entries if switch_of(hass, entry) == switch]


def entity_of(hass: HomeAssistant, entry_id: str) -> er.RegistryEntry | None:
    """Return the entity that a wrapper makes."""
    return next(iter(er.async_entries_for_config_entry(er.async_get(hass), entry_id)), None)


class _SwitchWrappers(Table):
    """An entry is added directly, since a config flow cannot be given an id.

    The entry's id is its entity's unique id, so under the old one the same entity comes back.
    """

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := hass.config_entries.async_get_entry(key)) is None:
            return None
        entity = entity_of(hass, key)
        settings = await ENTITIES.async_read(hass, entity.id) if entity else None
        return {
            "title": entry.title,
            "switch_entity_id": switch_of(hass, entry),
            "target_domain": str(entry.options["target_domain"]),
            "invert": entry.options.get("invert", False),
            "disabled": entry.disabled_by is not None,
            "entity": pick(settings, *_ENTITY_SETTINGS) if settings else None,
        }

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        switch = values["switch_entity_id"]
        if not (er.async_get(hass).async_is_registered(switch) or hass.states.get(switch)):
            raise ConflictError(switch)
        entry = ConfigEntry(
            entry_id=key,
            domain=SWITCH_AS_X,
            title=values["title"],
            data={},
            options={CONF_ENTITY_ID: switch} | pick(values, "target_domain", "invert"),
            disabled_by=ConfigEntryDisabler.USER if values.get("disabled") else None,
            source=SOURCE_USER,
            # The format of these options. A later Home Assistant migrates from it.
            version=1,
            minor_version=3,
            unique_id=None,
            discovery_keys=MappingProxyType({}),
            subentries_data=None,
        )
        await hass.config_entries.async_add(entry)
        try:
            await self._async_finish(hass, entry, values)
        except BrainError, ValueError:
            await hass.config_entries.async_remove(key)
            raise
        return key

    async def _async_finish(self, hass: HomeAssistant, entry: ConfigEntry, values: Fields) -> None:
        if entry.disabled_by:
            return
        entity = entity_of(hass, entry.entry_id)
        if entity is None or entry.state is not ConfigEntryState.LOADED:
            raise BrainError("not_verified", what=self.label(entry.entry_id, values))
        if values.get("entity"):
            await ENTITIES.async_update(hass, entity.id, values["entity"])

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        entry = hass.config_entries.async_get_known_entry(key)
        options = {**entry.options, "invert": values["invert"]}
        hass.config_entries.async_update_entry(entry, options=options)
        await hass.config_entries.async_reload(key)

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        if (entity := entity_of(hass, key)) and bound_helpers(hass, entity):
            raise ConflictError(entity.entity_id)
        await hass.config_entries.async_remove(key)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"{self.name}/{values.get('switch_entity_id', key)}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        values = step.after or step.before or {}
        ids = {values.get("switch_entity_id"), (values.get("entity") or {}).get("entity_id")}
        if entry := hass.config_entries.async_get_entry(step.key):
            ids.add(switch_of(hass, entry))
        if entity := entity_of(hass, step.key):
            ids.add(entity.entity_id)
        return Footprint(
            entities=frozenset(filter(None, ids)), config_entries=frozenset({step.key})
        )


SWITCH_WRAPPERS = _SwitchWrappers("switch_as_x")
