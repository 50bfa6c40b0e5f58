"""How probes ask the recorder's database, whichever kind it is."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from pathlib import Path

from homeassistant.components.recorder.db_schema import Statistics
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.recorder import async_migration_in_progress, get_instance, session_scope
from sqlalchemy import func, select, text
from sqlalchemy.engine import make_url
from sqlalchemy.orm import Session

from ...base.texts import Message
from ..recorder import async_in_recorder
from .probe import AbsentError, require

PATIENCE_SECONDS = 15
BUSY_BACKLOG = 10_000
IDS_PER_QUERY = 200
SCAN_CACHE_KIB = 64
"""SQLite still sorts a megabyte in memory, and takes a temporary file for more."""
_RECORDER = "recorder"


@asynccontextmanager
async def async_while_free(hass: HomeAssistant) -> AsyncIterator[None]:
    """Raise `AbsentError` if there is no recorder, or it is busy, or the block takes long."""
    require(hass, _RECORDER)
    if async_migration_in_progress(hass) or get_instance(hass).backlog > BUSY_BACKLOG:
        raise AbsentError(Message("skipped_recorder_busy"))
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield
    except TimeoutError:
        raise AbsentError(Message("skipped_recorder_busy")) from None


async def async_query[T, *Ts](
    hass: HomeAssistant, query: Callable[[Session, *Ts], T], *arguments: *Ts
) -> T:
    """Run a function in the recorder's executor, with a session for reading."""

    def run() -> T:
        with session_scope(hass=hass, read_only=True) as session:
            return query(session, *arguments)

    async with async_while_free(hass):
        return await async_in_recorder(hass, run)


@contextmanager
def scanning(session: Session) -> Iterator[None]:
    """Keep SQLite from caching rows that are read once: each thread would hold on to its own."""
    if session.get_bind().dialect.name != "sqlite":
        yield
        return
    usual = session.scalar(text("PRAGMA cache_size"))
    session.execute(text(f"PRAGMA cache_size = -{SCAN_CACHE_KIB}"))
    try:
        yield
    finally:
        session.execute(text(f"PRAGMA cache_size = {usual}"))


def has_statistics_before(session: Session, moment: datetime) -> bool:
    """Tell whether any hour's statistics are that old. An index answers it."""
    oldest = session.scalar(select(func.min(Statistics.start_ts)))
    return oldest is not None and oldest <= moment.timestamp()


@callback
def async_database_file(hass: HomeAssistant) -> Path | None:
    """Return the recorder's file, if it keeps one and does not use a server."""
    if _RECORDER not in hass.config.components:
        return None
    url = make_url(get_instance(hass).db_url)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        return None
    return Path(str(url.database))
