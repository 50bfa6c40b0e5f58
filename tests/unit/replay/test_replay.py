import asyncio
from pathlib import Path
import subprocess
import sys
import tempfile
import time

from homeassistant.components.recorder.db_schema import RecorderRuns, States
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
import pytest
import voluptuous as vol

from custom_components.brain.house.replay import pasts, replayer

DOOR, LAMP = "binary_sensor.door", "light.lamp"
OPENS = {"trigger": "state", "entity_id": DOOR, "to": "on"}
LIGHT = {"action": "light.turn_on", "target": {"entity_id": LAMP}}


def config(triggers=OPENS, actions=LIGHT, **more):
    return {"triggers": triggers, "actions": actions} | more


def times(runs):
    return [run["at"][11:16] for run in runs]


def gaps(replay):
    return [(gap["kind"], gap["subject"]) for gap in replay["not_replayed"]]


@pytest.fixture
async def door(days):
    """Open the door at 13:00 for two minutes, and at 14:00 for ten."""
    days.home.add_actions("light.turn_on")
    days.hass.states.async_set(DOOR, "off")
    days.hass.states.async_set(LAMP, "off")
    await days.home.start("- {id: porch, alias: Porch, triggers: [], actions: []}")
    for state, after in (("on", 60), ("off", 2), ("on", 58), ("off", 10)):
        await days.set(DOOR, state, after=after)
    await days.pass_(minutes=30)
    return days


async def refusal(days, **data):
    with pytest.raises(HomeAssistantError) as error:
        await days.replay(**data)
    return error.value.translation_key


async def test_it_gives_each_run_with_its_calls_and_the_window_that_is_covered(door):
    message = {"action": "notify.nobody", "data": {"message": "{{ trigger.entity_id }} opened"}}

    replay = await door.replay(config=config(actions=[LIGHT, {"delay": 60}, message]), days=7)

    assert replay["runs"][0] == {
        "at": "2026-10-23T13:00:00.000+01:00",
        "trigger": f"state of {DOOR}",
        "outcome": "finished",
        "verdict": "unmatched",
        "calls": [
            {
                "at": "2026-10-23T13:00:00.000+01:00",
                "action": "light.turn_on",
                "target": {"entity_id": [LAMP]},
                "data": {},
            },
            {
                "at": "2026-10-23T13:01:00.000+01:00",
                "action": "notify.nobody",
                "target": {},
                "data": {"message": f"{DOOR} opened"},
            },
        ],
    }
    assert times(replay["runs"]) == ["13:00", "14:00"]
    assert (replay["window"]["start"][:16], replay["window"]["days"]) == ("2026-10-23T12:00", 0.11)
    assert gaps(replay) == [("missing_action", "notify.nobody")]
    assert door.hass.states.is_state(LAMP, "off")


async def test_a_new_version_is_held_against_the_old(door):
    await door.home.set_automations(str([config(id="porch")]))
    triggers = [OPENS | {"for": 300}, {"trigger": "time", "at": "13:00:00"}]

    replay = await door.replay(config=config(triggers, id="porch"))

    assert (replay["old_runs"], times(replay["runs"])) == (2, ["13:00", "14:05"])
    assert (times(replay["gained"]), times(replay["lost"])) == (["14:05"], ["14:00"])


async def test_a_wait_that_began_before_the_window_ends_in_it(door):
    minutes = 36.5

    replay = await door.replay(config=config(OPENS | {"for": 300}), days=minutes / 1440)

    assert replay["window"]["start"][11:16] == "14:03"
    assert times(replay["runs"]) == ["14:05"]


async def test_what_needs_an_integration_is_named_and_the_rest_still_runs(door):
    triggers = [
        {"trigger": "homeassistant", "event": "start"},
        {"trigger": "calendar", "entity_id": "calendar.bins", "event": "start"},
        {"trigger": "event", "event_type": "state_changed"},
        {"trigger": "persistent_notification", "enabled": False},
        OPENS,
    ]
    absent = {"if": "{{ states('sensor.absent') == 'unknown' }}", "then": LIGHT}

    replay = await door.replay(config=config(triggers, absent))

    assert times(replay["runs"]) == ["13:00", "14:00"]
    assert gaps(replay) == [
        ("event", "state_changed"),
        ("missing_entity", "sensor.absent"),
        ("trigger", "calendar"),
        ("trigger", "homeassistant"),
    ]


