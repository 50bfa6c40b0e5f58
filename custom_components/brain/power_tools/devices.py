"""Naming, enabling and disabling devices."""

from collections.abc import Iterator

from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    config_validation as cv,
    device_registry as dr,
    entity_registry as er,
)
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.record import Record
from ..changes.tables.devices import DEVICES, connected_through, entities_of, parts_of
from ..changes.tables.entities import ENTITIES
from ..changes.tables.links import get_device
from .registered import IDS, async_setting, find_device, find_devices
from .registry import NAME, Request, power_tool

_DEVICES = {vol.Required("device_id"): IDS}
_NAMES_ARE_PREFIXED = er.STORAGE_VERSION_MINOR >= 24
"""Home Assistant puts the device's name even before an entity's name that a person chose."""


@power_tool({vol.Required("device_id"): cv.string, vol.Required("name"): NAME})
async def rename_device(request: Request) -> Plan:
    """Rename a device, and with it the entities whose given names start with its old name."""
    hass, name = request.hass, request["name"]
    device = find_device(hass, request["device_id"])
    if not (renaming := await DEVICES.async_updating(hass, device.id, name_by_user=name)):
        return Plan()
    steps: list[Record] = []
    for entry in entities_of(hass, device.id):
        rest = entry.original_name_unprefixed
        # An entity with an area of its own may not be left without a name of its own.
        if entry.name is None and rest is not None and (rest or not entry.area_id):
            new = rest if _NAMES_ARE_PREFIXED else f"{name} {rest}".strip()
            steps += await ENTITIES.async_updating(hass, entry.id, name=new)
    return Plan([*steps, *renaming])


@power_tool(_DEVICES)
async def enable_device(request: Request) -> Plan:
    """Enable devices, and those that they are part of or are reached through."""
    hass, devices = request.hass, find_devices(request)
    for device in devices:
        owner = hass.config_entries.async_get_entry(device.config_entry_id)
        if owner and owner.disabled_by:
            raise InvalidRequestError("integration_disabled", title=owner.title)
    chain = {d.id: d for device in devices for d in reversed([device, *_ancestors(hass, device)])}
    return Plan(await async_setting(hass, DEVICES, chain.values(), disabled_by=None))


@power_tool(_DEVICES)
async def disable_device(request: Request) -> Plan:
    """Disable devices, and a hub through which no enabled device is then reached."""
    hass, devices = request.hass, find_devices(request)
    going = {device.id: device for device in devices}
    waiting = [device for device in devices if not device.disabled]
    while waiting:
        hub = _hub_of(hass, waiting.pop())
        if hub and not hub.disabled and hub.id not in going:
            served: list[dr.AnyDeviceEntry] = [
                *connected_through(hass, hub.id),
                *parts_of(hass, hub.id),
            ]
            if all(device.disabled or device.id in going for device in served):
                going[hub.id] = hub
                waiting.append(hub)
    by_user = dr.DeviceEntryDisabler.USER.value
    return Plan(await async_setting(hass, DEVICES, going.values(), disabled_by=by_user))


def _hub_of(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> dr.AnyDeviceEntry | None:
    return (
        get_device(hass, device.via_device_id or "") if isinstance(device, dr.DeviceEntry) else None
    )


def _ancestors(hass: HomeAssistant, device: dr.AnyDeviceEntry) -> Iterator[dr.AnyDeviceEntry]:
    seen = {device.id}
    while True:
        if isinstance(device, dr.ChildDeviceEntry):
            above = get_device(hass, device.parent_device_id)
        else:
            above = _hub_of(hass, device)
        if above is None or above.id in seen:
            return
        seen.add(above.id)
        yield (device := above)
