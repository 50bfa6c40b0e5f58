"""What Home Assistant's own validation says of the energy dashboard."""

from collections.abc import Mapping
from enum import StrEnum

from homeassistant.components.energy.validate import async_validate
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import valid_entity_id

from ..snapshot import Snapshot
from .database import async_while_free
from .probe import Probe, require


class Fault(StrEnum):
    """Why the dashboard cannot use a statistic or a sensor."""

    GONE = "gone"
    UNRECORDED = "unrecorded"
    NOT_A_NUMBER = "not_a_number"
    KIND = "kind"
    UNIT = "unit"


_FAULTS = {
    "entity_not_defined": Fault.GONE,
    "recorder_untracked": Fault.UNRECORDED,
    "entity_state_non_numeric": Fault.NOT_A_NUMBER,
    "entity_unexpected_device_class": Fault.KIND,
    "entity_unexpected_state_class": Fault.KIND,
    "entity_state_class_measurement_no_last_reset": Fault.KIND,
}


class EnergyFaults(Probe[Mapping[str, Fault]]):
    """Leaves out what passes by itself: an outage, or a new sensor's first minutes."""

    name = "energy_faults"

    async def async_read(self, house: Snapshot) -> Mapping[str, Fault]:
        """Return the first fault of each id."""
        require(self.hass, "energy")
        async with async_while_free(self.hass):
            result = await async_validate(self.hass)
        parts = (
            *result.energy_sources,
            *result.device_consumption,
            *result.device_consumption_water,
        )
        faults: dict[str, Fault] = {}
        for issue in (issue for part in parts for issue in part.issues.values()):
            for named, value in issue.affected_entities:
                fault = _fault(issue.type, named)
                if fault and value not in (STATE_UNAVAILABLE, STATE_UNKNOWN):
                    faults.setdefault(named, fault)
        return faults


def _fault(issue: str, named: str) -> Fault | None:
    if issue == "statistics_not_defined" and not valid_entity_id(named):
        return Fault.GONE
    return Fault.UNIT if issue.startswith("entity_unexpected_unit") else _FAULTS.get(issue)
