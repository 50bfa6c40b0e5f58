"""Deleting devices from the registry. No integration is asked to unpair anything."""

from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er
import voluptuous as vol

from ..base.step import Step
from ..changes.changes import Plan, Response
from ..changes.operation import Operation, operation
from ..changes.tables.devices import DEVICES, all_devices, connected_through, entities_of, parts_of
from ..changes.tables.entities import ENTITIES, bound_helpers
from ..changes.tables.links import get_device
from .registered import IDS, async_setting, check_no_helper_goes, find_devices, name_of
from .registry import Request, power_tool


@power_tool({vol.Required("device_id"): IDS})
async def delete_device(request: Request) -> Plan:
    """Delete devices with their entities and child devices."""
    return await _async_plan(request.hass, find_devices(request), {})


@power_tool({vol.Optional("device_id"): IDS}, dry_run=True)
async def delete_orphaned_devices(request: Request) -> Plan:
    """Delete the devices whose config entry has gone: all of them, or those listed."""
    hass, named = request.hass, find_devices(request)
    orphans = [device for device in named or all_devices(hass) if _is_orphan(hass, device)]
    if not named:
        orphans = [d for d in orphans if not any(bound_helpers(hass, e) for e in _lost(hass, d))]
    skipped = [device.id for device in named if not _is_orphan(hass, device)]
    return await _async_plan(hass, orphans, {"skipped_not_orphaned": skipped})


@operation
async def remove_orphaned_device(
    hass: HomeAssistant, _: Context, arguments: dict[str, Any]
) -> None:
    """Delete a device for good: the registry takes none back without its config entry."""
    if get_device(hass, arguments["device_id"]):
        dr.async_get(hass).async_remove_device(arguments["device_id"])


async def _async_plan(
    hass: HomeAssistant, devices: list[dr.AnyDeviceEntry], more: Response
) -> Plan:
    check_no_helper_goes(hass, (entry for device in devices for entry in _lost(hass, device)))
    going: dict[str, dr.AnyDeviceEntry] = {
        member.id: member for device in devices for member in (device, *parts_of(hass, device.id))
    }
    steps: list[Step] = []
    for device in _dependants_first(hass, going):
        if _is_orphan(hass, device):
            steps.append(_removal(hass, device))
            continue
        for entry in entities_of(hass, device.id):
            if _belongs(entry, device):
                steps.append(await ENTITIES.async_deleting(hass, entry.id))
            else:
                steps += await ENTITIES.async_updating(hass, entry.id, device_id=None)
        served = connected_through(hass, device.id)
        staying = [d for d in served if d.id not in going or _is_orphan(hass, d)]
        steps += await async_setting(hass, DEVICES, staying, via_device_id=None)
        steps.append(await DEVICES.async_deleting(hass, device.id))
    rows = [_row(hass, device) for device in devices]
    return Plan(steps, {"count": len(devices), "devices": rows} | more)


def _dependants_first(
    hass: HomeAssistant, going: dict[str, dr.AnyDeviceEntry]
) -> list[dr.AnyDeviceEntry]:
    """Return the devices in an order whose reverse can create them."""
    ordered: list[dr.AnyDeviceEntry] = []
    left = dict(going)

    def visit(device_id: str) -> None:
        if device := left.pop(device_id, None):
            for part in parts_of(hass, device_id):
                visit(part.id)
            for served in connected_through(hass, device_id):
                visit(served.id)
            ordered.append(device)

    for device_id in going:
        visit(device_id)
    return ordered


def _removal(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> Operation:
    entities = [entry.entity_id for entry in entities_of(hass, device.id)]
    return Operation(
        name=remove_orphaned_device.__name__,
        arguments={"device_id": device.id},
        shown={"device_id": device.id, "name": name_of(device)},
        entities=entities,
        devices=[device.id],
    )


def _row(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> Response:
    children: list[dr.AnyDeviceEntry] = [
        *parts_of(hass, device.id),
        *connected_through(hass, device.id),
    ]
    return {
        "device_id": device.id,
        "name": name_of(device),
        "entities_removed": len(_lost(hass, device)),
        "children": [child.id for child in children],
        "live_config_entries": [] if _is_orphan(hass, device) else [device.config_entry_id],
    }


def _is_orphan(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> bool:
    return hass.config_entries.async_get_entry(device.config_entry_id) is None


def _belongs(entry: er.RegistryEntry, device: dr.AnyDeviceEntry) -> bool:
    """Tell the device's own entities from those that a helper has attached to it."""
    same_entry = entry.config_entry_id == device.config_entry_id
    return same_entry and entry.config_subentry_id == device.config_subentry_id


def _lost(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> list[er.RegistryEntry]:
    """Return the entities that are deleted with a device and its child devices."""
    members = (device, *parts_of(hass, device.id))
    return [e for member in members for e in entities_of(hass, member.id) if _belongs(e, member)]
