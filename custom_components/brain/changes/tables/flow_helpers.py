"""The helpers that a config flow makes, such as template entities, groups and utility meters."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from types import MappingProxyType
from typing import Any, override

from homeassistant.config_entries import SOURCE_USER, ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...base.errors import BrainError
from ...base.step import ConflictError, Footprint, Written
from ...guard.targets import async_entities_among, strings_in
from ...house.references.collector import DOTTED_ID
from ..record import Fields, Record, Table
from .entities import bound_helpers

_DRIVEN = ("heater", "humidifier")
"""The fields that name what a helper switches by itself."""


def entities_of(hass: HomeAssistant, entry_id: str) -> list[er.RegistryEntry]:
    """Return the entities that a helper makes."""
    return er.async_entries_for_config_entry(er.async_get(hass), entry_id)


class _FlowHelpers(Table):
    """An entry is added directly, since a flow cannot be given the id that an undo needs."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := hass.config_entries.async_get_entry(key)) is None:
            return None
        return {
            "domain": entry.domain,
            "title": entry.title,
            "options": deepcopy(dict(entry.options)),
            "version": [entry.version, entry.minor_version],
        }

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        entry = ConfigEntry(
            entry_id=key,
            domain=values["domain"],
            title=values["title"],
            data={},
            options=deepcopy(values["options"]),
            source=SOURCE_USER,
            version=values["version"][0],
            minor_version=values["version"][1],
            unique_id=None,
            discovery_keys=MappingProxyType({}),
            subentries_data=None,
        )
        await hass.config_entries.async_add(entry)
        if not _works(hass, entry):
            await hass.config_entries.async_remove(key)
            raise BrainError("not_verified", what=self.label(key, values))
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        entry = hass.config_entries.async_get_known_entry(key)
        hass.config_entries.async_update_entry(entry, options=deepcopy(values["options"]))
        await hass.config_entries.async_reload(key)
        if not entry.disabled_by and not _works(hass, entry):
            raise BrainError("not_verified", what=self.label(key, {"title": entry.title}))

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        for entity in entities_of(hass, key):
            if bound_helpers(hass, entity):
                raise ConflictError(entity.entity_id)
        await hass.config_entries.async_remove(key)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"helper/{values.get('title', key)}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        before, after = ((side or {}).get("options", {}) for side in (step.before, step.after))
        words = list(strings_in([before, after]))
        named = {one for word in words for one in DOTTED_ID.findall(word.replace("states.", " "))}
        entities = async_entities_among(hass, {*words, *named})
        return Footprint(
            entities=frozenset(entities | {one.entity_id for one in entities_of(hass, step.key)}),
            config_entries=frozenset({step.key}),
            written=tuple(_commands(hass, after)),
            replaced=tuple(_commands(hass, before)),
        )


def _works(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Tell whether it made its entities. An entry is loaded even if its platform has failed."""
    entities = entities_of(hass, entry.entry_id)
    return (
        entry.state is ConfigEntryState.LOADED
        and bool(entities)
        and all(
            one.disabled
            or ((state := hass.states.get(one.entity_id)) and not state.attributes.get("restored"))
            for one in entities
        )
    )


def _commands(hass: HomeAssistant, options: Mapping[str, Any]) -> Iterator[Written]:
    """Yield what the helper does to other entities, as the scripts and scenes that would do it."""
    for name, value in options.items():
        if name in _DRIVEN:
            driven = async_entities_among(hass, [value]) or {value}
            yield Written("scene", {"entities": dict.fromkeys(driven, "on")})
        elif isinstance(value, Mapping) and name.endswith("_options"):
            yield from _commands(hass, value)
        elif isinstance(value, Mapping) or (
            isinstance(value, list) and any(isinstance(item, Mapping) for item in value)
        ):
            yield Written("script", {"sequence": value})


FLOW_HELPERS = _FlowHelpers("flow_helper")
