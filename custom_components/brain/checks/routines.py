"""What was forgotten today: a door left open, a machine not emptied.

Each is reported when it is first seen, and then only stands. So one that a person has marked as
done stays away until the next evening or the next load.
"""

from collections.abc import Iterator

from homeassistant.util import dt as dt_util

from ..base.texts import Message, day_and_time
from ..findings.model import Report, Severity
from ..house.measurements.machines import machine_of
from ..house.probes.finished_machines import FinishedMachines
from ..house.probes.left_open import LeftOpen
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines

MAX_OPEN_LINES = 4
MAX_CHORES = 3
MANY = "many"


@check(
    "evening.left_open", needs={Input.STATES, LeftOpen}, stands=lambda h, _: bool(h[LeftOpen].now)
)
def left_open(house: Snapshot) -> Iterator[Report]:
    """Find what is open at bedtime and usually is not, as one finding."""
    sighting = house[LeftOpen]
    if not sighting.now or sighting.now == sighting.before:
        return
    found = sorted(sighting.now)
    each = (Message("left_open_line", {"name": house.name_of(one)}) for one in found)
    is_many = len(found) > MAX_OPEN_LINES
    yield Report(
        subject="evening",
        severity=Severity.WARNING,
        title=Message("left_open_title"),
        detail=(
            *lines(each, len(found)),
            Message("left_open_many_advice") if is_many else Message("left_open_advice"),
        ),
        entity_id=found[0] if len(found) == 1 else None,
        entities=tuple(found),
        items=sighting.repeats(found),
        urgent=True,
    )


def _still_waits(house: Snapshot, report: Report) -> bool:
    waiting = house[FinishedMachines].now
    return report.subject == MANY if len(waiting) > MAX_CHORES else report.subject in waiting


@check(
    "chore.waiting", needs={Input.STATES, Input.REGISTRIES, FinishedMachines}, stands=_still_waits
)
def waiting(house: Snapshot) -> Iterator[Report]:
    """Find a washer, dryer or dishwasher that has finished and was not opened."""
    sighting = house[FinishedMachines]
    found = sorted(sighting.now)
    if len(found) > MAX_CHORES:
        if sighting.now != sighting.before:
            each = (_finished(house, one) for one in found)
            yield Report(
                subject=MANY,
                severity=Severity.INFO,
                title=Message("chore_many_title"),
                detail=(*lines(each, len(found)), Message("chore_advice")),
                entities=tuple(found),
                items=sighting.repeats(found),
            )
        return
    for entity_id in found:
        if sighting.is_new(entity_id) or len(sighting.before) > MAX_CHORES:
            yield Report(
                subject=entity_id,
                severity=Severity.INFO,
                title=Message(f"chore_title_{machine_of(house, entity_id) or 'machine'}"),
                detail=(_finished(house, entity_id), Message("chore_advice")),
                entity_id=entity_id,
                items=sighting.repeats([entity_id]),
            )


def _finished(house: Snapshot, entity_id: str) -> Message:
    at = dt_util.utc_from_timestamp(house[FinishedMachines].now[entity_id])
    return Message("chore_line", {"name": house.name_of(entity_id), "at": day_and_time(at)})
