"""Groups the things that are unavailable by their cause: a hub, an integration, or none."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil
from operator import attrgetter

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.helpers import device_registry as dr

from ..house.probes.availability import DEVICE_AFTER, HUB_AFTER, Availability
from ..house.probes.entry_states import EntryStates, Failure
from ..house.probes.radios import dead_nodes
from ..house.snapshot import Input, Snapshot
from .dependents import dependents_of
from .equipment import Dead, answers, dead_things, entities_of, parts_of, thing_of, things

OUTAGE_NEEDS = frozenset({*Input, Availability, EntryStates})

MIN_TOGETHER = 3
MIN_LAMPS = 8
"""Fewer lamps, plugs and media players than this may have been switched off together."""
_SWITCHED_OFF = ("light.", "media_player.")
HUB_SHARE = 0.8
TOGETHER = timedelta(minutes=15)
NOTICED_WITHIN = timedelta(hours=6)
"""How long an integration may take to miss the last of a dead hub's sleeping devices."""


class Extent(StrEnum):
    """How much has gone."""

    HUB = "hub"
    """Nearly all that hangs on a hub or an integration."""
    SEVERAL = "several"
    DEVICE = "device"


@dataclass(frozen=True, slots=True)
class Outage:
    """Things that are unavailable for one reason, and have been for long enough to say so."""

    extent: Extent
    cause: str
    """The id of a device, a config entry or an entity."""
    since: datetime
    dead: Sequence[Dead]

    @property
    def entities(self) -> tuple[str, ...]:
        """Return every entity that is unavailable."""
        return tuple(sorted(entity_id for one in self.dead for entity_id in one.entities))


def outages(house: Snapshot) -> Sequence[Outage]:
    """Return the outages, less those of a failed integration or a dead Z-Wave node."""
    if not any(house.now - one.since >= HUB_AFTER for one in house[Availability].values()):
        return ()
    nodes = {thing_of(house, sensor) for sensor in house.derived(dead_nodes)}
    failed = house.derived(_of_failed_entries)
    dead = {
        one.id: one
        for one in dead_things(house)
        if one.id not in nodes and failed.isdisjoint(one.entities)
    }
    found, causes = [], _causes(house, dead)
    for rule in (_silent_hub, _dead_parent, _went_together):
        for cause, members in causes:
            left = sorted((dead[m] for m in members if m in dead), key=attrgetter("since", "id"))
            if len(left) > 1 and (outage := rule(house, cause, members, left)):
                found.append(outage)
                for one in outage.dead:
                    del dead[one.id]
    overdue = (one for one in dead.values() if house.now - one.since >= DEVICE_AFTER)
    return found + [Outage(Extent.DEVICE, one.id, one.since, (one,)) for one in overdue]


def explained(house: Snapshot) -> frozenset[str]:
    """Return the entities that a finding about a hub, an integration or a node accounts for."""
    found = set(house.derived(_of_failed_entries))
    for outage in house.derived(outages):
        if outage.extent is not Extent.DEVICE:
            found.update(outage.entities)
    for sensor in house.derived(dead_nodes):
        found.update(entities_of(house, thing_of(house, sensor)))
    if found:
        found.update(house[Availability].keys() & dependents_of(house, found))
    return frozenset(found)


def failed_entries(house: Snapshot) -> Mapping[str, Sequence[str]]:
    """Return each failed entry's entities, unless it only retries to reach what was dead before."""
    failures = {key: one.failure for key, one in house[EntryStates].entries.items() if one.failure}
    found: dict[str, list[str]] = {key: [] for key in failures}
    for entry in house.entities.values() if failures else ():
        if entry.config_entry_id in found:
            found[entry.config_entry_id].append(entry.entity_id)
    return {key: ids for key, ids in found.items() if not _dead_before(house, failures[key], ids)}


def _dead_before(house: Snapshot, failure: Failure, entity_ids: list[str]) -> bool:
    gone = [one for entity_id in entity_ids if (one := house[Availability].get(entity_id))]
    early = sum(not one.restored and failure.since - one.since >= HUB_AFTER for one in gone)
    retrying = failure.state is ConfigEntryState.SETUP_RETRY
    return retrying and early > 0 and early >= HUB_SHARE * len(gone)


def _of_failed_entries(house: Snapshot) -> frozenset[str]:
    return frozenset(one for ids in house.derived(failed_entries).values() for one in ids)


