"""The deep check's memory stage, and the owner's facts."""

from custom_components.brain.memory import inbox
from custom_components.brain.memory.model import Lesson
from tests.support.doctor import line, obliging, states
from tests.support.scripted_api import fail, structured


async def teach(memory, text):
    await memory.async_teach(Lesson(text=text, source="chat", confirmed=False))


async def as_it_is(memory):
    return await memory.async_facts(), (await memory.async_document()).text, memory.passes


async def test_claude_sees_only_the_test_and_may_reword_it(surgery, api, paired, only):
    await surgery.start(paired)
    only("memory")
    memory = surgery.home.runtime.memory
    await teach(memory, "Rex is the dog.")
    await memory.async_file()
    await teach(memory, "The cellar is damp.")
    before = await as_it_is(memory)
    surgery.told.clear()
    reworded = {"text": "Das Regal hat ein Etikett.", "section": "devices", "from": ["f1"]}
    api.script = obliging(memory=lambda _: structured({"lines": [reworded], "drop": []}))

    assert states(await surgery.deep()) == {"memory": "ok"}

    assert not any("Rex" in one.text or "cellar is" in one.text for one in api.requests)
    assert await as_it_is(memory) == before
    assert surgery.told == []


async def test_a_full_memory_or_inbox_is_skipped(surgery, paired, only, monkeypatch):
    await surgery.start(paired, memory_max_kb=1)
    only("memory")
    memory = surgery.home.runtime.memory
    await memory.async_edit(f"- Rex is the dog.\n\n<!-- {'x' * 980} -->\n", None)
    before = await as_it_is(memory)

    assert "no room" in line(await surgery.deep(), "memory")["says"]
    monkeypatch.setattr(inbox, "MAX_PENDING", 0)
    assert "no room" in line(await surgery.deep(), "memory")["says"]
    assert await as_it_is(memory) == before


async def test_its_failure_is_not_the_nightly_jobs(surgery, api, paired, only):
    await surgery.start(paired)
    only("memory")
    runtime, api.script = surgery.home.runtime, lambda _: fail(400)

    assert states(await surgery.deep()) == {"memory": "failed"}

    assert runtime.learning.last_error is None
    assert runtime.scheduler.status["consolidation"].failures == 0
