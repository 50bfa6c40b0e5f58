import threading

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.features.plans import prompt
from custom_components.brain.findings.fix import FIXABLE_CHECKS
from tests.support.scripted_api import TOOL_PREFIX, call_tool, fail, say, structured
from tests.support.shim_link import until
from tests.unit.commands.conftest import sh  # noqa: F401 - a fixture

from ..home import Refused
from .conftest import AUTOMATIONS, BELL, FAN, LAMP, MENDED, SAFE, SAVE, TEMPLATES, step, turn_on


def own(tool, **arguments):
    return call_tool(tool, arguments, prefix="")


def switch_on(entity_id):
    call = {"domain": "input_boolean", "service": "turn_on", "data": {"entity_id": entity_id}}
    return call_tool("call_service", call)


async def test_a_plan_changes_nothing_and_is_applied_with_no_model_and_undone(bench):
    home, changes = bench.home, async_capture_events(bench.home.hass, "brain_change")
    for state in ("on", "off"):
        await home.call(f"input_boolean.turn_{state}", entity_id=BELL)
    rename = step("power_tool", name="rename_entity", data={"entity_id": LAMP, "name": "Glow"})

    finding = await bench.plan(turn_on(FAN), SAVE, rename)
    await home.restart()
    plan = await bench.send("plan/get")

    assert (finding["status"], bench.read(), bench.is_on(FAN)) == ("planned", AUTOMATIONS, False)
    assert f"{TOOL_PREFIX}call_service" not in bench.api.requests[0].text
    edit, _, call = plan["steps"]
    assert f"+    entity_id: {LAMP}" in edit["diff"]
    assert edit["notes"][0].endswith("2 as it is, 1 as it would be (0 gained, 1 lost).")
    assert call["calls"] == [{"action": "input_boolean.turn_on", "entities": [FAN]}]
    asked = len(bench.api.requests)
    await bench.apply()
    assert (bench.outcome, len(bench.api.requests), bench.is_on(FAN)) == ("held", asked, True)
    assert (er.async_get(home.hass).async_get(LAMP).name, len(changes)) == ("Glow", 1)

    await bench.send("fix/undo")
    assert (bench.read(), er.async_get(home.hass).async_get(LAMP).name) == (AUTOMATIONS, None)
    assert ((await bench.finding())["status"], bench.is_on(FAN)) == ("open", True)
    assert await bench.send("fix/put_back") == {"left": {}}
    assert not bench.is_on(FAN)


async def test_one_refused_step_voids_the_plan(bench):
    aimed = MENDED | {"actions": {"action": "input_boolean.turn_on", "entity_id": SAFE}}
    made_up = MENDED | {"actions": {"action": "input_boolean.turn_on", "entity_id": "light.x"}}
    renamed = {"entity_id": LAMP, "new_entity_id": "input_boolean.glow"}
    for refused, said in (
        (turn_on(SAFE), "protected"),
        (SAVE | {"id": "new", "config": aimed}, "protected"),
        (SAVE | {"config": made_up}, "It names light.x"),
        (SAVE | {"config": MENDED | {"description": "[secret]"}}, "overwrite a secret"),
        (SAVE | {"config": MENDED | {"id": "other"}}, "other"),
        (step("call", action="brain.run_task", entity_ids=[]), "brain.run_task"),
        (step("power_tool", name="rename_entity", data={}), "entity_id"),
        (step("call", action="homeassistant.restart", entity_ids=[]), "cannot restart"),
        (step("power_tool", name="change_entity_id", data=renamed), "both change"),
        (step("remove", domain="automation", id="ring"), "both change"),
        (step("claude", task="Look", files=["secrets.yaml"]), "secrets.yaml"),
        (step("claude", task="Look", files=["../outside.yaml"]), "outside.yaml"),
        (
            step(
                "claude",
                task="Look",
                calls=[{"action": "input_boolean.toggle", "entity_ids": [SAFE]}],
            ),
            "protected",
        ),
    ):
        finding = await bench.plan(turn_on(FAN), *[SAVE][: said == "both change"], refused)
        assert (finding["status"], said in finding["note"]) == ("open", True), finding["note"]
        with pytest.raises(Refused, match="plan_gone"):
            await bench.send("plan/get")

    assert bench.read() == AUTOMATIONS
    assert (await bench.plan(SAVE))["status"] == "planned"


