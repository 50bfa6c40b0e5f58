"""The device registry: devices and child devices."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.event import async_call_later
from homeassistant.util.hass_dict import HassKey

from ...base.const import DOMAIN
from ...base.step import ConflictError, Footprint
from ..record import Fields, Record, Table
from .links import as_sets, attributes, check_links, get_device, pick

RELOAD_DELAY_SECONDS = 5

_RELOADS: HassKey[dict[str, CALLBACK_TYPE]] = HassKey(f"{DOMAIN}_device_reloads")
_SETTINGS = ("name_by_user", "area_id", "labels", "disabled_by")
_SHARED = ("name", "config_entry_id", "config_subentry_id", "identifiers")
_MAIN = (
    "connections",
    "configuration_url",
    "entry_type",
    "hw_version",
    "manufacturer",
    "model",
    "model_id",
    "serial_number",
    "sw_version",
    "via_device_id",
)
_INHERITED = (dr.DeviceEntryDisabler.CONFIG_ENTRY, dr.DeviceEntryDisabler.DEVICE)


def all_devices(hass: HomeAssistant) -> list[dr.AnyDeviceEntry]:
    """Return every device and child device."""
    registry = dr.async_get(hass)
    return [*registry.devices, *registry.child_devices]


def parts_of(hass: HomeAssistant, device_id: str) -> list[dr.ChildDeviceEntry]:
    """Return a device's child devices, such as the sockets of a power strip."""
    return dr.async_entries_for_parent_device(dr.async_get(hass), device_id)


def connected_through(hass: HomeAssistant, device_id: str) -> list[dr.DeviceEntry]:
    """Return the devices that are reached through this one, such as a hub's."""
    return [device for device in dr.async_get(hass).devices if device.via_device_id == device_id]


def entities_of(hass: HomeAssistant, device_id: str) -> list[er.RegistryEntry]:
    """Return a device's entities, the disabled ones too."""
    return er.async_entries_for_device(er.async_get(hass), device_id, True)


class _Devices(Table):
    """`disabled_by` is null for a device that is off only because its parent or integration is."""

    members = frozenset({"labels"})

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (device := get_device(hass, key)) is None:
            return None
        own = _MAIN if isinstance(device, dr.DeviceEntry) else ("parent_device_id",)
        values = attributes(device, *_SHARED, *_SETTINGS, *own)
        return values | ({"disabled_by": None} if device.disabled_by in _INHERITED else {})

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        """Bring a deleted device back. It has its old id while the registry remembers that."""
        registry = dr.async_get(hass)
        if (owner := hass.config_entries.async_get_entry(values["config_entry_id"])) is None:
            raise ConflictError(f"integration/{values['config_entry_id']}")
        check_links(hass, values)
        provided = pick(values, *_SHARED, *_MAIN, "parent_device_id")
        pairs = pick(provided, "identifiers", "connections")
        provided |= {name: {tuple(pair) for pair in listed} for name, listed in pairs.items()}
        if any(_is_same(other, provided) for other in all_devices(hass)):
            raise ConflictError(self.label(key, values))
        if provided.get("entry_type"):
            provided["entry_type"] = dr.DeviceEntryType(provided["entry_type"])
        if "parent_device_id" in provided:
            key = registry.async_get_or_create_child(**provided).id
        else:
            key = registry.async_get_or_create(**provided).id
        await self.async_update(hass, key, pick(values, *_SETTINGS, "name"))
        _async_reload_soon(hass, owner.entry_id)
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        if (device := get_device(hass, key)) is None:
            raise ConflictError(f"{self.name}/{key}")
        check_links(hass, values, device)
        changes = as_sets(values, "labels")
        if "disabled_by" in values:
            changes["disabled_by"] = _disabler(hass, device, values["disabled_by"])
        unnamed = [entry.id for entry in entities_of(hass, key) if entry.name is None]
        if isinstance(device, dr.DeviceEntry):
            dr.async_get(hass).async_update_device(key, **changes)
        else:
            dr.async_get(hass).async_update_child_device(key, **changes)
        # A rename makes Home Assistant name some entities. That is left to steps, which undo sees.
        for entry in entities_of(hass, key):
            if entry.name is not None and entry.id in unnamed:
                er.async_get(hass).async_update_entity(entry.entity_id, name=None)

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        if entities_of(hass, key) or parts_of(hass, key) or connected_through(hass, key):
            raise ConflictError(self.label(key, await self.async_read(hass, key) or {}))
        dr.async_get(hass).async_remove_device(key)

    @override
    def label(self, key: str, values: Fields) -> str:
        name = values.get("name_by_user") or values.get("name")
        return f"{self.name}/{key}" + (f" ({name})" if name else "")

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        devices = {step.key, *(part.id for part in parts_of(hass, step.key))}
        entities = {entry.entity_id for device in devices for entry in entities_of(hass, device)}
        return Footprint(entities=frozenset(entities), devices=frozenset(devices))


def _is_same(device: dr.AnyDeviceEntry, provided: Fields) -> bool:
    connections = device.connections if isinstance(device, dr.DeviceEntry) else set()
    return device.config_entry_id == provided["config_entry_id"] and bool(
        device.identifiers & provided["identifiers"]
        or connections & provided.get("connections", set())
    )


def _disabler(
    hass: HomeAssistant, device: dr.AnyDeviceEntry, wanted: str | None
) -> dr.DeviceEntryDisabler | None:
    if wanted:
        return dr.DeviceEntryDisabler(wanted)
    owner = hass.config_entries.async_get_entry(device.config_entry_id)
    if owner and owner.disabled_by:
        return dr.DeviceEntryDisabler.CONFIG_ENTRY
    if isinstance(device, dr.ChildDeviceEntry):
        parent = get_device(hass, device.parent_device_id)
        return dr.DeviceEntryDisabler.DEVICE if parent and parent.disabled else None
    return None


@callback
def _async_reload_soon(hass: HomeAssistant, entry_id: str) -> None:
    """Have the integration provide a device's entities again, once they are back as well."""
    waiting = hass.data.setdefault(_RELOADS, {})

    @callback
    def reload(_: Any) -> None:
        del waiting[entry_id]
        entry = hass.config_entries.async_get_entry(entry_id)
        if entry and entry.state is ConfigEntryState.LOADED and entry.supports_unload:
            hass.config_entries.async_schedule_reload(entry_id)

    if cancel := waiting.get(entry_id):
        cancel()
    job = HassJob(reload, cancel_on_shutdown=True)
    waiting[entry_id] = async_call_later(hass, RELOAD_DELAY_SECONDS, job)


DEVICES = _Devices("device")
