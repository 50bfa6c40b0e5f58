"""What the nightly pass knows of the sensors, and the last hours of those that are off it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from ...base.texts import Message
from ..history import Change
from ..measurements.drift import Trend
from ..measurements.kinds.baselines import Baselines
from ..measurements.kinds.trends import Trends
from ..measurements.measurement import Progress
from ..measurements.measurements import Standing
from ..measurements.norms import Baseline
from ..measurements.recent import async_last_hours
from ..measurements.scales import unit_of
from ..measurements.statistics import Series
from ..snapshot import Snapshot
from .database import async_while_free
from .probe import AbsentError, Probe


@dataclass(frozen=True, slots=True)
class Usual:
    """Each by entity id."""

    baselines: Mapping[str, Baseline]
    trends: Mapping[str, Trend]


class UsualReadings(Probe[Usual]):
    """The baselines, once they are ready, with whatever trends there are."""

    name = "usual_readings"

    async def async_read(self, house: Snapshot) -> Usual:
        """Return them."""
        return Usual(self.measurements.ready(Baselines), self.measurements.known(Trends))


class SensorTrends(Probe[Mapping[str, Trend]]):
    """The trends, once they are ready."""

    name = "sensor_trends"

    async def async_read(self, house: Snapshot) -> Mapping[str, Trend]:
        """Return them."""
        return self.measurements.ready(Trends)


class StrayHours(Probe[Mapping[str, Series]]):
    """Asks the recorder only about sensors that have left their usual range."""

    name = "stray_hours"
    keep = timedelta(minutes=15)

    async def async_read(self, house: Snapshot) -> Mapping[str, Series]:
        """Return the last hourly means of each."""
        baselines = self.measurements.ready(Baselines)
        strays = await self.hass.async_add_executor_job(_strays, house, baselines)
        async with async_while_free(self.hass):
            return await async_last_hours(self.hass, strays, house.now)


class BaselineStanding(Probe[Standing]):
    """How the baselines stand, where the house can have any."""

    name = "baseline_standing"

    async def async_read(self, house: Snapshot) -> Standing:
        """After a long time off they are old, but the pass that renews them has begun."""
        standing = self.measurements.standing(Baselines)
        if standing.progress is Progress.NOT_AVAILABLE and standing.reason:
            raise AbsentError(standing.reason)
        if standing.progress is Progress.STALE and self.measurements.is_measuring:
            raise AbsentError(Message("skipped_measuring"))
        return standing


def _strays(house: Snapshot, baselines: Mapping[str, Baseline]) -> list[str]:
    return [
        entity_id
        for entity_id, baseline in baselines.items()
        if (state := house.states.get(entity_id))
        and (value := Change(0, state.state).number) is not None
        and not baseline.low <= value <= baseline.high
        and unit_of(state) == baseline.unit
        and baseline.is_beyond(value, house.now)
    ]
