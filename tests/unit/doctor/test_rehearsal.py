"""The rehearsal."""

from dataclasses import replace
import threading

from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.planted import is_planted
from custom_components.brain.base.texts import Message
from custom_components.brain.changes.tables.collections import async_loaded_collection
from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.features.cards.making import gleanings
from custom_components.brain.features.doctor import props
from custom_components.brain.features.doctor.model import Kind
from custom_components.brain.features.doctor.rehearsal import scores
from custom_components.brain.findings.model import Report, Severity
from tests.support.doctor import DEAD_REF, DEAD_SERVICE, READING, finding, line, obliging, states
from tests.support.scripted_api import fail, say

from ..home import Refused, automation
from .conftest import AUTOMATIONS


def file_of(surgery):
    return (surgery.home.root / "automations.yaml").read_bytes().decode()


async def left_by_a_crash(surgery, things=props.PROPS):
    parts = surgery.doctor._parts  # noqa: SLF001
    await props.async_make(parts, await props.async_steps(parts, things), Context())


async def test_it_finds_both_faults_tells_nobody_and_leaves_nothing(surgery, api, paired):
    await surgery.start(paired)
    hass, runtime, script = surgery.home.hass, surgery.home.runtime, obliging()
    asked, go_on = threading.Event(), threading.Event()
    api.script = lambda request: asked.set() or (go_on.wait(60) and script(request))

    await surgery.doctor.async_begin_rehearsal(None)
    assert await hass.async_add_executor_job(asked.wait, 60)
    # The house has changed, so a pass is due. It must not see what is planted.
    runtime.checker.async_house_changed()
    assert {DEAD_REF, DEAD_SERVICE, READING} <= set(hass.states.async_entity_ids())
    go_on.set()
    rehearsal = await surgery.ended(Kind.REHEARSAL)

    assert rehearsal["verdict"] == "ok"
    assert surgery.doctor.verdicts()["rehearsal"]["lines"] == {
        "planting": {"state": "ok"},
        "checks_score": {"state": "ok", "found": 2, "planted": 2, "false_reports": 0},
        "analyst": {"state": "ok", "found": 2, "planted": 2, "reported": 2, "model": "sonnet"}
        | {"recall": 1.0, "precision": 1.0},
        "cleanup": {"state": "ok", "left": 0},
    }
    assert await surgery.traces() == []
    assert surgery.told == []
    assert file_of(surgery) == AUTOMATIONS
    assert runtime.changes.journal.entries == runtime.cards.deck.by_id == {}
    assert [run.face for run in runtime.runs.journal.records] == ["doctor"]


async def test_the_same_fault_outside_a_rehearsal_is_told(surgery):
    await surgery.start()
    await left_by_a_crash(surgery)

    assert "automations.yaml" in await surgery.traces()
    assert {getattr(one, "event_type", "message") for one in surgery.told} >= {
        "brain_finding",
        "message",
    }


@pytest.mark.parametrize("days", [0, 14])
@pytest.mark.parametrize("text", ["[]", "", "# None yet\n", AUTOMATIONS.replace("\n", "\r\n")[:-2]])
async def test_without_claude_the_checks_are_scored_and_the_file_is_as_it_was(surgery, text, days):
    await surgery.start(automations=text, edit_journal_days=days)

    rehearsal = await surgery.rehearse()

    assert [*states(rehearsal).values()] == ["ok", "ok", "skipped", "ok"]
    assert file_of(surgery) == text


async def test_without_consent_it_only_says_what_it_would_create(surgery, ws):
    await surgery.start()

    offer = await ws("doctor/rehearse")

    assert [one["id"] for one in offer["would_create"]] == [DEAD_REF, DEAD_SERVICE, READING]
    assert "+" in offer["diff"]
    assert "light.brain_test_hall" in offer["diff"]
    assert await surgery.traces() == []
    assert (await ws("doctor/last"))["rehearsal"] is None
    await ws("doctor/rehearse", consent=True)
    assert (await ws("doctor/last"))["rehearsal"]["verdict"] == "skipped"


