"""What is worth a look in a house that is lived in."""

from array import array
from datetime import timedelta
from math import nan

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.findings.model import Answer, finding_id
from custom_components.brain.house.activity.model import Cause, Move
from custom_components.brain.house.measurements.kinds.baselines import Baselines
from custom_components.brain.house.measurements.norms import Baseline, Norm

from .conftest import FOUND, fault, given

FREEZER = {"device_class": "temperature", "unit_of_measurement": "°C", "friendly_name": "Freezer"}
MIA = {"friendly_name": "Mia"}


def know_the_freezer(flat, monkeypatch):
    week = array("d", [nan] * 168)
    usual = Baseline(
        unit="°C",
        days=28,
        medians=week,
        spreads=week,
        overall=Norm(-18, 0.5, all_hours=True),
        low=-19,
        high=-17,
        peak=-12,
    )
    monkeypatch.setattr(
        flat.home.runtime.house.measurements,
        "known",
        lambda kind: {"sensor.freezer": usual} if kind is Baselines else {},
    )


async def read(flat, degrees, *, minutes):
    flat.set("sensor.freezer", degrees, **FREEZER)
    for _ in range(minutes // 10):
        await flat.wait()


async def test_a_quiet_week_starts_no_run(flat, claude, owner, monkeypatch):
    flat.set("person.mia", "home", **MIA)
    flat.set("lock.front", "locked")
    await flat.start(protected_entities=["lock.front"])
    know_the_freezer(flat, monkeypatch)

    async def go(where):
        flat.set("lock.front", "unlocked")
        await flat.wait(minutes=1)
        flat.set("person.mia", where, **MIA)
        flat.set("lock.front", "locked")
        await flat.wait(minutes=3)

    async def live_until(hour):
        while dt_util.now().hour != hour:
            flat.set("sensor.freezer", -18.5 + dt_util.now().hour % 2, **FREEZER)
            await flat.wait(minutes=30)

    for day in range(7):
        await live_until(8)
        await go("not_home")
        if day == 3:
            await owner.restart(minutes=2)
            know_the_freezer(flat, monkeypatch)
        await live_until(17)
        await go("home")
        await flat.overrule()
        await read(flat, -9, minutes=20)
        await read(flat, -18, minutes=10)
        await flat.file(fault("Washing", "info"), source="check:test.chores")
        await flat.wait()
        await flat.file(source="check:test.chores")

    assert (claude.looks, claude.investigations, owner.waiting) == ([], [], [])
    assert not flat.findings.records.ledger.keys() - {finding_id("check:test.chores", "Washing")}
    assert "everyday homecoming" in (await flat.why("person.mia"))["usual"]
    assert "fewer than 3 times" in (await flat.why("light.hall"))["usual"]
    assert list(await flat.why("lock.front")) == ["usual"]
    assert "a hint or a reminder" in (await flat.why("washing"))["usual"]

    await read(flat, -9, minutes=50)
    assert claude.seen == [["Freezer reads far higher than usual"]]


async def test_an_excursion_is_one_signal_and_a_known_peak_is_none(flat, claude, monkeypatch):
    await flat.start()
    know_the_freezer(flat, monkeypatch)
    claude.verdict = "watch"

    await read(flat, -13, minutes=60)
    assert "such peaks" in (await flat.why("freezer"))["usual"]
    await read(flat, -18, minutes=10)
    assert claude.looks == []

    await read(flat, -5, minutes=120)
    (look,) = claude.looks
    assert "It read -5.0 °C where -18.0 °C is usual" in given(look)["signals"][0]["detail"]


async def test_what_a_person_has_waved_away_is_no_signal(flat, claude, monkeypatch):
    await flat.start()
    know_the_freezer(flat, monkeypatch)
    await flat.file(fault("x", entity_id="sensor.freezer"), source="check:base.unusual")
    key = flat.finding("x", "check:base.unusual").id
    await flat.findings.async_answer(key, Answer.NOT_A_PROBLEM)

    await read(flat, -5, minutes=60)

    assert claude.looks == []
    assert "covers it" in (await flat.why("sensor.freezer"))["settled"]


async def test_arrivals(flat, claude, owner):
    flat.set("person.mia", "home", **MIA)
    await flat.start()
    claude.verdict = "watch"

    async def come_home(*, left, at):
        await owner.until(left)
        flat.set("person.mia", "not_home", **MIA)
        await owner.until(at)
        flat.set("person.mia", "home", **MIA)
        await flat.wait()
        return len(claude.looks)

    assert await come_home(left="03:00", at="03:05") == 0
    assert await come_home(left="19:00", at="23:30") == 0
    assert [await come_home(left="19:00", at="04:00") for _ in range(3)] == [1, 2, 2]
    assert "at about this hour" in (await flat.why("Mia"))["usual"]

    flat.set("person.mia", "not_home", **MIA)
    await owner.restart(days=4)
    flat.set("person.mia", "unknown", **MIA)
    await owner.until("15:00")
    flat.set("person.mia", "home", **MIA)
    await flat.wait()
    assert claude.seen[2:] == [["Mia came home"]]


@pytest.mark.parametrize(("earlier_days", "looks"), [(0, 1), (3, 0)])
async def test_a_burst_of_overrides_stands_out_until_it_is_a_habit(
    flat, claude, earlier_days, looks
):
    await flat.start()
    for day in range(earlier_days):
        await flat.overrule(days=day + 2)

    await flat.overrule(times=3)
    await flat.wait()

    assert len(claude.looks) == looks


async def test_what_is_watched_comes_back_with_its_history(flat, claude, owner):
    await flat.start()
    claude.verdict = "watch"

    for _ in range(4):
        await flat.file(fault("Pump"))
        await flat.wait()
        await flat.file()
        await owner.restart(hours=3)
        await flat.wait()

    first, second, _ = (given(spec)["signals"][0] for spec in claude.looks)
    assert (len(first["happened"]), len(second["happened"])) == (1, 2)
    assert "earlier_looks" not in first
    assert [(one["verdict"], one["reason"]) for one in second["earlier_looks"]] == [
        ("watch", "It looks so.")
    ]
    assert len(claude.investigations) == 1
    assert "dealt with the same thing" in (await flat.why("pump"))["settled"]


async def test_what_is_ignored_rests_for_a_week_unless_it_gets_graver(flat, claude):
    await flat.start()

    async def looks_after(severity, **wait):
        await flat.file()
        await flat.wait(**wait)
        await flat.file(fault("Pump", severity))
        await flat.wait()
        return len(claude.looks)

    assert await looks_after("warning") == 1
    assert await looks_after("warning", days=6) == 1
    assert await looks_after("serious") == 2
    assert await looks_after("warning", days=1) == 3
    assert flat.finding("Pump").status == "open"


async def test_a_happening_is_filed_only_if_it_matters(flat, claude, owner):
    await flat.start()
    claude.verdict = "investigate"
    await flat.overrule(times=3)
    await flat.wait()
    assert owner.waiting == []
    assert FOUND["found"] in (await flat.why("light.hall"))["harmless"]

    claude.outcome = FOUND | {"file": {"title": "Dusk comes\ntoo early", "severity": "warning"}}
    await flat.overrule("light.porch", times=3)
    await flat.wait()
    await flat.wait()

    (filed,) = (one.describe(flat.home.runtime.texts) for one in owner.waiting)
    assert (filed["source"], filed["title"]) == ("resident:noticed", "Dusk comes too early")
    assert (filed["investigation"], filed["confidence"]) == (FOUND["found"], "high")
    assert filed["detail"].startswith("Claude raised this")
    assert "the automation set on, and somebody set off" in filed["detail"]
    assert len(claude.looks) == 2


@pytest.mark.parametrize("with_claude", [True, False])
async def test_code_files_a_protected_change_that_nothing_explains(flat, owner, with_claude):
    flat.set("person.mia", "not_home", **MIA)
    for entity_id in ("switch.freezer", "switch.boiler", "switch.asked", "switch.plain"):
        flat.set(entity_id, "on")
    protected = ["switch.freezer", "switch.boiler", "switch.asked"]
    await flat.start(with_claude=with_claude, protected_entities=protected)
    days_ago = (dt_util.utcnow() - timedelta(days=days, hours=1) for days in (2, 1))
    await flat.remember(
        *(Move(at, "switch.boiler", "on", "off", Cause.UNATTRIBUTED) for at in days_ago)
    )

    await flat.wait(seconds=1)
    for entity_id in ("switch.freezer", "switch.boiler", "switch.plain"):
        flat.set(entity_id, "off")
    flat.set("switch.asked", "off", user="someone")
    await flat.wait()
    await flat.wait()

    (filed,) = owner.waiting
    assert (filed.source, filed.report.entity_id) == ("resident:protected", "switch.freezer")
    assert "Everybody is out" in flat.home.runtime.texts.say(*filed.report.detail)
    assert "at about this hour" in (await flat.why("switch.boiler"))["usual"]
    assert "asked for it" in (await flat.why("switch.asked"))["usual"]


async def test_a_lock_that_opens_in_an_empty_house_is_filed_each_time(flat, owner):
    flat.set("person.mia", "not_home", **MIA)
    flat.set("lock.front", "locked")
    await flat.start(protected_entities=["lock.*"])

    for _ in range(2):
        await flat.wait(seconds=1)
        flat.set("lock.front", "unlocked")
        await flat.wait()
        (filed,) = owner.waiting
        await flat.findings.async_answer(filed.id, Answer.DISMISS)
        flat.set("lock.front", "locked")
        await flat.wait()
        assert owner.waiting == []


async def test_an_excursion_that_lasts_comes_back_if_it_is_watched(flat, claude, monkeypatch):
    await flat.start()
    know_the_freezer(flat, monkeypatch)
    claude.verdict = "watch"

    await read(flat, -5, minutes=480)

    assert (len(claude.looks), len(claude.investigations)) == (3, 1)


async def test_a_restart_does_not_make_two_excursions_of_one(flat, claude, owner, monkeypatch):
    await flat.start()
    know_the_freezer(flat, monkeypatch)
    claude.verdict = "watch"
    await read(flat, -5, minutes=50)

    await owner.restart(minutes=1)
    know_the_freezer(flat, monkeypatch)
    await read(flat, "unavailable", minutes=10)
    await read(flat, -5, minutes=60)

    assert len(claude.looks) == 1
