"""Admission, turns and the retry, through the real shim and CLI."""

import asyncio
from contextlib import AsyncExitStack
import json

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.run import Answered, Priority, RunError, Spent
from custom_components.brain.claude import journal, runs as runs_module
from tests.support.scripted_api import call_tool, fail, hang, say

from .support import configure, outcome, sensor, spec, start_paired, until


@pytest.fixture(autouse=True)
def short_pause(monkeypatch):
    monkeypatch.setattr(runs_module, "RETRY_PAUSE_SECONDS", 0.01)


async def fill_seats(home, stack):
    deadline = home.hass.loop.time() + 100
    for _ in range(3):
        seat = home.runtime.runs.seats.async_take(Priority.PRESSED, deadline)
        await stack.enter_async_context(seat)


async def test_the_journal_keeps_figures_and_no_words(home, paired, api, hass_storage):
    await start_paired(home, paired)
    api.script = lambda _: say("Lavender.")
    asked = spec("Which herb?")

    events = [event async for event in home.runtime.runs.async_stream(asked)]
    await home.restart()

    [record] = home.runtime.runs.journal.records
    assert events[-2:] == [Spent(100, 5, record.cost_usd), Answered("Lavender.", None)]
    assert record.cost_usd > 0
    assert (record.run_id, record.face, record.model) == (asked.caller.run_id, "task", "haiku")
    assert (record.priority, record.path, record.outcome) == (Priority.PRESSED, "cold", "ok")
    assert (record.input_tokens, record.output_tokens) == (100, 5)
    stored = json.dumps(hass_storage["brain.runs"])
    assert "herb" not in stored
    assert "Lavender" not in stored


async def test_the_journal_is_capped(home, monkeypatch):
    monkeypatch.setattr(journal, "MAX_RECORDS", 2)
    await home.start()

    for model in "abc":
        assert await outcome(home, model=model) == "no_shim"

    assert [record.model for record in home.runtime.runs.journal.records] == ["b", "c"]


async def test_voice_passes_a_full_queue_and_waiting_uses_up_the_clock(home, paired, monkeypatch):
    await start_paired(home, paired)
    runs, sent = home.runtime.runs, []
    connection = await home.runtime.link.async_connection()
    send = connection.async_send

    async def overhear(kind, **fields):
        if kind == "run.start":
            sent.append(fields["timeout"])
        await send(kind, **fields)

    monkeypatch.setattr(connection, "async_send", overhear)
    async with AsyncExitStack() as stack:
        await fill_seats(home, stack)
        waiting = asyncio.create_task(outcome(home))
        assert await outcome(home, timeout=0.01) == "timeout"
        assert await outcome(home, priority=Priority.AT_ONCE) == "ok"
        assert runs.seats.waiting == 1

    assert await waiting == "ok"
    assert sent[0] == 100 > sent[1]


async def test_a_seat_is_freed_however_the_run_ends(home, paired, api, monkeypatch):
    await start_paired(home, paired)
    runs = home.runtime.runs
    api.script = lambda _: hang()
    asking = asyncio.create_task(outcome(home))
    await until(lambda: api.requests)
    assert runs.seats.taken == 1
    asking.cancel()
    await asyncio.wait([asking])
    assert (runs.seats.taken, runs.journal.records[-1].outcome) == (0, "cancelled")

    api.script = lambda _: say("Done.")
    events = runs.async_stream(spec())
    while not isinstance(await anext(events), Answered):
        pass
    assert (runs.seats.taken, runs.journal.records[-1].outcome) == (0, "ok")
    await events.aclose()

    with monkeypatch.context() as broken:
        broken.setattr(runs.journal, "async_add", lambda _: 1 / 0)
        assert await outcome(home) == "ok"
    assert (runs.seats.taken, sensor(home, "health").attributes["problems"]) == (0, ["journal"])
    assert await outcome(home) == "ok"
    assert sensor(home, "health").state == "ok"


