"""The insight jobs, kept in step with the entry's subentries."""

import asyncio
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ...base.const import DOMAIN, INSIGHT_SUBENTRY
from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.scheduler import Scheduler
from ...base.settings import Settings
from ...base.texts import Texts
from ...claude.runs import Runs
from .config import JobConfig, same_name
from .job import InsightJob, Parts
from .reports import Reports


class InsightJobs(Observable):
    """All the jobs. It tells its listeners when one may have come or gone."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        scheduler: Scheduler,
        runs: Runs,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._parts = Parts(hass, settings, texts, scheduler, runs, Reports(hass))
        self.jobs: dict[str, InsightJob] = {}

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        await self._parts.reports.async_load()
        on_unload = self._entry.async_on_unload
        on_unload(self._parts.reports.async_save)
        on_unload(self._entry.add_update_listener(self._async_entry_changed))
        on_unload(self._hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_zone_changed))
        self._async_follow_subentries()

    async def async_run(self, name: str | None, context: Context) -> list[dict[str, Any]]:
        """Run the job of this name, or all of them, and return how each went."""
        jobs = [j for j in self.jobs.values() if name is None or same_name(j.config.name, name)]
        if not self.jobs:
            raise InvalidRequestError("no_insight_jobs")
        if not jobs:
            known = ", ".join(job.config.name for job in self.jobs.values())
            raise InvalidRequestError("unknown_insight_job", name=name, known=known)
        return await asyncio.gather(*(job.async_run_now(context) for job in jobs))

    async def _async_entry_changed(self, *_: object) -> None:
        self._async_follow_subentries()

    @callback
    def _async_zone_changed(self, _: Event) -> None:
        self._parts.scheduler.async_reschedule()

    @callback
    def _async_follow_subentries(self) -> None:
        wanted = {
            job_id: JobConfig.of(subentry)
            for job_id, subentry in self._entry.subentries.items()
            if subentry.subentry_type == INSIGHT_SUBENTRY
        }
        for job_id in self.jobs.keys() - wanted.keys():
            self.jobs.pop(job_id).async_retire()
        self._parts.reports.async_keep_only(wanted)
        for job_id, config in wanted.items():
            if (job := self.jobs.get(job_id)) is None:
                self.jobs[job_id] = job = InsightJob(self._parts, job_id, config)
                self._parts.scheduler.async_add(job.schedule)
            elif job.config != config:
                self._async_edit(job, config)
        self.async_notify()

    @callback
    def _async_edit(self, job: InsightJob, config: JobConfig) -> None:
        job.config = config
        devices = dr.async_get(self._hass)
        if device := devices.async_get_device_by_identifier((DOMAIN, job.id), self._entry.entry_id):
            devices.async_update_device(device.id, name=config.name)
        self._parts.scheduler.async_reschedule()
        job.async_notify()
