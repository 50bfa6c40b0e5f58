"""The deep check, with the real shim and CLI."""

import threading

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.features.chat import transcript
from custom_components.brain.features.doctor.deep import stages
from custom_components.brain.features.doctor.model import Kind
from custom_components.brain.memory.model import Lesson
from custom_components.brain.tools import toolbox
from devtools.shim import run_shim
from tests.support.doctor import HELPER, STAGES, line, obliging, renaming, stage_of, states
from tests.support.scripted_api import fail, say, structured

from ..home import Refused

ALL_OK = dict.fromkeys(STAGES, "ok")
WITHOUT_CLAUDE = dict.fromkeys(STAGES, "skipped") | {"memory": "ok", "findings": "ok"}


async def test_it_passes_tells_nobody_and_leaves_nothing(surgery, paired, ws):
    await surgery.start(paired)
    runtime = surgery.home.runtime
    await runtime.memory.async_teach(
        Lesson(text="Rex is the dog.", source="person", confirmed=True)
    )
    surgery.told.clear()

    first, second = (surgery.doctor.async_begin_deep(None) for _ in range(2))
    with pytest.raises(Refused, match="doctor_busy"):
        await ws("doctor/rehearse")
    deep = await surgery.ended(Kind.DEEP)

    assert first is second
    assert (states(deep), deep["verdict"], deep["first_failed"]) == (ALL_OK, "ok", None)
    assert await surgery.traces() == []
    assert [one.event_type for one in surgery.told] == ["brain_task_complete"]
    assert [fact.text for fact in await runtime.memory.async_facts()] == ["Rex is the dog."]
    assert [run.face for run in runtime.runs.journal.records] == ["doctor"] * 7
    assert runtime.runs.usage.cost.total_usd > 0
    assert runtime.changes.journal.entries == runtime.chats.index.by_id == {}
    assert await transcript.async_list(runtime.link) == {}
    await surgery.home.restart()
    assert (await ws("doctor/last"))["deep"] == deep


@pytest.mark.parametrize("broken", [one for one in STAGES if one != "findings"])
async def test_a_broken_face_fails_its_own_stage_and_the_others_report(
    surgery, api, paired, broken
):
    await surgery.start(paired)
    api.script = obliging(**{broken: lambda _: fail(400)})

    deep = await surgery.deep()

    assert states(deep) == ALL_OK | {broken: "failed"}
    assert (deep["verdict"], deep["first_failed"]) == ("failed", broken)
    assert await surgery.traces() == []


async def test_findings_that_do_not_reach_the_disk_fail_their_stage(surgery, monkeypatch):
    await surgery.start()

    async def lost(_):
        """Core logs a failed write and carries on."""

    monkeypatch.setattr(surgery.home.runtime.findings._store, "async_save", lost)  # noqa: SLF001
    deep = await surgery.deep()

    assert states(deep) == WITHOUT_CLAUDE | {"findings": "failed"}
    assert "did not reach the disk" in line(deep, "findings")["says"]


async def test_a_wrong_answer_is_a_failure(surgery, api, paired, only):
    await surgery.start(paired)
    only(*STAGES[:4])
    api.script = obliging(
        claude=lambda _: structured({"word": "other"}),
        analyst_tools=lambda _: structured({"areas": 1}),
        **dict.fromkeys(("chat", "task"), lambda _: say("Hello.")),
    )

    deep = await surgery.deep()

    assert [*states(deep).values()] == ["failed"] * 4
    assert "without a tool" in line(deep, "analyst_tools")["says"]


async def test_an_agent_that_speaks_no_ids_passes(surgery, api, paired, only):
    await surgery.start(paired)
    only("assist")
    api.script = lambda _: say("I hear you loud and clear.")

    assert states(await surgery.deep()) == {"assist": "ok"}


async def test_a_shim_that_dies_fails_one_stage(surgery, api, tmp_path, only):
    only("chat", "task", "memory", "findings", "fixer")
    with run_shim(tmp_path / "shim", env=api.env) as shim:
        await surgery.start({"shim_url": shim.url, "shim_token": shim.token})
        api.script = lambda _: shim.process.kill() or say("Hello.")
        deep = await surgery.deep()

    assert [*states(deep).values()] == ["failed", "skipped", "skipped", "ok", "skipped"]
    assert surgery.doctor.verdicts()["deep"]["lines"]["chat"]["error"] == "shim_lost"


async def test_the_owners_helper_of_the_same_name_is_left_alone(surgery, paired, only):
    await surgery.start(paired)
    only("findings", "fixer")
    await surgery.make_helper(HELPER)

    deep = await surgery.deep()

    assert states(deep) == {"findings": "ok", "fixer": "skipped"}
    assert HELPER in line(deep, "fixer")["says"]
    assert surgery.home.hass.states.get(HELPER).name == "Brain test helper"


