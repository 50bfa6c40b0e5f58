"""Moves a house in Berlin through its days. Its clocks go back on 25 October 2026."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from freezegun.api import FrozenDateTimeFactory
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.unit.home import Home

BERLIN = ZoneInfo("Europe/Berlin")


def local(text):
    """Return a moment of 2026, written as `10-28 12:00`."""
    return dt_util.as_utc(datetime.fromisoformat(f"2026-{text}").replace(tzinfo=BERLIN))


NOW = local("10-28 12:00")
"""A Wednesday."""


@dataclass
class Days:
    home: Home
    freezer: FrozenDateTimeFactory

    @classmethod
    async def begin(cls, home, freezer, now=NOW):
        await home.hass.config.async_set_time_zone(BERLIN.key)
        freezer.move_to(now)
        return cls(home, freezer)

    async def go(self, to=None, **later):
        """Jump, fire what is due, and let a pass that this asks for run."""
        for moment in (local(to) if to else dt_util.utcnow() + timedelta(**later), None):
            self.freezer.move_to(moment or dt_util.utcnow() + timedelta(seconds=6))
            async_fire_time_changed(self.home.hass)
            await self.home.settle()

    async def measure(self):
        await self.home.runtime.scheduler.async_run("measurements")
        await self.home.settle()

    def found(self, check):
        """Return a check's findings as they stand, with no pass run for it."""
        findings = self.home.runtime.findings.records.findings.values()
        return [one for one in findings if one.check == check]

    def count_passes(self, probe):
        """Return a list that grows whenever this probe asks for a pass."""
        (own,) = (one for one in self.home.runtime.checker.probes._probes if type(one) is probe)  # noqa: SLF001
        asked, ask = [], own.async_check_at
        own.async_check_at = lambda moment: (asked.append(moment), ask(moment))
        return asked

    async def keep_hours(self, user, count, wake, settle):
        """Have a person switch a lamp on each morning and off each evening."""
        hass = self.home.hass
        hass.states.async_set("light.lamp", "off")
        first = dt_util.now().date() + timedelta(days=1)
        for day in (first + timedelta(days=n) for n in range(count)):
            for at, state in ((wake, "on"), (settle, "off")):
                self.freezer.move_to(datetime.combine(day, at, BERLIN))
                hass.states.async_set("light.lamp", state, context=Context(user_id=user.id))
        await self.go(hours=14)
        await self.measure()
