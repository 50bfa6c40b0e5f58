"""Devices and entities that were never named, placed or cleared away. One finding for each kind."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
import re
from string import hexdigits

from homeassistant.const import ATTR_RESTORED
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..base.const import DOMAIN
from ..base.texts import Message
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.mentions import Mentions
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import names

SETTLED_AFTER = timedelta(days=1)
"""What is newer is still being set up."""
MIN_AREAS_IN_USE = 3

_NEEDS = (Input.STATES, Input.REGISTRIES)
_DEVICES_PAGE = "/config/devices/dashboard"
_HARDWARE_ID = re.compile(
    r"(?:[0-9a-f]{2}[:-]){5}[0-9a-f]{2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-|[0-9a-f]{12,}",
    re.IGNORECASE,
)
_TO_ZEROS = bytes(ord("0") if chr(code) in f"{hexdigits}:-" else code for code in range(256))
_LONG_RUN = b"0" * 12
_TIMESTAMP = re.compile(r"\d+|\d\d(?:-\d\d){5}")
_IN_NO_ROOM = frozenset({DOMAIN, "mobile_app"})
_NEVER_HAVE_ENTITIES = frozenset({DOMAIN, "bluetooth", "homekit"})


@check("reg.hardware_name", needs=_NEEDS)
def hardware_name(house: Snapshot) -> Iterator[Report]:
    """Find what is shown under a MAC address or a serial number."""
    devices: dict[str, dr.AnyDeviceEntry] = {}
    entities: list[str] = []
    every = "\n".join([str(state.name) for state in house.states.values()])
    for state in house.states.values() if _has_long_run(every) else ():
        if not _holds_hardware_id(str(state.name)) or ATTR_RESTORED in state.attributes:
            continue
        entry = house.entities.get(state.entity_id)
        if entry and (not _is_shown(entry) or house.now - entry.created_at < SETTLED_AFTER):
            continue
        device = house.device_of(state.entity_id)
        if device and _holds_hardware_id(_name(device)):
            devices[device.id] = device
        else:
            entities.append(state.entity_id)
    if devices or entities:
        shown = sorted([*map(_name, devices.values()), *map(house.name_of, entities)])
        yield Report(
            subject="names",
            severity=Severity.INFO,
            title=Message("hardware_name"),
            detail=(Message("hardware_name_detail", {"names": names(shown)}),),
            entities=tuple(sorted(entities)),
            devices=tuple(sorted(devices)),
            link=_link(list(devices)) if devices else "/config/entities",
        )


@check("reg.no_area", needs=_NEEDS)
def no_area(house: Snapshot) -> Iterator[Report]:
    """Find devices that are in no area, in a house that uses areas."""
    if len({device.area_id for device in house.devices.values()} - {None}) < MIN_AREAS_IN_USE:
        return
    # A child device is where its parent is, so it is the parent that needs an area.
    entities: dict[str, list[er.RegistryEntry]] = defaultdict(list)
    for part in house.devices.values():
        if part.area_id is None and _is_settled_hardware(house, part):
            entities[_parent_id(part) or part.id] += _entities(house, part)
    lost = [
        device
        for device_id, entries in entities.items()
        if (device := house.devices.get(device_id))
        and device.area_id is None
        and _is_settled_hardware(house, device)
        and any(entry.area_id is None and _is_shown(entry) for entry in entries)
        and not any(e.domain == "device_tracker" or e.platform in _IN_NO_ROOM for e in entries)
    ]
    if lost:
        yield _report("no_area", lost)


@check("reg.orphan_device", needs=(*_NEEDS, Input.REFERENCES, Mentions))
def orphan_device(house: Snapshot) -> Iterator[Report]:
    """Find devices that have no entities and serve nothing else."""
    in_use = house.remembered(_devices_in_use, house.entities)
    empty = [
        device
        for device_id, device in house.devices.items()
        if device_id not in in_use and _is_settled_hardware(house, device)
    ]
    if not empty:
        return
    mentioned = house[Mentions]
    needed = {*house.references.device_ids, *mentioned.registry_ids}
    for device in house.devices.values():
        above = device.via_device_id if isinstance(device, dr.DeviceEntry) else _parent_id(device)
        needed.update([above] if above else ())
    unsure = _NEVER_HAVE_ENTITIES | house.loading | house.failed
    orphans = [
        device
        for device in empty
        if device.id not in needed
        and not (isinstance(device, dr.DeviceEntry) and device.composite_device_id in needed)
        and mentioned.integrations.get(device.config_entry_id) not in unsure
    ]
    if orphans:
        device_ids = sorted(device.id for device in orphans)
        fix = Fix(Remedy.REMOVE_DEVICES, {"device_ids": device_ids})
        yield _report("orphan_device", orphans, fix)


def _has_long_run(text: str) -> bool:
    """Tell whether it may hold a hardware id, in a fraction of the time that the pattern takes."""
    return _LONG_RUN in text.encode(errors="replace").translate(_TO_ZEROS)


def _holds_hardware_id(name: str) -> bool:
    found = _HARDWARE_ID.findall(name) if _has_long_run(name) else []
    return any(not word.isalpha() and not _TIMESTAMP.fullmatch(word) for word in found)


def _is_shown(entry: er.RegistryEntry) -> bool:
    return not (entry.hidden_by or entry.disabled_by or entry.entity_category)


def _is_settled_hardware(house: Snapshot, device: dr.AnyDeviceEntry) -> bool:
    return (
        device.disabled_by is None
        and house.now - device.created_at >= SETTLED_AFTER
        and not (isinstance(device, dr.DeviceEntry) and device.entry_type)
    )


def _parent_id(device: dr.AnyDeviceEntry) -> str | None:
    return device.parent_device_id if isinstance(device, dr.ChildDeviceEntry) else None


def _entities(house: Snapshot, device: dr.AnyDeviceEntry) -> Sequence[er.RegistryEntry]:
    return house.derived(_entities_by_device).get(device.id, ())


def _devices_in_use(entities: Mapping[str, er.RegistryEntry]) -> set[str | None]:
    return {entry.device_id for entry in entities.values()}


def _entities_by_device(house: Snapshot) -> Mapping[str | None, Sequence[er.RegistryEntry]]:
    by_device: dict[str | None, list[er.RegistryEntry]] = defaultdict(list)
    for entry in house.entities.values():
        by_device[entry.device_id].append(entry)
    return by_device


def _name(device: dr.AnyDeviceEntry) -> str:
    return str(device.name_by_user or device.name or device.id)


def _link(device_ids: Sequence[str]) -> str:
    return f"/config/devices/device/{device_ids[0]}" if len(device_ids) == 1 else _DEVICES_PAGE


def _report(title: str, devices: Iterable[dr.AnyDeviceEntry], fix: Fix | None = None) -> Report:
    by_id = {device.id: _name(device) for device in devices}
    return Report(
        subject="devices",
        severity=Severity.INFO,
        title=Message(title),
        detail=(Message(f"{title}_detail", {"names": names(sorted(by_id.values()))}),),
        devices=tuple(sorted(by_id)),
        link=_link(list(by_id)),
        fix=fix,
    )
