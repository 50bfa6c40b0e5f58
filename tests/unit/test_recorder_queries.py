import asyncio
from threading import Event

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState
import pytest

from custom_components.brain.house.recorder import async_in_recorder


async def test_a_query_gives_its_result_or_its_error_and_leaves_no_listener(recorder_mock, hass):
    before = hass.bus.async_listeners()

    assert await async_in_recorder(hass, divmod, 7, 2) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        await async_in_recorder(hass, divmod, 7, 0)

    assert hass.bus.async_listeners() == before


@pytest.mark.parametrize("begun_in", [CoreState.running, CoreState.stopping])
async def test_a_shutdown_waits_for_the_query_of_a_cancelled_job(recorder_mock, hass, begun_in):
    begun, may_end, ended = Event(), Event(), Event()

    def read():
        begun.set()
        may_end.wait()
        ended.set()

    hass.set_state(begun_in)
    job = asyncio.create_task(async_in_recorder(hass, read))
    await hass.async_add_executor_job(begun.wait)
    job.cancel()
    await asyncio.wait([job])
    if begun_in is CoreState.running:
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    hass.loop.call_later(0.2, may_end.set)

    await hass.async_block_till_done()

    was_waited_for = ended.is_set()
    may_end.set()
    hass.set_state(CoreState.running)
    assert was_waited_for
