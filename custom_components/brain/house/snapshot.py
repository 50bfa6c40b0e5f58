"""The house at one moment, safe to read from another thread."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, cast

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_RESTORED
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util

from .departures import Departure
from .probes.probe import Probe
from .references.model import Kind, Owner, References

# Deleting one of these from YAML leaves its registry entry, and a placeholder state, behind.
DEFINED_BY_CONFIG = frozenset(
    {"automation", "script", "homeassistant", "template", "group", "counter", "timer", "schedule"}
    | {f"input_{kind}" for kind in ("boolean", "button", "datetime", "number", "select", "text")}
)
_FAILED = (ConfigEntryState.SETUP_RETRY, ConfigEntryState.SETUP_ERROR)
IN_TRANSITION = (ConfigEntryState.SETUP_IN_PROGRESS, ConfigEntryState.UNLOAD_IN_PROGRESS)

type Memory = dict[Hashable, tuple[tuple[object, ...], object]]


class Input(StrEnum):
    """A part of the snapshot that a check may need."""

    STATES = "states"
    REGISTRIES = "registries"
    REFERENCES = "references"


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """States, registries and references."""

    now: datetime
    inputs: frozenset[Input]
    states: Mapping[str, State]
    entities: Mapping[str, er.RegistryEntry]
    devices: Mapping[str, dr.AnyDeviceEntry]
    areas: Mapping[str, ar.AreaEntry]
    floors: Mapping[str, fr.FloorEntry]
    labels: Mapping[str, lr.LabelEntry]
    actions: frozenset[str]
    loading: frozenset[str]
    """Integrations that are being set up or unloaded, and whose actions may be back in a moment."""
    failed: frozenset[str]
    """Integrations with an entry that could not be set up."""
    references: References
    departures: Mapping[tuple[Kind, str], Departure]
    reported_missing: frozenset[str] = frozenset()
    """The ids that findings already name as missing."""
    readings: Mapping[type[Probe[Any]], Any] = field(default_factory=dict)
    memory: Memory = field(default_factory=dict)
    """What `remembered` keeps. The snapshots of one house share it."""
    groupings: Memory = field(default_factory=dict)
    """Of the states. Only this snapshot's copies share it, so that outdated states are let go."""

    def __getitem__[T](self, probe: type[Probe[T]]) -> T:
        return cast("T", self.readings[probe])

    def derived[T](self, derive: Callable[[Snapshot], T]) -> T:
        """Return what a function makes of this snapshot, worked out once for all who ask."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return cast("T", self._derived[derive])

    def remembered[T](self, make: Callable[..., T], *inputs: object, slot: Hashable = None) -> T:
        """Return `make(*inputs)`, worked out anew only if they differ from an earlier snapshot's.

        One result is kept for each function and `slot`. Comparing a registry with an earlier copy
        is quick, as the entries that did not change are the same objects.
        """
        return _recall(self.memory, make, inputs, slot)

    def in_domain(self, domain: str) -> Sequence[State]:
        """Return the states of one domain."""
        return self._by_domain.get(domain, ())

    def sensors_of_class(self, device_class: str) -> Sequence[State]:
        """Return the states of the sensors of one device class."""
        return self._by_class.get(device_class, ())

    @property
    def domains(self) -> Collection[str]:
        """Return the domains that have states."""
        return self._by_domain.keys()

    def name_of(self, entity_id: str) -> str:
        """Return what a person calls an entity."""
        state = self.states.get(entity_id)
        return " ".join(str(state.name).split()) if state else entity_id

    def entry(self, entity: str) -> er.RegistryEntry | None:
        """Return an entity's registry entry, by its entity id or by the entry's own id."""
        return self.entities.get(entity) if "." in entity else self._entries_by_id.get(entity)

    def entity_of(self, owner: Owner) -> str | None:
        """Return the id of the entity that an owner of references is, if it is one."""
        entry = self.entities.get(owner.entity_id or "")
        if entry and (entry.domain, entry.platform, entry.unique_id) == owner.registry_key:
            return entry.entity_id
        if owner.registry_key and (entity_id := self._by_unique_id.get(owner.registry_key)):
            return entity_id
        return owner.entity_id if owner.entity_id in self.states else None

    def device_of(self, entity_id: str) -> dr.AnyDeviceEntry | None:
        """Return an entity's device."""
        entry = self.entities.get(entity_id)
        return self.devices.get(entry.device_id) if entry and entry.device_id else None

    def area_of(self, entity_id: str) -> ar.AreaEntry | None:
        """Return an entity's area: its own, else its device's, else that device's parent's."""
        entry, device = self.entities.get(entity_id), self.device_of(entity_id)
        area_id = (entry and entry.area_id) or (device and device.area_id)
        if not area_id and isinstance(device, dr.ChildDeviceEntry):
            parent = self.devices.get(device.parent_device_id)
            area_id = parent.area_id if parent else None
        return self.areas.get(area_id) if area_id else None

    def has(self, kind: Kind, wanted: str) -> bool:
        """Tell whether Home Assistant would find something under this id."""
        match kind:
            case Kind.ENTITY:
                return self._has_entity(wanted)
            case Kind.ACTION:
                return wanted in self.actions
            case Kind.DEVICE:
                return wanted in self.devices
        return wanted in self.names[kind]

    def has_name(self, kind: Kind, name: str) -> bool:
        """Tell whether an area, floor or label goes by this name."""
        return _plain(name) in self._plain_names[kind]

    @cached_property
    def names(self) -> Mapping[Kind, Mapping[str, set[str]]]:
        """Return the name and aliases of each area, floor and label."""
        return {
            Kind.AREA: {key: {area.name, *area.aliases} for key, area in self.areas.items()},
            Kind.FLOOR: {key: {floor.name, *floor.aliases} for key, floor in self.floors.items()},
            Kind.LABEL: {key: {label.name} for key, label in self.labels.items()},
        }

    def _has_entity(self, wanted: str) -> bool:
        if (state := self.states.get(wanted)) and ATTR_RESTORED not in state.attributes:
            return not ((entry := self.entities.get(wanted)) and entry.disabled_by)
        entry = self.entry(wanted)
        state = self.states.get(entry.entity_id if entry else wanted)
        if entry is None:
            return state is not None
        return not entry.disabled and not (state and is_leftover(entry, state))

    @cached_property
    def _by_domain(self) -> Mapping[str, Sequence[State]]:
        return _recall(self.groupings, _by_domain, (self.states,))

    @cached_property
    def _by_class(self) -> Mapping[str, Sequence[State]]:
        return _recall(self.groupings, _by_class, (self.in_domain("sensor"),))

    @cached_property
    def _derived(self) -> dict[object, object]:
        return {}

    @cached_property
    def _plain_names(self) -> Mapping[Kind, set[str]]:
        return {
            kind: {_plain(name) for names in by_id.values() for name in names}
            for kind, by_id in self.names.items()
        }

    @cached_property
    def _entries_by_id(self) -> Mapping[str, er.RegistryEntry]:
        return self.remembered(_entries_by_id, self.entities)

    @cached_property
    def _by_unique_id(self) -> Mapping[tuple[str, str, str], str]:
        return self.remembered(_by_unique_id, self.entities)


