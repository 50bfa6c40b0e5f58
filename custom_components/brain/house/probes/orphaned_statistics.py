"""Statistics that no entity adds to any more."""

from datetime import timedelta
from itertools import batched

from homeassistant.components.recorder.const import DOMAIN as RECORDER
from homeassistant.components.recorder.db_schema import Statistics, StatisticsMeta
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from ..snapshot import Snapshot
from .database import IDS_PER_QUERY, async_query, has_statistics_before
from .probe import Probe

GONE_FOR = timedelta(days=7)
"""An entity with no registry entry also vanishes while its integration is down."""


class OrphanedStatistics(Probe[tuple[str, ...]]):
    """Leaves out imported statistics, which never had an entity."""

    name = "orphaned_statistics"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> tuple[str, ...]:
        """Return their ids."""
        return await async_query(self.hass, _orphans, house)


def _orphans(session: Session, house: Snapshot) -> tuple[str, ...]:
    before = house.now - GONE_FOR
    if not has_statistics_before(session, before):
        return ()
    ids = select(StatisticsMeta.statistic_id).where(StatisticsMeta.source == RECORDER)
    gone = [s for s in session.scalars(ids) if s not in house.states and s not in house.entities]
    last_hour = select(func.max(Statistics.start_ts)).where(
        Statistics.metadata_id == StatisticsMeta.id
    )
    ended = ids.where(last_hour.scalar_subquery() <= before.timestamp())
    return tuple(
        sorted(
            str(statistic_id)
            for batch in batched(gone, IDS_PER_QUERY, strict=False)
            for statistic_id in session.scalars(ended.where(StatisticsMeta.statistic_id.in_(batch)))
        )
    )
