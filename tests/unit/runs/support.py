"""What the tests of runs, usage and health share."""

import asyncio
from datetime import timedelta

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.caller import Caller, Face, Reach
from custom_components.brain.base.run import Priority, RunError, RunSpec


def spec(prompt="Hello", priority=Priority.PRESSED, *, face=Face.TASK, **changes):
    caller = Caller(
        face=face, reach=Reach.HOUSE, read_only=False, run_id=ulid_now(), user_id=None, words=prompt
    )
    fields = {"system": "Answer.", "model": "haiku", "max_turns": 5, "timeout": 100} | changes
    return RunSpec(caller=caller, prompt=prompt, priority=priority, **fields)


async def outcome(home, *args, **kwargs):
    """Run to the end, and return `ok` or the failure's code."""
    try:
        await home.runtime.runs.async_answer(spec(*args, **kwargs))
    except RunError as error:
        return error.code
    return "ok"


async def until(condition):
    while not condition():  # noqa: ASYNC110 - other threads and processes bring it about
        await asyncio.sleep(0.01)


async def start_paired(home, data, **options):
    """Set brAIn up, and wait until the shim has said how it signs in."""
    await home.start(data=data, options=options)
    await until(lambda: home.runtime.link.status.credential)


async def configure(home, **options):
    home.hass.config_entries.async_update_entry(home.entry, options=home.entry.options | options)
    await home.settle()


async def pass_time(home, freezer, **delta):
    freezer.tick(timedelta(**delta))
    async_fire_time_changed(home.hass, dt_util.utcnow())
    await home.settle()


def sensor(home, key):
    return home.hass.states.get(f"sensor.brain_usage_limits_{key}")
