"""Dashboard resources whose files are gone."""

from collections.abc import Iterator

from ..base.texts import Message
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.resources import LostResources
from ..house.snapshot import Snapshot
from .registry import check


@check("org.missing_resource", needs={LostResources})
def missing_resource(house: Snapshot) -> Iterator[Report]:
    """Find a script or style that every dashboard asks for in vain."""
    for lost in {one.resource_id or one.path: one for one in house[LostResources]}.values():
        stored = lost.resource_id
        yield Report(
            subject=stored or lost.path,
            severity=Severity.WARNING,
            title=Message("missing_resource", {"path": lost.path}),
            detail=(Message("missing_resource_detail", {"file": lost.file}),),
            link="/config/lovelace/resources",
            fix=Fix(Remedy.REMOVE_RESOURCE, {"resource_id": stored}) if stored else None,
        )
