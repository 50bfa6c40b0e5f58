"""What an answer of Claude's can do to a finding, and what it cannot."""

from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.features.discuss.prompt import opening
from custom_components.brain.features.reports.week import _counts
from custom_components.brain.findings.model import Answer, Status

from ..home import Refused
from .conftest import FOUND, HOLD, LEAK, fault


@pytest.fixture
async def holder(flat, claude):
    """Return a house whose Claude holds all that it can, whatever its schema offers."""
    flat.set("switch.pump", "on")
    await flat.start(protected_entities=["switch.safe"])
    claude.verdict, claude.outcome, claude.keeps_to_schema = "investigate", HOLD, False
    return flat


async def test_an_ordinary_finding_is_held_and_brought_back_for_good(holder, claude, owner, ws):
    await holder.file(fault("Pump"))
    await holder.wait()
    await owner.restart(seconds=1)
    await holder.file(fault("Pump"))

    (held,) = (await ws("findings/list"))["findings"]
    assert (held["status"], held["held_because"], held["answers"]) == ("held", HOLD["hold"], [])
    assert (holder.home.open_count, await holder.home.todo_items()) == (0, [])
    assert HOLD["hold"] in (await holder.why("pump"))["held"]

    await ws("findings/bring_back", finding_id=held["id"])
    assert holder.home.open_count == 1
    with pytest.raises(Refused, match="finding_not_held"):
        await ws("findings/bring_back", finding_id=held["id"])

    await holder.file(fault("Pump", "serious"))
    await holder.wait()
    assert (len(claude.investigations), holder.finding("Pump").status) == (2, Status.OPEN)


@pytest.mark.parametrize("verdict", ["ignore", "watch", "investigate"])
async def test_no_answer_hides_a_leak_or_anything_guarded(holder, claude, owner, verdict):
    claude.verdict = verdict
    holder.set("binary_sensor.cellar", "on", **LEAK)
    holder.set("binary_sensor.smoke", "off", device_class="smoke")
    await holder.file(
        fault("Pump", "serious", entity_id="switch.pump"),
        fault("Critical", "critical"),
        fault("Lock", "serious", entity_id="lock.front"),
        fault("Alarm", "serious", entities=("switch.pump", "alarm_control_panel.house")),
        fault("Detector", "serious", entity_id="binary_sensor.smoke"),
        fault("Protected", "serious", entity_id="switch.safe"),
    )
    for source in ("check:climate.freeze", "check:sec.login_bans", "guard:tripwire"):
        await holder.file(fault(source, "serious"), source=source)
    before = {one.id: one.report for one in owner.waiting}
    pump = holder.finding("Pump").id

    await holder.wait()

    assert len(before) == 10
    if verdict == "investigate":
        assert len(claude.investigations) == 10
        assert sum("hold" in one.schema["properties"] for one in claude.investigations) == 1
        del before[pump]
    assert {one.id: one.report for one in owner.waiting} == before
    assert [one for one in owner.waiting if one.review] == []
    assert {"sent", "hold_refused"} <= (await holder.why("binary_sensor.cellar")).keys()
    assert owner.withdrawn == []


@pytest.mark.parametrize("ending", ["time", "graver", "wider", "protected"])
async def test_a_hold_ends(holder, owner, ending):
    await holder.file(fault("Pump", entity_id="switch.pump"))
    await holder.wait()
    await holder.wait(days=13)
    assert holder.finding("Pump").status is Status.HELD

    match ending:
        case "time":
            await holder.wait(days=1)
        case "graver":
            await holder.file(fault("Pump", "serious", entity_id="switch.pump"))
        case "wider":
            await holder.file(fault("Pump", entities=("switch.pump", "switch.other")))
        case "protected":
            await owner.set(protected_entities=["switch.pump"])

    assert holder.finding("Pump").status is Status.OPEN
    assert (holder.finding("Pump").review is not None) is (ending == "time")


@pytest.mark.parametrize("case", ["unsure", "dismissed"])
async def test_a_hold_needs_certainty_and_a_finding_as_it_was(holder, claude, case):
    async def meanwhile():
        claude.meanwhile = None
        if case == "dismissed":
            await holder.findings.async_answer(holder.finding("Pump").id, Answer.DISMISS)

    claude.meanwhile = meanwhile
    claude.outcome = HOLD | {"confidence": "low" if case == "unsure" else "high"}
    await holder.file(fault("Pump"))
    await holder.wait()

    finding = holder.finding("Pump")
    assert finding.status is (Status.SNOOZED if case == "dismissed" else Status.OPEN)
    assert (finding.review.found, finding.review.held_because) == (FOUND["found"], None)


