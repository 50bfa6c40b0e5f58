"""The usage sensors and the budgets."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.run import Priority, RunError, Spent
from custom_components.brain.claude.tally import Tally
from tests.support.scripted_api import limit_headers

from .support import configure, outcome, pass_time, sensor, spec, start_paired

SCHEDULED = Priority.SCHEDULED
WINDOWS = ("session_usage", "session_usage_resets_at", "weekly_usage", "weekly_usage_resets_at")


def windows(home):
    return [sensor(home, key).state for key in WINDOWS]


def after(**delta):
    return (dt_util.utcnow() + timedelta(**delta)).replace(microsecond=0)


def remember(hass_storage, credential, **readings):
    rows = {
        name: {"percent": percent, "resets_at": at.isoformat(), "read_at": after().isoformat()}
        for name, (percent, at) in readings.items()
    }
    cost = {"day": "2000-01-01", "total_usd": 9, "scheduled_usd": 9}
    data = {"credential": credential, "readings": rows, "own_session": None, "cost": cost}
    hass_storage["brain.usage"] = {"version": 1, "key": "brain.usage", "data": data}


def spend(home, tokens=0, usd=0.0, priority=Priority.PRESSED):
    tally = Tally(spec(priority=priority), 0)
    tally.note(Spent(tokens, 0, usd))
    home.runtime.runs.usage.async_add(tally.record("ok", 1))


async def test_without_a_shim_the_tracker_says_so(home):
    await home.start()

    assert {*windows(home), sensor(home, "cost_today").state} == {"unavailable"}
    assert sensor(home, "usage_tracker").state == "not_running"


async def test_a_subscriptions_reading_shows_and_gates_scheduled_work(home, subscribed, api):
    session, week = after(hours=2), after(days=3)
    api.headers = limit_headers(
        five_hour=(0.42, int(session.timestamp())), seven_day=(0.17, int(week.timestamp()))
    )
    await start_paired(home, subscribed)
    assert sensor(home, "usage_tracker").state == "no_reading"

    assert await outcome(home, priority=SCHEDULED) == "ok"
    await home.restart()

    assert windows(home) == ["42.0", session.isoformat(), "17.0", week.isoformat()]
    attributes = sensor(home, "session_usage").attributes
    assert (attributes["resets_at"], attributes["data_source"]) == (session.isoformat(), "cli")
    assert sensor(home, "weekly_usage_resets_at").attributes["utilization"] == 17
    assert sensor(home, "usage_tracker").state == sensor(home, "health").state == "ok"
    assert sensor(home, "cost_today").state == "unavailable"
    with pytest.raises(RunError, match=r"5-hour window.*\[budget\]"):
        await home.runtime.runs.async_answer(spec(priority=SCHEDULED))
    assert await outcome(home) == "ok"
    await configure(home, budget_percent=43)
    assert await outcome(home, priority=SCHEDULED) == "ok"


async def test_a_reading_holds_until_it_resets(home, away, hass_storage, freezer):
    remember(
        hass_storage, "subscription", five_hour=(90, after(hours=1)), seven_day=(5, after(days=1))
    )
    await home.start(data=away)
    spend(home, tokens=200_000)

    await pass_time(home, freezer, minutes=59)
    assert (windows(home)[0], home.runtime.runs.holdup()) == ("90.0", "budget")

    await pass_time(home, freezer, minutes=1)
    assert windows(home)[::2] == ["unavailable", "5.0"]
    assert home.runtime.runs.holdup() is None


async def test_the_tracker_tells_a_window_that_has_reset(home, subscribed, hass_storage):
    remember(hass_storage, "subscription", five_hour=(90, after(hours=-1)))

    await start_paired(home, subscribed)

    assert sensor(home, "usage_tracker").state == "stale"


async def test_with_no_reading_the_window_is_estimated(home, away, hass_storage, freezer):
    remember(hass_storage, "subscription")
    await home.start(data=away)

    spend(home, tokens=74_999)
    assert home.runtime.runs.holdup() is None
    await pass_time(home, freezer, hours=4)
    spend(home, tokens=1)
    await home.restart()
    assert (home.runtime.runs.holdup(), windows(home)[0]) == ("budget", "unavailable")

    await configure(home, plan="max5")
    attributes = sensor(home, "usage_tracker").attributes
    assert (attributes["session_percent"], attributes["data_source"]) == (5, "estimate")
    assert home.runtime.runs.holdup() is None

    await configure(home, plan="pro")
    await pass_time(home, freezer, hours=1)
    assert sensor(home, "usage_tracker").attributes["scheduled_work"] == "running"


async def test_an_api_key_has_a_cost_and_a_cap(home, paired, hass_storage):
    remember(hass_storage, "subscription", five_hour=(90, after(hours=1)))
    await start_paired(home, paired, daily_budget_usd=1e-7)

    assert await outcome(home) == await outcome(home, priority=SCHEDULED) == "ok"

    assert set(windows(home)) == {"unavailable"}
    assert sensor(home, "usage_tracker").state == "api_key_has_no_usage_limits"
    pressed, scheduled = (record.cost_usd for record in home.runtime.runs.journal.records)
    cost = sensor(home, "cost_today")
    assert float(cost.state) == pytest.approx(pressed + scheduled, abs=1e-7)
    assert cost.attributes["scheduled_usd"] == pytest.approx(scheduled, abs=1e-7)
    with pytest.raises(RunError, match=r"Daily cap.*\[budget\]"):
        await home.runtime.runs.async_answer(spec(priority=SCHEDULED))
    await configure(home, daily_budget_usd=1.0)
    assert await outcome(home, priority=SCHEDULED) == "ok"


async def test_the_cap_lasts_until_local_midnight(home, away, hass_storage, freezer):
    freezer.move_to(dt_util.start_of_local_day() + timedelta(hours=12))
    remember(hass_storage, "api_key")
    await home.start(data=away)
    spend(home, usd=1.0, priority=SCHEDULED)
    await home.restart()

    await pass_time(home, freezer, hours=11, minutes=59)
    assert (sensor(home, "cost_today").state, home.runtime.runs.holdup()) == ("1.0", "budget")

    await pass_time(home, freezer, minutes=1)
    cost = sensor(home, "cost_today")
    assert (cost.state, home.runtime.runs.holdup()) == ("0.0", None)
    assert cost.attributes["last_reset"] == dt_util.now().isoformat()
