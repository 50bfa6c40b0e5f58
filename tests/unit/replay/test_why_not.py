import json

from homeassistant.helpers import area_registry as ar
import pytest

from tests.unit.commands.conftest import SHELL, sh  # noqa: F401 - a fixture

from ..home import Refused

DOOR, GUESTS, LAMP = "binary_sensor.door", "binary_sensor.guests", "light.lamp"
PORCH = "automation.porch"
AUTOMATIONS = f"""
- id: porch
  alias: Porch
  trace: {{stored_traces: TRACES}}
  triggers: {{trigger: state, entity_id: {DOOR}, to: "on"}}
  conditions:
    - "{{{{ true }}}}"
    - and:
        - {{condition: state, entity_id: {LAMP}, state: "off"}}
        - {{alias: No guests, condition: state, entity_id: {GUESTS}, state: "off"}}
  actions: [{{action: light.turn_on, entity_id: {LAMP}}}, {{delay: "00:20:00"}}]
"""


@pytest.fixture(params=["trace", "replay"])
async def source(request, days):
    """Open the door at 13:00, at 13:18 while it still runs, and at 15:00 with guests."""
    days.home.add_actions("light.turn_on")
    for entity_id in (DOOR, GUESTS, LAMP):
        days.hass.states.async_set(entity_id, "off")
    await days.home.start(AUTOMATIONS.replace("TRACES", "9" if request.param == "trace" else "0"))
    for entity_id, state, after in (
        *((DOOR, "on", 60), (DOOR, "off", 1), (DOOR, "on", 17), (DOOR, "off", 1)),
        *((GUESTS, "on", 41), (DOOR, "on", 60), (DOOR, "unavailable", 58)),
    ):
        await days.set(entity_id, state, after=after)
    await days.pass_(minutes=62)
    await days.home.call("automation.turn_off", entity_id=PORCH)
    await days.pass_(hours=1)
    return request.param


async def test_it_names_the_condition_or_shows_the_trigger_as_it_stood(source, ws):
    async def ask(time):
        return await ws("replay/why_not", entity_id=PORCH, at=f"2026-10-23T{time}")

    stopped, busy, silent, ran, off = [
        await ask(time) for time in ("15:05", "13:20", "16:00", "13:00", "17:30")
    ]

    assert (stopped["reason"], stopped["source"]) == ("condition", source)
    assert stopped["answer"].startswith("Going by a replay") is (source == "replay")
    assert stopped["answer"].endswith(
        "It was triggered at 2026-10-23 15:00:05, and a condition stopped it: "
        "No guests (condition/1/conditions/1)."
    )
    assert stopped["condition"]["seen"] == {"state": "on", "wanted_state": "off"}
    assert stopped["entities"] == [{"entity_id": GUESTS, "state": "on", "changes": []}]
    assert (busy["reason"], busy["source"]) == ("already_running", source)
    assert (silent["reason"], silent["source"]) == ("not_triggered", "replay")
    (door,) = silent["entities"]
    assert (door["state"], door["changes"][0]["at"][11:16]) == ("unavailable", "15:58")
    assert (ran["reason"], off["reason"]) == ("ran", "switched_off")


@pytest.mark.parametrize("source", ["replay"], indirect=True)
async def test_what_cannot_be_told_is_refused_and_an_edit_is_suspected(source, days, ws):
    for at, key in (("2027-01-01T00:00", "why_not_future"), ("2026-01-01T00:00", "no_history")):
        with pytest.raises(Refused, match=key):
            await ws("replay/why_not", entity_id=PORCH, at=at)
    edited = AUTOMATIONS.replace("TRACES", "0").replace(
        f'{GUESTS}, state: "off', f'{GUESTS}, state: "on'
    )
    await days.home.set_automations(edited)

    told = await ws("replay/why_not", entity_id="porch", at="2026-10-23T14:00:00+00:00")

    assert told["reason"] == "would_have_run"


@pytest.mark.parametrize("source", ["trace"], indirect=True)
async def test_the_commands(source, sh):  # noqa: F811
    why = await sh.text(f"brain why-not {PORCH} 15:00")
    replayed = await sh.text(f"brain replay {PORCH} --days 1")

    assert "No guests" in why
    assert f"{GUESTS}  on" in why
    assert "2026-10-23 13:00:00  light.turn_on" in replayed
    assert "Days of history: 0.25. Runs in the replay: 1. Runs on record: 1." in replayed
    assert "! It was switched off" in replayed
    for time in ("teatime", "2026-10-23"):
        assert await sh.error(f"brain why-not {PORCH} {time}") == "cmd_bad_value"
    assert await sh.error("brain replay automation.none") == "no_such_automation"


