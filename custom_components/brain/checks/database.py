"""Checks on the recorder's database."""

from collections.abc import Iterator

from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.probes.disk import DatabaseSize
from ..house.probes.orphaned_statistics import OrphanedStatistics
from ..house.probes.recorder_hogs import RecorderHogs
from ..house.references.model import OwnerKind
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import names

LARGE_GB = 1
NOTICEABLE_GB = 0.1


@check("sys.recorder_size", needs={DatabaseSize})
def recorder_size(house: Snapshot) -> Iterator[Report]:
    """Find a database that is large, or too large for its disk to repack or upgrade it."""
    size = house[DatabaseSize]
    cramped = size.free is not None and size.used > max(size.free, NOTICEABLE_GB)
    if size.used + size.set_aside < LARGE_GB and not cramped:
        return
    detail = []
    if size.used >= NOTICEABLE_GB:
        detail.append(Message("recorder_size_detail", {"size": f"{size.used:.1f}"}))
    if cramped:
        detail.append(Message("recorder_size_cramped"))
    if size.set_aside >= NOTICEABLE_GB:
        detail.append(Message("recorder_size_set_aside", {"size": f"{size.set_aside:.1f}"}))
    yield Report(
        subject="database",
        severity=Severity.WARNING if cramped else Severity.INFO,
        title=Message("recorder_size_title"),
        detail=tuple(detail),
    )


@check("sys.recorder_hog", needs={Input.STATES, RecorderHogs})
def recorder_hog(house: Snapshot) -> Iterator[Report]:
    """Find the few entities that write most of the database."""
    if hogs := house[RecorderHogs]:
        yield Report(
            subject="hogs",
            severity=Severity.INFO,
            title=Message("recorder_hog_title"),
            detail=(Message("recorder_hog_detail", {"entities": names(hogs)}),),
            entities=hogs,
        )


@check("sys.orphaned_statistics", needs={*Input, OrphanedStatistics})
def orphaned_statistics(house: Snapshot) -> Iterator[Report]:
    """Find statistics whose entity is gone, except those that the energy dashboard shows."""
    if not house[OrphanedStatistics]:
        return
    energy = (owner for owner in house.references.owners if owner.kind is OwnerKind.ENERGY)
    shown = {reference.id for owner in energy for reference in owner.references}
    if orphans := tuple(
        one for one in house[OrphanedStatistics] if one not in shown and one not in house.states
    ):
        yield Report(
            subject="statistics",
            severity=Severity.INFO,
            title=Message("orphaned_statistics_title"),
            detail=(Message("orphaned_statistics_detail", {"ids": names(orphans)}),),
            items=orphans,
            link="/config/tools/statistics",
        )
