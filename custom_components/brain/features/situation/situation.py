"""Keeps the picture of the house up to date."""

import asyncio
from datetime import timedelta
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base.listeners import Observable
from ...base.settings import CALENDARS, Settings
from ...base.state_changes import async_listen_past_readings
from ...base.texts import Message, Texts
from ...house.house import House
from ...house.measurements.appliance_status import Phase, async_statuses, watts_of
from ...house.measurements.kinds.appliances import Appliances
from ...house.measurements.kinds.rhythm import Rhythm, night_around
from ...house.probes.probe import AbsentError
from .agenda import Agenda, coming_up, visit
from .modes import judge
from .picture import Picture, Signs, Verdict
from .signs import outdoor_sensors, read_signs
from .stirring import Stirring
from .wording import picture_of

_LOGGER = logging.getLogger(__name__)

EVERY = timedelta(minutes=3)
STALE_AFTER = timedelta(minutes=20)


class Situation(Observable):
    """Listeners hear of each new picture, and that the last one has grown older."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._house = house
        self._agenda = Agenda(hass)
        self._stirring = Stirring()
        self._verdict: Verdict | None = None
        self._picture = Picture(at=dt_util.utcnow(), reason=Message("house_starting"))
        self._task: asyncio.Task[None] | None = None
        self._is_wanted = False

    @property
    def picture(self) -> Picture:
        """Return the last picture, or one that only says that it is stale."""
        if dt_util.utcnow() - self._picture.at < STALE_AFTER:
            return self._picture
        return Picture(at=self._picture.at, reason=Message("house_stale"))

    @property
    def sentence(self) -> str:
        """Return the picture in a few words."""
        sentences = self.picture.sentences or (Message("house_is_unknown"),)
        return " ".join(map(self._texts.say, sentences))

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        self._entry.async_on_unload(async_at_started(self._hass, self._async_started))

    @callback
    def _async_started(self, hass: HomeAssistant) -> None:
        for end in (
            async_track_time_interval(hass, self._async_look, EVERY, cancel_on_shutdown=True),
            async_listen_past_readings(hass, self._async_changed),
            self._entry.add_update_listener(self._async_settings_changed),
        ):
            self._entry.async_on_unload(end)
        self._async_look()

    async def _async_settings_changed(self, *_: object) -> None:
        self._async_look()

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        """Note movement. Look at once when somebody comes or goes."""
        self._stirring.async_note(event.data)
        old, new = event.data["old_state"], event.data["new_state"]
        if new and new.domain == "person" and (old is None or old.state != new.state):
            self._async_look()

    @callback
    def _async_look(self, _: object = None) -> None:
        self._is_wanted = True
        if self._task and not self._task.done():
            self.async_notify()
        else:
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_refresh(), "brAIn house sensor"
            )

    async def _async_refresh(self) -> None:
        while self._is_wanted:
            self._is_wanted = False
            try:
                signs = await self._async_signs()
                self._verdict = judge(signs, self._verdict)
                self._picture = picture_of(signs, self._verdict)
            except Exception:
                if not self._hass.is_stopping:
                    _LOGGER.exception("Working out what the house is doing failed")
            self.async_notify()

    async def _async_signs(self) -> Signs:
        events = await self._agenda.async_events(self._settings[CALENDARS], dt_util.utcnow())
        running = await self._async_running()
        house = self._house.async_glance()
        self._stirring.ignored = await self._hass.async_add_executor_job(outdoor_sensors, house)
        known = Signs(
            now=house.now,
            night=night_around(self._house.measurements.known(Rhythm), house.now),
            guests=visit(events, house.now),
            stir=self._stirring.stir(self._house.activity.moves(), house.now),
            running=tuple(sorted(map(house.name_of, running))),
            coming_up=coming_up(events, house.now),
        )
        noticed = dict(self._stirring.noticed)
        return await self._hass.async_add_executor_job(read_signs, house, known, noticed)

    async def _async_running(self) -> list[str]:
        """Ask the recorder only about what draws power now, or is known to pause."""
        asked = {
            entity_id: one
            for entity_id, one in self._house.measurements.known(Appliances).items()
            if one.machine or (watts_of(self._hass.states.get(entity_id)) or 0) > one.threshold
        }
        try:
            statuses = await async_statuses(self._hass, asked)
        except AbsentError:
            return []
        return [key for key, status in statuses.items() if status.phase is Phase.RUNNING]