async def test_a_plan_whose_file_has_changed_is_not_applied(bench):
    await bench.plan(SAVE, turn_on(FAN))
    bench.home.write("automations.yaml", edited := f"{AUTOMATIONS}\n\n\n\n# Far below\n")

    with pytest.raises(Refused, match="plan_file_changed"):
        await bench.apply()

    finding = await bench.finding()
    assert (bench.read(), bench.is_on(FAN), finding["status"]) == (edited, False, "open")
    assert finding["note"].startswith("automations.yaml has changed")


async def test_only_the_plan_that_was_shown_is_applied_and_not_once_it_is_protected(bench, ws):
    await bench.plan(SAVE)
    shown = await bench.send("plan/get")
    await bench.plan(SAVE, turn_on(FAN))
    with pytest.raises(Refused, match="plan_gone"):
        await bench.send("plan/apply", plan_id=shown["plan_id"])
    await ws("settings/set", settings={"protected_entities": [FAN]})

    with pytest.raises(Refused, match="protected"):
        await bench.apply()

    assert (bench.read(), bench.is_on(FAN)) == (AUTOMATIONS, False)


async def test_a_step_that_fails_stops_it_and_takes_the_edits_back(bench):
    broken = turn_on(LAMP) | {"data": {"no_such_field": 1}, "says": "Light it."}
    await bench.plan(SAVE, turn_on(BELL), broken, turn_on(FAN))

    with pytest.raises(Refused, match="plan_step_failed"):
        await bench.apply()

    finding = await bench.finding()
    assert (bench.read(), bench.is_on(FAN), finding["status"]) == (AUTOMATIONS, False, "failed")
    assert "“Light it.”, and no edit was kept" in finding["note"]
    await bench.send("fix/put_back", index=0)
    assert not bench.is_on(BELL)


async def test_claudes_step_is_held_to_the_contract(bench):
    allowed = [{"action": "input_boolean.turn_on", "entity_ids": [LAMP]}]
    await bench.plan(SAVE, step("claude", task="Mend it", files=["templates.yaml"], calls=allowed))
    off = {"domain": "input_boolean", "service": "turn_off", "data": {"entity_id": LAMP}}
    rename = {
        "domain": "brain",
        "service": "rename_entity",
        "data": {"entity_id": LAMP, "name": "X"},
    }
    outside = [
        switch_on(FAN),
        switch_on([LAMP, FAN]),
        call_tool("call_service", off),
        call_tool("call_service", rename),
        call_tool("save_script", {"id": "new", "config": {"sequence": []}}),
        own("Write", file_path="/config/extra.yaml", content="a: 1"),
        own("Bash", command="echo '# more' >> /config/templates.yaml"),
    ]
    edit = {"file_path": "/config/templates.yaml", "old_string": "41", "new_string": "42"}
    inside = [switch_on(LAMP), own("Read", file_path=edit["file_path"]), own("Edit", **edit)]

    results = await bench.apply(*outside, *inside)

    assert ["plan that was approved" in one for one in results] == [True] * 7 + [False] * 3, results
    assert (bench.outcome, bench.is_on(LAMP), bench.is_on(FAN)) == ("held", True, False)
    assert (bench.read("templates.yaml"), bench.read("scripts.yaml")) == (
        TEMPLATES.replace("41", "42"),
        "{}",
    )
    assert not (bench.home.root / "extra.yaml").exists()
    await bench.send("fix/undo")
    assert (bench.read("templates.yaml"), bench.read()) == (TEMPLATES, AUTOMATIONS)


async def test_a_step_that_claude_cannot_finish_takes_every_edit_back(bench):
    await bench.plan(SAVE, step("claude", task="Add it", files=["scripts.yaml"]))
    script = call_tool("save_script", {"id": "new", "config": {"sequence": []}})

    with pytest.raises(Refused, match="plan_step_failed"):
        await bench.apply(script, done=False)

    assert "That is all I could do." in (await bench.finding())["note"]
    assert (bench.read(), bench.read("scripts.yaml")) == (AUTOMATIONS, "{}")
    assert len(bench.home.runtime.changes.journal.undone()) == 2