@pytest.mark.parametrize("consent", [False, True])
async def test_it_refuses_before_asking(surgery, ws, consent):
    await surgery.start(load=(), protected_entities=["automation.*"])
    with pytest.raises(Refused, match="doctor_protected"):
        await ws("doctor/rehearse", consent=consent)

    await ws("settings/set", settings={"protected_entities": ["lock.*"]})
    with pytest.raises(Refused, match="needs_integration"):
        await ws("doctor/rehearse", consent=consent)
    assert file_of(surgery) == AUTOMATIONS


async def test_the_owners_helper_of_the_same_name_is_no_leftover(surgery, ws):
    await surgery.start()
    await surgery.make_helper(READING, min=0, max=9)

    with pytest.raises(Refused, match="doctor_taken"):
        await ws("doctor/rehearse", consent=True)

    assert line(await ws("doctor/examine"), "leftovers")["state"] == "ok"


async def test_a_registry_entry_whose_helper_was_never_saved_is_removed(surgery):
    await surgery.start()
    domain, key = READING.split(".")
    er.async_get(surgery.home.hass).async_get_or_create(
        domain, domain, key, suggested_object_id=key, original_icon=props.ICON
    )

    assert [*states(await surgery.rehearse()).values()] == ["ok", "ok", "skipped", "ok"]


async def test_a_card_that_is_made_meanwhile_files_nothing_about_it(surgery):
    await surgery.start()
    runtime, mine = surgery.home.runtime, "automation.brain_test_mine"

    reply = {"findings": [finding(DEAD_REF), finding(mine)]}
    await gleanings.async_file(runtime.cards.parts, reply, "Automations")

    filed = runtime.findings.records.findings.values()
    assert [one.report.entity_id for one in filed if one.source == "card"] == [mine]


def test_the_lower_layers_know_each_name():
    names = [name for one in props.PROPS for name in (one.entity_id, one.missing) if name]

    assert all(map(is_planted, names))
    assert not is_planted(f"{READING}_of_mine")


async def test_an_analyst_that_fails_leaves_nothing(surgery, api, paired):
    await surgery.start(paired)
    api.script = lambda _: fail(400)

    assert [*states(await surgery.rehearse()).values()] == ["ok", "ok", "failed", "ok"]
    assert (await surgery.traces(), surgery.told, file_of(surgery)) == ([], [], AUTOMATIONS)


async def test_a_shutdown_cleans_up_first(surgery, api, paired):
    await surgery.start(paired)
    hass, asked, never = surgery.home.hass, threading.Event(), threading.Event()
    api.script = lambda _: asked.set() or say("One moment.").until(never)
    await surgery.doctor.async_begin_rehearsal(None)
    assert await hass.async_add_executor_job(asked.wait, 60)
    assert file_of(surgery) != AUTOMATIONS

    await hass.async_stop(force=True)

    assert file_of(surgery) == AUTOMATIONS
    assert surgery.doctor.verdicts()["rehearsal"]["lines"]["cleanup"]["state"] == "ok"


async def test_a_failure_while_planting_leaves_nothing(surgery, monkeypatch):
    await surgery.start()

    async def refuse(*_):
        raise BrainError("not_verified", what="it")

    monkeypatch.setattr("custom_components.brain.changes.record.Record.async_verify", refuse)

    assert [*states(await surgery.rehearse()).values()] == ["failed", "skipped", "skipped", "ok"]
    assert (await surgery.traces(), surgery.told, file_of(surgery)) == ([], [], AUTOMATIONS)


async def test_an_edit_made_meanwhile_is_kept(surgery, monkeypatch):
    await surgery.start()
    checker, added = surgery.home.runtime.checker, automation("mine", "light.mine")
    real = checker.async_try

    async def meanwhile():
        surgery.home.write("automations.yaml", (file_of(surgery) + added).encode())
        return await real()

    monkeypatch.setattr(checker, "async_try", meanwhile)

    assert line(await surgery.rehearse(), "cleanup")["state"] == "ok"
    assert file_of(surgery) == AUTOMATIONS + added


