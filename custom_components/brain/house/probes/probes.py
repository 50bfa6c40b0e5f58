"""Runs the probes, and keeps their notes and their recent readings."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
import logging
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.storage import BrainStore, Stored, StoreName
from ...base.texts import Message
from ...base.timer import Timer
from ..house import House
from ..snapshot import Snapshot
from .probe import AbsentError, Probe
from .quoting import async_error_redactor

_LOGGER = logging.getLogger(__name__)

READ_SECONDS = 60
SAVE_DELAY_SECONDS = 30

type ProbeClass = type[Probe[Any]]


@dataclass(slots=True)
class Readings:
    """What each probe gave, or why it gave nothing."""

    values: dict[ProbeClass, Any] = field(default_factory=dict)
    absent: dict[ProbeClass, Message] = field(default_factory=dict)
    failed: dict[ProbeClass, str] = field(default_factory=dict)


class Probes:
    """One of each probe. `due` is called when one of them has asked for a pass."""

    def __init__(
        self,
        hass: HomeAssistant,
        house: House,
        classes: Iterable[ProbeClass],
        due: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._house = house
        self._classes = sorted(set(classes), key=lambda one: one.name)
        self._store = BrainStore(hass, StoreName.NOTES)
        self._notes: dict[str, Stored] = {}
        self._probes: list[Probe[Any]] = []
        self._kept: dict[ProbeClass, tuple[datetime, Any]] = {}
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._timer = Timer(hass, lambda _: due())
        self._checks_at = dt_util.utcnow()

    async def async_load(self) -> None:
        """Hand each probe its notes."""
        await self._store.async_restore(self._restore)
        self._probes = [
            one(
                self._hass,
                self._house,
                self._notes.setdefault(one.name, {}),
                partial(async_error_redactor, self._hass, self._house),
                self._noted,
                self._check_at,
            )
            for one in self._classes
        ]

    @callback
    def async_start(self) -> None:
        """Let them follow the house."""
        self._subscriptions = [end for probe in self._probes for end in probe.async_watch()]

    async def async_stop(self) -> None:
        """End that, let go of what they hold, and save."""
        while self._subscriptions:
            self._subscriptions.pop()()
        self._timer.async_stop()
        self._probes, self._kept = [], {}
        await self._store.async_save(self._notes)

    @callback
    def async_forget(self) -> None:
        """Have the next pass take every reading anew."""
        self._kept = {}

    async def async_read(self, house: Snapshot) -> Readings:
        """Take every reading. One probe's failure costs only its own."""
        readings, kept = Readings(), self._kept
        for probe in self._probes:
            kind = type(probe)
            try:
                readings.values[kind] = await self._async_read(probe, house, kept)
            except AbsentError as error:
                readings.absent[kind] = error.reason
            except Exception as error:
                if not self._hass.is_stopping:
                    _LOGGER.exception("Reading %s failed", probe.name)
                readings.failed[kind] = type(error).__name__
            await asyncio.sleep(0)
        return readings

    async def _async_read(
        self, probe: Probe[Any], house: Snapshot, kept: dict[ProbeClass, tuple[datetime, Any]]
    ) -> Any:
        if (last := kept.get(type(probe))) and last[0] <= house.now < last[0] + probe.keep:
            return last[1]
        async with asyncio.timeout(READ_SECONDS):
            value = await probe.async_read(house)
        if probe.keep:
            kept[type(probe)] = (house.now, value)
        return value

    @callback
    def _noted(self) -> None:
        self._store.async_delay_save(lambda: self._notes, SAVE_DELAY_SECONDS)

    @callback
    def _check_at(self, moment: datetime) -> None:
        if not self._timer.is_set or moment < self._checks_at:
            self._checks_at = moment
            self._timer.async_set_at(moment)

    def _restore(self, stored: Stored) -> None:
        self._notes = {name: {**notes} for name, notes in stored.items()}
