"""How the checks of levels put a sensor's figures into a report."""

from collections.abc import Iterator, Mapping
from math import ceil, log10

from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.measurements.scales import Scale
from ..house.snapshot import Snapshot
from .wording import lines

MANY = "many"


def amount(value: float, unit: str | None) -> str:
    """Return a number with its unit, and with the decimals that matter in it."""
    decimals = max(0, ceil(-log10(Scale.of(unit).least_move / 2)))
    return f"{value:z.{decimals}f} {unit or ''}".strip()


def reports_of(
    house: Snapshot,
    hits: Mapping[str, Message],
    cap: int,
    *,
    title: str,
    many: Message,
    advice: Message,
) -> Iterator[Report]:
    """Yield a report for each sensor's line, or above the cap one for all."""
    entity_ids = sorted(hits)
    if len(hits) > cap:
        yield Report(
            subject=MANY,
            severity=Severity.INFO,
            title=many,
            detail=(*lines(map(hits.__getitem__, entity_ids), len(hits)), Message("levels_shared")),
            entities=tuple(entity_ids),
        )
        return
    for entity_id in entity_ids:
        entry = house.entities.get(entity_id)
        yield Report(
            subject=entry.id if entry else entity_id,
            severity=Severity.INFO,
            title=Message(title, {"name": house.name_of(entity_id)}),
            detail=(hits[entity_id], advice),
            entity_id=entity_id,
            entities=(entity_id,),
            link=f"/history?entity_id={entity_id}",
        )
