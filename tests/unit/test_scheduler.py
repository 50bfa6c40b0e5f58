import asyncio
from datetime import time, timedelta

from homeassistant.core import CoreState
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

    async def start(interval=timedelta(hours=1), **more):
        made.append(scheduler := Scheduler(hass))
        scheduler.async_add(Job("job", work, lambda: interval, **more))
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


@pytest.fixture
async def daily(hass, start, freezer):
    """Start a job that runs at 07:00, when it is 10:00 in Berlin."""
    await hass.config.async_set_time_zone("Europe/Berlin")
    freezer.move_to("2026-03-04 10:00:00+01:00")
    return lambda interval=None, **more: start(interval, **{"daily_at": lambda: time(7)} | more)


async def test_a_restart_neither_repeats_nor_loses_a_daily_run(daily, work, runs_after):
    scheduler = await daily()
    assert await runs_after(hours=20, minutes=59) == 0
    await scheduler.async_stop()
    assert await runs_after(days=3, hours=1) == 0

    scheduler = await daily()
    assert await runs_after(minutes=1) == 1
    await scheduler.async_stop()
    await daily()

    assert await runs_after(hours=22, minutes=59) == 1
    assert await runs_after(minutes=1) == 2


async def test_a_daily_run_that_a_restart_cut_short_is_made_again(hass, daily, work, freezer):
    scheduler = await daily()
    work.gate.clear()
    freezer.tick(timedelta(hours=21))
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    await scheduler.async_stop()
    assert work.runs == 1

    work.gate.set()
    await daily()

    assert work.runs == 2


async def test_an_interval_and_a_daily_time_both_count(daily, runs_after):
    await daily(timedelta(hours=20))

    assert [await runs_after(hours=hours) for hours in (19, 1, 1, 19, 1)] == [1, 2, 3, 3, 4]


async def test_an_earlier_time_of_day_starts_no_run(daily, runs_after):
    at = [time(20)]
    scheduler = await daily(daily_at=lambda: at[0])
    assert await runs_after(hours=5) == 0

    at[0] = time(12)
    scheduler.async_reschedule()

    assert [await runs_after(hours=hours) for hours in (20, 1)] == [0, 1]


@pytest.mark.parametrize("eve", ["2026-03-28 23:00:00+01:00", "2026-10-24 23:00:00+02:00"])
async def test_a_time_that_the_clocks_skip_or_repeat_comes_once(daily, freezer, runs_after, eve):
    freezer.move_to(eve)
    await daily(daily_at=lambda: time(2, 30))

    assert [await runs_after(minutes=30) for _ in range(16)][-1] == 1


async def test_a_held_job_waits_and_then_runs_once(daily, work, runs_after):
    held = [True]
    scheduler = await daily(is_held=lambda: held[0])
    await scheduler.async_run("job")
    assert [await runs_after(days=1) for _ in range(3)] == [1, 1, 1]

    held[0] = False

    assert [await runs_after(minutes=1) for _ in range(3)] == [2, 2, 2]


async def test_a_daily_run_is_retried_but_a_failed_request_is_not(daily, work, runs_after):
    scheduler = await daily(first_retry=timedelta(minutes=15))
    work.failing = True
    scheduler.async_request("job")
    assert [await runs_after(hours=hours) for hours in (0, 20, 1)] == [1, 1, 2]

    assert [await runs_after(minutes=minutes) for minutes in (29, 1, 59, 1)] == [2, 3, 3, 4]


async def test_jobs_come_and_go(hass, start, hass_storage):
    scheduler, other = await start(None), Work()
    scheduler.async_add(Job("other", other, lambda: timedelta(hours=1)))
    await scheduler.async_run("other")
    other.gate.clear()
    waiting = asyncio.ensure_future(scheduler.async_run("other"))
    await hass.async_block_till_done()

    scheduler.async_remove("other")

    with pytest.raises(HomeAssistantError) as raised:
        await waiting
    assert raised.value.translation_key == "job_removed"
    await scheduler.async_stop()
    assert hass_storage["brain.schedule"]["data"] == {"jobs": {}}


async def test_nothing_starts_while_home_assistant_shuts_down(hass, start, work):
    scheduler = await start(None)
    await scheduler.async_run("job")

    hass.set_state(CoreState.stopping)
    with pytest.raises(HomeAssistantError) as raised:
        await scheduler.async_run("job")
    hass.set_state(CoreState.running)

    assert (raised.value.translation_key, work.runs) == ("not_loaded", 1)


@pytest.mark.parametrize(("after", "runs_meanwhile"), [("urgent", 0), (None, 1)])
async def test_a_job_lets_a_more_urgent_one_finish(start, work, after, runs_meanwhile):
    scheduler = await start(None, after=after)
    urgent = Work()
    urgent.gate.clear()
    scheduler.async_add(Job("urgent", urgent, lambda: None))

    scheduler.async_request("job")
    scheduler.async_request("urgent")
    await asyncio.sleep(0)
    assert (urgent.runs, work.runs) == (1, runs_meanwhile)

    urgent.gate.set()
    await scheduler.async_join("job")
    assert work.runs == 1
