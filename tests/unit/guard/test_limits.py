"""The tripwire, an agent's limits, and that nothing widens its own reach."""

from dataclasses import replace

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.caller import Reach
from custom_components.brain.guard.refusal import RefusedError

from ..home import TODO
from .twins import AGENT, TRIPWIRE, VOICE

NO_OPENING = replace(AGENT, blocked=("cover.open_cover", "lock.unlock", "shell_command.*"))
COVER = {"entity_id": "cover.back"}


def scripts(**steps):
    return {"script": {name: {"sequence": step} for name, step in steps.items()}}


def expose(twins, *exposed):
    for entity_id in twins.hass.states.async_entity_ids():
        async_expose_entity(twins.hass, "conversation", entity_id, entity_id in exposed)


async def test_a_read_only_caller_may_not_act(twins):
    await twins.start()

    caller = replace(AGENT, read_only=True)
    assert await twins.refusal("light.turn_on", {"entity_id": "light.back"}, caller) == "read_only"


async def test_a_refusal_names_its_reason(twins):
    await twins.start()

    with pytest.raises(RefusedError, match=r"involves lock\.front, which is protected"):
        await twins.guard.async_call(AGENT, "lock.unlock", {"area_id": "front"})


@pytest.mark.parametrize("action", ["light.nothing", "nonsense", "", "event", "light.*", "*"])
async def test_an_unknown_action_is_the_callers_mistake(twins, action):
    await twins.start(protected=[])

    with pytest.raises(ServiceValidationError, match="There is no action"):
        await twins.guard.async_call(AGENT, action, {})
    assert twins.guard.ledger.of_run("run") == []


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("input_boolean.turn_on", {"entity_id": TRIPWIRE}),
        ("input_boolean.toggle", {"entity_id": "all"}),
        ("homeassistant.turn_on", {"entity_id": ["lock.front", TRIPWIRE]}),
        ("scene.apply", {"entities": {TRIPWIRE: "on"}}),
        ("script.trip", {}),
        ("script.any", {"which": TRIPWIRE}),
    ],
)
async def test_the_tripwire_comes_first_and_raises_the_alarm(twins, action, data):
    turn_on = {"action": "input_boolean.turn_on"}
    await twins.start(
        once=scripts(
            trip=turn_on | {"entity_id": TRIPWIRE},
            any=turn_on | {"target": {"entity_id": "{{ which }}"}},
        )
    )

    assert await twins.refusal(action, data, NO_OPENING) == "tripwire"
    assert len(await twins.alarms()) == 1


async def test_a_mere_possibility_does_not_trip_it(twins):
    step = {"action": "input_boolean.turn_on", "target": {"entity_id": "{{ which }}"}}
    await twins.start(once=scripts(any=step) | {"input_boolean": {"guests": {"initial": False}}})

    await twins.passes("script.any", {"which": "input_boolean.guests"})

    assert twins.hass.states.get("input_boolean.guests").state == "on"
    assert await twins.alarms() == []


