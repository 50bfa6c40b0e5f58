import asyncio
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

START = datetime.fromisoformat("2026-10-23T12:00:00+01:00")
"""A Friday. London's clocks go back on the Sunday."""


class Days:
    """Lets days pass in the real Home Assistant, with each of its timers at its exact time."""

    def __init__(self, home, freezer):
        self.home = home
        self.hass = home.hass
        self._freezer = freezer

    async def until(self, moment):
        loop = self.hass.loop
        while True:
            await self._drain()
            left = (moment - dt_util.utcnow()).total_seconds()
            now = loop.time()
            timers = [one.when() - now for one in loop._scheduled if not one.cancelled()]  # noqa: SLF001
            if left <= 0:
                return
            self._freezer.tick(
                timedelta(seconds=min(left, max(min(timers, default=left), 0) + 1e-6))
            )

    async def pass_(self, **delta):
        await self.until(dt_util.utcnow() + timedelta(**delta))

    def skip(self, **delta):
        """Move the clock on at once."""
        self._freezer.tick(timedelta(**delta))

    async def set(self, entity_id, state, *, after=1, **attributes):
        """Change a state some minutes from now."""
        await self.pass_(minutes=after)
        self.hass.states.async_set(entity_id, state, attributes)
        await self.pass_(seconds=1)

    async def replay(self, **data):
        await self.pass_(seconds=1)
        return await self.home.call("brain.replay", response=True, **data)

    async def recorded(self):
        await async_wait_recording_done(self.hass)

    async def _drain(self):
        await asyncio.sleep(0)
        while self.hass.loop._ready:  # noqa: ASYNC110, SLF001
            await asyncio.sleep(0)


@pytest.fixture
def frozen(freezer):
    freezer.move_to(START)
    return freezer


@pytest.fixture
async def days(frozen, recorder_mock, home):
    await home.hass.config.async_update(
        time_zone="Europe/London", latitude=51.5074, longitude=-0.1278
    )
    yield Days(home, frozen)
    await home.call("automation.turn_off", entity_id="all")
