"""People whose whereabouts rest on a tracker that is gone or silent."""

from collections.abc import Iterator

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE
from homeassistant.core import State

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.probes.availability import Availability
from ..house.probes.last_heard import SILENT_AFTER, LastHeard, trackers_of
from ..house.references.model import Kind, Owner, OwnerKind
from ..house.snapshot import Snapshot
from .dead_ends import DeadEnds, Missing
from .dependents import affected, dependents_of
from .outages import OUTAGE_NEEDS, explained, outages
from .registry import check
from .wording import lines, one_line

_LINK = "/config/person"


@check("people.dead_tracker", needs={*OUTAGE_NEEDS, LastHeard})
def dead_tracker(house: Snapshot) -> Iterator[Report]:
    """Find a person with a tracker that does not exist, or that has said nothing for a week."""
    for owner, missing in house.derived(DeadEnds).owners:
        if owner.kind is OwnerKind.PERSON:
            yield from _missing(house, owner, missing)
    for person in house.in_domain("person"):
        yield from _silent(house, person)


def _missing(house: Snapshot, owner: Owner, dead: Missing) -> Iterator[Report]:
    if not (missing := tuple(wanted for kind, wanted in dead if kind is Kind.ENTITY)):
        return
    dead_ends = house.derived(DeadEnds)
    references = (one for found in dead.values() for one in found)
    why = (
        Message("missing_line", {"thing": one, "why": dead_ends.why(Kind.ENTITY, one)})
        for one in missing
    )
    people = (one for one in house.in_domain("person") if missing[0] in trackers_of(one))
    yield Report(
        subject=f"missing:{owner.key}",
        severity=Severity.WARNING,
        title=Message("dead_tracker_missing", {"name": one_line(owner.name)}),
        detail=(*lines(why, len(missing)), Message("dead_tracker_missing_advice")),
        entity_id=house.entity_of(owner)
        or next((one.entity_id for one in people if one.name == owner.name), None),
        missing=missing,
        locations=tuple(dict.fromkeys(one.location for one in references if one.location)),
        link=_LINK,
        fix=dead_ends.fix(owner, dead),
    )


def _silent(house: Snapshot, person: State) -> Iterator[Report]:
    silent = {}
    for tracker in trackers_of(person):
        state, gone = house.states.get(tracker), house[Availability].get(tracker)
        if gone:
            if house.now - gone.since >= SILENT_AFTER and not _is_reported(house, tracker):
                silent[tracker] = gone.since
        elif state and tracker in house[LastHeard] and not _has_nothing_to_say(state):
            silent[tracker] = house[LastHeard][tracker]
    if not silent:
        return
    dependents = dependents_of(house, (person.entity_id,))
    since = (
        Message("dead_tracker_silent_line", {"name": house.name_of(one), "date": day(at)})
        for one, at in silent.items()
    )
    yield Report(
        subject=f"silent:{person.attributes.get('id', person.entity_id)}",
        severity=Severity.WARNING,
        title=Message("dead_tracker_silent", {"name": house.name_of(person.entity_id)}),
        detail=(
            *lines(since, len(silent)),
            *affected(house, (), dependents),
            Message("dead_tracker_silent_advice"),
        ),
        entity_id=person.entity_id,
        entities=tuple(silent),
        dependents=dependents,
        link=_LINK,
    )


def _is_reported(house: Snapshot, tracker: str) -> bool:
    return (
        not house.has(Kind.ENTITY, tracker)
        or tracker in house.derived(explained)
        or any(tracker in outage.entities for outage in house.derived(outages))
    )


def _has_nothing_to_say(tracker: State) -> bool:
    """Tell whether silence is to be expected, as of a router whose client stays connected."""
    connected = tracker.state == STATE_HOME and tracker.attributes.get("source_type") == "router"
    return connected or tracker.state == STATE_UNAVAILABLE
