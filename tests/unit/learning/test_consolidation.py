"""Filing the inbox. Claude is the real shim and CLI, with a scripted API."""

import asyncio
from datetime import timedelta
import hashlib
import logging
import threading

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.run import Priority
from custom_components.brain.features.learning.consolidation.consolidator import CROWDED, JOB
from custom_components.brain.features.learning.consolidation.lines import by_short_id, rewritten
from custom_components.brain.memory.model import Confidence, Fact, Section, Subject
from devtools.shim import run_shim
from tests.support.scripted_api import STRUCTURED_OUTPUT, fail, structured

from .conftest import given, until

DOCUMENT = ".brain/memory/memory.md"
OLD = ["The dog is called Bello", "Guests sleep in the attic", "Bins go out on Tuesdays"]
NEW = "Tea is drunk at five"


def line(text, *ids):
    return {"text": text, "section": "patterns", "from": list(ids)}


def unlike(count):
    return [f"Box {hashlib.sha256(bytes([n])).hexdigest()[:24]}" for n in range(count)]


def files_everything(mind):
    def script(_):
        inbox = given(mind.specs[-1])["inbox"]
        return structured({"lines": [line(one["text"], one["id"]) for one in inbox], "drop": []})

    return script


@pytest.fixture
async def stocked(mind, paired):
    await mind.start(data=paired)
    await mind.teach(*OLD)
    await mind.memory.async_file()
    await mind.teach(NEW)
    return mind


async def test_a_failed_or_emptied_consolidation_loses_nothing(stocked, home, api):
    before = (home.root / DOCUMENT).read_bytes()
    everything = [f"f{n}" for n in range(1, 5)]
    replies = (
        fail(400),
        structured({"lines": [], "drop": []}),
        structured({"lines": [line("Hm.", *everything)], "drop": []}),
        structured({"lines": [line(NEW, "f99")], "drop": []}),
    )
    for reply in replies:
        api.script = lambda _, reply=reply: reply
        with pytest.raises(BrainError) as raised:
            await stocked.learning.async_consolidate()

        assert (home.root / DOCUMENT).read_bytes() == before
        assert (stocked.inbox, stocked.learning.last_error) == ([NEW], raised.value)
    await stocked.restart()
    api.script = files_everything(stocked)

    assert (await stocked.learning.async_consolidate()).by_model
    assert (stocked.inbox, set(stocked.filed)) == ([], {*OLD, NEW})
    assert api.requests[-1].tool_names == [STRUCTURED_OUTPUT]


async def test_an_edit_and_a_teaching_made_meanwhile_are_kept(stocked, home, api):
    release, path = threading.Event(), home.root / DOCUMENT

    def script(_):
        release.wait(60)
        asked = given(stocked.specs[-1])
        ids = {one["text"]: one["id"] for one in asked["document"] + asked["inbox"]}
        lines = [line("Tea time is five", ids[NEW]), line("Visitors get the attic", ids[OLD[1]])]
        return structured({"lines": lines, "drop": []})

    api.script = script
    pressed = asyncio.create_task(stocked.learning.async_consolidate())
    await until(lambda: api.requests)
    assert stocked.learning.is_consolidating
    kept = [one for one in path.read_text().splitlines() if OLD[1] not in one]
    path.write_text("\n".join([*kept, "- The cellar floods in March", ""]))
    await stocked.teach("Nobody eats fish")
    release.set()
    await pressed

    assert not stocked.learning.is_consolidating
    assert stocked.inbox == ["Nobody eats fish"]
    assert set(stocked.filed) == {OLD[0], OLD[2], "Tea time is five", "The cellar floods in March"}
    assert all(text in path.read_text() for text in stocked.filed)


async def test_a_crowded_inbox_is_filed_unasked_and_a_failure_backs_off(mind, paired, api):
    await mind.start(data=paired)
    texts = unlike(CROWDED + 2)
    api.script = lambda _: fail(400)
    await mind.teach(*texts[: CROWDED - 1])
    await mind.wait(seconds=10)
    assert not mind.specs

    for text in texts[CROWDED - 1 :]:
        await mind.teach(text)
        await mind.wait(seconds=10)
    assert [spec.priority for spec in mind.specs] == [Priority.SCHEDULED]

    api.script = files_everything(mind)
    await mind.wait(minutes=16)
    assert (len(mind.specs), mind.inbox) == (2, [])

    await mind.memory.async_undo()
    await mind.wait(seconds=10)
    assert (len(mind.specs), len(mind.inbox)) == (2, len(texts))


