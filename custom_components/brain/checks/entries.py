"""Integrations that could not be set up, and what an update of Home Assistant broke."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from homeassistant.config_entries import ConfigEntryState

from ..base.texts import Message, day
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.automations import Automations
from ..house.probes.entry_states import Entry, EntryStates, Failure
from ..house.probes.last_update import LastUpdate
from ..house.snapshot import Input, Snapshot
from .automation_facts import locations_of
from .dependents import affected, dependents_of
from .outages import OUTAGE_NEEDS, failed_entries
from .registry import check
from .wording import lines

_NEEDS = frozenset({*Input, EntryStates, LastUpdate})


@check("sys.entry_failed", needs=(*_NEEDS, *OUTAGE_NEEDS))
def entry_failed(house: Snapshot) -> Iterator[Report]:
    """Find an integration that is not running, unless an update is to blame."""
    blamed = {entry.id for entry in broken_by_update(house)}
    for entry in house[EntryStates].entries.values():
        failure = entry.failure
        if (
            not failure
            or not failure.is_due(house.now)
            or entry.id in blamed
            or entry.id not in house.derived(failed_entries)
        ):
            continue
        entities, devices = _belongings(house, [entry])
        dependents = dependents_of(house, entities, devices)
        yield Report(
            subject=entry.id,
            severity=Severity.SERIOUS,
            title=Message("entry_failed", {"name": entry.name}),
            detail=(
                Message("entry_failed_since", {"date": day(failure.since)}),
                *_reason(failure),
                *affected(house, entities, dependents),
                _advice(failure),
            ),
            entities=entities,
            devices=devices,
            dependents=dependents,
            link=entry.link,
            fix=_reload(entry),
        )


@check("sys.after_update", needs=(*_NEEDS, Automations))
def after_update(house: Snapshot) -> Iterator[Report]:
    """Find what worked before the last update of Home Assistant, and has not since."""
    update, entries = house[LastUpdate], broken_by_update(house)
    if update is None or not (entries or update.entity_ids):
        return
    rejected = sorted(update.entity_ids)
    entities, devices = _belongings(house, entries)
    dependents = dependents_of(house, (*entities, *rejected), devices)
    broken = [
        *map(_entry_line, entries),
        *(_rejected_line(house, one) for one in rejected),
    ]
    yield Report(
        subject=update.before,
        severity=Severity.SERIOUS,
        title=Message("after_update", {"before": update.before}),
        detail=(
            Message("after_update_when", {"after": update.after, "date": day(update.at)}),
            *lines(broken, len(broken)),
            *affected(house, entities, dependents),
            Message("after_update_advice"),
        ),
        entities=(*rejected, *entities),
        devices=devices,
        dependents=dependents,
        items=tuple(entry.name for entry in entries),
        locations=locations_of(house, *rejected),
        link="/config/logs",
        fix=_reload(entries[0]) if len(entries) == 1 and not rejected else None,
    )


def broken_by_update(house: Snapshot) -> list[Entry]:
    """Return the entries that have failed, or not been loaded at all, ever since the update."""
    update = house[LastUpdate]
    return [
        entry
        for entry in (house[EntryStates].entries.values() if update else ())
        if update
        and entry.id in update.entry_ids
        and (
            entry.state is ConfigEntryState.NOT_LOADED
            or (entry.failure and entry.failure.is_due(house.now))
        )
    ]


def _belongings(
    house: Snapshot, entries: Sequence[Entry]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the enabled entities and devices of the entries."""
    ids = sorted(one for entry in entries for one in house.derived(_by_entry).get(entry.id, ()))
    return (
        tuple(one for one in ids if one in house.entities),
        tuple(one for one in ids if one in house.devices),
    )


def _by_entry(house: Snapshot) -> Mapping[str | None, list[str]]:
    found = defaultdict(list)
    for entity_id, entity in house.entities.items():
        if not entity.disabled:
            found[entity.config_entry_id].append(entity_id)
    for device_id, device in house.devices.items():
        if not device.disabled:
            found[device.config_entry_id].append(device_id)
    return found


def _reason(failure: Failure) -> Iterator[Message]:
    if failure.reason:
        yield Message("entry_failed_reason", {"reason": failure.reason})


def _advice(failure: Failure) -> Message:
    if failure.needs_sign_in:
        return Message("entry_failed_sign_in")
    if failure.state is ConfigEntryState.SETUP_RETRY:
        return Message("entry_failed_retrying")
    if failure.state is ConfigEntryState.MIGRATION_ERROR:
        return Message("entry_failed_migration")
    return Message("entry_failed_advice")


def _entry_line(entry: Entry) -> Message:
    if entry.failure and entry.failure.reason:
        return Message("after_update_reason", {"name": entry.name, "reason": entry.failure.reason})
    return Message("after_update_entry", {"name": entry.name})


def _rejected_line(house: Snapshot, entity_id: str) -> Message:
    name, loaded = house.name_of(entity_id), house[Automations].get(entity_id)
    if loaded and loaded.rejection:
        return Message("after_update_rejected_why", {"name": name, "reason": loaded.rejection})
    return Message("after_update_rejected", {"name": name})


def _reload(entry: Entry) -> Fix | None:
    failure = entry.failure
    if failure and failure.state.recoverable and not failure.needs_sign_in:
        return Fix(Remedy.RELOAD_ENTRY, {"entry_id": entry.id})
    return None
