"""Loops of calls."""

import asyncio
from dataclasses import replace

from custom_components.brain.base import limits
from custom_components.brain.base.rate import HourlyRate

from ..test_tools import ADMIN
from .shapes import refused


def test_a_rate_counts_the_last_hour_of_each_caller(freezer):
    rate = HourlyRate(2, "tasks_hourly")
    rate.admit("loop")
    freezer.tick(1800)
    rate.admit("loop")
    rate.admit("another")
    freezer.tick(1799)

    with refused("tasks_hourly", 2):
        rate.admit("loop")
    freezer.tick(1)
    rate.admit("loop")
    with refused("tasks_hourly", 2):
        rate.admit("loop")


async def test_each_kind_of_loop_is_stopped(home, hass_admin_user, monkeypatch):
    for name in ("CALLS_HOURLY", "TOOL_CALLS_HOURLY"):
        monkeypatch.setattr(limits, name, 3)
    for name in ("CHECKS_HOURLY", "TASKS_HOURLY"):
        monkeypatch.setattr(limits, name, 2)
    await home.start()
    use = home.runtime.toolbox.async_call

    for number in range(3):
        await home.call("brain.create_area", name=f"Room {number}")
        await home.call("brain.add_memory", fact="The boiler is in the cellar.")
        assert not (await use(ADMIN, "get_areas", {})).is_error
    for action, data in (("ask", {"question": "Well?"}), ("run_task", {"prompt": "Tidy up."})):
        await home.call("brain.check")
        with refused("no_shim"):
            await home.call(f"brain.{action}", **data)

    with refused("calls_hourly", 3):
        await home.call("brain.create_area", name="One too many")
    with refused("calls_hourly", 3):
        await home.call("brain.add_memory", fact="The meter is in the hall.")
    with refused("calls_hourly", 2):
        await home.call("brain.check")
    with refused("tasks_hourly", 2):
        await home.call("brain.send_prompt", prompt="Well?")
    assert "has called 3 tools" in (await use(ADMIN, "get_areas", {})).text
    assert len(home.runtime.changes.journal.entries) == 3
    await home.call("brain.create_area", name="By a person", user=hass_admin_user)
    assert not (await use(replace(ADMIN, run_id="next"), "get_areas", {})).is_error
    await home.settle()


async def test_calls_do_not_pile_up_without_end(home, monkeypatch):
    monkeypatch.setattr(limits, "CALLS_AT_ONCE", 2)
    await home.start()

    async with home.runtime.changes.async_steady():
        waiting = [
            home.hass.async_create_task(home.call("brain.create_area", name=name))
            for name in ("Hall", "Loft")
        ]
        with refused("calls_at_once", 2):
            await home.call("brain.create_area", name="Shed")
    await asyncio.gather(*waiting)
    await home.call("brain.create_area", name="Shed")

    assert len(home.runtime.changes.journal.entries) == 3
    await home.settle()
