import asyncio
from datetime import timedelta

from homeassistant.exceptions import HomeAssistantError
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.scheduler import Job, Scheduler


class Work:
    def __init__(self):
        self.runs = 0
        self.failing = False
        self.gate = asyncio.Event()
        self.gate.set()

    async def __call__(self):
        self.runs += 1
        await self.gate.wait()
        if self.failing:
            raise OSError


@pytest.fixture
def work():
    return Work()


@pytest.fixture
async def start(hass, work):
    made = []

    async def start(interval=timedelta(hours=1)):
        made.append(scheduler := Scheduler(hass))
        scheduler.async_add(Job("job", work, lambda: interval))
        await scheduler.async_load()
        scheduler.async_start()
        async_fire_time_changed(hass)
        await hass.async_block_till_done(wait_background_tasks=True)
        return scheduler

    yield start
    await made[-1].async_stop()


@pytest.fixture
def runs_after(hass, work, freezer):
    async def runs_after(**delta):
        freezer.tick(timedelta(**delta))
        async_fire_time_changed(hass)
        await hass.async_block_till_done(wait_background_tasks=True)
        return work.runs

    return runs_after


async def test_the_last_run_is_remembered_across_a_restart(start, runs_after):
    first = await start()
    assert await runs_after(minutes=40) == 1
    await first.async_stop()

    await start()

    assert await runs_after(minutes=19) == 1
    assert await runs_after(minutes=2) == 2


async def test_a_failing_job_backs_off_and_recovers(start, work, runs_after):
    work.failing = True
    scheduler = await start()

    assert [await runs_after(minutes=1) for _ in range(7)] == [2, 2, 3, 3, 3, 3, 4]
    assert (scheduler.status["job"].failures, scheduler.status["job"].error) == (4, "OSError")
    with pytest.raises(HomeAssistantError) as raised:
        await scheduler.async_run("job")
    assert raised.value.translation_key == "job_failed"

    work.failing = False
    await scheduler.async_run("job")
    assert scheduler.status["job"].failures == 0
    assert await runs_after(minutes=59) == 6


async def test_requests_during_a_run_add_up_to_one_more(start, work):
    scheduler = await start(None)
    work.gate.clear()
    scheduler.async_request("job")
    await asyncio.sleep(0)
    waiting = asyncio.gather(*(scheduler.async_run("job") for _ in range(3)))
    await asyncio.sleep(0)
    assert work.runs == 1

    work.gate.set()
    await waiting

    assert work.runs == 2


async def test_stopping_releases_whoever_waits(start, work):
    scheduler = await start(None)
    work.gate.clear()
    waiting = asyncio.ensure_future(scheduler.async_run("job"))
    await asyncio.sleep(0)

    await scheduler.async_stop()

    with pytest.raises(HomeAssistantError) as raised:
        await waiting
    assert raised.value.translation_key == "not_loaded"