async def test_the_pause_holds_up_only_scheduled_runs(home):
    await home.start(options={"auto_enabled": False})

    with pytest.raises(RunError, match=r"Run scheduled work.*\[paused\]") as raised:
        await home.runtime.runs.async_answer(spec(priority=Priority.SCHEDULED))
    assert raised.value.code == home.runtime.runs.holdup() == "paused"
    assert sensor(home, "usage_tracker").attributes["scheduled_work"] == "paused"
    assert await outcome(home) == await outcome(home, priority=Priority.SAFETY) == "no_shim"

    await configure(home, auto_enabled=True)
    assert home.runtime.runs.holdup() is None
    assert sensor(home, "usage_tracker").attributes["scheduled_work"] == "running"
    assert await outcome(home, priority=Priority.SCHEDULED) == "no_shim"


async def test_a_pause_reaches_a_run_that_is_already_waiting(home):
    await home.start()

    async with AsyncExitStack() as stack:
        await fill_seats(home, stack)
        waiting = asyncio.gather(outcome(home, priority=Priority.SCHEDULED), outcome(home))
        await until(lambda: home.runtime.runs.seats.waiting == 2)
        await configure(home, auto_enabled=False)

    assert await waiting == ["paused", "no_shim"]


async def test_unloading_ends_the_wait_and_removal_leaves_no_store(home, hass_storage):
    await home.start()
    runs = home.runtime.runs

    async with AsyncExitStack() as stack:
        await fill_seats(home, stack)
        waiting = asyncio.create_task(outcome(home))
        await until(lambda: runs.seats.waiting)
        await home.hass.config_entries.async_remove(home.entry.entry_id)
        assert await waiting == "shim_lost"

    await home.wait(minutes=1)
    assert [record.outcome for record in runs.journal.records] == ["shim_lost"]
    assert not {"brain.runs", "brain.usage"} & set(hass_storage)


async def test_an_overload_is_tried_once_more(home, impatient, api):
    await start_paired(home, impatient)
    records = home.runtime.runs.journal.records
    look = call_tool("get_entity_state", {"entity_id": "sun.sun"})

    api.script = lambda _: [look, fail(529), say("Up.")][len(api.requests) - 1]
    events = [event async for event in home.runtime.runs.async_stream(spec())]
    assert (events[-1].text, records[-1].attempts, records[-1].outcome) == ("Up.", 2, "ok")
    assert sum(isinstance(event, Spent) for event in events) == 1

    api.script = lambda _: fail(529)
    assert (await outcome(home), records[-1].attempts) == ("overloaded", 2)


async def test_what_is_not_tried_again(home, impatient, api):
    await start_paired(home, impatient)
    looked = say("Let me look.") + call_tool("get_entity_state", {"entity_id": "sun.sun"})

    for code, script, changes in (
        ("overloaded", lambda _: fail(529), {"priority": Priority.AT_ONCE}),
        ("overloaded", lambda _: fail(529), {"timeout": runs_module.SHORTEST_RETRY_SECONDS}),
        ("overloaded", lambda request: fail(529) if request.tool_results else looked, {}),
        ("error", lambda _: fail(400), {}),
    ):
        api.script = script
        assert await outcome(home, **changes) == code
        assert home.runtime.runs.journal.records[-1].attempts == 1


async def test_a_run_that_has_acted_is_not_repeated(home, impatient, api):
    await start_paired(home, impatient)
    home.add_states("light.hall")
    calls = async_mock_service(home.hass, "light", "turn_off")
    action = {"domain": "light", "service": "turn_off", "data": {"entity_id": "light.hall"}}
    api.script = lambda r: fail(529) if r.tool_results else call_tool("call_service", action)

    assert await outcome(home, "Turn off light.hall") == "overloaded"

    assert len(calls) == home.runtime.runs.journal.records[-1].attempts == 1