@pytest.mark.parametrize(
    ("answer", "taken"),
    [
        ({"entities": ["switch.pump", "light.gone"]}, True),
        ({"found": "switch.pump is set by automation.reload in sensor.yaml, e.g. at 1.5 W"}, True),
        ({"entities": ["switch.invented"]}, False),
        ({"entities": ["the pump"]}, False),
        ({"found": "See sensor.invented."}, False),
        ({"hold": "light.invented does its work"}, False),
        ({"found": " \n"}, False),
    ],
)
async def test_an_answer_that_invents_is_refused(holder, claude, answer, taken):
    claude.outcome = HOLD | answer
    await holder.file(fault("Pump", missing=("light.gone",)))
    await holder.wait()

    finding = holder.finding("Pump")
    assert (finding.status is Status.HELD, finding.review is not None) == (taken, taken)
    assert (finding.unchecked is None) is taken


@pytest.mark.parametrize(
    ("signals", "reason", "taken"),
    [
        (["s1"], "switch.pump is off", True),
        (["s1"], "switch.invented is off", False),
        (["s1", "s7"], "Fine", False),
        (["s1", "s1"], "Fine", False),
        ([], "Fine", False),
    ],
)
async def test_a_look_that_invents_is_refused(holder, claude, signals, reason, taken):
    rows = [{"signal": one, "verdict": "ignore", "reason": reason} for one in signals]
    claude.instead = {"verdicts": rows}
    await holder.file(fault("Pump"))
    await holder.wait()

    recorded = await holder.why("pump")
    assert ("ignored" in recorded, "unchecked" in recorded) == (taken, not taken)


async def test_a_discussion_begins_with_the_investigation(holder, claude):
    texts, claude.outcome = holder.home.runtime.texts, FOUND
    await holder.file(fault("Pump"))
    assert "investigation" not in opening(holder.finding("Pump"), texts)

    await holder.wait()

    note = opening(holder.finding("Pump"), texts)
    assert '"investigation": "Its plug is off."' in note
    assert '"confidence": "high"' in note


async def test_words_on_a_leak_come_with_a_caution_and_no_certainty(holder, claude, owner, ws):
    claude.outcome = FOUND | {"found": "It is a false alarm."}
    holder.set("binary_sensor.cellar", "on", **LEAK)
    await holder.file(fault("Hum"), source="card")
    await holder.wait()
    await owner.restart(seconds=1)

    leak, hum = (await ws("findings/list"))["findings"]
    assert "See for yourself" in leak["caution"]
    assert ("confidence" in leak, "caution" in hum) == (False, False)
    assert ["Never call it a false alarm" in one.system for one in claude.investigations] == [
        True,
        False,
    ]
    assert not any("hold" in one.schema["properties"] for one in claude.investigations)


@pytest.mark.parametrize("when", ["during", "after"])
async def test_words_on_a_lesser_fault_do_not_stay_on_a_graver_one(holder, claude, when):
    async def worsen():
        claude.meanwhile = None
        holder.findings.async_file({"check:test.things": [fault("Pump", "critical")]}, bool)

    claude.outcome, claude.meanwhile = (HOLD, worsen) if when == "during" else (FOUND, None)
    await holder.file(fault("Pump"))
    await holder.wait()
    assert len(claude.investigations) == 1
    await worsen()

    assert (holder.finding("Pump").status, holder.finding("Pump").review) == (Status.OPEN, None)


async def test_a_held_finding_in_the_other_doors(holder, owner, sh):
    def repairs():
        return [key for _, key in ir.async_get(holder.hass).issues if key.startswith("finding_")]

    await owner.set(findings_notify_min_severity="warning")
    ended = async_capture_events(holder.hass, "brain_case_ended")
    await holder.file(fault("Pump"))
    assert (len(repairs()), len(owner.received)) == (1, 1)

    await holder.wait()
    assert (repairs(), len(owner.withdrawn), ended) == ([], 1, [])
    week = _counts(holder.findings, holder.finding("Pump").filed_at)
    assert (week.new, week.put_off, week.waiting) == (1, 1, 0)
    assert "Pump" not in await sh.text("brain findings list")
    listed = " ".join((await sh.text("brain findings list --all")).split())
    assert f"Claude says: {HOLD['found']} Held back because: {HOLD['hold']}" in listed

    await holder.wait(days=14)
    assert (len(repairs()), len(owner.received)) == (1, 1)
