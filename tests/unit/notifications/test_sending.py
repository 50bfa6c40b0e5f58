"""What is sent, and when."""

from datetime import datetime

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.features.notifications.quiet import QuietHours
from custom_components.brain.findings.model import Answer, finding_id

from .conftest import PHONE, SOURCE, report


@pytest.mark.parametrize(
    ("floor", "expected"),
    [
        ("critical", ["critical"]),
        ("serious", ["serious", "critical"]),
        ("info", ["info", "warning", "serious", "critical"]),
    ],
)
async def test_the_floor(owner, floor, expected):
    await owner.start(findings_notify_min_severity=floor)
    reports = []
    for severity in ("info", "warning", "serious", "critical"):
        reports.append(report(severity, severity, urgent=True))
        await owner.file(*reports)
    assert owner.titles == expected


async def test_a_finding_is_sent_once_and_again_only_when_it_is_graver_or_new(owner):
    await owner.start(findings_notify_min_severity="warning")
    for severity, sent in [
        ("info", 0),
        ("warning", 1),
        ("serious", 2),
        ("warning", 2),
        ("serious", 2),
    ]:
        await owner.file(report("pump", severity))
        await owner.restart(minutes=1)
        assert len(owner.received) == sent, severity
    await owner.file()
    await owner.wait(minutes=1)
    await owner.file(report("pump", "warning"))
    assert len(owner.received) == 3


async def test_a_burst_is_one_message_with_the_gravest_first(owner):
    await owner.start(findings_notify_min_severity="info")
    await owner.file(*(report(f"thing {n} {'x' * 300}", "info") for n in range(39)), report("hub"))
    (message,) = owner.received
    lines = message["message"].splitlines()
    assert "40 things" in message["title"]
    assert (lines[0], lines[-1]) == ("• hub and 1 more", "And 32 more.")
    assert "actions" not in message["data"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"findings_notify_service": ""}, {"findings_notify_service": PHONE}),
        ({"findings_notify_min_severity": "critical"}, {"findings_notify_min_severity": "info"}),
    ],
)
async def test_a_later_setting_does_not_send_old_findings(owner, before, after):
    await owner.start(**{"findings_notify_min_severity": "info"} | before)
    await owner.file(report("old", "serious"))
    await owner.set(**after)
    await owner.restart()
    await owner.file(report("old", "serious"), report("new", "serious"))
    assert owner.titles == ["new"]
    assert not owner.notices


async def test_quiet_hours_hold_all_but_the_urgent_and_end_in_one_message(owner):
    await owner.start(findings_notify_min_severity="serious")
    await owner.until("23:00")
    held = [report(name, "serious") for name in ("first", "second", "answered")]
    urgent = [report("hub", "serious", urgent=True), report("mild", "warning", urgent=True)]
    await owner.file(held[0], report("mended"))
    await owner.file(*held, *urgent)
    await owner.answer("answered", Answer.ADD_TO_LIST)
    await owner.restart(hours=2)
    await owner.until("06:59")
    assert owner.titles == ["hub"]

    await owner.until("07:00")
    await owner.restart()
    (_, digest) = owner.received
    assert digest["message"] == "• first and 1 more\n• second and 1 more"


async def test_what_was_held_goes_out_at_start_if_the_quiet_ended_meanwhile(owner):
    await owner.start()
    await owner.until("23:00")
    await owner.file(report("pump"))
    assert not owner.received
    await owner.restart(hours=10)
    assert owner.titles == ["pump"]


@pytest.mark.parametrize(
    "change",
    [{"notify_quiet_start": "7"}, {"notify_quiet_end": ""}, {"notify_quiet_end": "23"}, None],
)
async def test_a_change_of_hours_or_zone_applies_to_what_is_held(owner, hass, change):
    await owner.start()
    await owner.until("23:30")
    await owner.file(report("pump"))
    assert not owner.received
    if change:
        await owner.set(**change)
    else:
        await hass.config.async_update(time_zone="America/New_York")
        await owner.home.settle()
    assert owner.titles == ["pump"]


