"""Checks on backups, disk space, updates and the log."""

from collections.abc import Iterator
from datetime import timedelta

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.probes.backups import Backups
from ..house.probes.disk import FullDisk
from ..house.probes.log_floods import LogFloods
from ..house.probes.updates import WaitingUpdates
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines, one_line

NEW_INSTALLATION = timedelta(days=2)
UPDATE_WAIT = timedelta(days=14)
MAX_FLOODS = 5


@check("sys.backup_stale", needs={Backups})
def backup_stale(house: Snapshot) -> Iterator[Report]:
    """Find that there is no backup, or no recent one."""
    backup = house[Backups]
    if not backup.stale or (not backup.made and house.now - backup.installed < NEW_INSTALLATION):
        return
    if backup.made:
        evidence = Message("backup_stale_old", {"date": day(backup.made)})
    else:
        evidence = Message("backup_stale_none")
    yield Report(
        subject="backup",
        severity=Severity.WARNING if backup.made else Severity.SERIOUS,
        title=Message("backup_stale_title"),
        detail=(evidence, Message("backup_stale_advice")),
        link="/config/backup/overview",
    )


@check("sys.disk_space", needs={FullDisk})
def disk_space(house: Snapshot) -> Iterator[Report]:
    """Find that the disk is nearly full."""
    if disk := house[FullDisk]:
        figures = {"free": f"{disk.free:.1f}", "total": f"{disk.total:.0f}"}
        yield Report(
            subject="disk",
            severity=Severity.SERIOUS,
            title=Message("disk_space_title"),
            detail=(Message("disk_space_detail", figures),),
            link="/config/storage",
            urgent=True,
        )


@check("sys.update_pending", needs={Input.STATES, WaitingUpdates})
def update_pending(house: Snapshot) -> Iterator[Report]:
    """Find the updates that have waited for weeks."""
    waiting = house[WaitingUpdates]
    if overdue := sorted(key for key, since in waiting.items() if house.now - since >= UPDATE_WAIT):
        each = (
            Message("update_pending_line", {"name": house.name_of(key), "date": day(waiting[key])})
            for key in overdue
        )
        yield Report(
            subject="updates",
            severity=Severity.INFO,
            title=Message("update_pending_title"),
            detail=(*lines(each, len(overdue)), Message("update_pending_advice")),
            entities=tuple(overdue),
            link="/config/updates",
        )


@check("sys.log_flood", needs={LogFloods})
def log_flood(house: Snapshot) -> Iterator[Report]:
    """Find a warning or an error that is logged over and over."""
    floods = house[LogFloods]
    together = len(floods) > MAX_FLOODS
    for group in [floods] if together else [(flood,) for flood in floods]:
        each = (
            Message("log_flood_line", {"logger": one_line(one.logger), "quote": one.quote})
            for one in group
        )
        title = "log_flood_many_title" if together else "log_flood_title"
        yield Report(
            subject="many" if together else group[0].key,
            severity=Severity.WARNING,
            title=Message(title, {} if together else {"logger": one_line(group[0].logger)}),
            detail=(*lines(each, len(group)), Message("log_flood_advice")),
            items=tuple(sorted({one.logger for one in group})),
            link="/config/logs",
        )
