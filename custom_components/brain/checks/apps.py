"""Checks on the Supervisor's apps."""

from collections.abc import Iterator

from ..base.texts import Message
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.apps import Apps
from ..house.snapshot import Snapshot
from .registry import check
from .wording import one_line


@check("sys.addon_down", needs={Apps})
def addon_down(house: Snapshot) -> Iterator[Report]:
    """Find an app that has crashed, or that should start at boot and is stopped."""
    for app in house[Apps]:
        if app.runs_once or not (app.crashed or (app.stopped and app.starts_at_boot)):
            continue
        yield Report(
            subject=app.slug,
            severity=Severity.SERIOUS if app.crashed else Severity.WARNING,
            title=Message("addon_down_title", {"app": one_line(app.name)}),
            detail=(Message("addon_down_crashed" if app.crashed else "addon_down_stopped"),),
            items=(app.slug,),
            link=app.link,
            urgent=True,
            fix=Fix(Remedy.START_ADDON, {"slug": app.slug}) if app.stopped else None,
        )


@check("sec.addon_unprotected", needs={Apps})
def addon_unprotected(house: Snapshot) -> Iterator[Report]:
    """Find an app whose protection mode is off."""
    for app in house[Apps]:
        if not app.protected:
            yield Report(
                subject=app.slug,
                severity=Severity.INFO,
                title=Message("addon_unprotected_title", {"app": one_line(app.name)}),
                detail=(Message("addon_unprotected_detail"),),
                items=(app.slug,),
                link=app.link,
            )
