"""Entities of which only a registry entry and a placeholder state remain."""

from collections import defaultdict
from collections.abc import Iterator

from ..base.texts import Message
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.availability import Availability
from ..house.probes.entry_states import EntryStates
from ..house.probes.last_update import LastUpdate
from ..house.snapshot import Snapshot, is_leftover
from .dependents import affected, dependents_of
from .entries import broken_by_update
from .outages import OUTAGE_NEEDS, explained
from .registry import check
from .wording import names


@check("dev.restored", needs={*OUTAGE_NEEDS, LastUpdate})
def restored(house: Snapshot) -> Iterator[Report]:
    """Find entities that nothing provides any more, with one report for each integration."""
    blamed = {entry.id for entry in broken_by_update(house)}
    by_platform: dict[str, list[str]] = defaultdict(list)
    for entity_id, gone in house[Availability].items():
        if (
            gone.restored
            and (entry := house.entities.get(entity_id))
            and entry.config_entry_id not in blamed
            and entity_id not in house.derived(explained)
        ):
            by_platform[entry.platform].append(entity_id)
    for platform, entity_ids in by_platform.items():
        entity_ids.sort()
        dependents = dependents_of(house, entity_ids)
        sure = [one for one in entity_ids if _is_surely_left_over(house, one)]
        advice = [Message("restored_sure", {"names": names(sure)})] if sure else []
        if len(sure) < len(entity_ids):
            advice.append(Message("restored_advice"))
        yield Report(
            subject=platform,
            severity=Severity.INFO,
            title=Message("restored", {"integration": platform}),
            detail=(*affected(house, entity_ids, dependents), *advice),
            entities=tuple(entity_ids),
            dependents=dependents,
            link=f"/config/entities?domain={platform}",
            fix=Fix(Remedy.REMOVE_ENTITIES, {"entity_ids": sure}) if sure else None,
        )


def _is_surely_left_over(house: Snapshot, entity_id: str) -> bool:
    """Tell whether its definition is gone. A device's entity may only be waiting for the device."""
    entry = house.entities[entity_id]
    return (
        is_leftover(entry, house.states[entity_id])
        and entry.platform in house[EntryStates].loaded
        and not house.references.unreadable
        and entity_id not in house.derived(_defined)
    )


def _defined(house: Snapshot) -> frozenset[str | None]:
    """Return the entities that the files define, whether or not they loaded."""
    return frozenset(map(house.entity_of, house.references.owners))
