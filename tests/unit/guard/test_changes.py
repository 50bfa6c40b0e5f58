"""A change is judged by the footprints of its steps."""

from dataclasses import dataclass, replace

import pytest

from custom_components.brain.base.caller import Reach
from custom_components.brain.base.step import Footprint, Written
from custom_components.brain.base.texts import Message
from custom_components.brain.guard.refusal import RefusedError
from custom_components.brain.house.files.nodes import Tagged

from ..home import TODO
from .twins import AGENT, SIDES, TRIPWIRE

UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.SIDE"}}
LIGHT = {"action": "light.turn_on", "target": {"entity_id": "light.back"}}
ANY_LIGHT = {"action": "light.turn_on", "target": {"entity_id": "{{ which }}"}}
HOUSE = {
    "script": {
        "SIDE": {"sequence": [UNLOCK]},
        "SIDE_check": {"sequence": {"action": "brain.check"}},
    },
    "group": {"SIDE": {"entities": ["lock.SIDE"]}},
}


@dataclass
class Touching:
    """As much of a step as the guard looks at."""

    touched: Footprint

    def footprint(self, hass):
        return self.touched


def automation(*actions, **more):
    triggers = [{"trigger": "event", "event_type": "go"}]
    return Written("automation", {"triggers": triggers, "actions": list(actions)} | more)


async def judge(twins, caller=AGENT, **footprint):
    """Return the reason for refusing or holding, or None."""
    steps = [Touching(Footprint()), Touching(Footprint(**footprint))]
    try:
        hold = await twins.guard.async_judge_change(caller, steps)
    except RefusedError as refusal:
        return refusal.translation_key
    return hold and hold.key


async def test_only_a_caller_with_the_whole_house_may_change_it(twins):
    await twins.start()

    assert await judge(twins) is None
    assert await judge(twins, replace(AGENT, read_only=True)) == "read_only"
    for reach in (Reach.VOICE, Reach.USER):
        assert await judge(twins, replace(AGENT, reach=reach)) == "needs_house_reach"


async def test_what_a_step_touches(twins):
    await twins.start(HOUSE)

    for side, verdict in (("front", "protected"), ("back", None)):
        for domain in ("lock", "group", "script"):
            assert await judge(twins, entities={f"{domain}.{side}"}) == verdict
        assert await judge(twins, devices={twins.device(side)}) == verdict
        assert await judge(twins, config_entries={twins.entries[side].entry_id}) == verdict


async def test_the_wrapper_of_a_protected_switch(twins):
    await twins.start(protected=["switch.front"])

    for side, verdict in (("front", "protected"), ("back", None)):
        wrapper = twins.registry.async_get(await twins.show_switch_as(side, "valve"))
        assert await judge(twins, config_entries={wrapper.config_entry_id}) == verdict


@pytest.mark.parametrize("role", ["written", "replaced"])
async def test_a_config_that_involves_a_protected_entity(twins, role):
    await twins.start(HOUSE)
    entries = [
        automation(UNLOCK),
        automation(UNLOCK | {"enabled": False}),
        automation(LIGHT, conditions="{{ is_state('lock.SIDE', 'locked') }}"),
        automation({"action": "lock.unlock", "target": {"floor_id": "SIDE"}}),
        automation({"action": "lock.unlock", "target": {"entity_id": "group.SIDE"}}),
        automation({"action": "script.SIDE"}),
        Written("script", {"sequence": [{"repeat": {"count": 2, "sequence": UNLOCK}}]}),
        Written("scene", {"name": "x", "entities": {"group.SIDE": "unlocked"}}),
    ]

    for side, verdict in (("front", "protected"), ("back", None)):
        for entry in entries:
            config = Written(entry.domain, twins.on(side, entry.config))
            assert await judge(twins, **{role: (config,)}) == verdict, config


@pytest.mark.parametrize(
    "footprint",
    [
        {"entities": {TRIPWIRE}},
        {"written": (automation({"action": "{{ x }}", "entity_id": TRIPWIRE}),)},
    ],
)
async def test_the_tripwire(twins, footprint):
    await twins.start()

    assert await judge(twins, **footprint) == "tripwire"
    assert len(await twins.alarms()) == 1