async def test_the_daily_run_needs_an_inbox_and_obeys_the_pause_but_a_press_does_not(
    mind, home, paired, api
):
    await mind.start(data=paired, options={"model": "opus"})
    api.script = files_everything(mind)
    await mind.wait(days=1)
    assert home.runtime.scheduler.status[JOB].last_run
    assert not mind.specs

    await mind.teach(OLD[0])
    await mind.wait(days=1)
    assert mind.filed == OLD[:1]

    await mind.set(auto_enabled=False)
    await mind.teach(NEW)
    await mind.wait(days=1)
    assert mind.inbox == [NEW]
    await mind.learning.async_consolidate()

    assert not mind.inbox
    assert [spec.priority for spec in mind.specs] == [Priority.SCHEDULED, Priority.PRESSED]
    assert mind.specs[0].model == "opus"


async def test_with_no_claude_code_files_soon_and_nothing_complains(mind, home, caplog):
    await mind.start(options={"memory_max_kb": 1})
    await mind.teach(NEW)
    await mind.wait(seconds=6)
    assert (mind.filed, mind.memory.passes[0].by_model) == ([NEW], False)

    await mind.memory.async_undo()
    await mind.wait(seconds=6)
    assert mind.inbox == [NEW]

    await mind.teach(*unlike(60))
    for _ in range(4):
        await mind.wait(days=1)
    assert mind.inbox
    await mind.set(memory_max_kb=32)
    await mind.wait(seconds=6)

    assert (mind.inbox, mind.specs) == ([], [])
    assert [
        job.failures for name, job in home.runtime.scheduler.status.items() if name in (JOB, "why")
    ] == [0, 0]
    assert not home.runtime.health.verdict.problems
    assert not [
        one for one in caplog.records if one.levelno > logging.INFO and "brain." in one.name
    ]


async def test_switching_learning_off_has_code_file_what_waits(stocked):
    await stocked.wait(seconds=6)
    assert stocked.inbox == [NEW]

    await stocked.set(learning=False)
    await stocked.wait(seconds=6)

    assert (set(stocked.filed), stocked.specs) == ({*OLD, NEW}, [])


async def test_code_files_while_claude_is_signed_out(mind, api, tmp_path):
    with run_shim(tmp_path / "shim", env={"ANTHROPIC_BASE_URL": api.url}) as shim:
        await mind.start(data={"shim_url": shim.url, "shim_token": shim.token})
        await mind.teach(NEW)
        await mind.wait(seconds=6)

        assert (mind.filed, mind.specs) == ([NEW], [])
        with pytest.raises(BrainError, match=r"\[auth\]"):
            mind.learning.async_study(None)


def fact(text, *, confirmed):
    return Fact(
        id=text,
        text=text,
        section=Section.DEVICES,
        subject=Subject(),
        entities=frozenset(),
        source="voice",
        at=dt_util.utcnow() - timedelta(days=1),
        confidence=Confidence.MEDIUM,
        confirmed=confirmed,
    )


def drop(key, winner=None):
    return {"id": key} | ({"replaced_by": winner} if winner else {})


@pytest.mark.parametrize(
    ("lines", "drops", "left"),
    [
        ([line("ab", "f2", "f1")], [], "ab c"),
        ([line("ac", "f1", "f3")], [], "a b c"),
        ([line("a [secret]", "f1")], [], "a b c"),
        ([], [drop("f3")], "a b"),
        ([], [drop("f1", "f2")], "b c"),
        ([], [drop("f1")], "a b c"),
        ([], [drop("f1", "f3")], "a b c"),
        ([], [drop("f1", "f2"), drop("f2", "f1")], "a b c"),
    ],
)
def test_a_confirmed_fact_gives_way_only_to_another(lines, drops, left):
    facts = by_short_id([fact(text, confirmed=text != "c") for text in "abc"])

    result = rewritten(facts, {"lines": lines, "drop": drops})

    assert " ".join(one.text for one in result) == left