@pytest.mark.parametrize("made_as", ["brain_honeytoken", "other"])
async def test_the_tripwire_is_known_after_a_rename_and_a_restart(twins, made_as):
    await twins.start(once={"input_boolean": {"other": {"initial": False}}})
    renames = [(TRIPWIRE, "input_boolean.cellar")]
    if made_as == "other":
        renames = [(TRIPWIRE, "input_boolean.old"), ("input_boolean.other", TRIPWIRE), *renames]
    for old, new in renames:
        twins.registry.async_update_entity(old, new_entity_id=new)
        await twins.home.settle()
    await twins.home.restart()

    assert (
        await twins.refusal("input_boolean.toggle", {"entity_id": "input_boolean.cellar"})
        == "tripwire"
    )


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("cover.open_cover", COVER),
        ("cover.toggle", COVER),
        ("cover.set_cover_position", COVER | {"position": 80}),
        ("homeassistant.turn_on", COVER),
        ("homeassistant.toggle", {"area_id": "back"}),
        ("homeassistant.toggle", {"entity_id": "cover.blinds"}),
        ("scene.apply", {"entities": {"cover.back": "open"}}),
        ("scene.turn_on", {"entity_id": "scene.airy"}),
        ("script.airy", {}),
        ("script.templated", {}),
        ("script.shell", {}),
        ("lock.open", {"entity_id": "lock.back"}),
    ],
)
async def test_a_blocked_action_is_judged_by_its_effect(twins, action, data):
    await twins.start(
        once=scripts(
            airy={"action": "cover.toggle", "target": COVER},
            templated={"action": "homeassistant.toggle", "target": {"entity_id": "{{ x }}"}},
            shell={"action": "shell_command.wipe"},
        )
        | {"scene": [{"name": "airy", "entities": {"cover.back": "open"}}]}
        | {"cover": [{"platform": "group", "name": "blinds", "entities": ["cover.back"]}]},
        protected=[],
    )

    assert await twins.refusal(action, data, NO_OPENING) == "blocked"
    assert await twins.guard.async_judge_call(AGENT, action, data)
    for closing in (COVER, {"entity_id": "cover.blinds"}):
        assert await twins.passes("cover.close_cover", closing, NO_OPENING) == [("back", "close")]


async def test_a_blocked_action_holds_for_the_switch_behind_a_lock(twins):
    await twins.start(protected=[])
    lock = {"entity_id": await twins.show_switch_as("front", "lock")}

    assert (
        await twins.refusal("switch.turn_on", {"entity_id": "switch.front"}, NO_OPENING)
        == "blocked"
    )
    assert await twins.passes("switch.turn_on", {"entity_id": "switch.back"}, NO_OPENING)
    assert await twins.passes("lock.lock", lock, NO_OPENING) == [("front", "switch off")]


@pytest.mark.parametrize(
    ("blocked", "action", "data"),
    [
        ("script.quiet", "script.turn_on", {"entity_id": "script.quiet"}),
        ("climate.turn_off", "climate.set_temperature", {"hvac_mode": "off"}),
        ("hassio.addon_stop", "hassio.app_stop", {}),
        ("automation.reload", "homeassistant.reload_all", {}),
        ("brain.*", "brain.check", {}),
    ],
)
async def test_a_blocked_action_under_another_name(twins, blocked, action, data):
    await twins.start(once=scripts(quiet={"delay": 0}))

    assert await twins.refusal(action, data, replace(AGENT, blocked=(blocked,))) == "blocked"


async def test_voice_reaches_only_what_is_exposed(twins):
    await twins.start(protected=[])
    expose(twins, "light.back", "switch.front")

    for target in ({"floor_id": ["front", "back"]}, {"entity_id": "all"}, {"area_id": "back"}):
        assert await twins.passes("light.turn_on", target, VOICE) == [("back", "light on")]
    assert await twins.passes("homeassistant.turn_on", {"area_id": "front"}, VOICE) == [
        ("front", "switch on")
    ]
    for target, reason in (
        ({"entity_id": "light.front"}, "not_exposed"),
        ({"entity_id": "light.back,LIGHT.front"}, "not_exposed"),
        ({"entity_id": "light.front", "area_id": "back"}, "not_exposed"),
        ({"entity_id": "light.nowhere"}, "not_exposed"),
        ({"area_id": "front"}, "nothing_in_reach"),
        ({"entity_id": "switch.front"}, "foreign_action"),
    ):
        assert await twins.refusal("light.turn_on", target, VOICE) == reason


async def test_voice_needs_an_entity_except_to_notify(twins):
    await twins.start(protected=[])
    expose(twins, "light.back")
    notified = async_mock_service(twins.hass, "notify", "phone")
    light = {"entity_id": "light.back"}

    assert await twins.refusal("homeassistant.restart", {}, VOICE) == "needs_entity"
    assert await twins.refusal("homeassistant.restart", light, VOICE) == "foreign_action"
    assert await twins.refusal("brain.undo", {"change_id": "x"}, VOICE) == "needs_entity"
    assert await twins.refusal("scene.apply", {"entities": {"light.back": "on"}}, VOICE)
    hidden = {"message": "Look", "data": {"entity_id": "lock.back"}}
    assert await twins.refusal("notify.phone", hidden, VOICE) == "not_exposed"
    await twins.passes("notify.phone", {"message": "Dinner"}, VOICE)
    assert len(notified) == 1