async def test_a_restart_loses_the_wait_that_was_under_way(door):
    def restart():
        with session_scope(hass=door.hass) as session:
            session.add(RecorderRuns(start=dt_util.utcnow()))

    await door.set(DOOR, "on")
    await door.pass_(minutes=1)
    await get_instance(door.hass).async_add_executor_job(restart)
    await door.set(DOOR, "on", after=21, opened_again=True)

    replay = await door.replay(config=config(OPENS | {"for": 300}))
    again = await door.replay(config=config())

    assert times(replay["runs"]) == ["14:05"]
    # It was set from outside, so it was gone after the restart, and to be open was news.
    assert times(again["runs"]) == ["13:00", "14:00", "14:41", "15:03"]
    assert [one["end"][11:16] for one in replay["window"]["downtimes"]] == ["14:42"]


async def test_a_first_change_whose_past_is_purged_counts_and_is_named(door):
    def purge():
        cut = dt_util.parse_datetime("2026-10-23T12:30:00+01:00").timestamp()
        with session_scope(hass=door.hass) as session:
            session.query(States).update({"old_state_id": None})
            session.query(States).filter(States.last_updated_ts < cut).delete()

    await door.set("binary_sensor.hatch", "on")
    await door.recorded()
    await get_instance(door.hass).async_add_executor_job(purge)
    opens = {"trigger": "state", "entity_id": "binary_sensor.hatch", "from": "off", "to": "on"}
    dark = {"condition": "state", "entity_id": LAMP, "state": "off"}

    replay = await door.replay(config=config(opens, {"delay": 0}, conditions=dark))

    assert times(replay["runs"]) == ["14:41"]
    assert gaps(replay) == [("history_begins", "binary_sensor.hatch")]


async def test_a_spell_when_it_was_off_is_named(door):
    await door.home.set_automations(str([config(id="porch")]))
    await door.home.call("automation.turn_off", entity_id="automation.porch")
    await door.set(DOOR, "on")

    replay = await door.replay(entity_id="automation.porch")

    assert (len(replay["runs"]), replay["really_ran"]) == (3, [])
    assert gaps(replay) == [("switched_off", "2026-10-23 14:40")]


@pytest.mark.parametrize(
    ("runaway", "key"),
    [
        (config(actions={"repeat": {"while": "{{ true }}", "sequence": LIGHT}}), "loop"),
        (config([{"trigger": "time_pattern", "seconds": "*"}] * 3, [], mode="parallel"), "runs"),
    ],
)
async def test_a_runaway_is_stopped(door, runaway, key):
    assert await refusal(door, config=runaway) == f"replay_runaway_{key}"
    assert len((await door.replay(config=config()))["runs"]) == 2


async def test_too_much_history_is_refused(door, monkeypatch):
    monkeypatch.setattr(pasts, "MAX_ROWS", 3)

    assert await refusal(door, config=config()) == "replay_too_much_history"


def engines():
    commands = (path.read_bytes() for path in Path("/proc/self/task").glob("*/children"))
    return [child for listed in commands for child in listed.split()]


async def test_a_template_that_never_ends_meets_the_time_limit(recorder_mock, home, monkeypatch):
    monkeypatch.setattr(replayer, "TIME_LIMIT_SECONDS", 4)
    await home.start()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := home.root.parent / "scratch"))
    scratch.mkdir()
    before = engines()
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    data = {"config": config({"trigger": "template", "value_template": endless})}

    with pytest.raises(HomeAssistantError, match="stopped after 4 seconds"):
        await home.call("brain.replay", response=True, **data)

    assert (engines(), list(scratch.iterdir())) == (before, [])


async def test_replays_take_turns_and_end_with_the_entry(door):
    replays = [asyncio.create_task(door.home.call("brain.replay", response=True, config=config()))]
    replays += [asyncio.create_task(door.home.call("brain.replay", response=True, config=config()))]
    before, most = len(engines()), 0
    while not replays[0].done():
        most = max(most, len(engines()) - before)
        await door.hass.async_add_executor_job(time.sleep, 0.01)

    await door.hass.config_entries.async_unload(door.home.entry.entry_id)

    assert (most, len(replays[0].result()["runs"]), len(engines())) == (1, 2, before)
    with pytest.raises(HomeAssistantError, match="not running"):
        await replays[1]


