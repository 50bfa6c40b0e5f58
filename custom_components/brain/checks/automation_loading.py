"""Automations and scripts that Home Assistant cannot load."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.probes.automations import KINDS, Automations
from ..house.probes.blueprints import Blueprints
from ..house.probes.dropped import Dropped
from ..house.probes.last_update import LastUpdate
from ..house.references.model import Owner, OwnerKind
from ..house.snapshot import Snapshot
from .automation_facts import NEEDS, dead_references, locations_of, name_of, report_on
from .registry import check
from .wording import names, one_line

_WITHOUT_ID = "alias:"


@check("auto.blueprint_missing", needs=(*NEEDS, Blueprints))
def blueprint_missing(house: Snapshot) -> Iterator[Report]:
    """Find a blueprint that automations or scripts are made from, and whose file is gone."""
    missing = house[Blueprints].missing
    users: dict[str, list[str]] = defaultdict(list)
    for loaded in house[Automations].values() if missing else ():
        if loaded.blueprint and loaded.blueprint in missing:
            users[loaded.blueprint].append(loaded.entity_id)
    for blueprint, entity_ids in users.items():
        entity_ids.sort()
        shown = names([name_of(house, entity_id) for entity_id in entity_ids])
        yield Report(
            subject=blueprint,
            severity=Severity.SERIOUS,
            title=Message("blueprint_missing", {"path": blueprint.partition("/")[2]}),
            detail=(Message("blueprint_missing_detail", {"file": blueprint, "names": shown}),),
            entity_id=entity_ids[0],
            dependents=tuple(entity_ids),
            locations=locations_of(house, *entity_ids),
            link="/config/blueprint/dashboard",
        )


@check("auto.failed_to_load", needs=(*NEEDS, Blueprints, Dropped, LastUpdate))
def failed_to_load(house: Snapshot) -> Iterator[Report]:
    """Find an automation or script that is invalid, or whose id is."""
    yield from _rejected(house)
    flawed = {(one.owner.kind, one.owner.key): one for one in house[Dropped]}
    for one in flawed.values():
        yield _unloaded(one.owner, Message(f"failed_to_load_{one.flaw}"), [one.owner])
    by_id: dict[tuple[str, str, str], list[Owner]] = defaultdict(list)
    for owner in house.references.owners:
        if owner.kind in KINDS and owner.registry_key and (owner.kind, owner.key) not in flawed:
            by_id[owner.registry_key].append(owner)
    for (_, _, key), owners in by_id.items():
        has_id = key and (owners[0].kind is OwnerKind.SCRIPT or not key.startswith(_WITHOUT_ID))
        if len(owners) > 1 and has_id:
            places = names([str(owner.location) for owner in owners])
            why = Message("failed_to_load_twice", {"id": key, "places": places})
            yield _unloaded(owners[-1], why, owners[::-1])


def _rejected(house: Snapshot) -> Iterator[Report]:
    blamed = update.entity_ids if (update := house[LastUpdate]) else ()
    for entity_id, loaded in house[Automations].items():
        reason = loaded.rejection
        if reason is None or entity_id in blamed or loaded.blueprint in house[Blueprints].missing:
            continue
        if any(reference.id in reason for reference in dead_references(house, entity_id)):
            continue
        said = (Message("automation_reason", {"reason": reason}),) if reason else ()
        places = locations_of(house, entity_id)
        advice = Message(
            "failed_to_load_detail", {"place": str(places[0]) if places else entity_id}
        )
        yield report_on(house, loaded, Severity.SERIOUS, "failed_to_load", *said, advice)


def _unloaded(owner: Owner, why: Message, written: Sequence[Owner]) -> Report:
    named = Message(f"owner_{owner.kind}", {"name": one_line(owner.name)})
    return Report(
        subject=f"{owner.kind}:{owner.key}",
        severity=Severity.SERIOUS,
        title=Message("failed_to_load", {"owner": named}),
        detail=(why, Message("failed_to_load_detail", {"place": str(owner.location)})),
        locations=tuple(dict.fromkeys(one.location for one in written if one.location)),
    )