def _causes(house: Snapshot, dead: Mapping[str, Dead]) -> list[tuple[str, list[str]]]:
    """Return each hub and entry with its things: what explains most first, then the closest."""
    counts: dict[str, int] = defaultdict(int)
    for thing in dead:
        for cause in _above(house, thing):
            counts[cause] += 1
    members: dict[str, list[str]] = {cause: [] for cause, count in counts.items() if count > 1}
    for thing in house.derived(things) if members else ():
        for cause in _above(house, thing):
            if cause in members:
                members[cause].append(thing)
    return sorted(
        members.items(),
        key=lambda one: (-counts[one[0]], one[0] not in house.devices, len(one[1]), one[0]),
    )


def _above(house: Snapshot, thing: str) -> Iterator[str]:
    """Yield a thing's config entry, the thing itself, and the hubs that it is reached through."""
    parts = parts_of(house, thing)
    if parts and (entry_id := parts[0].config_entry_id) in house[EntryStates].entries:
        yield str(entry_id)
    seen, device = set(), house.devices.get(thing)
    while device and device.id not in seen:
        seen.add(device.id)
        yield device.id
        via = (
            device.via_device_id if isinstance(device, dr.DeviceEntry) else device.parent_device_id
        )
        device = house.devices.get(via or "")


def _silent_hub(house: Snapshot, cause: str, members: list[str], dead: list[Dead]) -> Outage | None:
    """Find that nearly all of a hub or an integration has been gone for an hour."""
    needed = ceil(HUB_SHARE * (len(dead) + sum(answers(house, one) for one in members)))
    if len(dead) < needed:
        return None
    since, hub_is_dead = dead[needed - 1].since, any(one.id == cause for one in dead)
    # Entities that have no device may all be one appliance's.
    devices = [one for one in dead if one.id in house.devices]
    recent = [one for one in devices if hub_is_dead or since - one.since <= NOTICED_WITHIN]
    if house.now - since < HUB_AFTER or len(recent) < MIN_TOGETHER:
        return None
    behind = [one for one in recent if one.id != cause]
    if all(_is_generator(house, one) for one in behind):
        return None
    # Plugs that share nothing but their maker may have been pulled one after the other.
    kinds = _SWITCHED_OFF if cause in house.devices else (*_SWITCHED_OFF, "switch.")
    if not hub_is_dead and len(behind) < MIN_LAMPS and all(_has(one, kinds) for one in behind):
        return None
    return Outage(Extent.HUB, cause, since, dead)


def _dead_parent(house: Snapshot, cause: str, _: list[str], dead: list[Dead]) -> Outage | None:
    """Find that a hub has been gone for a day, with some of what is reached through it."""
    if (hub := next((one for one in dead if one.id == cause), None)) is None:
        return None
    since = next(one.since for one in dead if hub.since - one.since <= TOGETHER)
    return Outage(Extent.SEVERAL, cause, since, dead) if house.now - since >= DEVICE_AFTER else None


def _went_together(house: Snapshot, cause: str, _: list[str], dead: list[Dead]) -> Outage | None:
    """Find that several things of a hub or an integration went at once, a day or more ago."""
    together = [
        one
        for batch in _batches(dead)
        if len(batch) >= MIN_TOGETHER and house.now - batch[0].since >= DEVICE_AFTER
        for one in batch
    ]
    return Outage(Extent.SEVERAL, cause, together[0].since, together) if together else None


def _batches(dead: list[Dead]) -> Iterator[list[Dead]]:
    """Yield the runs of things that went within a few minutes of the run's first."""
    batch: list[Dead] = []
    for one in dead:
        if batch and one.since - batch[0].since > TOGETHER:
            yield batch
            batch = []
        batch.append(one)
    yield batch


def _has(dead: Dead, kinds: tuple[str, ...]) -> bool:
    return any(one.startswith(kinds) for one in dead.entities)


def _is_generator(house: Snapshot, dead: Dead) -> bool:
    """Tell whether it does nothing but measure power, like an inverter, which sleeps at night."""
    states = [
        house.states[entry.entity_id]
        for entry in parts_of(house, dead.id)
        if entry.entity_category is None
    ]
    return all(state.domain in ("sensor", "binary_sensor") for state in states) and any(
        state.attributes.get(ATTR_DEVICE_CLASS) == "power" for state in states
    )
