"""When the brief goes, and what it says. It begins on a Tuesday at noon, in Berlin."""

from dataclasses import replace
from datetime import time

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.findings.model import Answer
from custom_components.brain.house.measurements.kinds.rhythm import DayRhythm, Rhythm
from tests.support.supervisor import supervisor  # noqa: F401
from tests.unit.measurements.days import Days
from tests.unit.notifications.conftest import PHONE

from .conftest import fault, sent, weeklies

# ruff: noqa: F811 - the fixture is imported

SHED = "New: Open: shed."


@pytest.fixture
def start(owner):
    async def start(**options):
        await owner.start(**{"morning_brief": True} | options)
        await owner.file(fault("shed"))

    return start


@pytest.fixture
def measured(home, monkeypatch):
    """Return what sets the hours at which the house is known to get up."""

    def set_hours(**hours):
        rhythms = {kind: DayRhythm(wake=time.fromisoformat(at)) for kind, at in hours.items()}
        monkeypatch.setattr(
            home.runtime.house.measurements, "known", lambda kind: rhythms if kind is Rhythm else {}
        )

    return set_hours


async def goes_at(owner, before, at):
    count = len(sent(owner))
    await owner.until(before)
    assert len(sent(owner)) == count
    await owner.until(at)
    assert len(sent(owner)) == count + 1


async def test_a_quiet_week_starts_no_run_and_one_finding_gives_one_brief(owner, watch_runs):
    await owner.start(morning_brief=True, weekly_report=True)
    specs = watch_runs()
    for _ in range(7):
        await owner.until("07:00")
        await owner.until("15:00")
    assert (specs, sent(owner)) == ([], [])
    assert weeklies(owner) == ["A quiet week: nothing new was found or learned."]

    await owner.file(fault("shed"))
    for _ in range(4):
        await owner.until("07:00")
        await owner.until("07:05")
    assert sent(owner) == [SHED]
    assert [spec.caller.face for spec in specs] == [Face.REPORT]


@pytest.mark.parametrize(
    "off", [{"morning_brief": False}, {"auto_enabled": False}, {"findings_notify_service": ""}]
)
async def test_it_needs_its_switch_a_notifier_and_no_pause(owner, start, off):
    await start(**off)
    await owner.until("07:00")
    assert (owner.received, owner.notices) == ([], {})
    await owner.until("12:00")
    await owner.set(morning_brief=True, auto_enabled=True, findings_notify_service=PHONE)
    await goes_at(owner, "06:59", "07:00")
    assert sent(owner) == [SHED]


@pytest.mark.parametrize(
    ("hour", "before", "at"),
    [
        ("9", "08:59", "09:00"),
        ("", "06:59", "07:00"),
        ("0", "23:59", "00:00"),
        ("18", "17:59", "18:00"),
    ],
)
async def test_the_hour_of_the_setting(owner, start, hour, before, at):
    await start(morning_brief_hour=hour)
    await goes_at(owner, before, at)


async def test_the_hour_that_is_measured_wins(owner, home, freezer, hass_admin_user):
    await owner.start(morning_brief=True, morning_brief_hour="9")
    await Days(home, freezer).keep_hours(hass_admin_user, 15, time(6, 20), time(22, 30))
    await owner.file(fault("shed"))
    await goes_at(owner, "06:19", "06:20")


async def test_weekends_have_their_own_hour(owner, measured):
    await owner.start(morning_brief=True)
    measured(weekday="06:30", weekend="09:15")
    await owner.wait(days=2)
    await owner.file(fault("friday"))
    await goes_at(owner, "06:29", "06:30")
    await owner.until("12:00")
    await owner.file(fault("saturday"))
    await goes_at(owner, "09:14", "09:15")


async def test_one_a_day_whatever_changes(owner, start, measured, hass):
    await start()
    await owner.until("07:00")
    await owner.file(fault("shed"), fault("gate"))
    await owner.restart(minutes=5)
    await owner.wait(minutes=2)
    await owner.set(morning_brief_hour="8")
    await owner.until("08:00")
    measured(weekday="08:30")
    await owner.until("08:30")
    await owner.until("18:30")
    await hass.config.async_set_time_zone("Pacific/Kiritimati")
    measured(weekday="07:00")
    await owner.wait(minutes=2)
    assert (dt_util.now().hour, sent(owner)) == (7, [SHED])

    await owner.until("07:00")
    assert sent(owner) == [SHED, "New: Open: gate."]


@pytest.mark.parametrize("eve", ["2027-03-27", "2027-10-30"])
async def test_an_hour_that_the_clocks_skip_or_repeat_comes_once(owner, freezer, eve):
    freezer.move_to(f"{eve} 22:00:00+00:00")
    await owner.start(morning_brief=True, morning_brief_hour="2")
    for number in range(12):
        await owner.file(fault(f"door {number}"))
        await owner.wait(minutes=30)
    assert len(sent(owner)) == 1


@pytest.mark.parametrize(("down_for", "today"), [(3, [SHED]), (8, [])])
async def test_it_is_made_up_for_only_in_the_morning(owner, start, down_for, today):
    await start()
    await owner.until("06:00")
    await owner.restart(hours=down_for)
    await owner.wait(minutes=1)
    assert sent(owner) == today
    await owner.until("07:00")
    assert sent(owner) == [SHED]


