"""How often the Resident runs, and what stops it."""

import pytest

from custom_components.brain.base.run import Failure, Priority, RunError
from custom_components.brain.claude.runs import Runs
from custom_components.brain.claude.usage import Usage
from custom_components.brain.findings.model import Status

from .conftest import FOUND, LEAK, fault, given


def unchecked(flat, name):
    return flat.finding(name).describe(flat.home.runtime.texts).get("unchecked")


async def test_signals_wait_for_ten_minutes_and_go_together(flat, claude, owner):
    await flat.start()
    await flat.file(fault("A"))
    await flat.wait(minutes=1)
    assert claude.seen == [["A is broken"]]

    await flat.file(fault("A"), fault("B"))
    await flat.wait(minutes=1)
    await owner.restart(seconds=1)
    await flat.file(fault("A"), fault("B"), fault("C", "serious"))
    await flat.wait(minutes=8)
    assert len(claude.looks) == 1

    await flat.wait(minutes=1)
    assert claude.seen[1:] == [["C is broken", "B is broken"]]
    look = claude.looks[0]
    assert (look.model, look.with_tools, look.priority) == ("haiku", False, Priority.SCHEDULED)
    await flat.wait(hours=1)
    assert len(claude.looks) == 2


async def test_sixteen_a_day_of_which_two_are_for_alarms(flat, claude, owner):
    await flat.start()
    claude.verdict = "investigate"
    await flat.file(*(fault(f"n{n}", "serious") for n in range(17)), fault("grave", "critical"))
    await flat.wait()
    assert len(claude.investigations) == 14
    assert given(claude.investigations[0])["signal"]["title"] == "grave is broken"
    assert all(one.caller.read_only and not one.caller.cameras for one in claude.investigations)

    await owner.restart(hours=1)
    await flat.wait()
    assert len(claude.investigations) == 14
    assert unchecked(flat, "n16") == "The day's investigations are used up."

    owner.received.clear()
    for number in range(3):
        flat.set(f"binary_sensor.leak_{number}", "on", **LEAK)
        await flat.wait()
    assert (len(claude.investigations), len(owner.received)) == (16, 3)

    await flat.wait(hours=23)
    assert len(claude.investigations) == 20
    assert (unchecked(flat, "n16"), flat.finding("n16").review.found) == (None, FOUND["found"])


@pytest.mark.parametrize("stopped_by", ["paused", "budget"])
async def test_the_pause_and_the_budget_stop_all_but_the_safety_lane(
    flat, claude, owner, monkeypatch, stopped_by
):
    await flat.start(auto_enabled=stopped_by != "paused")
    monkeypatch.setattr(Usage, "budget_spent", stopped_by == "budget")
    await flat.file(fault("Pump"))
    await flat.wait()
    assert claude.looks == []
    assert flat.finding("Pump").status is Status.OPEN
    assert stopped_by in unchecked(flat, "Pump")

    pushed_first = []

    async def note():
        pushed_first.append(len(owner.received))

    claude.meanwhile = note
    flat.set("binary_sensor.cellar", "on", **LEAK)
    await flat.wait(seconds=1)
    assert pushed_first == [1]
    assert [one.priority for one in claude.investigations] == [Priority.SAFETY]
    assert owner.waiting[0].review.found == FOUND["found"]

    monkeypatch.setattr(Usage, "budget_spent", False)
    await owner.set(auto_enabled=True)
    await flat.wait()
    assert (claude.seen, unchecked(flat, "Pump")) == ([["Pump is broken"]], None)


async def test_a_detector_that_keeps_tripping_rings_each_time_and_costs_one_run(
    flat, claude, owner
):
    await flat.start()
    for state in ("on", "off", "on"):
        flat.set("binary_sensor.cellar", state, **LEAK)
        await flat.home.settle()
        await flat.wait()

    assert (len(owner.received), len(claude.investigations)) == (2, 1)


async def test_switched_off_it_does_nothing(flat, claude, owner):
    await flat.start(resident=False)
    await flat.file(fault("Pump"))
    flat.set("binary_sensor.cellar", "on", **LEAK)
    await flat.wait()
    assert (claude.looks, claude.investigations, unchecked(flat, "Pump")) == ([], [], None)

    await owner.set(resident=True)
    await flat.wait(seconds=1)
    assert (len(claude.looks), len(claude.investigations)) == (1, 1)


async def test_with_no_shim_findings_show_unmarked(flat, sh):
    await flat.start(with_claude=False)
    await flat.file(fault("Pump"))
    await flat.wait()

    assert (flat.finding("Pump").status, unchecked(flat, "Pump")) == (Status.OPEN, None)
    assert "Claude is not connected" in (await sh.json("brain why pump"))["notes"][0]


@pytest.mark.parametrize("step", ["looks", "investigations"])
async def test_a_failed_run_is_tried_once_more(flat, claude, step):
    async def fail():
        raise RunError(Failure.TIMEOUT)

    await flat.start()
    claude.verdict, claude.meanwhile = "investigate", fail
    claude.instead = RunError(Failure.TIMEOUT) if step == "looks" else None
    await flat.file(fault("Pump"))

    tries = []
    for minutes in (1, 5, 5, 10, 10):
        await flat.wait(minutes=minutes)
        tries.append(len(getattr(claude, step)))

    assert tries == [1, 1, 2, 2, 2]
    assert unchecked(flat, "Pump") == "Claude gave no answer (timeout)."


async def test_a_new_house_with_200_findings_is_worked_off_within_bounds(flat, claude):
    await flat.start()
    claude.verdict = "investigate"
    await flat.file(*(fault(f"n{number}") for number in range(200)))
    await flat.wait()
    assert (len(claude.looks), len(claude.investigations)) == (1, 6)

    await flat.overrule(times=3)
    await flat.wait()
    assert given(claude.looks[1])["signals"][0]["kind"] == "override"
    assert given(claude.investigations[6])["signal"]["kind"] == "override"

    for wait in [{"minutes": 10}] * 9 + [{"hours": 25}] * 4:
        await flat.wait(**wait)
    assert (len(claude.looks), len(claude.investigations)) == (11, 13)
    assert unchecked(flat, "n199") == "Too much else was waiting."


async def test_an_alarm_waits_idly_while_claude_is_signed_out(flat, claude, owner, monkeypatch):
    await flat.start()
    with monkeypatch.context() as patch:
        patch.setattr(Runs, "absence", lambda _: Failure.AUTH)
        flat.set("binary_sensor.cellar", "on", **LEAK)
        await flat.wait(minutes=1)
        job = flat.home.runtime.scheduler.status["resident_alarms"]
        ran = job.last_run
        await flat.wait()
        assert job.last_run == ran
        assert flat.home.runtime.texts.say(owner.waiting[0].unchecked) == "Claude is not signed in."

    await flat.wait(minutes=1)
    assert len(claude.investigations) == 1
