"""The record of decisions, and its three doors."""

from dataclasses import replace
import json

import pytest

from custom_components.brain.base.caller import Reach
from custom_components.brain.base.texts import Message
from custom_components.brain.findings import decisions
from custom_components.brain.findings.corrections import Terms
from custom_components.brain.findings.decision import Decision, Matter, Reason
from custom_components.brain.findings.model import Answer

from ..commands.conftest import SHELL
from ..home import Refused
from ..test_consistency import EN
from .conftest import fault


async def test_why_a_phone_did_not_ring(flat, owner):
    await flat.start(resident=False, findings_notify_service="")
    await flat.file(fault("First"))
    await owner.set(
        findings_notify_service="notify.mobile_app_phone", findings_notify_min_severity="serious"
    )
    await owner.until("23:00")
    await flat.file(fault("First"), fault("Mild"), fault("Grave", "serious"))

    assert list(await flat.why("first")) == ["no_notifier"]
    assert "“serious”" in (await flat.why("mild"))["below_floor"]
    assert "until 13 January 2027, 07:00" in (await flat.why("grave"))["quiet_hours"]

    owner.broken = True
    await owner.until("07:00")
    owner.broken = False
    await owner.restart(minutes=1)
    assert list(await flat.why("grave")) == ["sent", "undelivered", "quiet_hours"]
    assert {one.times for one in flat.findings.decisions.all()} == {1}


@pytest.mark.parametrize(
    ("answer", "extent", "reasons"),
    [
        (Answer.DISMISS, None, ["snoozed"]),
        (Answer.ADD_TO_LIST, None, ["listed"]),
        (Answer.NOT_A_PROBLEM, None, ["corrected", "not_a_problem"]),
        (Answer.NOT_A_PROBLEM, "check", ["muted", "not_a_problem"]),
    ],
)
async def test_an_answer_is_recorded_until_it_is_taken_back(flat, answer, extent, reasons):
    await flat.start(resident=False)
    await flat.file(fault("Pump"))
    key = flat.finding("Pump").id

    await flat.findings.async_answer(key, answer, terms=Terms(extent=extent))
    for _ in range(2):
        await flat.file(fault("Pump"))
    assert list(await flat.why("pump")) == [*reasons, "below_floor"]
    assert {one.times for one in flat.findings.decisions.all()} == {1}

    await flat.findings.async_take_back(key)
    assert list(await flat.why("pump")) == ["below_floor"]


async def test_the_record_is_capped_and_routine_takes_one_line(flat, monkeypatch):
    await flat.start(resident=False)
    monkeypatch.setattr(decisions, "MAX_DECISIONS", 3)
    record = flat.findings.decisions

    for key in ("old", "rare", *["daily"] * 5, "new"):
        record.async_note(Matter(key, "test", Message("resident_off")), Reason.SHOWN)
    await flat.owner.restart(seconds=1)

    kept = [(one.matter.key, one.times) for one in flat.findings.decisions.all()]
    assert kept == [("new", 1), ("daily", 5), ("rare", 1)]


def test_each_reason_has_a_sentence():
    assert {f"decision_{reason}" for reason in Reason} <= set(EN["common"])


@pytest.fixture
async def asked(flat):
    flat.set("switch.p1", "on", friendly_name="Küchenpumpe")
    await flat.start()
    await flat.file(fault("Pump", entity_id="switch.p1"), fault("Fan", entity_id="switch.p10"))
    await flat.wait()
    await flat.file(fault("Pump", entity_id="switch.p1"))
    return flat


async def test_the_command(asked, sh, snapshot):
    assert await sh.text("brain why switch.p1") == snapshot
    by_name = await sh.json("brain why kuechenpumpe BROKEN")
    assert [one["reason"] for one in by_name["decisions"]] == ["ignored", "below_floor"]
    assert "cleared by itself" in (await sh.json("brain why fan"))["findings"][0]["now"]

    latest = await sh.json("brain why -n 1")
    assert (len(latest["decisions"]), latest["total"]) == (1, 4)
    for unknown in ("garage", "pump garage", "?"):
        assert "Nothing is recorded" in await sh.text(f"brain why {unknown}")
    assert await sh.error(f"brain why {'x' * 256}") == "cmd_bad_value"


async def test_the_tool_is_for_the_whole_house_only(asked):
    toolbox, reader = asked.home.runtime.toolbox, replace(SHELL, read_only=True)

    async def call(reach):
        caller = replace(reader, reach=reach)
        return await toolbox.async_call(caller, "explain_decision", {"about": "pump"})

    told = json.loads((await call(Reach.HOUSE)).text)
    assert told["decisions"][0]["why"].endswith("“It looks so.”")
    assert "among the open findings" in told["findings"][0]["now"]
    assert [(await call(reach)).is_error for reach in (Reach.VOICE, Reach.USER)] == [True, True]
    assert not asked.home.runtime.explainer.tool.core


async def test_the_panel_is_answered_in_its_language(asked, ws):
    told = await ws("findings/why", about="pump", language="de")

    assert told["decisions"][0]["why"].startswith("Der Mitbewohner sah keinen Grund")
    with pytest.raises(Refused):
        await ws("findings/why", about="x" * 256)


@pytest.mark.parametrize(("reason", "minutes"), [(Reason.SHOWN, 5), (Reason.USUAL, 60)])
async def test_a_record_that_keeps_changing_is_saved_in_time_and_no_sooner(
    flat, monkeypatch, reason, minutes
):
    await flat.start(resident=False)
    record, written = flat.findings.decisions, []
    await record.async_save()
    monkeypatch.setattr(Decision, "to_stored", lambda line: written.append(line.times))

    for _ in range(2 * minutes):
        record.async_note(Matter("door", "test", Message("resident_off")), reason)
        await flat.wait(minutes=1, seconds=0.1)

    assert written == [minutes, 2 * minutes]