async def test_a_model_cannot_have_a_template_spell_out_what_is_withheld(days):
    home, hass = days.home, days.hass
    home.write("secrets.yaml", "code: made-up-door-code")
    home.add_actions("test.note")
    hass.states.async_set("sensor.hint", "made-up-door-code")
    hass.states.async_set("device_tracker.phone", "home", {"latitude": 51.5074, "longitude": 0.12})
    areas = ar.async_get(hass)
    areas.async_update(areas.async_create("Cellar").id, name="made-up-door-code")
    await home.start(
        "- {id: a, alias: A, triggers: {trigger: time, at: '12:30'}, variables: {c: !secret code},"
        " actions: {action: test.note, data: {said: '{{ c | reverse }}'}}}"
    )
    await days.pass_(hours=1)
    said = {
        "hint": "{{ states('sensor.hint') | reverse }}",
        "place": "{{ state_attr('device_tracker.phone', 'latitude') | string | reverse }}x",
        "area": "{{ area_name('cellar') | reverse }}",
        "house": "{{ distance(51.5, -0.1) | round(1) }}",
    }
    config = {"triggers": {"trigger": "time", "at": "12:30"}}
    config["actions"] = {"action": "test.note", "data": said}

    async def simulate(**arguments):
        result = await home.runtime.toolbox.async_call(SHELL, "simulate_automation", arguments)
        assert not result.is_error, result.text
        return json.loads(result.text)

    to_a_model, loaded = await simulate(config=config), await simulate(entity_id="automation.a")
    to_an_admin = await days.replay(config=config)

    assert to_a_model["runs"][0]["calls"][0]["data"] == {
        "hint": "]terces[",
        "area": "]terces[",
        "place": "enoNx",
        "house": 0,
    }
    assert to_a_model["not_replayed"][0]["subject"] == "device_tracker.phone: latitude"
    assert [sorted(run) for run in loaded["runs"]] == [["at", "outcome", "verdict"]]
    assert to_an_admin["runs"][0]["calls"][0]["data"] == {
        "hint": "edoc-rood-pu-edam",
        "area": "edoc-rood-pu-edam",
        "place": "4705.15x",
        "house": 2.1,
    }


OPENS = {"trigger": "state", "entity_id": DOOR, "to": "on"}
NOTE = {"event": "noted"}


@pytest.mark.parametrize(
    ("config", "reason", "said"),
    [
        ({"conditions": "{{ states('sensor.gone') | float > 3 }}"}, "error", "no default was"),
        ({"conditions": {"or": ["{{ false }}"]}}, "condition", "stopped it: or (condition/0)"),
        ({"actions": {"if": "{{ false }}", "then": NOTE}}, "did_nothing", "called nothing"),
        ({"triggers": {"trigger": "tag", "tag_id": "key"}}, "unknown", "as far as can be told"),
    ],
)
async def test_it_tells_errors_idle_runs_and_what_it_cannot_know(days, ws, config, reason, said):
    days.hass.states.async_set(DOOR, "off")
    await days.home.start(str([{"id": "a", "triggers": OPENS, "actions": NOTE} | config]))
    await days.set(DOOR, "on", after=60)

    told = await ws("replay/why_not", entity_id="a", at="2026-10-23T13:00")

    assert (told["reason"], said in told["answer"]) == (reason, True), told["answer"]


async def test_later_runs_do_not_hide_a_stop_whose_trace_is_gone(days, ws):
    days.hass.states.async_set(DOOR, "off")
    later = {"condition": "time", "after": "13:05"}
    await days.home.start(
        str([{"id": "a", "triggers": OPENS, "conditions": later, "actions": NOTE}])
    )
    for after in (60, 6, 1, 1, 1, 1):
        await days.set(DOOR, "on", after=after)
        await days.set(DOOR, "off", after=0)

    told = await ws("replay/why_not", entity_id="a", at="2026-10-23T13:00")

    assert (told["reason"], told["at"][11:16]) == ("condition", "13:00")


async def test_masks_are_named_and_are_the_same_for_old_and_new(days):
    triggers = [{"trigger": "sun", "event": "sunset"}, {"trigger": "event", "event_type": "seen"}]
    config = {"id": "a", "triggers": triggers, "actions": NOTE}
    await days.home.start(str([config]))
    await days.pass_(hours=7)
    days.hass.bus.async_fire("seen", {"location": "kitchen"})
    await days.pass_(minutes=1)
    asked = {"config": config | {"conditions": "{{ true }}"}}

    result = await days.home.runtime.toolbox.async_call(SHELL, "simulate_automation", asked)

    told = json.loads(result.text)
    assert (told["old_runs"], told["gained"]["count"], told["lost"]["count"]) == (2, 0, 0)
    assert [(gap["kind"], gap["subject"]) for gap in told["not_replayed"]] == [("masked", "seen")]
