"""Replay and proposals in the sample house, on each supported release, with no Claude."""

from datetime import UTC, datetime, timedelta
import re
import time

from homeassistant.util import slugify
import pytest
import yaml

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import complaints

GUESTS, LAMP, LANTERN = "input_boolean.guest_mode", "light.living_room_lamp", "light.porch_lantern"
ON = {"trigger": "state", "entity_id": GUESTS, "to": "on"}
NOTE = {"event": "noted"}
SLOW = [NOTE, {"delay": 3}, NOTE]
AREA = {"target": {"area_id": "living_room"}}
FOR_REAL = {
    "state": {"triggers": ON},
    "state_for": {"triggers": ON | {"for": 2}},
    "template": {
        "triggers": {"trigger": "template", "value_template": f"{{{{ is_state('{LAMP}', 'on') }}}}"}
    },
    "pattern": {"triggers": {"trigger": "time_pattern", "seconds": "/5"}},
    "event": {"triggers": {"trigger": "event", "event_type": "knock"}},
    "area": {"triggers": {"trigger": "light.turned_on", **AREA}},
    "area_condition": {"triggers": ON, "conditions": {"condition": "light.is_on", **AREA}},
    "wait": {"triggers": ON, "actions": [{"wait_for_trigger": ON | {"to": "off"}}, NOTE]},
    **{
        mode: {"triggers": ON, "actions": SLOW, "mode": mode}
        for mode in ("single", "restart", "queued", "parallel")
    },
}


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    config = tmp_path_factory.mktemp("replay")
    build_sample_house(config, faults=False)
    with run_home_assistant(config, environment=request.param) as house:
        house.call("sample_house.remember", response=True)
        house.add_brain()
        house.ws("brain/measurements/run")
        yield house
    assert complaints(house.log) == []


def seconds(texts):
    return [datetime.fromisoformat(text).timestamp() for text in texts]


@pytest.mark.parametrize(
    "name",
    [
        "porch_light_when_the_door_opens",
        "evening_lights",
        "heating_off_while_the_window_is_open",
    ],
)
def test_a_month_of_an_automation_is_what_is_on_record(house, name):
    replay = house.call(
        "brain.replay", {"entity_id": f"automation.{name}", "days": 30}, response=True
    )

    assert len(replay["really_ran"]) > 5
    assert seconds(run["at"] for run in replay["runs"]) == pytest.approx(
        seconds(replay["really_ran"]), abs=2
    )
    assert (replay["window"]["days"], replay["not_replayed"]) == (30, [])


def test_the_sun_sets_and_sinks_once_a_day(house):
    sinks = {
        "trigger": "numeric_state",
        "entity_id": "sun.sun",
        "attribute": "elevation",
        "below": -6,
    }
    config = {"triggers": [{"trigger": "sun", "event": "sunset"}, sinks], "actions": NOTE}

    replay = house.call("brain.replay", {"config": config, "days": 7}, response=True)

    assert len(replay["runs"]) in (13, 14, 15)
    assert len({run["trigger"] for run in replay["runs"]}) == 2


@pytest.mark.slow
def test_what_runs_for_real_is_replayed(house):
    house.call("light.turn_off", {"area_id": "living_room"})
    for name, config in FOR_REAL.items():
        house.call(
            "brain.save_automation",
            {"config": {"id": name, "alias": name, "actions": NOTE} | config},
        )
    began = time.time()
    for pause, action, entity_id in (
        *((0, "turn_on", GUESTS), (0.5, "turn_off", GUESTS), (0.5, "turn_on", LAMP)),
        *((0.5, "turn_on", GUESTS), (6, "turn_off", GUESTS)),
    ):
        time.sleep(pause)
        house.call(f"homeassistant.{action}", {"entity_id": entity_id})
    house.post("/api/events/knock")
    time.sleep(2)

    for name in FOR_REAL:
        replay = house.call(
            "brain.replay", {"entity_id": f"automation.{name}", "days": 0.01}, response=True
        )
        real, replayed = seconds(replay["really_ran"]), seconds(run["at"] for run in replay["runs"])
        assert real, name
        if name == "pattern":
            # The clock was striking before it was saved, and a busy house runs a strike late.
            real = [at - at % 5 for at in real[:2]]
            replayed = [at for at in replayed if at >= real[0]][:2]
        else:
            replayed = [at for at in replayed if at >= began]
        assert replayed == pytest.approx(real, abs=1), name
        assert {gap["kind"] for gap in replay["not_replayed"]} <= {"history_begins"}, name
    for name in FOR_REAL:
        house.call("brain.remove_automation", {"id": name})


def test_why_not_from_a_trace_and_from_a_replay(house):
    def ask(entity_id, **ago):
        at = (datetime.now(UTC) - timedelta(**ago)).isoformat()
        return house.ws("brain/replay/why_not", entity_id=entity_id, at=at)

    never = {"condition": "state", "entity_id": "lock.front_door", "state": "jammed"}
    triggers = [
        {"trigger": "event", "event_type": "ring"},
        {"trigger": "time_pattern", "minutes": "/10"},
    ]
    config = {
        "id": "shy",
        "alias": "Shy",
        "triggers": triggers,
        "conditions": never,
        "actions": NOTE,
    }
    house.call("brain.save_automation", {"config": config})
    house.post("/api/events/ring")

    answers = [ask("automation.shy"), ask("automation.shy", days=3)]

    assert [(one["reason"], one["source"]) for one in answers] == [
        ("condition", "trace"),
        ("condition", "replay"),
    ]
    assert [one["condition"]["seen"]["wanted_state"] for one in answers] == ["jammed"] * 2
    house.call("brain.remove_automation", {"id": "shy"})


@pytest.mark.slow
def test_a_planted_habit_is_proposed_accepted_runs_and_is_undone(house):
    file = house.config / "automations.yaml"
    before = file.read_bytes()
    habits = [
        one for one in house.ws("brain/proposals/look")["proposals"] if one["kind"] == "habit"
    ]
    (habit,) = [one for one in habits if one["entities"] == [LANTERN]]
    asked = {"proposal_id": habit["id"]}
    week = house.ws("brain/proposals/replay", **asked)
    digest = house.ws("brain/proposals/preview", **asked)["digest"]

    change = house.ws("brain/proposals/accept", digest=digest, **asked)

    assert re.fullmatch(r"Turn Porch lantern off at 21:(40|45|50) every day", habit["title"])
    assert (len(week["runs"]), week["grade"]["agreed"] >= 4) == (7, True)
    written = yaml.safe_load(file.read_text())[-1]
    entity_id = f"automation.{slugify(habit['title'])}"
    assert house.state(entity_id)["attributes"]["id"] == written["id"]
    house.call("light.turn_on", {"entity_id": LANTERN})
    house.call("automation.trigger", {"entity_id": entity_id, "skip_condition": False})
    wait_for(lambda: house.state(LANTERN)["state"] == "off")
    house.call("brain.undo", change)
    assert (file.read_bytes(), house.state(entity_id)) == (before, None)
