"""Washers, dryers and dishwashers that wait to be emptied."""

from collections.abc import Collection
from datetime import datetime, timedelta

from ..measurements.appliance_status import FINISHED_FOR, Phase, async_statuses
from ..measurements.cycles import LONG_PAUSE
from ..measurements.kinds.appliances import Appliances
from .lookout import Lookout, Seen

WAITING_AFTER = timedelta(minutes=20)


class FinishedMachines(Lookout):
    """Looks as often as the recorder has a new mean."""

    name = "finished_machines"
    every = timedelta(minutes=5)

    def require_measured(self) -> None:
        """Need to know the appliances."""
        self.measurements.ready(Appliances)

    def enders(self, seen: Seen) -> Collection[str]:
        """Follow the doors of those that wait."""
        known = self.measurements.known(Appliances)
        return [door for entity_id in seen if entity_id in known for door in known[entity_id].doors]

    async def async_look(self, before: Seen, now: datetime) -> Seen:
        """Return each by its power sensor, with the moment at which it finished."""
        known = self.measurements.known(Appliances)
        machines = {entity_id: one for entity_id, one in known.items() if one.machine}
        seen = {}
        for entity_id, status in (await async_statuses(self.hass, machines)).items():
            noted, since = before.get(entity_id, 0), status.since
            if status.phase is Phase.FINISHED and since and now - since >= WAITING_AFTER:
                # A new threshold may move the end of the same cycle a little.
                is_same = abs(since.timestamp() - noted) < LONG_PAUSE
                seen[entity_id] = noted if is_same else since.timestamp()
            elif status.phase is Phase.UNKNOWN and (now - FINISHED_FOR).timestamp() < noted:
                seen[entity_id] = noted
        return seen
