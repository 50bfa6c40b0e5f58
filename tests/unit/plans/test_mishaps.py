"""Plans that meet a reload, a slow call, a journal that keeps nothing, or a second try."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.guard import guard
from tests.support.scripted_api import call_tool, hang
from tests.support.shim_link import until
from tests.unit.commands.conftest import sh  # noqa: F401 - a fixture

from ..home import Refused
from .conftest import AUTOMATIONS, FAN, LAMP, SAVE, step, turn_on

BY_CLAUDE = step("claude", task="Add it", files=["scripts.yaml"])
ADDS = call_tool("save_script", {"id": "new", "config": {"sequence": []}})


def script_for(entity_id):
    return {"sequence": [{"action": "input_boolean.turn_on", "entity_id": entity_id}]}


async def test_a_call_shows_what_it_reaches_after_the_edits(bench):
    bench.home.write("scripts.yaml", f"glow: {script_for(LAMP)}")
    await bench.home.call("script.reload")
    edit = step("save", domain="script", id="glow", config=script_for(FAN))

    await bench.plan(edit, step("call", action="script.glow", entity_ids=[]))

    (call,) = (await bench.send("plan/get"))["steps"][1]["calls"]
    assert FAN in call["entities"]
    await bench.apply()
    assert bench.is_on(FAN)


@pytest.mark.parametrize("door", ["shell", "list"])
async def test_undo_takes_every_change_of_a_fix_back(bench, sh, door):  # noqa: F811
    await bench.plan(SAVE, BY_CLAUDE)
    await bench.apply(ADDS)
    assert "new:" in bench.read("scripts.yaml")

    if door == "shell":
        await sh.text(f"brain findings undo {bench.id}")
    else:
        await bench.send("findings/answer", answer="got_it")
        await bench.send("fix/undo")

    assert (bench.read(), bench.read("scripts.yaml")) == (AUTOMATIONS, "{}")
    assert [one["undone"] for one in (await bench.ws("fixes/list"))["fixes"]] == [True]


async def test_with_no_journal_it_says_what_cannot_be_taken_back(bench, ws):
    await ws("settings/set", settings={"edit_journal_days": 0})
    await bench.plan(SAVE, BY_CLAUDE)
    assert not (await bench.send("plan/get"))["undoable"]

    with pytest.raises(Refused, match="plan_step_stuck"):
        await bench.apply(ADDS, done=False)

    assert (bench.read(), "new:" in bench.read("scripts.yaml")) == (AUTOMATIONS, True)


async def test_a_reload_in_the_middle_takes_the_edits_back(bench):
    await bench.plan(SAVE, BY_CLAUDE)
    plans, asked = bench.home.runtime.plans, len(bench.api.requests)
    bench.api.script = lambda _: hang()
    applying = asyncio.create_task(plans.async_apply(bench.id, plans.get(bench.id).id, Context()))
    await until(lambda: len(bench.api.requests) > asked)
    assert bench.read() != AUTOMATIONS

    await bench.home.restart()

    with pytest.raises(HomeAssistantError, match="no edit was kept"):
        await applying
    assert (bench.read(), (await bench.finding())["status"]) == (AUTOMATIONS, "failed")


async def test_a_call_that_does_not_end_is_a_failure(bench, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_WITH_A_PLAN", 0.01)
    ended = asyncio.Event()

    async def dawdle(_):
        await ended.wait()

    bench.home.hass.services.async_register("test", "dawdle", dawdle)
    await bench.plan(SAVE, step("call", action="test.dawdle", entity_ids=[]), turn_on(FAN))

    with pytest.raises(Refused, match="plan_step_failed"):
        await bench.apply()

    ended.set()
    assert (bench.read(), bench.is_on(FAN)) == (AUTOMATIONS, False)


async def test_putting_back_reaches_past_later_calls_and_a_second_try(bench):
    await bench.plan(
        turn_on(LAMP), turn_on(FAN), turn_on(FAN) | {"action": "input_boolean.turn_off"}
    )
    await bench.apply()
    await bench.plan(SAVE)
    await bench.apply()

    await bench.send("fix/put_back", index=1)

    (fix,) = (await bench.ws("fixes/list"))["fixes"]
    assert [call["put_back"] for call in fix["calls"]] == [False, True, True]
    assert (bench.is_on(LAMP), bench.is_on(FAN)) == (True, False)
    await bench.send("fix/put_back")
    assert not bench.is_on(LAMP)