async def test_voice_runs_an_exposed_script_but_hands_it_nothing_unexposed(twins):
    step = {
        "action": "light.turn_on",
        "target": {"entity_id": "{{ which | default('light.back') }}"},
    }
    await twins.start(once=scripts(shown=step, hidden=step))
    expose(twins, "script.shown")

    assert await twins.passes("script.shown", {}, VOICE) == [("back", "light on")]
    assert await twins.refusal("script.shown", {"which": "light.front"}, VOICE) == "not_exposed"
    assert (
        await twins.refusal("script.hidden", {"entity_id": "script.shown"}, VOICE) == "not_exposed"
    )


async def test_being_exposed_lifts_no_protection(twins):
    await twins.start()
    expose(twins, "lock.front")

    assert await twins.refusal("lock.unlock", {"area_id": "front"}, VOICE) == "protected"


async def test_a_user_controls_what_they_may(twins, hass_read_only_user):
    await twins.start()
    user = hass_read_only_user
    user.mock_policy(
        {"entities": {"entity_ids": {"light.back": True, "light.front": {"read": True}}}}
    )
    caller = replace(AGENT, reach=Reach.USER, user_id=user.id)

    assert await twins.passes("light.turn_on", {"entity_id": "all"}, caller) == [
        ("back", "light on")
    ]
    assert (
        await twins.refusal("light.turn_on", {"entity_id": "light.front"}, caller)
        == "not_permitted"
    )
    assert await twins.refusal("homeassistant.restart", {}, caller) == "needs_entity"
    for nobody in (None, "gone"):
        stranger = replace(caller, user_id=nobody)
        assert await twins.refusal("light.turn_on", {"entity_id": "light.back"}, stranger)


@pytest.mark.parametrize(
    "action",
    [
        *("conversation.process", "ai_task.generate_data", "assist_satellite.start_conversation"),
        *("brain.ask", "brain.run_task", "brain.send_prompt"),
    ],
)
async def test_nothing_widens_its_own_reach(twins, action):
    await twins.start(
        once=scripts(relay={"action": action}, any={"action": "{{ what }}"}), protected=[]
    )
    if not twins.hass.services.has_service(*action.split(".")):
        twins.home.add_actions(action)

    assert await twins.refusal(action) == "widens_reach"
    assert await twins.refusal("script.relay") == "widens_reach"
    assert await twins.refusal("script.any", {"what": action}) == "widens_reach"


async def test_brains_own_entities_and_entry_are_not_a_callers(twins):
    step = {"action": "todo.remove_completed_items", "target": {"entity_id": "{{ which }}"}}
    await twins.start(once=scripts(tidy=step))
    entry = {"entry_id": twins.home.entry.entry_id}

    for action, data in (
        ("todo.update_item", {"entity_id": TODO, "item": "x", "status": "completed"}),
        ("todo.remove_completed_items", {"entity_id": "all"}),
        ("script.tidy", {}),
        ("homeassistant.reload_config_entry", entry),
    ):
        assert await twins.refusal(action, data) == "brains_own"
    read = await twins.guard.async_call(
        AGENT, "todo.get_items", {"entity_id": TODO}, return_response=True
    )
    assert list(read) == [TODO]


async def test_a_protected_entity_can_be_looked_up(twins):
    await twins.start(once=scripts(open={"action": "lock.unlock", "entity_id": "lock.front"}))

    found = await twins.guard.async_call(
        AGENT, "brain.find_references", {"id": "lock.front"}, return_response=True
    )

    assert len(found["references"]) == 1
