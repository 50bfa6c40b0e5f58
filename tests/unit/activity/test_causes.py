"""Whose doing a change is, in the running house."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.changes.origin import OwnContext, Source
from custom_components.brain.guard.contexts import async_get_contexts
from tests.unit.tools.reader import ADMIN, expose

from .moves import LAMP, moves, press, start, told


@pytest.fixture
async def house(home):
    return await start(home)


async def cause_of(house, action, context, **data):
    await house.hass.services.async_call(*action.split("."), data, blocking=True, context=context)
    await house.hass.async_block_till_done()
    last = moves(house)[-1]
    assert last.state == "on"
    await house.call("input_boolean.turn_off", entity_id=[LAMP, "input_boolean.bell"])
    return last.cause, last.by, last.user_id


async def test_the_outermost_cause_wins_but_an_automation_answers_for_itself(
    house, hass_admin_user
):
    user, ours = hass_admin_user, async_get_contexts(house.hass).async_new
    system = await house.hass.auth.async_create_system_user(
        "Supervisor", group_ids=["system-admin"]
    )
    await house.hass.async_block_till_done()
    on, bell, ring = "input_boolean.turn_on", "input_boolean.bell", "automation.ring"
    cases = [
        (on, LAMP, press(user), ("person", None, user.id)),
        (on, LAMP, press(system), ("unattributed", None, None)),
        (on, LAMP, Context(parent_id=press(user).id), ("unattributed", None, None)),
        ("scene.turn_on", "scene.cosy", press(user), ("scene", "scene.cosy", user.id)),
        ("script.turn_on", "script.glow", press(user), ("script", "script.glow", user.id)),
        (on, bell, press(user), ("automation", ring, None)),
        (on, bell, ours(ADMIN), ("automation", ring, None)),
        ("script.turn_on", "script.glow", ours(ADMIN), ("brain", None, None)),
        (on, LAMP, ours(replace(ADMIN, face=Face.VOICE)), ("voice", None, None)),
        (on, LAMP, OwnContext(Source.HEALING), ("brain", None, None)),
    ]

    found = [await cause_of(house, act, context, entity_id=one) for act, one, context, _ in cases]

    assert found == [case[-1] for case in cases]


async def test_a_spoken_sentence_is_voice_and_a_call_after_the_turn_is_not(house, hass_admin_user):
    hass, user = house.hass, hass_admin_user
    expose(house, LAMP)
    spoken = ("voice", "conversation.home_assistant", user.id)

    assert await cause_of(house, "conversation.process", press(user), text="turn on lamp") == spoken

    # As a pipeline does that handles a sentence itself.
    with (
        chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(hass, session) as log,
    ):
        log.async_add_user_content(conversation.UserContent("turn on lamp"))
        during = await cause_of(house, "input_boolean.turn_on", press(user), entity_id=LAMP)
        log.async_add_assistant_content_without_tools(conversation.AssistantContent("a", "Done"))
        after = await cause_of(house, "input_boolean.turn_on", press(user), entity_id=LAMP)

    assert (during, after) == (spoken, ("person", None, user.id))


async def test_a_run_that_began_before_a_reload_is_still_the_automations(house):
    steps = "[{wait_for_trigger: {trigger: event, event_type: go}}, {action: script.glow}]"
    await house.set_automations(
        f"- {{alias: Slow, triggers: {{trigger: event, event_type: set}}, actions: {steps}}}"
    )
    house.hass.bus.async_fire("set")
    await asyncio.sleep(0)
    assert house.hass.states.get("automation.slow").attributes["current"] == 1
    assert await house.hass.config_entries.async_reload(house.entry.entry_id)
    house.hass.bus.async_fire("go")
    await house.settle()

    assert told(moves(house)) == [("on", "automation", "automation.slow")]


async def test_a_wall_switch_just_after_a_call_does_not_inherit_its_cause(house, hass_admin_user):
    entity = house.hass.data["entity_components"]["input_boolean"].get_entity(LAMP)
    await house.call("input_boolean.turn_on", user=hass_admin_user, entity_id=LAMP)
    await entity.async_turn_off()

    assert house.hass.states.get(LAMP).context.user_id == hass_admin_user.id
    assert told(moves(house)) == [("on", "person", None), ("off", "unattributed", None)]


async def test_slow_things_outages_targets_and_readings(house, hass_admin_user, freezer):
    put, user = house.hass.states.async_set, hass_admin_user
    house.add_actions("lock.lock")

    def later(entity_id, *states, seconds=20):
        for state in states:
            freezer.tick(timedelta(seconds=seconds))
            put(entity_id, state)

    put("cover.a", "closed")
    put("cover.a", "opening", context=press(user))
    later("cover.a", "open", "closing", "closed")
    put("lock.a", "unlocked")
    await house.call("lock.lock", user=user, entity_id="lock.a")
    later("lock.a", "locked")
    await house.call("lock.lock", user=user, entity_id="lock.a")
    later("lock.a", "unlocked")
    await house.call("lock.lock", user=user, entity_id="lock.a")
    later("lock.a", "locked", seconds=600)
    for state in ("on", "unavailable", "off", "unknown", "on"):
        put("light.a", state, context=press(user))
    later("sensor.a", "1", "2")
    put("climate.a", "heat", {"temperature": 20, "current_temperature": 18})
    put("climate.a", "heat", {"temperature": 20.0, "current_temperature": 19})
    put("climate.a", "heat", {"temperature": 21.5}, context=press(user))

    assert [
        (one.entity_id, one.attribute, one.before, one.state, one.cause)
        for one in house.runtime.house.activity.moves()
    ] == [
        ("cover.a", None, "closed", "open", "person"),
        ("cover.a", None, "open", "closed", "unattributed"),
        ("lock.a", None, "unlocked", "locked", "person"),
        ("lock.a", None, "locked", "unlocked", "unattributed"),
        ("lock.a", None, "unlocked", "locked", "unattributed"),
        ("climate.a", "temperature", "20", "21.5", "person"),
    ]
