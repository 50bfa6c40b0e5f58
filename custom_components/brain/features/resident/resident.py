"""Says when the Resident gathers, looks and investigates."""

import asyncio
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import EventStateChangedData, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base.run import Priority
from ...base.scheduler import Job, Scheduler
from ...base.settings import RESIDENT, Settings
from ...base.state_changes import async_listen_past_readings
from ...base.texts import Message, Texts
from ...claude.runs import Runs
from ...findings.reviews import Reviews
from ...findings.store import FindingsStore
from ...house.house import House
from ..safety.lane import SAFETY_SOURCE
from ..situation.situation import Situation
from .alarms import PUSHED, Alarms
from .desk import BETWEEN_LOOKS, Desk
from .gathering import Gatherer
from .investigation import async_investigate
from .look import async_look
from .parts import MAX_TRIES, Parts
from .signals import Signal

JOB = "resident"
ALARMS_JOB = "resident_alarms"
PULSE = timedelta(minutes=1)
SETTLING = timedelta(minutes=5)
"""After a start, much is briefly amiss that needs no look."""


@callback
def _is_a_person(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("person.")


class Resident:
    """Code gathers every minute. The jobs run only when that has left them something."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        scheduler: Scheduler,
        house: House,
        situation: Situation,
        runs: Runs,
        findings: FindingsStore,
    ) -> None:
        self._entry = entry
        self._scheduler = scheduler
        self.reviews = Reviews(hass, settings, findings)
        self.parts = Parts(
            hass, settings, texts, house, situation, runs, findings, self.reviews, Desk(hass)
        )
        self._gatherer = Gatherer(self.parts)
        self._alarms = Alarms(self.parts)
        self._was_on = settings[RESIDENT]
        self._not_before = dt_util.utcnow() + SETTLING
        self._pulse: asyncio.Task[None] | None = None

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        await self.parts.desk.async_load()
        self._scheduler.async_add(Job(JOB, self._async_work, lambda: None))
        self._scheduler.async_add(Job(ALARMS_JOB, self._alarms.async_run, lambda: None))
        self._entry.async_on_unload(self.parts.desk.async_save)
        self._entry.async_on_unload(async_at_started(self.parts.hass, self._async_started))

    @callback
    def _async_started(self, hass: HomeAssistant) -> None:
        self._not_before = dt_util.utcnow() + SETTLING
        self._gatherer.async_pass_over()
        for end in (
            async_track_time_interval(hass, self._async_beat, PULSE, cancel_on_shutdown=True),
            async_listen_past_readings(hass, self._gatherer.async_person_changed, _is_a_person),
            hass.async_add_shutdown_job(HassJob(self._gatherer.async_last_round)),
            self.parts.findings.decisions.async_listen(self._async_decided),
            self._entry.add_update_listener(self._async_settings_changed),
        ):
            self._entry.async_on_unload(end)

    async def _async_settings_changed(self, *_: object) -> None:
        parts = self.parts
        was_on, self._was_on = self._was_on, parts.settings[RESIDENT]
        await self.reviews.async_release_guarded()
        if self._was_on and not was_on:
            self._not_before = dt_util.utcnow()
            self._gatherer.async_pass_over()
            self._async_beat()
        elif was_on and not self._was_on:
            await self.reviews.async_mark(list(parts.findings.records.findings), None)

    @callback
    def _async_decided(self) -> None:
        last = self.parts.findings.decisions.newest
        is_pushed = last and last.reason in PUSHED and last.matter.source == SAFETY_SOURCE
        if is_pushed and self._alarms.waiting():
            self._scheduler.async_request(ALARMS_JOB)

    @callback
    def _async_beat(self, _: object = None) -> None:
        if self._pulse is None or self._pulse.done():
            self._pulse = self._entry.async_create_background_task(
                self.parts.hass, self._async_pulse(), "brain resident"
            )

    async def _async_pulse(self) -> None:
        parts, desk = self.parts, self.parts.desk
        await self.reviews.async_release_guarded()
        if not parts.settings[RESIDENT]:
            return
        if self._alarms.waiting():
            self._scheduler.async_request(ALARMS_JOB)
        await self._gatherer.async_gather()
        if self._scheduler.is_running(JOB):
            return
        if why := parts.hindrance:
            waiting = [*desk.to_look_at.values(), *desk.to_investigate.values()]
            await parts.async_leave_unchecked(waiting, why)
            return
        left = [one for one in desk.to_investigate.values() if not self._has_room_for(one)]
        await parts.async_leave_unchecked(left, Message("resident_enough"))
        if self._is_look_due() or self._next_to_investigate():
            self._scheduler.async_request(JOB)

    @property
    def _may_run(self) -> bool:
        wait = self._not_before - dt_util.utcnow()
        # Longer than any wait that is set here, it was set on a clock that was wrong.
        return not (self.parts.hindrance or timedelta(0) < wait <= BETWEEN_LOOKS)

    def _is_look_due(self) -> bool:
        desk = self.parts.desk
        return bool(desk.to_look_at) and self._may_run and desk.may_look(dt_util.utcnow())

    def _next_to_investigate(self) -> Signal | None:
        if not self._may_run:
            return None
        waiting = self.parts.by_urgency(self.parts.desk.to_investigate.values())
        return next(filter(self._has_room_for, waiting), None)

    def _has_room_for(self, signal: Signal) -> bool:
        return self.parts.desk.may_investigate(dt_util.utcnow(), self.parts.severity_of(signal))

    async def _async_work(self) -> None:
        desk = self.parts.desk
        while True:
            if self._is_look_due():
                await async_look(self.parts)
            if (signal := self._next_to_investigate()) is None:
                return
            # It stays on the desk during its first try, so that a restart does not lose it.
            signal.tries += 1
            if signal.tries >= MAX_TRIES:
                del desk.to_investigate[signal.key]
            if await async_investigate(self.parts, signal, Priority.SCHEDULED):
                desk.to_investigate.pop(signal.key, None)
            else:
                self._not_before = dt_util.utcnow() + BETWEEN_LOOKS
            await desk.async_save()
