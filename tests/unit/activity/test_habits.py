"""Habits, from presses whose truth is known."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from random import Random

from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads
import pytest

from custom_components.brain.house.activity.model import Cause
from custom_components.brain.house.activity.observed import Observed
from custom_components.brain.house.measurements import circular
from custom_components.brain.house.measurements.kinds.habits import Habits, measure_habits
from tests.support.extent import repeated

from .moves import move

NOW = datetime(2026, 11, 11, 2, 20, tzinfo=UTC)
"""A Wednesday, 17 days after the clocks went back."""
WHOLE = Observed().plus(NOW - timedelta(days=60), NOW)
DAYS = range(1, 35)


@pytest.fixture(autouse=True)
async def _berlin(hass):
    await hass.config.async_set_time_zone("Europe/Berlin")


def at(days_ago, minute):
    day = dt_util.start_of_local_day(NOW.date() - timedelta(days=days_ago))
    return dt_util.as_utc(day + timedelta(minutes=minute))


def is_weekend(days_ago):
    return (NOW - timedelta(days=days_ago)).weekday() >= 5


def handling(moves, observed=WHOLE):
    return measure_habits(sorted(moves, key=lambda one: one.at), observed, NOW).items["light.a"]


def found(moves, observed=WHOLE):
    return [(one.state, one.days, one.at) for one in handling(moves, observed).habits]


@pytest.mark.parametrize("seed", repeated(*range(5)))
def test_habits_are_found_in_noise_across_midnight_and_a_change_of_the_clocks(seed):
    dice = Random(seed)
    moves = [move(at(n, dice.gauss(570 if is_weekend(n) else 400, 12))) for n in DAYS]
    moves += [move(at(n, dice.gauss(1435, 15)), "off") for n in DAYS if dice.random() < 0.85]
    moves += [move(at(n, dice.uniform(420, 1380)), dice.choice(("on", "off"))) for n in DAYS]

    habits = {(state, days): circular.minute_of_day(when) for state, days, when in found(moves)}

    truth = {("on", "weekdays"): 400, ("on", "weekends"): 570, ("off", "every_day"): 1435}
    assert habits.keys() == truth.keys()
    assert all(abs(circular.offset(habits[key], truth[key])) <= 15 for key in truth)


@pytest.mark.parametrize(
    ("a_day", "hours"), [(1, (7, 23)), (3, (7, 23)), (8, (7, 23)), (30, (7, 23)), (2, (17, 23))]
)
def test_random_presses_are_no_habit(a_day, hours):
    for dice in map(Random, range(60 // a_day)):
        moves = [move(at(n, 60 * dice.uniform(*hours))) for n in DAYS for _ in range(a_day)]
        assert found(moves) == []


def test_each_threshold_and_that_unobserved_days_do_not_count():
    def daily(days, cause=Cause.VOICE):
        return [move(at(n, 1200), cause=cause) for n in days]

    def since(days):
        return Observed().plus(at(days, 0), NOW)

    habit = [("on", "every_day", time(20))]
    assert (found(daily(range(1, 7)), since(6)), found(daily(range(1, 6)), since(6))) == (habit, [])
    assert found(daily(range(1, 7))) == []
    assert (found(daily(range(10, 35))), found(daily(range(11, 35)))) == (habit, [])
    assert found([*daily(DAYS, Cause.AUTOMATION), *daily([1])]) == []
    with_a_gap = since(4).plus(at(34, 0), at(28, 0))
    assert found(daily([*range(1, 5), *range(29, 35)]), with_a_gap) == habit
    new = measure_habits(daily(range(1, 4)), since(3), NOW)
    assert (new.items, new.days, new.waiting) == ({}, 3, 1)


def test_taps_on_a_thermostat_are_one_press():
    moves = [
        replace(move(at(n, 1080 + tap / 30), str(20 + tap)), attribute="temperature")
        for n in DAYS
        for tap in range(3)
    ]

    assert found(moves) == [("22", "every_day", time(18))]


def test_overrides_and_odd_presses_and_that_all_of_it_can_be_cached():
    odd = move(at(2, 200))
    done = move(at(3, 1195), "off", Cause.AUTOMATION, "automation.a")
    too_early = move(at(4, 1184), "off", Cause.AUTOMATION, "automation.a")

    result = handling([*(move(at(n, 1200)) for n in DAYS), odd, done, too_early])

    assert (result.odd, [one.done for one in result.overrides]) == ((odd,), [done])
    assert len(result.habits[0].evidence) == 34
    assert Habits().load(json_loads(json_dumps(Habits().dump(result)))) == result