async def test_a_miss_and_a_false_report_fail_it(surgery, monkeypatch):
    await surgery.start()
    wrong = Report(subject=READING, severity=Severity.INFO, title=Message("quoted"))
    monkeypatch.setitem(
        CHECKS, "auto.dead_ref", replace(CHECKS["auto.dead_ref"], rule=lambda _: iter([wrong]))
    )

    checks = line(await surgery.rehearse(), "checks_score")

    assert (checks["state"], checks["found"], checks["false_reports"]) == ("failed", 1, 1)
    assert checks["details"][:3] == [
        "Missed: brain_test_dead_ref (auto.dead_ref)",
        "Found: brain_test_dead_service (auto.dead_service)",
        "Falsely reported: brain_test_reading (auto.dead_ref)",
    ]
    assert set(scores.NOT_REHEARSABLE) <= CHECKS.keys()


@pytest.mark.parametrize(
    ("findings", "recall", "precision"),
    [
        ([], 0.0, 0.0),
        ([finding("automation.porch")], 0.0, 0.0),
        ([finding(DEAD_REF), finding("automation.brain_test_mine")], 0.5, 1.0),
        ([finding(DEAD_REF), finding(DEAD_REF), finding(READING)], 0.5, 0.67),
        ([finding(DEAD_REF, "It and notify.brain_test_phone are broken")], 1.0, 1.0),
    ],
)
def test_the_analyst_is_scored_on_the_planted_things_alone(findings, recall, precision):
    figures = scores.of_analyst(findings, "sonnet").figures

    assert (figures["recall"], figures["precision"]) == (recall, precision)


async def test_leftovers_are_named_by_the_free_doctor_and_removed_by_the_next_one(surgery, ws):
    mine = automation("brain_test_mine", "light.gone")
    await surgery.start(automations=mine)
    assert line(await ws("doctor/examine"), "leftovers")["state"] == "ok"
    await left_by_a_crash(surgery)

    found = line(await ws("doctor/examine"), "leftovers")

    assert found["state"] == "warning"
    assert all(place in found["says"] for place in ("automations.yaml", DEAD_REF, READING))
    assert surgery.home.runtime.health.verdict.state == "ok"
    assert READING in (await ws("doctor/rehearse"))["leftovers"]
    assert line(await surgery.rehearse(), "checks_score")["found"] == 2
    assert line(await ws("doctor/examine"), "leftovers")["state"] == "ok"
    assert file_of(surgery) == mine


@pytest.mark.parametrize("unsaved", [False, True])
async def test_what_a_crash_left_is_removed_at_the_next_start_before_the_checks_look(
    surgery, unsaved
):
    await surgery.start()
    hass, entry = surgery.home.hass, surgery.home.entry
    await surgery.home.runtime.checker.standstill.acquire()
    await left_by_a_crash(surgery, [props.RENAMED] if unsaved else props.PROPS)
    # As after a crash, the journal is not told of a clean stop.
    surgery.home.runtime.changes._upkeep._recovered = False  # noqa: SLF001
    assert await hass.config_entries.async_unload(entry.entry_id)
    if unsaved:
        await async_loaded_collection(hass, "input_boolean").async_delete_item(props.RENAMED.key)
    cut = {"at": "2026-01-01T00:00:00+00:00", "names": ["planting", "cleanup"], "results": {}}
    data = {"last": {"rehearsal": cut}, "may_have_left": True}
    surgery.storage["brain.doctor"] = {"version": 1, "key": "brain.doctor", "data": data}

    assert await hass.config_entries.async_setup(entry.entry_id)

    assert await surgery.traces() == []
    assert [one for one in surgery.told if "brain_test_" in str(one.data)] == []
    assert [*states(await surgery.ended(Kind.REHEARSAL)).values()] == ["failed", "ok"]