def _recall[T](
    memory: Memory, make: Callable[..., T], inputs: tuple[object, ...], slot: Hashable = None
) -> T:
    known = memory.get((make, slot))
    value = known[1] if known and known[0] == inputs else make(*inputs)
    memory[make, slot] = (inputs, value)
    return cast("T", value)


def _by_domain(states: Mapping[str, State]) -> dict[str, list[State]]:
    by_domain: dict[str, list[State]] = defaultdict(list)
    for state in states.values():
        by_domain[state.domain].append(state)
    return by_domain


def _by_class(states: Sequence[State]) -> dict[str, list[State]]:
    by_class: dict[str, list[State]] = defaultdict(list)
    for state in states:
        if isinstance(device_class := state.attributes.get(ATTR_DEVICE_CLASS), str):
            by_class[device_class].append(state)
    return by_class


def _entries_by_id(entities: Mapping[str, er.RegistryEntry]) -> dict[str, er.RegistryEntry]:
    return {entry.id: entry for entry in entities.values()}


def _by_unique_id(entities: Mapping[str, er.RegistryEntry]) -> dict[tuple[str, str, str], str]:
    return {(e.domain, e.platform, e.unique_id): e.entity_id for e in entities.values()}


def is_leftover(entry: er.RegistryEntry, state: State) -> bool:
    """Tell whether this is all that remains of an entity whose YAML was deleted."""
    return (
        ATTR_RESTORED in state.attributes
        and entry.config_entry_id is None
        and entry.platform in DEFINED_BY_CONFIG
    )


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "")


@callback
def async_take_snapshot(
    hass: HomeAssistant,
    references: References | None,
    departures: Mapping[tuple[Kind, str], Departure],
    memory: Memory,
) -> Snapshot:
    """Copy what there is now."""
    devices = dr.async_get(hass)
    every_device: dict[str, dr.AnyDeviceEntry] = {one.id: one for one in devices.devices}
    every_device |= {child.id: child for child in devices.child_devices}
    # A device that was split by config entry still answers to its old id, but is not listed.
    for named in references.device_ids - every_device.keys() if references else ():
        if composite := devices.async_get(named):
            every_device[named] = composite
    return Snapshot(
        now=dt_util.utcnow(),
        inputs=frozenset(Input) - (set() if references else {Input.REFERENCES}),
        states={state.entity_id: state for state in hass.states.async_all()},
        entities=er.async_get(hass).entities.data.copy(),
        devices=every_device,
        areas={area.id: area for area in ar.async_get(hass).async_list_areas()},
        floors={floor.floor_id: floor for floor in fr.async_get(hass).async_list_floors()},
        labels={label.label_id: label for label in lr.async_get(hass).async_list_labels()},
        actions=frozenset(
            f"{domain}.{name}"
            for domain, names in hass.services.async_services().items()
            for name in names
        ),
        loading=frozenset(
            entry.domain
            for entry in hass.config_entries.async_entries()
            if entry.state in IN_TRANSITION
        ),
        failed=frozenset(
            e.domain for e in hass.config_entries.async_entries() if e.state in _FAILED
        ),
        references=references or References(),
        departures=departures,
        memory=memory,
    )