async def test_raising_the_floor_drops_what_is_held(owner):
    await owner.start(findings_notify_min_severity="warning")
    await owner.until("23:00")
    await owner.file(report("mild", "warning"), report("grave"))
    await owner.set(findings_notify_min_severity="critical")
    await owner.until("07:00")
    assert owner.titles == ["grave"]


@pytest.mark.parametrize(
    ("zone", "hours", "moment", "free"),
    [
        ("Europe/Berlin", (22, 7), "2027-03-27T23:00+01:00", "2027-03-28T07:00+02:00"),
        ("Europe/Berlin", (22, 2), "2027-03-27T23:00+01:00", "2027-03-28T03:00+02:00"),
        ("Europe/Berlin", (22, 3), "2027-10-30T23:00+02:00", "2027-10-31T03:00+01:00"),
        ("Asia/Kathmandu", (13, 15), "2027-01-12T13:07:09+05:45", "2027-01-12T15:00+05:45"),
        ("Europe/Berlin", (13, 15), "2027-01-12T23:07+01:00", "2027-01-12T23:07+01:00"),
        ("Europe/Berlin", (0, 6), "2027-01-12T00:00+01:00", "2027-01-12T06:00+01:00"),
    ],
)
async def test_the_end_of_the_quiet(hass, zone, hours, moment, free):
    await hass.config.async_set_time_zone(zone)
    found = QuietHours(*hours).first_free(datetime.fromisoformat(moment))
    assert found == dt_util.as_utc(datetime.fromisoformat(free))


async def test_a_critical_finding_is_repeated_after_1_4_and_12_hours(owner):
    await owner.start(findings_notify_min_severity="serious")
    await owner.file(report("mild", "serious"))
    await owner.file(report("mild", "serious"), report("hub", urgent=True))
    for count, (before, at) in enumerate(
        [("12:59", "13:00"), ("15:59", "16:00"), ("23:59", "00:00")]
    ):
        await owner.until(before)
        await owner.restart()
        assert len(owner.received) == 2 + count
        await owner.until(at)
        assert len(owner.received) == 3 + count
    await owner.wait(days=3)
    assert owner.titles == ["mild", "hub", *["Still open: hub"] * 3]
    assert len({one["data"]["tag"] for one in owner.received[1:]}) == 1


async def test_missed_reminders_are_one_and_a_reminder_waits_for_the_morning(owner):
    await owner.start()
    await owner.file(report("pump"))
    await owner.restart(hours=5)
    await owner.until("06:59")
    assert owner.titles == ["pump", "Still open: pump"]
    await owner.until("07:00")
    assert len(owner.received) == 3


@pytest.mark.parametrize("answer", [Answer.DISMISS, Answer.ADD_TO_LIST, Answer.FIXED, None])
async def test_an_answer_or_a_clearing_withdraws_it_and_ends_the_reminders(owner, answer):
    await owner.start()
    await owner.file(report("pump"))
    await owner.restart()
    await (owner.answer("pump", answer) if answer else owner.file())
    for _ in range(4):
        await owner.wait(hours=13)
    (message,) = owner.received
    assert owner.withdrawn == [message["data"]["tag"]]
    assert len(owner.waiting) == (answer is Answer.DISMISS)


async def test_an_answer_that_is_taken_back_is_no_news_but_the_reminders_go_on(owner):
    await owner.start()
    await owner.file(report("pump"))
    await owner.answer("pump", Answer.NOT_A_PROBLEM)
    await owner.restart(minutes=4)
    await owner.findings.async_take_back(finding_id(SOURCE, "pump"))
    await owner.home.settle()
    assert owner.titles == ["pump"]
    await owner.until("13:00")
    assert owner.titles == ["pump", "Still open: pump"]


async def test_a_message_about_several_stays_until_the_last_is_gone(owner):
    await owner.start()
    await owner.file(report("one"), report("two"))
    await owner.file(report("one"))
    assert not owner.withdrawn
    await owner.file()
    assert owner.withdrawn == [owner.received[0]["data"]["tag"]]
