"""Configuration that names what is not there."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ..base.location import Location
from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.missing import Explainer, missing_in
from ..house.references.model import Kind, Owner, OwnerKind, Reference
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines, one_line

MAX_PLACES_IN_A_LINE = 3

_NEEDS = {Input.STATES, Input.REGISTRIES, Input.REFERENCES}
_THINGS = frozenset(Kind) - {Kind.ACTION}
_BEHAVIOUR = {OwnerKind.AUTOMATION, OwnerKind.SCRIPT, OwnerKind.TEMPLATE}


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
    explainer = Explainer(house)
    for owner in house.references.owners:
        if owner.kind not in owners:
            continue
        missing: dict[tuple[Kind, str], list[Reference]] = defaultdict(list)
        for reference in missing_in(house, owner, kinds):
            missing[reference.kind, reference.id].append(reference)
        entity_id = house.entity_of(owner) if missing else None
        if not missing or ((entry := house.entities.get(entity_id or "")) and entry.disabled):
            continue
        groups = list(missing.values())
        yield Report(
            subject=f"{owner.kind}:{owner.key}",
            severity=severity,
            title=Message(title, {"owner": _named(owner)}),
            detail=lines((_line(house, explainer, group) for group in groups), len(groups)),
            entity_id=entity_id,
            missing=tuple(dict.fromkeys(wanted for _, wanted in missing)),
            locations=tuple(dict.fromkeys(r.location for g in groups for r in g if r.location)),
        )


def _named(owner: Owner) -> Message:
    return Message(f"owner_{owner.kind}", {"name": one_line(owner.name)})


def _line(house: Snapshot, explainer: Explainer, references: list[Reference]) -> Message:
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
    return Message("missing_line", {"thing": what, "why": explainer.explain(kind, wanted)})
