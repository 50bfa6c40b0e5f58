from random import Random
import re

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry
import yaml

from tests.support.extent import repeated
from tests.unit.commands.conftest import sh  # noqa: F401 - a fixture

from ..home import Refused
from .conftest import moved

LAMP = "input_boolean.lamp"
HELPERS = {"extra": "input_boolean: {lamp: {name: Lamp}}\n", "load": ["input_boolean"]}
MINE = "# Mine\n- {id: a, alias: A, triggers: [], actions: []}  # kept\n"


def evenings(entity_id=LAMP, state="on", clock="19:3"):
    return [moved(entity_id, ago, f"{clock}{ago % 3}", state) for ago in range(1, 19)]


@pytest.fixture
async def habit(days, desk):
    await days.home.start(MINE, **HELPERS)
    await desk.observe(evenings())
    (habit,) = await desk.listed()
    return habit


async def test_a_habit_is_proposed_accepted_runs_and_is_undone(habit, days, desk, ws):
    assert habit["title"] == "Turn Lamp on at 19:30 every day"
    assert habit["evidence"] == [
        (
            "Somebody did this by hand on 18 of 21 such days, half of the time within 1 min of "
            "19:30. The last was 22 October 2026."
        )
    ]
    assert desk.read() == MINE

    change_id = await desk.accept(habit)
    await days.pass_(hours=7, minutes=29)
    assert days.hass.states.is_state(LAMP, "off")
    await days.pass_(minutes=2)

    assert days.hass.states.is_state(LAMP, "on")
    assert desk.read().startswith(MINE)
    assert [one["status"] for one in await desk.listed()] == ["accepted"]
    await days.home.call("brain.undo", change_id=change_id)
    assert desk.read() == MINE
    assert [(one["id"], one["status"]) for one in await desk.listed()] == [(habit["id"], "open")]


@pytest.mark.parametrize("seed", repeated(*range(5)))
async def test_random_presses_propose_nothing(home, desk, seed):
    await home.start(**HELPERS)
    random = Random(seed)
    presses = [
        moved(LAMP, ago, f"{random.randrange(7, 23):02}:{random.randrange(60):02}", state)
        for ago in range(1, 21)
        for state in ("on", "off") * (seed + 1)
    ]

    await desk.observe(presses)

    assert await desk.listed() == []


async def test_nothing_is_proposed_that_is_protected_automated_or_lets_in(days, home, desk):
    home.add_states("light.a", "light.protected", "light.timed", "light.sunlit", "lock.door")
    home.hass.states.async_set("light.group", "on", {"entity_id": ["light.protected"]})
    home.add_states("cover.unsaid", "valve.garden", "alarm_control_panel.house", "switch.relay")
    shown = MockConfigEntry(domain="switch_as_x", options={"entity_id": "switch.relay"})
    shown.add_to_hass(home.hass)
    er.async_get(home.hass).async_get_or_create("lock", "switch_as_x", "1", config_entry=shown)
    for name in ("garage", "blind"):
        home.hass.states.async_set(f"cover.{name}", "open", {"device_class": name})
    timed = "- id: t\n  triggers: {trigger: time, at: '19:00'}\n"
    timed += "  actions: {action: light.turn_on, entity_id: light.timed}"
    await home.start(timed, options={"protected_entities": ["light.protected"]})
    moves = [moved("light.sunlit", ago, "19:50", by="automation.dusk") for ago in (1, 2, 3)]
    for name in ("a", "protected", "group", "timed", "sunlit"):
        moves += evenings(f"light.{name}")
    moves += evenings("lock.door", "unlocked") + evenings("lock.door", "locked", "22:0")
    moves += evenings("cover.unsaid", "open") + evenings("valve.garden", "open")
    moves += evenings("alarm_control_panel.house", "armed_home") + evenings("switch.relay")
    moves += evenings("cover.garage", "open") + evenings("cover.blind", "open")

    await desk.observe(moves)

    assert sorted(one["title"] for one in await desk.listed()) == [
        "Lock door at 22:00 every day",
        "Open blind at 19:30 every day",
        "Turn a on at 19:30 every day",
    ]


async def test_a_refusal_holds_for_the_change_whatever_its_wording(habit, days, desk):
    await desk.send("decline", habit)
    days.hass.states.async_set(LAMP, "off", {"friendly_name": "Reading lamp"})
    await days.home.restart()
    await desk.observe([*evenings(clock="19:0"), *evenings(clock="07:0")])

    assert [(one["status"], one["title"]) for one in await desk.listed()] == [
        ("open", "Turn Reading lamp on at 07:00 every day"),
        ("declined", habit["title"]),
    ]
    await desk.send("reopen", habit)
    assert [one["status"] for one in await desk.listed()] == ["open", "open"]


async def test_twelve_are_open_at_most(home, desk):
    lights = [f"light.l{number}" for number in range(14)]
    home.add_states(*lights)
    home.hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    await home.start()
    await desk.observe([move for light in lights for move in evenings(light)])
    first = await desk.listed()

    await desk.send("decline", first[0])

    assert [one["kind"] for one in first] == ["habit"] * 11 + ["playbook"]
    assert [one["status"] for one in await desk.listed()] == ["open"] * 12 + ["declined"]


