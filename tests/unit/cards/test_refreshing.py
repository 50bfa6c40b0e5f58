"""When a recurring card is made again."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.run import Priority
from custom_components.brain.features.cards.refresher import job_name
from tests.support.cards import reply
from tests.unit.home import Refused
from tests.unit.runs.support import configure

from .conftest import ROOM

DAY = {"hours": 24, "minutes": 1}


async def recurring(desk, **options):
    await desk.start(**options)
    await desk.ask()
    await desk.do("set", recurring=True)


async def test_a_card_whose_data_stands_still_costs_nothing(recorder_mock, desk, home):
    await recurring(desk)
    before = home.hass.states.get(ROOM)

    async def runs_after(*states):
        for state in states:
            home.hass.states.async_set(ROOM, state, before.attributes)
        await desk.wait(**DAY)
        return len(desk.specs)

    assert [await runs_after() for _ in range(7)] == [1] * 7
    assert [await runs_after("unavailable"), await runs_after("20")] == [1, 1]
    assert await runs_after("25", "20") == 2
    assert await runs_after() == 2
    assert await runs_after("21") == 3
    assert desk.specs[-1].priority is Priority.SCHEDULED
    await configure(home, refresh_mode="always")
    assert await runs_after() == 4


async def test_a_category_is_made_again_when_any_of_its_entities_differs(desk, home, ws):
    home.add_states("light.hall")
    await desk.start()
    await ws("ideas/accept", idea_id="lighting")
    await desk.wait()
    await desk.wait(**DAY)
    assert len(desk.specs) == 1

    home.add_states("light.porch")
    await desk.wait(**DAY)
    assert len(desk.specs) == 2
    home.hass.states.async_set("light.porch", "off")
    await desk.wait(**DAY)
    assert len(desk.specs) == 3


async def test_a_refinement_that_failed_is_not_paid_for_again_unasked(desk):
    await recurring(desk)
    desk.says(reply(entities=["sensor.sauna"]))
    await desk.do("refine", wish="With the sauna")

    for _ in range(3):
        await desk.wait(**DAY)
    assert (len(desk.specs), desk.card.wish) == (2, "With the sauna")


async def test_the_hours_and_the_switch_on_the_card_decide(desk, home):
    await recurring(desk, refresh_mode="always", auto_refresh_hours=6)

    await desk.wait(hours=5)
    assert len(desk.specs) == 1
    await desk.wait(hours=6, minutes=1)
    assert len(desk.specs) == 2
    await configure(home, auto_refresh_hours=0)
    await desk.wait(days=8)
    await desk.do("set", recurring=False)
    await configure(home, auto_refresh_hours=6)
    await desk.wait(days=8)
    assert len(desk.specs) == 2


@pytest.mark.parametrize("hold", [{"auto_enabled": False}, {"daily_budget_usd": 0}])
async def test_the_pause_and_a_spent_budget_stop_scheduled_runs_but_no_press(desk, home, hold):
    await recurring(desk, refresh_mode="always", **hold)

    await desk.wait(**DAY)
    assert (len(desk.specs), desk.failure) == (1, None)
    await desk.do("regenerate")
    assert len(desk.card.versions) == 2
    await configure(home, auto_enabled=True, daily_budget_usd=1)
    await desk.wait(**DAY)
    assert len(desk.card.versions) == 3


async def test_with_insights_off_nothing_is_made(desk, home, subscribe):
    await recurring(desk, refresh_mode="always")
    await configure(home, enable_insights=False)

    await desk.wait(**DAY)
    with pytest.raises(Refused, match="insights_off"):
        await desk.do("regenerate")
    assert (len(desk.specs), home.runtime.runs.holdup()) == (1, "paused")
    assert (await (await subscribe("summary"))())[-1]["insights"] is False


async def test_a_failing_card_backs_off_from_a_quarter_to_twelve_hours(desk, home):
    await recurring(desk, refresh_mode="always")
    desk.says(reply(entities=["sensor.sauna"]))
    await desk.wait(**DAY)

    for minutes in (15, 30):
        before = len(desk.specs)
        await desk.wait(minutes=minutes - 1)
        assert len(desk.specs) == before
        await desk.wait(minutes=minutes)
        assert len(desk.specs) == before + 1
    status = home.runtime.scheduler.status[job_name(desk.card.id)]
    status.failures, status.last_run = 20, dt_util.utcnow() - timedelta(hours=11)
    home.runtime.scheduler.async_reschedule()
    desk.says(reply())
    await desk.wait(minutes=59)
    assert desk.failure == "reply_unknown_id"
    await desk.wait(minutes=61)
    assert desk.failure is None
