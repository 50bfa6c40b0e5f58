"""The entities that write most of the database."""

from datetime import timedelta

from homeassistant.components.recorder import is_entity_recorded
from homeassistant.components.recorder.db_schema import States, StatesMeta
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from ..snapshot import Snapshot
from .database import async_query, scanning
from .probe import Probe

SAMPLE_ROWS = 50_000
FEWEST_ROWS = 20_000
MOST_HOGS = 5
SHARE_EACH = 0.1
SHARE_TOGETHER = 0.5
SECONDS_BETWEEN_ROWS = 5
"""A meter that reports every ten seconds is no hog, however quiet the rest of the house."""


class RecorderHogs(Probe[tuple[str, ...]]):
    """Counts the newest rows only, so the size of the database does not matter."""

    name = "recorder_hogs"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> tuple[str, ...]:
        """Return those that are still being recorded."""
        hogs = await async_query(self.hass, _hogs)
        return tuple(
            one for one in hogs if one in house.states and is_entity_recorded(self.hass, one)
        )


def _hogs(session: Session) -> list[str]:
    newest = session.scalar(select(func.max(States.state_id))) or 0
    if newest < FEWEST_ROWS:
        return []
    # Without its LIMIT, a database may choose to walk the whole of another index.
    sample = (
        select(States.metadata_id, States.last_updated_ts.label("at"))
        .order_by(States.state_id.desc())
        .limit(SAMPLE_ROWS)
        .subquery()
    )
    span = func.max(sample.c.at) - func.min(sample.c.at)
    with scanning(session):
        writers = session.execute(
            select(sample.c.metadata_id, func.count(), span)
            .group_by(sample.c.metadata_id)
            .order_by(func.count().desc())
        ).all()
    if (total := sum(rows for _, rows, _ in writers)) < FEWEST_ROWS:
        return []
    hogs = {
        key: rows
        for key, rows, seconds in writers[:MOST_HOGS]
        if rows >= max(total * SHARE_EACH, (seconds or 0) / SECONDS_BETWEEN_ROWS)
    }
    if sum(hogs.values()) <= total * SHARE_TOGETHER:
        return []
    named = select(StatesMeta.entity_id).where(StatesMeta.metadata_id.in_(hogs))
    return sorted(map(str, session.scalars(named)))
