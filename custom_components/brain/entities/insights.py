"""Each insight job's sensor and button."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import Platform
from homeassistant.core import Context, callback
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from ..base.texts import say_error
from ..entity import subentry_device
from ..features.insights.job import SENSOR_KEY, InsightJob
from ..runtime import BrainConfigEntry

LONGEST_SLUG = 200

INSIGHT = SensorEntityDescription(
    key=SENSOR_KEY, translation_key=SENSOR_KEY, device_class=SensorDeviceClass.TIMESTAMP
)
RUN_NOW = ButtonEntityDescription(key="run_now", translation_key="run_now")


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a sensor for each job, now and as jobs are added."""
    _add_for_each(
        entry, async_add_entities, lambda job: InsightSensor(job, Platform.SENSOR, INSIGHT)
    )


def add_buttons(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a button for each job, now and as jobs are added."""
    _add_for_each(
        entry, async_add_entities, lambda job: RunNowButton(job, Platform.BUTTON, RUN_NOW)
    )


def _add_for_each(
    entry: BrainConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    make: Callable[[InsightJob], Entity],
) -> None:
    """Only add: Home Assistant removes an entity along with its subentry."""
    insights = entry.runtime_data.insights
    served: set[str] = set()

    @callback
    def add_new() -> None:
        served.intersection_update(insights.jobs)
        for job in [job for job in insights.jobs.values() if job.id not in served]:
            served.add(job.id)
            async_add_entities([make(job)], config_subentry_id=job.id)

    add_new()
    entry.async_on_unload(insights.async_listen(add_new))


class _JobEntity(Entity):
    """An entity whose first id is made of the job's name, whatever the language."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, job: InsightJob, platform: Platform, description: EntityDescription) -> None:
        self._job = job
        self.entity_description = description
        slug = slugify(job.config.name)[:LONGEST_SLUG].rstrip("_")
        self.entity_id = f"{platform}.{slug}_{description.key}"
        self._attr_unique_id = job.unique_id(description.key)
        self._attr_device_info = subentry_device(job.id, job.config.name)


class InsightSensor(_JobEntity, SensorEntity):
    """When the last good report was written, with the report in its attributes."""

    _unrecorded_attributes = frozenset({"preview", "markdown", "card_yaml"})

    async def async_added_to_hass(self) -> None:
        """Follow the job."""
        self.async_on_remove(self._job.async_listen(self.async_write_ha_state))

    @property
    def native_value(self) -> datetime | None:
        """Return the time of the report."""
        return self._job.report.written_at if self._job.report else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the report, its card, and why the last run failed if it did."""
        report, error = self._job.report, self._job.error
        return {
            "preview": report.preview if report else None,
            "markdown": report.markdown if report else None,
            "card_yaml": self._job.card(self.entity_id),
            "error": say_error(self.hass, error) if error else None,
        }


class RunNowButton(_JobEntity, ButtonEntity):
    """Runs the job, without waiting for it."""

    async def async_press(self) -> None:
        """Start a run."""
        self._job.async_press(self._context or Context())
