"""The sensors for the account's usage, and for brAIn's own health."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory, Platform
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from ..base.settings import DAILY_BUDGET_USD
from ..claude.status import Credential
from ..claude.usage import SESSION, WEEK, Reading, Tracking
from ..entity import BrainEntity, Device
from ..features.health.verdict import State
from ..runtime import BrainConfigEntry

FROM_CLI = "cli"
ESTIMATED = "estimate"


@dataclass(frozen=True, kw_only=True)
class WindowDescription(SensorEntityDescription):
    """One figure of one of a subscription's windows."""

    window: str
    value: Callable[[Reading], float | datetime]
    attributes: Callable[[Reading], dict[str, Any]]


def _describe_window(name: str, window: str) -> tuple[WindowDescription, ...]:
    return (
        WindowDescription(
            key=name,
            translation_key=name,
            native_unit_of_measurement=PERCENTAGE,
            state_class=SensorStateClass.MEASUREMENT,
            suggested_display_precision=0,
            window=window,
            value=lambda reading: reading.percent,
            attributes=lambda reading: {
                "resets_at": reading.resets_at.isoformat(),
                "data_source": FROM_CLI,
                "last_updated": reading.read_at.isoformat(),
            },
        ),
        WindowDescription(
            key=f"{name}_resets_at",
            translation_key=f"{name}_resets_at",
            device_class=SensorDeviceClass.TIMESTAMP,
            window=window,
            value=lambda reading: reading.resets_at,
            attributes=lambda reading: {"utilization": reading.percent},
        ),
    )


WINDOWS = (*_describe_window("session_usage", SESSION), *_describe_window("weekly_usage", WEEK))
TRACKER = SensorEntityDescription(
    key="usage_tracker",
    translation_key="usage_tracker",
    device_class=SensorDeviceClass.ENUM,
    options=[state.value for state in Tracking],
    entity_category=EntityCategory.DIAGNOSTIC,
)
COST = SensorEntityDescription(
    key="cost_today",
    translation_key="cost_today",
    device_class=SensorDeviceClass.MONETARY,
    native_unit_of_measurement="USD",
    state_class=SensorStateClass.TOTAL,
    suggested_display_precision=2,
)
HEALTH = SensorEntityDescription(
    key="health",
    translation_key="health",
    device_class=SensorDeviceClass.ENUM,
    options=[state.value for state in State],
)


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    place = (entry, Platform.SENSOR, Device.USAGE_LIMITS)
    usage = (entry.runtime_data.runs.usage,)
    async_add_entities(
        [
            *(WindowSensor(*place, description, usage) for description in WINDOWS),
            TrackerSensor(*place, TRACKER, usage),
            CostSensor(*place, COST, usage),
            HealthSensor(*place, HEALTH, (entry.runtime_data.health,)),
        ]
    )


class WindowSensor(BrainEntity, SensorEntity):
    """A figure as the CLI reported it. An estimate is never shown here."""

    entity_description: WindowDescription

    @property
    def _reading(self) -> Reading | None:
        return self.runtime.runs.usage.reading(self.entity_description.window)

    @property
    def available(self) -> bool:
        """Be available while a reading holds."""
        return self._reading is not None

    @property
    def native_value(self) -> float | datetime | None:
        """Return the figure."""
        return self.entity_description.value(reading) if (reading := self._reading) else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the rest of the reading."""
        return self.entity_description.attributes(reading) if (reading := self._reading) else {}


class TrackerSensor(BrainEntity, SensorEntity):
    """Why the windows' sensors are unavailable, which they cannot say themselves."""

    @property
    def native_value(self) -> str:
        """Return `ok`, or the reason."""
        return self.runtime.runs.usage.tracking.value

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return what holds scheduled work up, and the figure that the budget goes by."""
        runs, usage = self.runtime.runs, self.runtime.runs.usage
        attributes: dict[str, Any] = {"scheduled_work": str(runs.holdup() or "running")}
        if usage.credential is Credential.SUBSCRIPTION:
            attributes["session_percent"] = round(usage.session_percent, 1)
            attributes["data_source"] = FROM_CLI if usage.reading(SESSION) else ESTIMATED
        return attributes


class CostSensor(BrainEntity, SensorEntity):
    """What brAIn's runs have cost since midnight, by the CLI's prices."""

    @property
    def available(self) -> bool:
        """Be available with an API key, since a subscription is not billed by the run."""
        return self.runtime.runs.usage.credential is Credential.API_KEY

    @property
    def native_value(self) -> float:
        """Return the cost."""
        return self.runtime.runs.usage.cost.total_usd

    @property
    def last_reset(self) -> datetime:
        """Return the start of the day."""
        return dt_util.start_of_local_day(self.runtime.runs.usage.cost.day)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return scheduled work's part of the cost, and its cap."""
        return {
            "scheduled_usd": self.runtime.runs.usage.cost.scheduled_usd,
            "daily_budget_usd": self.runtime.settings[DAILY_BUDGET_USD],
        }


class HealthSensor(BrainEntity, SensorEntity):
    """brAIn's verdict on itself."""

    @property
    def native_value(self) -> str:
        """Return the verdict."""
        return self.runtime.health.verdict.state.value

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the worst problem in words, and the code of each."""
        problems, say = self.runtime.health.verdict.problems, self.runtime.texts.say
        return {
            "reason": say(problems[0].reason) if problems else None,
            "switch": say(problems[0].switch) if problems else None,
            "problems": list(dict.fromkeys(problem.code for problem in problems)),
        }
