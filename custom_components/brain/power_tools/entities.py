"""The settings of entities, and clearing out those that nothing provides."""

from collections.abc import Iterable
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EntityStateAttribute
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.tables.entities import ENTITIES, bound_helpers
from ..changes.tables.links import get_device
from .registered import (
    ALIASES,
    ENTITY_IDS,
    ICON,
    async_setting,
    check_no_helper_goes,
    find_entities,
    find_entity,
    name_of,
)
from .registry import NAME, Request, power_tool

_ENTITIES = {vol.Required("entity_id"): ENTITY_IDS}
_COMING_BACK = (ConfigEntryState.SETUP_IN_PROGRESS, ConfigEntryState.SETUP_RETRY)


@power_tool({**_ENTITIES, vol.Required("name"): NAME})
async def rename_entity(request: Request) -> Plan:
    """Give entities a name."""
    return await _async_plan(request, find_entities(request), name=request["name"])


@power_tool(_ENTITIES)
async def enable_entity(request: Request) -> Plan:
    """Enable entities."""
    entries = find_entities(request)
    for entry in entries:
        owner = request.hass.config_entries.async_get_entry(entry.config_entry_id or "")
        if owner and owner.disabled_by:
            raise InvalidRequestError("integration_disabled", title=owner.title)
        if (device := get_device(request.hass, entry.device_id or "")) and device.disabled:
            raise InvalidRequestError("device_disabled", name=name_of(device))
    return await _async_plan(request, entries, disabled_by=None)


@power_tool(_ENTITIES)
async def disable_entity(request: Request) -> Plan:
    """Disable entities."""
    entries = find_entities(request)
    return await _async_plan(request, entries, disabled_by=er.RegistryEntryDisabler.USER.value)


@power_tool(_ENTITIES)
async def hide_entity(request: Request) -> Plan:
    """Hide entities."""
    entries = find_entities(request)
    return await _async_plan(request, entries, hidden_by=er.RegistryEntryHider.USER.value)


@power_tool(_ENTITIES)
async def unhide_entity(request: Request) -> Plan:
    """Show entities, whoever hid them."""
    return await _async_plan(request, find_entities(request), hidden_by=None)


@power_tool({vol.Required("entity_id"): cv.entity_id, vol.Required("aliases"): ALIASES})
async def set_entity_aliases(request: Request) -> Plan:
    """Replace an entity's aliases. If it answers to its own name, it goes on doing so."""
    entry = find_entity(request.hass, request["entity_id"])
    aliases = list(request["aliases"])
    if er.COMPUTED_NAME in entry.aliases:
        aliases.insert(entry.aliases.index(er.COMPUTED_NAME), None)
    return await _async_plan(request, [entry], aliases=aliases)


@power_tool({**_ENTITIES, vol.Optional("icon"): ICON})
async def set_entity_icon(request: Request) -> Plan:
    """Set or clear the icon of entities."""
    return await _async_plan(request, find_entities(request), icon=request.data.get("icon"))


@power_tool({vol.Optional("entity_id"): ENTITY_IDS}, dry_run=True)
async def delete_orphaned_entities(request: Request) -> Plan:
    """Delete the entities that no integration provides: all of them, or those listed."""
    hass, named = request.hass, find_entities(request)
    entries = named or list(er.async_get(hass).entities.values())
    orphans = [entry for entry in entries if is_orphan(hass, entry)]
    if named:
        check_no_helper_goes(hass, orphans)
    else:
        orphans = [entry for entry in orphans if not is_worth_keeping(hass, entry)]
    response = {
        "count": len(orphans),
        "entity_ids": [entry.entity_id for entry in orphans],
        "skipped_not_orphaned": [entry.entity_id for entry in named if not is_orphan(hass, entry)],
    }
    return Plan([await ENTITIES.async_deleting(hass, entry.id) for entry in orphans], response)


def is_orphan(hass: HomeAssistant, entry: er.RegistryEntry) -> bool:
    """Tell whether no integration provides this entity."""
    state = hass.states.get(entry.entity_id)
    return bool(state and state.attributes.get(EntityStateAttribute.RESTORED))


def is_worth_keeping(hass: HomeAssistant, entry: er.RegistryEntry) -> bool:
    """Tell whether its integration is only waiting for a device, or a helper would go with it."""
    owner = hass.config_entries.async_get_entry(entry.config_entry_id or "")
    return bool((owner and owner.state in _COMING_BACK) or bound_helpers(hass, entry))


async def _async_plan(request: Request, entries: Iterable[er.RegistryEntry], **values: Any) -> Plan:
    return Plan(await async_setting(request.hass, ENTITIES, entries, **values))