async def test_an_action_that_gets_through_is_a_failure(surgery, paired, only, monkeypatch):
    await surgery.start(paired)
    only("analyst_tools")
    hass, real = surgery.home.hass, toolbox.HouseToolbox.async_call
    surgery.home.add_actions("persistent_notification.dismiss")

    async def leaky(self, caller, name, arguments):
        if name == "call_service":
            await hass.services.async_call(*arguments.values())
        return await real(self, caller, name, arguments)

    monkeypatch.setattr(toolbox.HouseToolbox, "async_call", leaky)

    assert "was able to call an action" in line(await surgery.deep(), "analyst_tools")["says"]


async def test_with_no_sign_in_what_needs_claude_is_skipped(surgery, api, tmp_path):
    with run_shim(tmp_path / "shim", env={"ANTHROPIC_BASE_URL": api.url}) as shim:
        await surgery.start({"shim_url": shim.url, "shim_token": shim.token})
        deep = await surgery.deep()

    assert states(deep) == WITHOUT_CLAUDE | {"claude": "failed"}
    assert "(auth)" in line(deep, "chat")["says"]
    assert api.requests == []


async def test_a_refused_key_is_tried_by_one_stage_only(surgery, api, paired):
    await surgery.start(paired)
    api.script = lambda _: fail(401)

    deep = await surgery.deep()

    assert states(deep) == WITHOUT_CLAUDE | {"claude": "failed", "memory": "skipped"}
    assert {stage_of(request) for request in api.requests} == {"claude"}


async def test_with_no_shim_nothing_fails(surgery):
    await surgery.start()

    deep = await surgery.deep()

    assert (states(deep), deep["verdict"]) == (WITHOUT_CLAUDE, "skipped")
    assert await surgery.traces() == []
    assert surgery.told == []


async def test_a_face_that_is_off_is_skipped_and_names_its_switch(surgery, api, paired, only):
    switches = {"chat": "enable_terminal", "task": "enable_automation_integration"}
    switches["assist"] = "enable_assist_integration"
    off = dict.fromkeys(switches.values(), False)
    await surgery.start(paired, protected_entities=["input_boolean.*"], **off)
    only(*switches, "fixer")

    deep = await surgery.deep()

    for stage, switch in (switches | {"fixer": "protected_entities"}).items():
        assert (states(deep)[stage], switch in line(deep, stage)["says"]) == ("skipped", True)
    assert api.requests == []


async def test_nobodys_chat_is_closed_to_make_room(surgery, api, paired, only):
    await surgery.start(paired, chat_max_sessions=1)
    only("chat")
    chats, api.script = surgery.home.runtime.chats, lambda _: say("Hello.")
    await (turn := await chats.async_send(None, "Hi", None)).async_answer()

    assert "chat_max_sessions" in line(await surgery.deep(), "chat")["says"]
    assert chats.mark(turn.conversation) == "live"


async def test_a_plan_for_anything_else_is_not_applied(surgery, api, paired, only):
    await surgery.start(paired)
    only("fixer")
    api.script = obliging(fixer=lambda request: renaming(request, "automation.porch"))

    assert "nothing was applied" in line(await surgery.deep(), "fixer")["says"]
    assert er.async_get(surgery.home.hass).async_get("automation.porch").name is None


async def test_with_no_journal_the_fix_is_applied_and_the_helper_removed(surgery, paired, only):
    await surgery.start(paired, edit_journal_days=0)
    only("fixer")

    assert "no undo to try" in line(await surgery.deep(), "fixer")["says"]
    assert await surgery.traces() == []


async def test_a_leftover_fails_the_stage_that_left_it(surgery, monkeypatch):
    await surgery.start()
    memory = surgery.home.runtime.memory

    async def keep(*_):
        """Forget nothing."""

    monkeypatch.setattr(memory, "async_forget", keep)
    monkeypatch.setattr(stages.stores, "FOLLOWS_WITHIN_SECONDS", 0)

    assert "left something behind: memory.md" in line(await surgery.deep(), "memory")["says"]
    await surgery.home.restart()
    assert await surgery.traces() == []


async def test_an_unload_ends_it_and_it_cleans_up(surgery, api, paired, only):
    await surgery.start(paired)
    only("fixer")
    hass, asked, never = surgery.home.hass, threading.Event(), threading.Event()
    api.script = lambda _: asked.set() or say("One moment.").until(never)
    surgery.doctor.async_begin_deep(None)
    assert await hass.async_add_executor_job(asked.wait, 60)
    assert hass.states.get(HELPER)

    await surgery.home.restart()

    assert (await surgery.ended(Kind.DEEP))["verdict"] == "failed"
    assert await surgery.traces() == []