def test_the_engine_can_open_no_socket_and_start_no_program(tmp_path):
    folder = Path(replayer.__file__).parent
    code = """
import socket, subprocess, sys
sys.path.append(sys.argv[1])
from engine import confine
def outcome(do):
    try:
        do()
    except PermissionError:
        return "refused"
    return "done"
with socket.create_server(("127.0.0.1", 0)) as server:
    address = server.getsockname()
    tries = (lambda: socket.create_connection(address), lambda: subprocess.run(["true"]))
    print(*map(outcome, tries))
    confine.seal()
    print(*map(outcome, tries))
"""

    said = subprocess.check_output([sys.executable, "-c", code, folder], text=True, cwd=tmp_path)

    assert said.splitlines() == ["done done", "refused refused"]


async def test_bad_input_is_explained(door, hass_read_only_user):
    await door.home.set_automations("- {id: bad, alias: Bad, triggers: {trigger: x}, actions: []}")

    assert await refusal(door) == "replay_what"
    assert await refusal(door, config=config(), entity_id="automation.bad") == "replay_what"
    assert await refusal(door, entity_id="automation.none") == "no_such_automation"
    assert await refusal(door, entity_id="automation.bad") == "replay_broken"
    assert await refusal(door, config={"triggers": OPENS}) == "invalid_entry"
    for wrong in (0, 32, "nan"):
        with pytest.raises(vol.Invalid):
            await door.replay(config=config(), days=wrong)
    with pytest.raises(Unauthorized):
        await door.replay(config=config(), user=hass_read_only_user)


async def test_a_house_with_no_recorder_has_nothing_to_replay(home):
    await home.start()

    with pytest.raises(HomeAssistantError, match="no history"):
        await home.call("brain.replay", response=True, config=config())


@pytest.mark.parametrize(
    ("actions", "named"),
    [
        (
            {"action": "automation.turn_off", "target": {"entity_id": "{{ this.entity_id }}"}},
            "automation.once",
        ),
        ({"action": "scene.apply", "data": {"entities": {LAMP: "on"}}}, LAMP),
        ({"action": "script.turn_on", "entity_id": "script.outer"}, LAMP),
        (
            [
                {"action": "timer.start", "entity_id": "timer.egg"},
                {"wait_for_trigger": {"trigger": "event", "event_type": "timer.finished"}},
            ],
            "timer.finished",
        ),
    ],
)
async def test_an_effect_of_its_own_is_named_however_it_comes_about(door, actions, named):
    scripts = {"outer": {"sequence": {"action": "script.inner"}}, "inner": {"sequence": LIGHT}}
    door.home.write("scripts.yaml", str(scripts))
    await door.home.call("script.reload")
    door.home.add_actions("timer.start")
    dark = {"condition": "state", "entity_id": LAMP, "state": "off"}

    replay = await door.replay(config=config(actions=actions, conditions=dark, alias="Once"))

    assert gaps(replay) == [("own_effect", named)]


async def test_an_entity_that_is_new_or_gone_is_named(door):
    await door.set("input_boolean.new", "on")
    door.hass.states.async_remove(DOOR)
    is_on = {"condition": "state", "entity_id": "input_boolean.new", "state": "on"}

    replay = await door.replay(config=config(conditions=is_on))

    assert replay["stopped"] == {"failed_conditions": 2}
    assert gaps(replay) == [("history_begins", "input_boolean.new"), ("missing_entity", DOOR)]


async def test_any_other_difference_from_the_record_is_named_also_after_a_rename(door):
    await door.home.set_automations(str([config(OPENS | {"for": 900}, id="porch")]))
    assert gaps(await door.replay(entity_id="porch")) == []
    await door.home.call("automation.trigger", entity_id="automation.porch")
    await door.pass_(minutes=1)
    er.async_get(door.hass).async_update_entity("automation.porch", new_entity_id="automation.step")

    replay = await door.replay(entity_id="porch")

    assert (times(replay["runs"]), len(replay["really_ran"])) == ([], 1)
    assert gaps(replay) == [("unexplained", "2026-10-23 14:40")]
