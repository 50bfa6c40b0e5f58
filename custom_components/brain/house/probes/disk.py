"""The disk that Home Assistant writes to, and the database's share of it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
import glob
from pathlib import Path
import shutil

from homeassistant.components.recorder.system_health import DIALECT_TO_GET_SIZE
from homeassistant.helpers.hassio import is_hassio
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from sqlalchemy.engine import make_url
from sqlalchemy.orm import Session

from ...base.texts import Message
from ..snapshot import Snapshot
from .apps import async_hassio
from .database import async_database_file, async_query
from .probe import AbsentError, Probe

GIGABYTE = 1024**3
LOW_GB = 2
LOW_SHARE = 0.08
PLENTY_GB = 10
"""So much is not low, however small a share of the disk it is."""
SHARED_DISK_GRACE = timedelta(hours=1)
"""Without a Supervisor other programs use the disk too, and may fill it for a moment."""


@dataclass(frozen=True, slots=True)
class Space:
    """A disk, in GB."""

    free: float
    total: float

    @property
    def low(self) -> bool:
        """Tell whether it is nearly full."""
        return self.total > 0 and self.free <= max(LOW_GB, min(self.total * LOW_SHARE, PLENTY_GB))


@dataclass(frozen=True, slots=True)
class Size:
    """The database, in GB."""

    used: float
    set_aside: float = 0
    """The damaged databases that the recorder has left beside it."""
    free: float | None = None
    """On its disk. A server's is not known."""


class FullDisk(Probe[Space | None]):
    """The host's data disk if it is nearly full; with no Supervisor, that of the database."""

    name = "disk"

    async def async_read(self, house: Snapshot) -> Space | None:
        """Return the disk, or None if it has room."""
        if is_hassio(self.hass):
            space = await self._async_host_disk()
            return space if space.low else None
        if (file := async_database_file(self.hass)) is None:
            raise AbsentError(Message("disk_space_skipped"))
        space = await self.hass.async_add_executor_job(_space, file)
        if not space.low:
            if self.notes.pop("low_since", None):
                self.async_noted()
            return None
        if house.now < (due := self._low_since(house.now) + SHARED_DISK_GRACE):
            self.async_check_at(due)
            return None
        return space

    async def _async_host_disk(self) -> Space:
        hassio = await async_hassio(self.hass)
        try:
            host = hassio.get_host_info(self.hass)
            if Space(host["disk_free"], host["disk_total"]).low:
                # Someone may just have made room.
                host = (await hassio.get_supervisor_client(self.hass).host.info()).to_dict()
        except hassio.SupervisorError, hassio.HassioNotReadyError:
            raise AbsentError(Message("skipped_supervisor_busy")) from None
        return Space(host["disk_free"], host["disk_total"])

    def _low_since(self, now: datetime) -> datetime:
        if not isinstance(self.notes.get("low_since"), int):
            self.notes["low_since"] = int(now.timestamp())
            self.async_noted()
        return dt_util.utc_from_timestamp(self.notes["low_since"])


class DatabaseSize(Probe[Size]):
    """How big the recorder's database is."""

    name = "database_size"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> Size:
        """Measure the file, or ask the server."""
        if file := async_database_file(self.hass):
            return await self.hass.async_add_executor_job(_file_size, file)
        return await async_query(self.hass, self._server_size)

    def _server_size(self, session: Session) -> Size:
        recorder = get_instance(self.hass)
        measure = DIALECT_TO_GET_SIZE.get(recorder.dialect_name) if recorder.dialect_name else None
        size = measure(session, make_url(recorder.db_url).database or "") if measure else None
        return Size((size or 0) / GIGABYTE)


def _space(file: Path) -> Space:
    usage = shutil.disk_usage(file.parent)
    return Space(usage.free / GIGABYTE, usage.total / GIGABYTE)


def _file_size(file: Path) -> Size:
    damaged = file.parent.glob(f"{glob.escape(file.name)}*.corrupt.*")
    return Size(_gigabytes(file), sum(map(_gigabytes, damaged)), _space(file).free)


def _gigabytes(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_size / GIGABYTE
    return 0
