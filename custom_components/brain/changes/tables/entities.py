"""The entity registry, keyed by each entry's own id, which a rename leaves alone."""

import asyncio
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_ENTITY_ID, STATE_OFF, EntityCategory
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ...base.step import ConflictError, Footprint
from ...house.handles import async_restore_names, compat_name
from ..record import Fields, Record, Table
from .links import as_sets, attributes, check_links, get_device, pick

_SETTINGS = ("name", "icon", "area_id", "labels", "categories", "device_class", "hidden_by")
_PROVIDED = (
    "config_subentry_id",
    "device_id",
    "capabilities",
    "has_entity_name",
    "object_id_base",
    "suggested_object_id",
    "original_device_class",
    "original_icon",
    "original_name",
    "supported_features",
    "translation_key",
    "unit_of_measurement",
)
_IDENTITY = ("entity_id", "platform", "unique_id", "config_entry_id", "entity_category")
_COMPAT = "compat_name"
_INHERITED = (er.RegistryEntryDisabler.CONFIG_ENTRY, er.RegistryEntryDisabler.DEVICE)
_BOUND_HELPERS = ("history_stats", "statistics", "switch_as_x", "trend")


def bound_helpers(hass: HomeAssistant, entry: er.RegistryEntry) -> list[ConfigEntry]:
    """Return the helpers that Home Assistant deletes when this entity, their source, goes."""
    return [
        helper
        for domain in _BOUND_HELPERS
        for helper in hass.config_entries.async_entries(domain)
        if helper.options.get(CONF_ENTITY_ID) in (entry.entity_id, entry.id)
    ]


class _Entities(Table):
    """In `aliases`, null is the entity's computed name.

    `disabled_by` is null for an entity that is off only because its device or integration is.
    """

    members = frozenset({"aliases", "labels"})

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (entry := er.async_get(hass).entities.get_entry(key)) is None:
            return None
        values = attributes(entry, *_IDENTITY, *_SETTINGS, "disabled_by", "options", *_PROVIDED)
        if entry.disabled_by in _INHERITED:
            values["disabled_by"] = None
        if kept := compat_name(entry):
            values[_COMPAT] = kept
        return values | {"aliases": [a if isinstance(a, str) else None for a in entry.aliases]}

    @override
    async def async_updating(self, hass: HomeAssistant, key: str, **values: Any) -> list[Record]:
        """Record what else a rename drops, so that an undo brings the old name back whole."""
        if "name" in values and values["name"] != self._entry(hass, key).name:
            values[_COMPAT] = None
        return await super().async_updating(hass, key, **values)

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        """Bring a deleted entry back. It has its old id while the registry remembers that."""
        registry, entity_id = er.async_get(hass), values["entity_id"]
        identity = (split_entity_id(entity_id)[0], values["platform"], values["unique_id"])
        if registry.async_get_entity_id(*identity) or _is_taken(hass, entity_id):
            raise ConflictError(entity_id)
        check_links(hass, values)
        owner = hass.config_entries.async_get_entry(values["config_entry_id"] or "")
        provided = pick(values, *_PROVIDED)
        if owner is None or provided["config_subentry_id"] not in owner.subentries:
            provided["config_subentry_id"] = None
        category = values["entity_category"]
        entry = registry.async_get_or_create(
            *identity,
            config_entry=owner,
            entity_category=EntityCategory(category) if category else None,
            **provided,
        )
        settings = pick(values, *_SETTINGS, "entity_id", "aliases", "disabled_by", "options")
        await self.async_update(hass, entry.id, settings | {_COMPAT: values.get(_COMPAT)})
        entry = registry.entities[entity_id]
        if not entry.disabled and hass.states.get(entity_id) is None:
            entry.write_unavailable_state(hass)
        return entry.id

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        registry, entry = er.async_get(hass), self._entry(hass, key)
        check_links(hass, values, entry)
        changes = as_sets(values, "labels")
        options, kept = changes.pop("options", entry.options), changes.pop(_COMPAT, None)
        if (entity_id := changes.pop("entity_id", entry.entity_id)) != entry.entity_id:
            if _is_taken(hass, entity_id):
                raise ConflictError(entity_id)
            changes["new_entity_id"] = entity_id
        if "aliases" in values:
            changes["aliases"] = [er.COMPUTED_NAME if a is None else a for a in values["aliases"]]
        if values.get("hidden_by"):
            changes["hidden_by"] = er.RegistryEntryHider(values["hidden_by"])
        if "disabled_by" in values:
            changes["disabled_by"] = _disabler(hass, entry, values["disabled_by"])
        for domain in sorted({*options, *entry.options}):
            if options.get(domain) != entry.options.get(domain):
                registry.async_update_entity_options(entry.entity_id, domain, options.get(domain))
        was_off = entry.domain == "automation" and hass.states.is_state(entry.entity_id, STATE_OFF)
        if kept:
            async_restore_names(hass, entry.entity_id, changes.pop("name", entry.name), kept)
        registry.async_update_entity(entry.entity_id, **changes)
        if was_off and "new_entity_id" in changes:
            await _async_switch_off_again(hass, entity_id)

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        entry = self._entry(hass, key)
        if bound_helpers(hass, entry):
            raise ConflictError(entry.entity_id)
        er.async_get(hass).async_remove(entry.entity_id)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"{self.name}/{values.get('entity_id', key)}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        ids = {
            side["entity_id"] for side in (step.before, step.after) if side and "entity_id" in side
        }
        if entry := er.async_get(hass).entities.get_entry(step.key):
            ids.add(entry.entity_id)
        return Footprint(entities=frozenset(ids))

    def _entry(self, hass: HomeAssistant, key: str) -> er.RegistryEntry:
        if (entry := er.async_get(hass).entities.get_entry(key)) is None:
            raise ConflictError(f"{self.name}/{key}")
        return entry


async def _async_switch_off_again(hass: HomeAssistant, entity_id: str) -> None:
    """Home Assistant brings a renamed automation back switched on."""
    if hass.states.get(entity_id) is None:
        back = asyncio.Event()
        stop = async_track_state_change_event(hass, entity_id, callback(lambda _: back.set()))
        try:
            await back.wait()
        finally:
            stop()
    await hass.services.async_call(
        "automation", "turn_off", {CONF_ENTITY_ID: entity_id}, blocking=True
    )


def _is_taken(hass: HomeAssistant, entity_id: str) -> bool:
    registered = er.async_get(hass).async_is_registered(entity_id)
    return registered or not hass.states.async_available(entity_id)


def _disabler(
    hass: HomeAssistant, entry: er.RegistryEntry, wanted: str | None
) -> er.RegistryEntryDisabler | None:
    if wanted:
        return er.RegistryEntryDisabler(wanted)
    owner = hass.config_entries.async_get_entry(entry.config_entry_id or "")
    if owner and owner.disabled_by:
        return er.RegistryEntryDisabler.CONFIG_ENTRY
    device = get_device(hass, entry.device_id or "")
    return er.RegistryEntryDisabler.DEVICE if device and device.disabled else None


ENTITIES = _Entities("entity")
