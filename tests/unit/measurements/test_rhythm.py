"""When the house wakes and settles."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.house.activity.model import Cause, Move
from custom_components.brain.house.measurements import circular
from custom_components.brain.house.measurements.kinds.rhythm import (
    Rhythm,
    measure_rhythm,
    night_around,
    rhythm_on,
)
from tests.unit.tools.reader import VOICE, read

from .days import BERLIN, NOW, Days, local

SEEDS = range(20)
MONDAY, FRIDAY, SATURDAY, SUNDAY = (date(2026, 10, day) for day in (26, 30, 31, 25))
EARLY, LATE, BED, LATE_BED = 6 * 60 + 40, 8 * 60 + 45, 22 * 60 + 40, 24 * 60 + 10


@pytest.fixture(autouse=True)
async def _in_berlin(request):
    before = dt_util.get_default_time_zone()
    if "home" not in request.fixturenames:
        dt_util.set_default_time_zone(BERLIN)
    yield
    dt_util.set_default_time_zone(before)


def move(day, minute, entity, state, cause=Cause.PERSON):
    at = datetime.combine(day, time(), BERLIN) + timedelta(minutes=minute)
    return Move(dt_util.as_utc(at), f"light.{entity}", "", state, cause)


def lived(seed, days=42, late_evenings=(4, 5), trips=0.4, noise=12):
    """Return weeks with a trip away, a week of lying in, trips in the night and an automation."""
    chance, moves = Random(seed), []
    for ago in range(days, 0, -1):
        day = NOW.date() - timedelta(days=ago)
        moves.append(move(day, 5 * 60, "porch", "off", Cause.AUTOMATION))
        if 30 <= ago < 34 or (ago > 10 and chance.random() < 0.05):
            continue
        wake = LATE if day.weekday() >= 5 or 14 <= ago < 21 else EARLY
        wake += chance.gauss(0, noise)
        bed = (LATE_BED if day.weekday() in late_evenings else BED) + chance.gauss(0, noise)
        moves += [move(day, wake, "kitchen", "on"), move(day, wake + 30, "kitchen", "off")]
        moves += [
            move(day, chance.uniform(1020, 1200), "sofa", "on"),
            move(day, bed, "sofa", "off"),
        ]
        if chance.random() < trips:
            at = chance.uniform(2 * 60, 5 * 60)
            moves += [move(day, at, "bath", "on"), move(day, at + 4, "bath", "off")]
    return sorted(moves, key=lambda one: one.at)


def error(found, truth):
    return abs(circular.offset(circular.minute_of_day(found), truth))


def test_clock_times_wrap_at_midnight():
    times = [23 * 60 + 40, 23 * 60 + 50, 10, 20]
    assert circular.clock(circular.median(times)) == time(0, 0)
    assert circular.spread(times, 0) == 15
    assert circular.median([300]) == circular.median([300, 300]) == 300


@pytest.mark.parametrize("trips", [0, 0.4, 1])
def test_the_times_are_found_within_15_minutes(trips):
    errors = []
    for seed in SEEDS:
        items = measure_rhythm(lived(seed, trips=trips), NOW).items
        weekday, weekend = items["weekday"], items["weekend"]
        errors += [error(weekday.wake, EARLY), error(weekend.wake, LATE)]
        errors += [error(weekday.settle, BED), error(weekend.settle, LATE_BED)]
    assert max(errors) <= 15


@pytest.mark.parametrize("late", [(4, 5), (5,), (5, 6)])
def test_friday_and_sunday_evenings_go_where_the_data_puts_them(late):
    items = measure_rhythm(lived(1, late_evenings=late), NOW).items
    for day in (MONDAY, FRIDAY, SATURDAY, SUNDAY):
        rhythm = rhythm_on(items, day)
        assert error(rhythm.settle, LATE_BED if day.weekday() in late else BED) <= 15
        assert error(rhythm.wake, LATE if day.weekday() >= 5 else EARLY) <= 15


def test_irregular_days_claim_nothing():
    for seed in SEEDS:
        assert measure_rhythm(lived(seed, noise=180), NOW).items.get("weekday") is None


def test_lights_that_are_only_touched_at_dusk_are_no_waking():
    days = [NOW.date() - timedelta(days=ago) for ago in range(30, 0, -1)]
    assert measure_rhythm([move(day, 18 * 60, "sofa", "on") for day in days], NOW).items == {}


def test_someone_who_leaves_at_five_wakes_at_five():
    days = [NOW.date() - timedelta(days=ago) for ago in range(30, 0, -1)]
    steps = ((300, "on"), (310, "off"), (1100, "on"), (1290, "off"))
    moves = [move(day, at, "hall", state) for day in days for at, state in steps]
    assert measure_rhythm(moves, NOW).items["weekday"].wake == time(5)


def test_nine_days_are_too_few_and_automations_are_nobody():
    assert measure_rhythm(lived(1, days=9), NOW).items == {}
    assert measure_rhythm(lived(1, days=10), NOW).items["weekday"].wake
    automated = [replace(one, cause=Cause.AUTOMATION) for one in lived(1)]
    assert measure_rhythm(automated, NOW).days == 0


def test_the_night_in_which_the_clocks_go_back_is_an_hour_longer():
    settle, wake = night_around({}, local("10-25 05:00"))
    assert (settle, wake - settle) == (local("10-24 23:00"), timedelta(hours=9))


async def test_a_house_learns_its_rhythm_and_keeps_it(home, freezer, hass_admin_user):
    days = await Days.begin(home, freezer, local("10-13 12:00"))
    await home.start()
    assert home.runtime.house.measurements.standing(Rhythm).progress == "collecting"
    assert "0 of 10 days" in await read(home, "house_rhythm")

    await days.keep_hours(hass_admin_user, 14, time(6, 30), time(22, 15))
    await home.restart()

    today = (await read(home, "house_rhythm", VOICE))["today"]
    assert (today["wake"], today["settle"]) == ("06:30", "22:15")