async def test_a_trial_enables_nothing_and_grades_each_firing(habit, days, desk, hass_admin_user):
    async def press(state, after):
        await days.pass_(**after)
        await days.home.call(f"input_boolean.turn_{state}", user=hass_admin_user, entity_id=LAMP)

    await desk.send("try", habit)
    await press("on", {"hours": 7, "minutes": 40})
    await press("off", {"hours": 23, "minutes": 45})
    await days.home.restart()
    await press("on", {"hours": 23})
    so_far = await desk.send("replay", habit)
    assert [one["status"] for one in await desk.listed()] == ["trial"]
    days.skip(days=5)
    (tried,) = await desk.listed()

    assert [run["verdict"] for run in so_far["runs"]] == ["agreed", "contradicted"]
    assert len(so_far["presses"]) == 3
    assert (tried["status"], desk.read()) == ("open", MINE)
    assert tried["trial"] == (
        "Runs in 7 days: 7. Within 15 minutes, somebody did the same by hand for 1 of them, "
        "something else for 1, and nothing for 5."
    )


async def test_only_what_was_seen_is_written_and_not_once_it_is_protected(habit, desk, ws):
    seen = await desk.send("preview", habit)
    await desk.home.set_automations(MINE.replace("kept", "edited"))
    with pytest.raises(Refused, match="proposal_outdated"):
        await desk.send("accept", habit, digest=seen["digest"])
    proposals = desk.home.runtime.proposals
    digest = (await desk.send("preview", habit))["digest"]
    await proposals.async_try(habit["id"])

    await ws("settings/set", settings={"protected_entities": [LAMP]})

    with pytest.raises(Refused, match="protected"):
        await desk.send("accept", habit, digest=digest)
    await ws("settings/set", settings={"protected_entities": []})
    assert await desk.send("accept", habit, digest=digest)
    with pytest.raises(Refused, match="proposal_moved_on"):
        await desk.send("accept", habit, digest=digest)


async def test_a_shell_can_look_and_no_more(habit, sh):  # noqa: F811
    listed = await sh.text("brain proposals list")
    shown = await sh.text(f"brain proposals show {habit['id'][-6:]}")

    assert f"{habit['id'][-6:]}  open" in listed
    assert "+  alias: Turn Lamp on at 19:30 every day" in shown
    assert await sh.error("brain proposals show nothing") == "proposal_gone"


HALL = """\
# The hall
- id: hall
  alias: Hall
  triggers: {trigger: state, entity_id: binary_sensor.motion, to: "on"}
  actions: {action: input_boolean.turn_on, entity_id: input_boolean.lamp}
- {id: other, triggers: [], actions: []}  # kept
"""


def nights(count, *, by_day=True):
    moves = [moved(LAMP, ago, "14:00", by="automation.hall") for ago in range(1, 9) if by_day]
    for ago, hour in zip(range(1, count + 1), ("23", "01", "23", "00", "01"), strict=False):
        moves += [moved(LAMP, ago, f"{hour}:10", by="automation.hall")]
        moves += [moved(LAMP, ago, f"{hour}:12", "off")]
    return moves


@pytest.mark.parametrize("moves", [lambda: nights(3), lambda: nights(5, by_day=False)])
async def test_too_few_overrides_or_none_of_its_runs_left_is_no_missing_condition(
    home, desk, moves
):
    await home.start(HALL, **HELPERS)

    await desk.observe(moves())

    assert await desk.listed() == []


async def test_a_missing_condition_edits_one_entry(days, desk):
    days.hass.states.async_set("binary_sensor.motion", "off")
    await days.home.start(HALL, **HELPERS)
    await desk.observe(nights(4))
    for state, minutes in (("on", 120), ("off", 1), ("on", 570), ("off", 1)):
        await days.set("binary_sensor.motion", state, after=minutes)
    (proposal,) = await desk.listed()
    replay = await desk.send("replay", proposal)

    await desk.accept(proposal)

    assert proposal["title"] == "Keep Hall from running between 23:00 and 02:00"
    assert ([at[11:13] for at in replay["lost"]], replay["old_runs"]) == (["23"], 2)
    assert "stopped 1 of 2 runs" in replay["summary"]
    assert yaml.safe_load(desk.read())[0]["conditions"] == [
        {"condition": "time", "after": "02:00:00", "before": "23:00:00"}
    ]
    assert desk.read().startswith("# The hall\n- id: hall\n")
    assert desk.read().endswith("- {id: other, triggers: [], actions: []}  # kept\n")


async def test_a_condition_does_not_overwrite_an_edit_made_since(home, desk):
    await home.start(HALL, **HELPERS)
    await desk.observe(nights(4))
    (proposal,) = await desk.listed()
    home.write("automations.yaml", HALL.replace("alias: Hall", "alias: Hallway"))

    with pytest.raises(Refused, match="proposal_entry_changed"):
        await desk.accept(proposal)

    await desk.accept(*await desk.listed())
    assert yaml.safe_load(desk.read())[0]["alias"] == "Hallway"


async def test_an_automation_that_locks_up_is_never_held_back(home, desk):
    home.add_states("lock.door")
    locks = "actions: [{action: lock.lock, entity_id: lock.door}]"
    await home.start(re.sub(r"actions: \{.*", locks, HALL), **HELPERS)

    await desk.observe(nights(4))

    assert await desk.listed() == []


async def test_a_card_follows_undo_and_redo(habit, desk):
    async def undo(change_id):
        done = await desk.home.call("brain.undo", response=True, change_id=change_id)
        return done["change_id"], [one["status"] for one in await desk.listed()]

    undone, first = await undo(await desk.accept(habit))
    _, second = await undo(undone)

    assert (first, second) == (["open"], ["accepted"])