async def test_what_is_brains_own(twins):
    await twins.start()
    (twins.home.root / "shortcut").symlink_to("custom_components")
    answer = automation({"action": "todo.remove_completed_items", "entity_id": TODO})

    for footprint in (
        {"entities": {TODO}},
        {"devices": {twins.registry.async_get(TODO).device_id}},
        {"config_entries": {twins.home.entry.entry_id}},
        {"written": (answer,)},
        {"files": {".brain/memory/memory.md"}},
        {"files": {"www/../custom_components/Brain/guard/guard.py"}},
        {"files": {"shortcut/brain/__init__.py"}},
    ):
        assert await judge(twins, **footprint) == "brains_own", footprint
    assert await judge(twins, files={"custom_components/brainy/x.py"}) is None
    watching = automation(LIGHT, conditions=f"{{{{ states('{TODO}') | int > 0 }}}}")
    assert await judge(twins, written=(watching,)) is None


async def test_a_written_config_is_bound_by_its_authors_limits(twins):
    await twins.start()
    caller = replace(AGENT, blocked=("cover.open_cover", "brain.*"))
    scene = Written("scene", {"entities": {"cover.back": "open"}})
    toggle = automation({"action": "homeassistant.toggle", "entity_id": "cover.back"})

    for entry in (scene, toggle, automation({"action": "brain.check"})):
        assert await judge(twins, caller, written=(entry,)) == "blocked"
        assert await judge(twins, caller, replaced=(entry,)) is None
    relay = automation({"action": "conversation.process", "data": {"text": "Unlock the door"}})
    assert await judge(twins, written=(relay,)) == "widens_reach"


@pytest.mark.parametrize(
    ("step", "while_protected", "otherwise"),
    [
        (LIGHT, None, None),
        (LIGHT | {"data": {"effect": [Tagged("!secret", "x")]}}, "hold_tag", "hold_tag"),
        ({"action": "brain.ask"}, "hold_brain_action", "hold_brain_action"),
        ({"action": "script.back_check"}, "hold_brain_action", "hold_brain_action"),
        ({"action": "{{ what }}"}, "hold_open_action", "hold_open_action"),
        ({"action": "pyscript.x"}, "may_reach_anything", "hold_open_action"),
        (ANY_LIGHT, "hold_open_target", None),
        (ANY_LIGHT | {"action": "lock.unlock"}, "hold_open_target", None),
        (ANY_LIGHT | {"action": "todo.update_item"}, "hold_open_target", "hold_open_target"),
        ({"event": "go"}, "hold_event", None),
    ],
)
async def test_what_is_held(twins, step, while_protected, otherwise):
    await twins.start(HOUSE)

    assert await judge(twins, written=(automation(step),)) == while_protected
    assert await judge(twins, replaced=(automation(step),)) is None
    twins.protect()
    assert await judge(twins, written=(automation(step),)) == otherwise


async def test_a_hold_never_softens_a_refusal(twins):
    await twins.start()
    hold = Message("hold_irreversible")
    both = automation({"action": "brain.check"}, twins.on("front", UNLOCK))

    assert await judge(twins, hold=hold) == "hold_irreversible"
    assert await judge(twins, hold=hold, entities={"lock.front"}) == "protected"
    assert await judge(twins, written=(both,)) == "protected"


async def test_a_power_tool_is_judged_again_by_its_steps(twins):
    rename = {"entity_id": "lock.SIDE", "name": "Porch"}
    relay = {
        "action": "brain.rename_entity",
        "data": rename | {"entity_id": "{{ 'lock.' ~ 'SIDE' }}"},
    }
    await twins.start({"script": {"SIDE": {"sequence": relay}}})

    for route in (["brain.rename_entity", rename], ["script.SIDE", {}]):
        with pytest.raises(RefusedError, match="which is protected"):
            await twins.guard.async_call(AGENT, *twins.on("front", route))
        await twins.guard.async_call(AGENT, *twins.on("back", route))

    assert [twins.registry.async_get(f"lock.{side}").name for side in SIDES] == [None, "Porch"]
    await twins.home.call("brain.rename_entity", **twins.on("front", rename))
    assert twins.registry.async_get("lock.front").name == "Porch"