async def test_an_edit_of_claudes_that_is_held_needs_a_person(bench):
    await bench.plan(step("claude", task="Add it", files=["configuration.yaml"]), turn_on(FAN))
    path = {"file_path": "/config/configuration.yaml"}
    edit = own("Edit", **path, old_string="template:", new_string="sun:\ntemplate:")

    await bench.apply(own("Read", **path), edit)

    assert (bench.outcome, (await bench.finding())["status"]) == ("waits", "needs_you")
    assert "sun:" not in bench.read("configuration.yaml")
    await bench.home.restart()
    (held,) = bench.home.runtime.changes.held()
    assert list(held.caller.contract.files) == ["configuration.yaml"]
    await bench.ws("changes/reject", change_id=held.id)
    assert ((await bench.finding())["status"], bench.is_on(FAN)) == ("open", False)


async def test_planning_can_end_with_no_plan(bench):
    finding = await bench.plan(summary="Tell me which lamp you mean.")
    assert (finding["status"], finding["note"]) == ("needs_you", "Tell me which lamp you mean.")
    assert await bench.home.check("auto.dead_ref")

    bench.api.script = lambda _: fail(400)
    await bench.send("plan/begin")
    finding = await bench.planned()
    assert (finding["status"], finding["note"][:17]) == ("open", "No plan was made.")


@pytest.mark.parametrize("end", ["discard", "answer", "restart"])
async def test_planning_that_is_cut_short_leaves_the_finding_open(bench, end):
    release = threading.Event()
    bench.api.script = lambda _: structured({"summary": "So.", "steps": [SAVE]}).until(release)
    await bench.send("plan/begin")
    await until(lambda: bench.api.requests)
    with pytest.raises(Refused, match="answer_does_not_fit"):
        await bench.send("plan/begin")

    if end == "discard":
        await bench.send("plan/discard")
    elif end == "answer":
        await bench.send("findings/answer", answer="dismiss")
        await bench.ws("findings/take_back", finding_ids=[bench.id])
    else:
        await bench.home.restart()
    release.set()

    assert (await bench.planned())["status"] == "open"
    assert [run.outcome for run in bench.home.runtime.runs.journal.records] != ["ok"]


async def test_a_change_agreed_in_discuss_becomes_a_plan(bench, ws):
    offer = {"label": "Use the lamp", "answer": "plan", "change": "Point Ring at the lamp."}
    offering = call_tool("offer_resolutions", {"resolutions": [offer]})
    bench.api.script = lambda request: say("So.") if request.tool_results else offering
    key = (await bench.send("findings/discuss"))["conversation"]
    chats = bench.home.runtime.chats
    await until(lambda: not chats.turns.of(chats.index.get(key)))
    items = (await chats.scrollbacks.async_get(key)).items
    (item,) = [number for number, one in items.items() if hasattr(one, "labels")]
    bench.will_plan(SAVE)

    await ws("chat/choose", conversation=key, item=item, index=0)

    assert items[item].labels == ["Plan it: Use the lamp"]
    assert (await bench.planned())["status"] == "planned"
    assert "Point Ring at the lamp." in bench.api.requests[-1].text


async def test_a_shell_can_have_a_plan_made_but_not_apply_it(bench, sh):  # noqa: F811
    bench.will_plan(SAVE)

    shown = await sh.text(f"brain findings fix {bench.id}")
    applied = await sh(f"brain findings apply {bench.id}")

    assert "1. The save step." in shown
    assert f"+    entity_id: {LAMP}" in shown
    assert (applied.code, bench.read()) == (3, AUTOMATIONS)


async def test_with_no_claude_it_says_how_to_connect_one(home, ws):
    await home.start(AUTOMATIONS)
    (finding,) = await home.check("auto.dead_ref")

    with pytest.raises(Refused, match="no_shim"):
        await ws("plan/begin", finding_id=finding["id"])

    assert CHECKS.keys() >= FIXABLE_CHECKS


@pytest.mark.freeze_time("2026-03-14 18:30")
async def test_the_prompts(hass, snapshot):
    assert prompt.planner_prompt(hass) == snapshot(name="planner")
    assert prompt.worker_prompt(hass) == snapshot(name="worker")
