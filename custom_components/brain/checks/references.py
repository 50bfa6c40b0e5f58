"""Configuration that names what is not there."""

from collections.abc import Collection, Iterator, Sequence
from urllib.parse import quote

from ..base.location import Location
from ..base.texts import Message
from ..changes.members.plan import CUSTOMIZE, NOTIFY_GROUP
from ..changes.repoint.plan import is_stored
from ..findings.model import Report, Severity
from ..house.references.live_sources import DEFAULT_DASHBOARD
from ..house.references.model import Kind, Owner, OwnerKind, Reference
from ..house.snapshot import Input, Snapshot
from .dead_ends import DeadEnds
from .registry import check
from .wording import lines, one_line

MAX_PLACES_IN_A_LINE = 3

_NEEDS = {Input.STATES, Input.REGISTRIES, Input.REFERENCES}
_THINGS = frozenset(Kind) - {Kind.ACTION}
_BEHAVIOUR = {OwnerKind.AUTOMATION, OwnerKind.SCRIPT, OwnerKind.TEMPLATE}
_EDITED_FILES = {
    OwnerKind.AUTOMATION: "automations.yaml",
    OwnerKind.SCRIPT: "scripts.yaml",
    OwnerKind.SCENE: "scenes.yaml",
}
"""Home Assistant's editors open only what stands in these."""


@check("auto.dead_ref", needs=_NEEDS)
def dead_ref(house: Snapshot) -> Iterator[Report]:
    """Find a missing entity, device, area, floor or label in what the house does."""
    yield from _reports(
        house, {*_BEHAVIOUR, OwnerKind.GROUP}, _THINGS, "dead_ref", Severity.SERIOUS
    )
    yield from _reports(house, {OwnerKind.SCENE}, _THINGS, "dead_ref", Severity.WARNING)


@check("auto.dead_service", needs=_NEEDS)
def dead_service(house: Snapshot) -> Iterator[Report]:
    """Find a call of an action that is not registered."""
    yield from _reports(house, _BEHAVIOUR, {Kind.ACTION}, "dead_service", Severity.SERIOUS)


@check("org.dashboard_dead_ref", needs=_NEEDS)
def dashboard_dead_ref(house: Snapshot) -> Iterator[Report]:
    """Find a dashboard that shows missing entities."""
    yield from _reports(house, {OwnerKind.DASHBOARD}, {Kind.ENTITY}, "dead_ref", Severity.WARNING)


@check("helper.dead_source", needs=_NEEDS)
def dead_source(house: Snapshot) -> Iterator[Report]:
    """Find a helper, an alert, a notify group or a `customize` entry that names what is missing."""
    yield from _reports(house, {OwnerKind.HELPER}, frozenset(Kind), "dead_ref", Severity.WARNING)


@check("sys.unreadable_file", needs={Input.REFERENCES})
def unreadable_file(house: Snapshot) -> Iterator[Report]:
    """Find a file that the other checks cannot look into."""
    for file, reason in house.references.unreadable.items():
        yield Report(
            subject=file,
            severity=Severity.WARNING,
            title=Message("unreadable_file", {"file": file}),
            detail=(Message("unreadable_file_detail", {"reason": reason}),),
            locations=(Location(file),),
        )


def _reports(
    house: Snapshot,
    owners: Collection[OwnerKind],
    kinds: Collection[Kind],
    title: str,
    severity: Severity,
) -> Iterator[Report]:
    """Yield one report for each owner with missing ids of these kinds."""
    dead_ends = house.derived(DeadEnds)
    for owner, every in dead_ends.owners:
        if owner.kind not in owners:
            continue
        missing = {
            (kind, wanted): references
            for (kind, wanted), references in every.items()
            if kind in kinds and not _is_excused(house, owner, kind, wanted)
        }
        entity_id = house.entity_of(owner) if missing else None
        if not missing or ((entry := house.entities.get(entity_id or "")) and entry.disabled):
            continue
        groups = list(missing.values())
        yield Report(
            subject=f"{owner.kind}:{owner.key}",
            severity=severity,
            title=Message(title, {"owner": _named(owner)}),
            detail=lines((_line(house, dead_ends, group) for group in groups), len(groups)),
            entity_id=entity_id,
            missing=tuple(dict.fromkeys(wanted for _, wanted in missing)),
            locations=tuple(dict.fromkeys(r.location for g in groups for r in g if r.location)),
            link=_link(house, owner, entity_id),
            fix=dead_ends.fix(owner, missing),
        )


def _is_excused(house: Snapshot, owner: Owner, kind: Kind, wanted: str) -> bool:
    """Tell whether a helper only waits for a notifier, or only customises a disabled entity."""
    if owner.kind is not OwnerKind.HELPER:
        return False
    if kind is Kind.ACTION and wanted.startswith("notify."):
        return bool(house.loading) and wanted not in house.reported_missing
    entry = house.entities.get(wanted)
    return owner.key.startswith(CUSTOMIZE) and entry is not None and entry.disabled


def _named(owner: Owner) -> Message:
    name = {"name": one_line(owner.name)}
    if owner.kind is OwnerKind.HELPER and owner.key.startswith(CUSTOMIZE):
        return Message("dead_source_customize")
    if owner.kind is OwnerKind.HELPER and owner.key.startswith(NOTIFY_GROUP):
        return Message("dead_source_notify_group", name)
    return Message(f"owner_{owner.kind}", name)


def _link(house: Snapshot, owner: Owner, entity_id: str | None) -> str | None:
    if owner.kind is OwnerKind.DASHBOARD:
        return "/lovelace" if owner.key == DEFAULT_DASHBOARD else f"/{quote(owner.key)}"
    entry = house.entities.get(entity_id or "")
    if is_stored(owner):
        is_helper = entry is None or entry.platform != "proximity"
        return "/config/helpers" if is_helper else "/config/integrations/integration/proximity"
    if owner.kind not in _EDITED_FILES or entity_id is None:
        return None
    if entry and owner.location and owner.location.file == _EDITED_FILES[owner.kind]:
        return f"/config/{owner.kind}/edit/{quote(entry.unique_id, safe='')}"
    return None if owner.kind is OwnerKind.SCENE else f"/config/{owner.kind}/show/{entity_id}"


def _line(house: Snapshot, dead_ends: DeadEnds, references: Sequence[Reference]) -> Message:
    kind, wanted = references[0].kind, references[0].id
    departure = house.departures.get((kind, wanted))
    what = Message(f"kind_{kind}", {"id": (departure and departure.name) or wanted})
    places = list(dict.fromkeys(str(one.location) for one in references if one.location))
    if places:
        shown = ", ".join(places[:MAX_PLACES_IN_A_LINE])
        what = Message(
            "thing_loaded" if references[0].only_loaded else "thing_at",
            {"thing": what, "places": shown},
        )
    return Message("missing_line", {"thing": what, "why": dead_ends.why(kind, wanted)})