async def test_a_finding_after_a_quiet_look_waits_for_tomorrow(owner):
    await owner.start(morning_brief=True)
    await owner.until("07:00")
    await owner.file(fault("shed"))
    await goes_at(owner, "07:30", "07:00")


async def test_what_comes_back_each_day_is_told_again_only_if_it_is_graver(owner, start):
    await start()
    for _ in range(5):
        await owner.until("07:00")
        await owner.file()
        await owner.file(fault("shed"))
    assert sent(owner) == [SHED]
    await owner.file(fault("shed", "serious"))
    await owner.until("07:00")
    assert sent(owner) == [SHED, SHED]


async def test_what_is_old_answered_or_held_for_the_morning_is_left_out(owner):
    await owner.start(findings_notify_min_severity="serious")
    await owner.file(fault("old"))
    await owner.wait(days=3)
    await owner.set(morning_brief=True)
    await owner.until("23:00")
    await owner.file(fault("old"), fault("held", "serious"), fault("answered"), fault("shed"))
    await owner.answer("answered", Answer.DISMISS)
    await owner.until("07:00")
    assert sorted(owner.titles) == ["Open: held.", "This morning at home"]
    assert sent(owner) == [SHED]


@pytest.mark.parametrize(("hour", "importance"), [("6", "low"), ("7", None)])
async def test_it_makes_no_sound_in_quiet_hours(owner, start, hour, importance):
    await start(morning_brief_hour=hour)
    await owner.until(f"{hour}:00")
    [message] = owner.received
    assert message["data"].get("importance") == importance
    assert ("push" in message["data"]) == bool(importance)


async def test_it_stays_short_and_holds_no_secret(owner, home):
    home.write("secrets.yaml", "wifi: hunter2 hunter3")
    await owner.start(morning_brief=True)
    names = ["hunter2 hunter3", "long\nname " * 50, *"abcde"]
    await owner.file(*map(fault, names))
    await owner.until("07:00")
    lines = sent(owner)[0].splitlines()
    assert (lines[0], lines[-1]) == ("New: Open: [secret].", "And 2 more in the brAIn panel.")
    assert len(lines) == 6
    assert lines[1].endswith(("long…", "name…"))
    assert len(sent(owner)[0]) < 300


async def test_nothing_goes_while_the_secrets_cannot_be_read(owner, start, home):
    await start()
    home.write("secrets.yaml", "wifi: [")
    await owner.until("07:00")
    assert (owner.received, home.runtime.scheduler.status["reports"].error) == ([], "secrets")
    home.write("secrets.yaml", "wifi: mended-again")
    await owner.wait(minutes=1)
    assert sent(owner) == [SHED]


async def test_what_self_healing_did_and_failed_to_do(owner, supervisor):
    for slug in ("good", "bad"):
        supervisor.add(slug)
    await supervisor.set_up()
    await owner.start(morning_brief=True, self_healing=True)
    for app in supervisor.apps.values():
        app.state = "stopped"
    supervisor.apps["bad"].fails = True
    found = await owner.home.check("sys.addon_down")
    for _ in range(2):
        await owner.until("03:00")
        await owner.until("07:00")

    [brief] = sent(owner)
    bad, good = sorted(one["title"] for one in found)
    assert sorted(line for line in brief.splitlines() if bad in line or good in line) == [
        f"A repair overnight did not help: {bad}",
        f"Repaired overnight: {good}",
    ]


async def test_what_has_been_open_all_night_and_what_is_due(owner, home, hass):
    await owner.start(morning_brief=True)
    await home.runtime.chores.async_add("Bins", due="2027-01-13")
    await home.runtime.chores.async_add("Tax", due="2027-01-14")
    await owner.until("23:00")
    doors = ("binary_sensor.patio", "binary_sensor.shed", "binary_sensor.front")
    home.add_states(*doors)
    evening = replace(fault("evening"), entities=doors)
    owner.findings.async_file({"check:evening.left_open": [evening]}, lambda _: True)
    await owner.until("06:30")
    owner.findings.async_file({"check:evening.left_open": []}, lambda _: True)
    for door, state in ((doors[1], "off"), (doors[2], "off"), (doors[2], "on")):
        hass.states.async_set(door, state)
    await owner.until("07:00")
    assert sent(owner) == ["Open since last night: patio\nDue today: Bins"]


async def test_a_window_that_is_open_in_the_rain_is_told_once(owner, hass):
    await owner.start(morning_brief=True)
    hass.states.async_set("weather.home", "rainy")
    hass.states.async_set("binary_sensor.attic", "on", {"device_class": "window"})
    for _ in range(2):
        await owner.until("06:57")
        await owner.until("07:00")
    assert sent(owner) == ["Open in rain or snow: attic."]


async def test_what_the_notifier_does_not_take_is_left_in_home_assistant(owner, start):
    await start()
    owner.broken = True
    await owner.until("07:00")
    await owner.wait(minutes=5)
    assert owner.attempts == 1
    assert owner.notices["brain_brief"]["message"] == (
        f"{SHED}\n\nThis may not have reached {PHONE}."
    )


async def test_in_german(owner, start, hass):
    hass.config.language = "de"
    await start()
    await owner.until("07:00")
    assert sent(owner, "Heute Morgen zu Hause") == ["Neu: Offen: shed."]
