"""When Home Assistant was last backed up."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.helpers.importlib import async_import_module
from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ..snapshot import Snapshot
from .probe import AbsentError, Probe, require

PATIENCE_SECONDS = 20
STALE_AFTER = timedelta(days=7)
SCHEDULE_SLACK = timedelta(hours=6)
"""A weekly backup starts at a varying time, and takes a while."""


@dataclass(frozen=True, slots=True)
class LastBackup:
    """The newest backup that holds Home Assistant itself, and not just an app."""

    made: datetime | None
    stale: bool
    installed: datetime
    """When Home Assistant was first set up."""


class Backups(Probe[LastBackup]):
    """Asks every backup location, some of which are far away."""

    name = "backups"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> LastBackup:
        """Return the newest, unless a location that did not answer may hold a newer one."""
        require(self.hass, "backup")
        backup = await async_import_module(self.hass, "homeassistant.components.backup")
        manager = backup.async_get_manager(self.hass)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                backups, errors = await manager.async_get_backups()
        except TimeoutError:
            raise AbsentError(Message("backup_stale_skipped")) from None
        dates = (
            dt_util.parse_datetime(b.date) for b in backups.values() if b.homeassistant_included
        )
        made = max((dt_util.as_utc(date) for date in dates if date), default=None)
        stale = made is None or house.now - made >= STALE_AFTER + SCHEDULE_SLACK
        not_loaded = set(manager.config.data.create_backup.agent_ids) - manager.backup_agents.keys()
        if stale and (errors or not_loaded or not manager.backup_agents):
            raise AbsentError(Message("backup_stale_skipped"))
        entries = self.hass.config_entries.async_entries()
        return LastBackup(made, stale, min((e.created_at for e in entries), default=house.now))
