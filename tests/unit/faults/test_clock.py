"""The time of day jumps, while the timers' clock runs on."""

from datetime import time, timedelta

from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.scheduler import Job, Scheduler
from devtools.ports import free_port
from tests.support.faults import dice

from ..home import checks_done
from .support import health

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)


class Clock:
    def __init__(self, hass, freezer, monkeypatch):
        self._hass, self._freezer, self._skew = hass, freezer, 0
        loop_time = hass.loop.time
        monkeypatch.setattr(hass.loop, "time", lambda: loop_time() - self._skew)

    async def jump(self, by):
        self._skew += by.total_seconds()
        self._freezer.move_to(dt_util.utcnow() + by)
        await self.run(timedelta(minutes=1), steps=1)

    async def run(self, span, steps):
        for _ in range(steps):
            self._freezer.tick(span / steps)
            async_fire_time_changed(self._hass)
            await self._hass.async_block_till_done()
            await checks_done()


@pytest.fixture
def clock(hass, freezer, monkeypatch):
    freezer.move_to("2026-03-04 06:00:00-08:00")
    return Clock(hass, freezer, monkeypatch)


@pytest.fixture
async def schedule(hass, clock):
    """Return what starts a scheduler with one job, and gives the local times of its runs."""
    scheduler, runs = Scheduler(hass), []

    async def work():
        runs.append(dt_util.now())

    def schedule(every=None, daily_at=None):
        scheduler.async_add(Job("job", work, lambda: every, lambda: daily_at))
        scheduler.async_start()
        return scheduler, runs

    yield schedule
    await scheduler.async_stop()


@pytest.mark.parametrize("sign", [1, -1], ids=["forwards", "backwards"])
async def test_a_job_keeps_its_pace(clock, schedule, sign):
    _, runs = schedule(every=HOUR)
    await clock.run(HOUR / 2, steps=5)
    assert len(runs) == 1

    await clock.jump(sign * dice("pace").randint(1, 3000) * DAY)
    await clock.run(3.5 * HOUR, steps=70)

    # What seems to have been missed is made up for once.
    assert len(runs) == (5 if sign > 0 else 4)


@pytest.mark.parametrize("sign", [1, -1], ids=["forwards", "backwards"])
async def test_a_daily_job_comes_at_its_time_on_the_new_clock(clock, schedule, sign):
    _, runs = schedule(daily_at=time(7))
    await clock.run(2 * HOUR, steps=4)

    await clock.jump(sign * dice("daily").randint(3, 3000) * DAY + 5 * HOUR)
    await clock.run(HOUR, steps=4)
    assert len(runs) == (2 if sign > 0 else 1)
    runs.clear()
    await clock.run(2 * DAY, steps=192)

    assert [run.hour for run in runs] == [7, 7]


async def test_a_daily_job_is_not_repeated_when_its_time_comes_round_again(clock, schedule):
    scheduler, runs = schedule(daily_at=time(7))
    await clock.run(2 * HOUR, steps=8)

    await clock.jump(-dice("again").randint(2, 12) * HOUR)
    scheduler.async_request("job")
    await clock.run(1.5 * DAY, steps=72)

    assert [run.day for run in runs if run.hour == 7] == [4, 5]


@pytest.mark.parametrize("sign", [1, -1], ids=["forwards", "backwards"])
async def test_a_shims_grace_is_real_time(home, clock, socket_enabled, sign):
    await home.start(data={"shim_url": f"http://127.0.0.1:{free_port()}", "shim_token": "token"})
    await home.call("brain.add_todo", text="Salt")

    await clock.jump(sign * dice("grace").randint(1, 3000) * DAY)
    assert health(home) == ("ok", [])
    await clock.run(timedelta(minutes=2), steps=2)

    assert health(home) == ("failed", ["shim_down"])
    assert [item["summary"] for item in await home.todo_items()] == ["Salt"]
