"""The count of open findings."""

from typing import Any

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription, SensorStateClass
from homeassistant.const import Platform
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..entity import BrainEntity, Device
from ..findings.model import WAITING, Severity
from ..runtime import BrainConfigEntry

MAX_TITLES = 20

OPEN_FINDINGS = SensorEntityDescription(
    key="open_findings", translation_key="open_findings", state_class=SensorStateClass.MEASUREMENT
)


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensor."""
    follows = (entry.runtime_data.findings,)
    async_add_entities(
        [OpenFindingsSensor(entry, Platform.SENSOR, Device.FINDINGS, OPEN_FINDINGS, follows)]
    )


class OpenFindingsSensor(BrainEntity, SensorEntity):
    """How many findings wait on a person."""

    _unrecorded_attributes = frozenset({"findings", "newest"})

    @property
    def available(self) -> bool:
        """Be unavailable until the first pass, so that 0 always means a clean house."""
        return self.runtime.findings.records.ever_checked

    @property
    def native_value(self) -> int:
        """Return the count."""
        return len(self.runtime.findings.with_status(*WAITING))

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the count by severity, and the titles."""
        findings = self.runtime.findings.with_status(*WAITING)
        newest = max(findings, key=lambda finding: finding.filed_at, default=None)
        say = self.runtime.texts.say
        return {
            **{s.value: sum(one.report.severity is s for one in findings) for s in Severity},
            "findings": [say(finding.report.title) for finding in findings[:MAX_TITLES]],
            "newest": say(newest.report.title) if newest else None,
        }
