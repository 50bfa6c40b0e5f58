"""When the report goes, and what it says. It begins on a Tuesday at noon, in Berlin."""

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.texts import Message
from custom_components.brain.features.proposals.model import Kind, Proposal
from custom_components.brain.findings.fix import Fix, Remedy
from custom_components.brain.findings.model import Answer
from custom_components.brain.memory.model import Lesson
from tests.unit.commands.conftest import UNATTENDED
from tests.unit.notifications.conftest import PHONE

from .conftest import fault, sent, weeklies


async def days_with_a_report(owner, mornings):
    days = []
    for _ in range(mornings):
        for clock in ("06:59", "07:00", "07:30"):
            count = len(weeklies(owner))
            await owner.until(clock)
            days += [f"{dt_util.now():%a %d %H:%M}"] * (len(weeklies(owner)) - count)
    return days


@pytest.mark.parametrize(
    ("options", "days"),
    [
        ({}, ["Sun 17 07:00"]),
        ({"weekly_report_day": "wednesday"}, ["Wed 13 07:00", "Wed 20 07:00"]),
        ({"weekly_report_day": "monday"}, ["Mon 18 07:00"]),
        ({"morning_brief_hour": "6"}, ["Sun 17 06:59"]),
        ({"weekly_report": False}, []),
        ({"auto_enabled": False}, []),
    ],
)
async def test_its_day(owner, options, days):
    await owner.start(**{"weekly_report": True} | options)
    assert await days_with_a_report(owner, 8) == days


async def test_one_a_week_across_a_restart_and_a_change_of_day(owner):
    await owner.start(weekly_report=True, weekly_report_day="wednesday")
    await owner.until("07:00")
    await owner.restart(minutes=5)
    await owner.wait(minutes=2)
    await owner.set(weekly_report_day="thursday")
    assert len(weeklies(owner)) == 1
    assert await days_with_a_report(owner, 8) == ["Thu 21 07:00"]


@pytest.mark.parametrize(("down_for", "days"), [(7, ["Thu 21 07:00"]), (9, [])])
async def test_a_missed_report_goes_on_one_of_the_next_two_mornings(owner, down_for, days):
    await owner.start(weekly_report=True, weekly_report_day="wednesday")
    await owner.until("07:00")
    await owner.restart(days=down_for, hours=8)
    await owner.wait(minutes=1)
    assert len(weeklies(owner)) == 1
    assert await days_with_a_report(owner, 2) == days


async def test_the_brief_leaves_out_what_the_report_has_just_named(owner):
    await owner.start(weekly_report=True, weekly_report_day="wednesday", morning_brief=True)
    await owner.file(fault("shed", "serious"), fault("gate"))
    await owner.until("07:00")
    assert weeklies(owner)[0].endswith("Most worth a look: Open: shed.")
    assert sent(owner) == ["New: Open: gate."]


async def test_what_was_found_answered_and_learned(owner, home, sh):
    async def teach(text, source, *, confirmed=True):
        await home.runtime.memory.async_teach(Lesson(text=text, source=source, confirmed=confirmed))

    await owner.start()
    await owner.file(fault("old"), fault("long gone"))
    await owner.file(fault("old"))
    await teach("The boiler is in the cellar", "study")
    await owner.wait(days=8)
    fixable = fault("app", fix=Fix(Remedy.START_ADDON, {"slug": "app"}))
    standing = [fault("old"), fixable, fault("later", "serious")]
    await owner.file(*standing, *map(fault, ("mended", "fine", "passing")))
    await owner.answer("mended", Answer.FIXED)
    await owner.answer("fine", Answer.NOT_A_PROBLEM)
    await owner.answer("later", Answer.DISMISS)
    await owner.file(*standing)
    await teach("A surprise party is planned for June", "chat")
    await teach("The pond pump runs at noon", "study", confirmed=False)
    await teach("Nobody uses the attic in winter", "confirmed")

    report = await sh.json("brain weekly")

    assert report["text"].splitlines() == [
        (
            "Findings: 5 new, 1 fixed, 1 marked as not a problem, 1 gone without an answer, "
            "1 put off, 2 waiting for you."
        ),
        "New facts in brAIn's memory: 3.",
        "Learned: Nobody uses the attic in winter",
        "Noticed, but not confirmed: The pond pump runs at noon",
        "Most worth a look, with a fix ready in the panel: Open: app.",
    ]
    assert (report["findings"]["new"], report["learned"], report["used"]) == (5, 3, [])
    assert "Your week at home\n  Findings: 5 new" in await sh.text("brain weekly")
    assert owner.received == []


async def test_with_no_finding_a_proposal_is_worth_a_look(owner, home, sh):
    await owner.start()
    title = Message("house_open", {"names": "blind"})
    await home.runtime.proposals.board.async_add(
        Proposal(kind=next(iter(Kind)), change="blind", title=title)
    )
    assert (await sh.json("brain weekly"))["text"].endswith("this proposal: Open: blind.")


async def test_sending_by_command_is_not_paused_and_leaves_the_schedule_alone(owner, sh):
    await owner.start(auto_enabled=False)
    await owner.file(fault("shed"))

    printed = await sh.text("brain weekly send")

    assert f"Sent to {PHONE}." in printed
    assert "[no_shim]" in printed
    assert weeklies(owner) == [(await sh.json("brain weekly"))["text"]]
    await owner.set(auto_enabled=True, weekly_report=True, weekly_report_day="wednesday")
    assert await days_with_a_report(owner, 1) == ["Wed 13 07:00"]


async def test_sending_says_what_is_in_its_way(owner, sh):
    await owner.start(findings_notify_service="")
    assert await sh.error("brain weekly send") == "weekly_no_notifier"
    await owner.set(findings_notify_service="notify.gone")
    assert await sh.error("brain weekly send") == "weekly_notifier_missing"
    await owner.set(findings_notify_service=PHONE)
    for caller in ({"read_only": True}, {"blocked": ("brain.*",)}, UNATTENDED):
        assert await sh.error("brain weekly send", **caller)
    assert (owner.attempts, owner.notices) == (0, {})
    owner.broken = True
    assert await sh.error("brain weekly send") == "weekly_undelivered"
    assert "A quiet week" in owner.notices["brain_weekly"]["message"]
    owner.broken = False
    assert (await sh.json("brain weekly send"))["sent_to"] == PHONE
    assert len(weeklies(owner)) == 1
