"""Runs that act, through the real shim, over a link that is slow, cut or of another version."""

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.claude import connection
from tests.support.faults import ROUNDS, dice
from tests.support.scripted_api import call_tool, say
from tests.support.shim_link import cli_processes, until
from tests.unit.runs.support import start_paired

from .proxy import Proxy
from .support import health

ACT = {"domain": "light", "service": "turn_off", "data": {"entity_id": "light.hall"}}
DONE = {"response": "Done."}


@pytest.fixture
async def proxy(home, api, shim):
    api.script = lambda r: say("Done.") if r.tool_results else call_tool("call_service", ACT)
    async with Proxy(shim.port) as proxy:
        home.add_states("light.hall")
        await start_paired(home, {"shim_url": proxy.url, "shim_token": shim.token})
        yield proxy
        await home.hass.config_entries.async_unload(home.entry.entry_id)


async def task(home):
    """Return a task's answer, or its error's key."""
    try:
        return await home.call("brain.run_task", response=True, prompt="Turn off light.hall")
    except HomeAssistantError as error:
        return error.translation_key


async def test_a_run_acts_once_at_most_wherever_the_link_is_cut(home, shim, proxy):
    chance, calls = dice("cuts"), []

    async def switch(call):
        calls.append(call)
        if len(calls) == 1:
            proxy.cut()

    home.hass.services.async_register("light", "turn_off", switch)

    # The worst moment: the light has been switched, and Claude never hears of it.
    assert (await task(home), len(calls)) == ("shim_lost", 1)

    for _ in range(ROUNDS):
        await until(lambda: not cli_processes(shim))
        await home.runtime.link.async_connection()
        before, proxy.cut_after = len(calls), chance.randrange(12)
        outcome = await task(home), len(calls) - before
        assert outcome in (("shim_lost", 0), ("shim_lost", 1), (DONE, 1))
        proxy.cut()
        await until(lambda: not home.runtime.link.connected)

    before, proxy.chance = len(calls), chance
    assert (await task(home), len(calls) - before) == (DONE, 1)
    await until(lambda: not cli_processes(shim))
    assert health(home) == ("ok", [])


@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_with_another_protocol_only_claude_is_missing(home, api, proxy, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(connection, "PROTOCOL", connection.PROTOCOL + 1)
        proxy.cut()
        await until(lambda: not home.runtime.link.connected)

        assert (await task(home), api.requests) == ("shim_version", [])
        assert health(home) == ("failed", ["shim_version"])
        assert await home.check() == []

    await home.runtime.link.async_connection()
    assert health(home) == ("ok", [])
