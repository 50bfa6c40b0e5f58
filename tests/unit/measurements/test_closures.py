"""The habits of doors and windows, and `evening.left_open`."""

from datetime import time, timedelta
from random import Random

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.findings.model import Answer, Status
from custom_components.brain.house.history import Change
from custom_components.brain.house.measurements.kinds.closures import Closures, measure_closure
from custom_components.brain.house.probes.left_open import LeftOpen
from tests.unit.tools.reader import VOICE, expose, read

from .days import NOW, Days, local

CHECK = "evening.left_open"
BACK, BEDROOM, GARAGE = "binary_sensor.back_door", "binary_sensor.bedroom", "cover.garage"
WASHER = "binary_sensor.waschmaschine_tur"
CLASSES = {BACK: "door", BEDROOM: "window", GARAGE: "garage", WASHER: "door"}


def at(day, hour, minute=0):
    """Return a timestamp on a day of October 2026."""
    return local(f"10-{day:02} {hour:02}:{minute:02}").timestamp()


def put(home, entity_id, state, timestamp=None):
    about = {"device_class": CLASSES[entity_id]}
    home.hass.states.async_set(entity_id, state, about, timestamp=timestamp)


async def live_in(home, first_day=18):
    """Give the doors a past. The bedroom's window is open every night."""
    chance = Random(1)
    for day in range(first_day, 28):
        for entity_id, opened, shut in ((BACK, "on", "off"), (GARAGE, "open", "closed")):
            minute = chance.randrange(50)
            put(home, entity_id, opened, at(day, 17, minute))
            put(home, entity_id, shut, at(day, 17, minute + 6))
        put(home, BEDROOM, "off", at(day, 7))
        put(home, BEDROOM, "on", at(day, 20))
    put(home, WASHER, "off", at(first_day, 7))
    await async_wait_recording_done(home.hass)


@pytest.fixture
async def days(recorder_mock, home, freezer):
    days = await Days.begin(home, freezer)
    await live_in(home)
    await home.start()
    return days


async def test_four_weeks_are_carried_past_the_purge(home, freezer):
    await Days.begin(home, freezer)
    steps = ((7, 0, "on"), (7, 30, "off"), (12, 0, "unavailable"), (14, 0, "off"))
    changes = [Change(at(d, h, m), state) for d in range(1, 29) for h, m, state in steps]
    closure = None
    for day in (9, 15, 24, 28):
        now = local(f"10-{day:02} 03:20")
        kept = [one for one in changes if (now - timedelta(10)).timestamp() < one.at]
        closure = measure_closure(kept, closure, now)

    assert closure.days == 25
    assert closure.shares == [{7: 0.5, 12: None, 13: None}.get(h, 0) for h in range(24)] * 7
    assert measure_closure([], closure, NOW + timedelta(days=21)).days == 6


async def test_a_new_house_claims_nothing(recorder_mock, home, freezer):
    days = await Days.begin(home, freezer)
    await live_in(home, first_day=25)
    await home.start()
    put(home, BACK, "on")
    await days.go("10-28 23:00")

    assert (await home.skipped())[CHECK] == "Still collecting: 3 of 7 days."
    assert days.found(CHECK) == []


async def test_habits_are_told_to_who_may_see_the_door(days):
    home = days.home
    await home.restart()
    assert set(home.runtime.house.measurements.known(Closures)) == {BACK, BEDROOM, GARAGE}
    habits = await read(home, "door_habits", entity_id=BEDROOM)
    assert habits["percent_open"]["sun"] == [100] * 7 + [0] * 13 + [100] * 4

    expose(home, BEDROOM, BACK, to=False)
    expose(home, GARAGE, WASHER)
    assert "no such entity" in await read(home, "door_habits", VOICE, entity_id=BEDROOM)
    assert (await read(home, "door_habits", VOICE, entity_id=WASHER)).endswith(f"of: {GARAGE}.")
    assert (await read(home, "door_habits", VOICE, entity_id=GARAGE))["open_now"] is False


async def test_an_ordinary_day_raises_nothing_and_asks_for_no_pass(days):
    asked = days.count_passes(LeftOpen)
    put(days.home, WASHER, "on")
    put(days.home, GARAGE, "open")
    await days.go("10-28 21:00")
    put(days.home, GARAGE, "closed")
    await days.go("10-28 22:30")
    put(days.home, BACK, "on")
    await days.go(minutes=5)
    put(days.home, BACK, "off")
    await days.go("10-28 23:30")

    assert (asked, await days.home.check(CHECK)) == ([], [])


async def test_what_is_left_open_is_found_by_itself_and_clears_when_shut(days):
    home, asked = days.home, days.count_passes(LeftOpen)
    await days.go("10-28 21:20")
    put(home, BACK, "on")
    put(home, GARAGE, "open")
    await days.go(minutes=11)
    (found,) = days.found(CHECK)
    assert (found.report.entities, found.report.urgent) == ((BACK, GARAGE), True)
    await days.go(minutes=30)
    assert len(asked) == 1

    put(home, GARAGE, "closed")
    put(home, BACK, "unavailable")
    await home.restart()
    await days.go("10-29 02:00")
    (still,) = days.found(CHECK)
    assert (still.report.entities, still.filed_at) == ((BACK,), found.filed_at)

    put(home, BACK, "off")
    await home.settle()
    await days.go(seconds=1)
    assert days.found(CHECK) == []


@pytest.mark.parametrize("answer", [Answer.DISMISS, Answer.FIXED])
async def test_an_answer_holds_for_one_evening(days, answer):
    put(days.home, BACK, "on")
    await days.go("10-28 22:00")
    await days.home.runtime.findings.async_answer(days.found(CHECK)[0].id, answer)
    assert await days.home.check(CHECK) == []

    await days.go("10-29 22:00")
    assert [one.status for one in days.found(CHECK)] == [Status.OPEN]
    await days.go("10-30 07:01")
    assert days.found(CHECK) == []


async def test_bedtime_is_the_house_s_own(days, hass_admin_user):
    put(days.home, BEDROOM, "off")
    await days.keep_hours(hass_admin_user, 14, time(5, 30), time(20, 30))
    put(days.home, BACK, "on")
    await days.go("11-12 18:50")
    assert days.found(CHECK) == []
    await days.go("11-12 19:05")
    assert len(days.found(CHECK)) == 1
