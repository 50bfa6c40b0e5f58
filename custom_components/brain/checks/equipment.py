"""Which entities make up a device, and whether the device still answers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..findings.model import Report
from ..house.probes.availability import Availability
from ..house.probes.radios import ZWAVE
from ..house.snapshot import Snapshot
from .dependents import COMPUTED
from .wording import one_line

_NOT_EQUIPMENT = COMPUTED | {"automation", "script"}
_KEPT_BY_THE_HUB = ("update", "button")


@dataclass(frozen=True, slots=True)
class Dead:
    """A device, with its child devices, none of which answers. Or an entity with no device."""

    id: str
    since: datetime
    entities: tuple[str, ...]


def whole_device(house: Snapshot, device_id: str) -> str:
    """Return the id of the device that this one is, or is a part of."""
    device = house.devices.get(device_id)
    return device.parent_device_id if isinstance(device, dr.ChildDeviceEntry) else device_id


def thing_of(house: Snapshot, entity_id: str) -> str:
    """Return the id of an entity's whole device, or its own if it has none."""
    entry = house.entities.get(entity_id)
    return whole_device(house, entry.device_id) if entry and entry.device_id else entity_id


def name_of_thing(house: Snapshot, thing: str) -> str:
    """Return what a person calls a device or an entity."""
    if (device := house.devices.get(thing)) is None:
        return house.name_of(thing)
    if name := device.name_by_user or device.name:
        return one_line(name)
    return next((house.name_of(entry.entity_id) for entry in parts_of(house, thing)), thing)


def link_to(house: Snapshot, thing: str) -> str:
    """Return the page of a device, or an entity's history."""
    if thing in house.devices:
        return f"/config/devices/device/{thing}"
    return f"/history?entity_id={thing}"


def parts_of(house: Snapshot, thing: str) -> Sequence[er.RegistryEntry]:
    """Return the enabled entities of a thing, less the helpers that were attached to it."""
    return house.derived(things).get(thing, ())


def entities_of(house: Snapshot, thing: str) -> tuple[str, ...]:
    """Return their ids."""
    return tuple(sorted(entry.entity_id for entry in parts_of(house, thing)))


def things(house: Snapshot) -> Mapping[str, Sequence[er.RegistryEntry]]:
    """Return the registry's entities by the thing that they belong to."""
    stateless = house.entities.keys() - house.states.keys()
    return house.remembered(_things, house.entities, house.devices, stateless)


def _things(
    entities: Mapping[str, er.RegistryEntry],
    devices: Mapping[str, dr.AnyDeviceEntry],
    stateless: set[str],
) -> Mapping[str, Sequence[er.RegistryEntry]]:
    found: dict[str, list[er.RegistryEntry]] = defaultdict(list)
    for entity_id, entry in entities.items():
        if entry.platform not in _NOT_EQUIPMENT and entity_id not in stateless:
            found[entry.device_id or entity_id].append(entry)
    for device in devices.values():
        if isinstance(device, dr.ChildDeviceEntry) and device.id in found:
            found[device.parent_device_id] += found.pop(device.id)
    return found


def answers(house: Snapshot, thing: str) -> bool:
    """Tell whether any of its entities shows that the thing is there."""
    return any(
        (state := house.states[entry.entity_id]).state != STATE_UNAVAILABLE
        and not _outlives_device(entry, state)
        for entry in parts_of(house, thing)
    )


def says_nothing(house: Snapshot, report: Report) -> bool:
    """Tell whether what a report is about is still there, and has no reading now."""
    about = (report.entity_id,) if report.entity_id else report.entities
    states = [state for entity_id in about if (state := house.states.get(entity_id))]
    return bool(states) and all(one.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) for one in states)


def dead_things(house: Snapshot) -> Iterator[Dead]:
    """Yield each thing that has unavailable entities and none that answers."""
    gone = house[Availability]
    down: dict[str, list[str]] = defaultdict(list)
    for entity_id, one in gone.items():
        if not one.restored and one.platform not in _NOT_EQUIPMENT:
            down[thing_of(house, entity_id)].append(entity_id)
    for thing, entity_ids in down.items():
        if not answers(house, thing) and not _only_accessories(house, thing, entity_ids):
            since = max(gone[entity_id].since for entity_id in entity_ids)
            yield Dead(thing, since, tuple(sorted(entity_ids)))


def _only_accessories(house: Snapshot, thing: str, entity_ids: list[str]) -> bool:
    """Tell whether all that is unavailable is a button or an update, beside others that are not."""
    return all(one.partition(".")[0] in _KEPT_BY_THE_HUB for one in entity_ids) and any(
        entry.entity_id not in entity_ids for entry in parts_of(house, thing)
    )


def _outlives_device(entry: er.RegistryEntry, state: State) -> bool:
    """Tell whether integrations keep such an entity available when its device is gone."""
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    if device_class == "connectivity":
        return state.state == STATE_OFF
    return entry.entity_category is not None and (
        entry.domain in _KEPT_BY_THE_HUB or entry.platform == ZWAVE or device_class == "timestamp"
    )
