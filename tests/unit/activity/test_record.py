"""The record: what it keeps, and what it takes from the recorder."""

from collections import Counter
from datetime import timedelta

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.house.activity import activity as following, record, recorded
from custom_components.brain.house.activity.model import Cause
from tests.unit.tools.reader import expose

from .moves import LAMP, ago, move, moves, press, start, told

STORE = "brain.activity"


async def test_it_follows_renames_and_outlasts_a_restart_with_no_recorder(home, hass_storage):
    await start(home)
    await home.call("input_boolean.turn_on", entity_id="input_boolean.bell")
    await home.settle()
    registry = er.async_get(home.hass)
    registry.async_update_entity(LAMP, new_entity_id="input_boolean.lantern")
    registry.async_update_entity("automation.ring", new_entity_id="automation.chime")
    await home.settle()
    before = home.runtime.house.activity.moves()
    assert STORE not in hass_storage

    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()
    assert "input_boolean.lantern" in hass_storage[STORE]["data"]["moves"]
    await home.restart()

    assert home.runtime.house.activity.moves() == before
    assert told(moves(home, "input_boolean.lantern")) == [("on", "automation", "automation.chime")]


async def test_a_damaged_record_is_begun_afresh(home, hass_storage, caplog):
    data = {"observed": [], "moves": {"light.a": "[[1"}}
    hass_storage[STORE] = {"version": 1, "key": STORE, "data": data}
    await home.start()

    assert home.entry.state is ConfigEntryState.LOADED
    assert f"{STORE} is damaged" in caplog.text


def test_the_busiest_give_way_and_keep_their_presses():
    now = dt_util.utcnow()
    chatter = [
        move(now - timedelta(seconds=n), cause=Cause.UNATTRIBUTED, entity_id=f"switch.s{n % 20}")
        for n in range(70_000)
    ]
    precious = [move(ago(days=59)), move(ago(days=50), entity_id="switch.s1")]

    kept = record.trimmed([move(ago(days=61)), *precious, *chatter], now)

    assert (kept[:2], kept[-1].at, len(kept)) == (precious, now, record.MAX_MOVES)


async def test_chatter_is_trimmed_as_it_comes_and_saved_by_the_hour(
    home, hass_storage, monkeypatch
):
    monkeypatch.setattr(following, "TRIM_AT", 50)
    monkeypatch.setattr(record, "MAX_OF_ONE", 10)
    await home.start()
    for number in range(52):
        home.hass.states.async_set("switch.a", "on" if number % 2 else "off")
    await home.settle()

    assert (len(moves(home, "switch.a")), STORE in hass_storage) == (10, False)
    await home.wait(hours=1, seconds=1)
    assert STORE in hass_storage


async def test_the_recorder_tells_the_same_of_a_time_when_brain_was_stopped(
    recorder_mock, home, hass_admin_user
):
    await start(home)
    hass, user = home.hass, hass_admin_user
    expose(home, LAMP)

    async def live_a_little():
        for action, data in (
            ("input_boolean.turn_on", {"entity_id": "input_boolean.bell"}),
            ("script.glow", {}),
            ("scene.turn_on", {"entity_id": "scene.cosy"}),
            ("conversation.process", {"text": "turn on lamp"}),
        ):
            await home.call(action, user=user, **data)
            await hass.async_block_till_done()
            await home.call("homeassistant.turn_off", user=user, entity_id=[LAMP])
        await home.call("input_boolean.turn_off", entity_id="input_boolean.bell")
        for target in (21, 19):
            hass.states.async_set("climate.a", "heat", {"temperature": target}, context=press(user))

    def story():
        every = home.runtime.house.activity.moves()
        return [(m.entity_id, m.before, m.state, m.cause, m.by, m.user_id) for m in every]

    hass.states.async_set("climate.a", "heat", {"temperature": 19})
    await live_a_little()
    watched = story()
    await hass.config_entries.async_unload(home.entry.entry_id)
    await live_a_little()
    await async_wait_recording_done(hass)
    await hass.config_entries.async_setup(home.entry.entry_id)
    for _ in range(2):
        await home.runtime.house.activity.async_catch_up()
    await home.restart()
    await home.runtime.house.activity.async_catch_up()

    assert {row[3] for row in watched} == set(Cause) - {Cause.BRAIN}
    assert story() == watched * 2


async def test_an_older_past_is_taken_in_and_days_without_a_state_stay_unobserved(
    recorder_mock, home, hass_admin_user, monkeypatch
):
    monkeypatch.setattr(recorded, "ROWS_PER_QUERY", 20)
    await home.start()
    activity, today = home.runtime.house.activity, dt_util.start_of_local_day()
    await activity.async_catch_up()
    assert activity.observed.days() == set()
    await home.hass.config_entries.async_unload(home.entry.entry_id)

    def write(entity_id, state, at):
        home.hass.states.async_set(
            entity_id, state, context=press(hass_admin_user), timestamp=at.timestamp()
        )

    for days in (70, 6, 5, 2):
        for hour, state in ((7, "on"), (22, "off")):
            write("light.a", state, today - timedelta(days=days, hours=-hour))
    for minute in range(100):
        write(
            "light.b", "on" if minute % 2 else "off", today - timedelta(days=4, minutes=minute + 1)
        )
    await async_wait_recording_done(home.hass)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    activity = home.runtime.house.activity
    await activity.async_catch_up()

    counts = Counter(one.entity_id for one in activity.moves())
    assert counts == {"light.a": 6, "light.b": 19}
    assert {(today.date() - day).days for day in activity.observed.days()} == {5, 2}
    assert activity.since == today - timedelta(days=6, hours=-7)
