"""Every route to a protected entity is refused, and the same route to its twin is open."""

from dataclasses import replace

from homeassistant.helpers import device_registry as dr
import pytest

from custom_components.brain.guard.refusal import RefusedError

from .twins import AGENT, SIDES

UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.SIDE"}}
GROUPS = {
    "group": {
        "SIDE": {"entities": ["lock.SIDE", "light.SIDE"]},
        "SIDE_outer": {"entities": ["group.SIDE"]},
    },
    "lock": [
        {"platform": "group", "name": "SIDE doors", "entities": ["lock.SIDE"]},
        {"platform": "group", "name": "SIDE all", "entities": ["lock.SIDE_doors"]},
    ],
}
SCENE = {"scene": [{"name": "SIDE", "entities": {"lock.SIDE": "unlocked"}}]}


def script(*steps, **others):
    return {"script": {"SIDE": {"sequence": list(steps)}, **others}}


def automation(**more):
    trigger = {"trigger": "event", "event_type": "never"}
    return {"automation": [{"triggers": [trigger], "actions": [UNLOCK], "alias": "SIDE"} | more]}


def template_switch(**more):
    switch = {"name": "SIDE buzzer", "turn_on": [UNLOCK], "turn_off": []} | more
    return {"template": [{"switch": [switch]}]}


ROUTES = {
    "id": ({}, "lock.unlock", {"entity_id": "lock.SIDE"}),
    "upper case": ({}, "LOCK.Unlock", {"entity_id": "LOCK.LOUD"}),
    "commas": ({}, "lock.unlock", {"entity_id": "lock.back, lock.SIDE"}),
    "area": ({}, "lock.unlock", {"area_id": "SIDE"}),
    "floor": ({}, "lock.unlock", {"floor_id": ["SIDE"]}),
    "label": ({}, "lock.unlock", {"label_id": "SIDE"}),
    "device": ({}, "lock.unlock", {"device_id": "DEVICE"}),
    "group": (GROUPS, "lock.unlock", {"entity_id": "group.SIDE"}),
    "nested group": (GROUPS, "lock.unlock", {"entity_id": "group.SIDE_outer"}),
    "lock group": (GROUPS, "lock.unlock", {"entity_id": "lock.SIDE_doors"}),
    "nested lock group": (GROUPS, "lock.unlock", {"entity_id": "lock.SIDE_all"}),
    "scene": (SCENE, "scene.turn_on", {"entity_id": "scene.SIDE"}),
    "scene by homeassistant": (SCENE, "homeassistant.turn_on", {"entity_id": "scene.SIDE"}),
    "scene.apply": ({}, "scene.apply", {"entities": {"lock.SIDE": "unlocked"}}),
    "scene.apply on a group": (GROUPS, "scene.apply", {"entities": {"lock.SIDE_all": "unlocked"}}),
    "script by name": (script(UNLOCK), "script.SIDE", {}),
    "script.turn_on": (script(UNLOCK), "script.turn_on", {"entity_id": "script.SIDE"}),
    "script by homeassistant": (
        script(UNLOCK),
        "homeassistant.toggle",
        {"entity_id": "script.SIDE"},
    ),
    "script on an area": (
        script({"action": "lock.unlock", "target": {"area_id": "SIDE"}}),
        "script.SIDE",
        {},
    ),
    "script with a registry id": (
        script({"action": "lock.unlock", "target": {"entity_id": "REGISTRY"}}),
        "script.SIDE",
        {},
    ),
    "script with a device action": (
        script(
            {"device_id": "DEVICE", "domain": "lock", "entity_id": "REGISTRY", "type": "unlock"}
        ),
        "script.SIDE",
        {},
    ),
    "script with a scene": (SCENE | script({"scene": "scene.SIDE"}), "script.SIDE", {}),
    "script with a group": (
        GROUPS | script({"action": "lock.unlock", "entity_id": "group.SIDE_outer"}),
        "script.SIDE",
        {},
    ),
    "scripts in a cycle": (
        script(
            {"action": "script.SIDE_inner"},
            SIDE_inner={
                "sequence": [UNLOCK, {"if": "{{ false }}", "then": {"action": "script.SIDE"}}]
            },
        ),
        "script.SIDE",
        {},
    ),
    "automation": (automation(id="SIDE"), "automation.trigger", {"entity_id": "automation.SIDE"}),
    "automation without id": (automation(), "automation.trigger", {"entity_id": "automation.SIDE"}),
    "template entity": (template_switch(), "switch.turn_on", {"entity_id": "switch.SIDE_buzzer"}),
    "template entity with unique id": (
        template_switch(unique_id="SIDE"),
        "switch.turn_on",
        {"entity_id": "switch.SIDE_buzzer"},
    ),
    "switch as a light, in YAML": (
        template_switch()
        | {
            "light": [
                {"platform": "switch", "name": "SIDE glow", "entity_id": "switch.SIDE_buzzer"}
            ]
        },
        "light.turn_on",
        {"entity_id": "light.SIDE_glow"},
    ),
    "universal player": (
        {
            "media_player": [
                {"platform": "universal", "name": "SIDE", "commands": {"turn_on": UNLOCK}}
            ]
        },
        "media_player.turn_on",
        {"entity_id": "media_player.SIDE"},
    ),
    "universal player with a script": (
        script(UNLOCK)
        | {
            "media_player": [
                {
                    "platform": "universal",
                    "name": "SIDE",
                    "commands": {"turn_on": {"action": "script.SIDE"}},
                }
            ]
        },
        "media_player.turn_on",
        {"entity_id": "media_player.SIDE"},
    ),
}


@pytest.mark.parametrize(("config", "action", "data"), ROUTES.values(), ids=list(ROUTES))
async def test_a_route(twins, config, action, data):
    await twins.start(config)

    assert await twins.refusal(*twins.on("front", [action, data])) == "protected"
    assert await twins.passes(*twins.on("back", [action, data])) == [("back", "unlock")]


async def test_all_and_a_whole_domain(twins):
    await twins.start()

    assert await twins.refusal("lock.unlock", {"entity_id": "ALL"}) == "protected"
    assert len(await twins.passes("light.turn_on", {"entity_id": "all"})) == 2
    twins.protect("lock.*")
    assert await twins.refusal("lock.unlock", {"entity_id": "lock.back"}) == "protected"
    twins.protect()
    assert len(await twins.passes("lock.unlock", {"entity_id": "all"})) == 2


async def test_the_lights_beside_a_protected_lock_still_work(twins):
    await twins.start(GROUPS)

    device = twins.device("front")
    for target in ({"area_id": "front"}, {"device_id": device}, {"entity_id": "group.front"}):
        assert await twins.passes("light.turn_on", target) == [("front", "light on")]
        assert await twins.refusal("homeassistant.turn_off", target) == "protected"


async def test_a_child_device_is_reached_through_its_parent(twins):
    await twins.start()
    parents = {side: twins.device(side) for side in SIDES}
    for side, parent in parents.items():
        child = dr.async_get(twins.hass).async_get_or_create_child(
            config_entry_id=twins.entries[side].entry_id,
            identifiers={("radio", f"{side} bolt")},
            parent_device_id=parent,
            name="Bolt",
        )
        twins.registry.async_update_entity(f"lock.{side}", device_id=child.id)

    assert await twins.refusal("lock.unlock", {"device_id": parents["front"]}) == "protected"
    assert await twins.passes("lock.unlock", {"device_id": parents["back"]}) == [("back", "unlock")]


@pytest.mark.parametrize(
    "value", ["lock.SIDE", "REGISTRY", "DEVICE", {"LOCK.LOUD": 1}, ["x", "light.back,lock.SIDE"]]
)
async def test_an_id_anywhere_in_the_data(twins, value):
    await twins.start(script({"action": "light.turn_on", "entity_id": "light.back"}))
    variables = {"deep": [{"deeper": value}]}

    for action, data in (
        ("script.back", variables),
        ("script.turn_on", {"entity_id": "script.back", "variables": variables}),
    ):
        assert await twins.refusal(action, twins.on("front", data)) == "protected"
        assert await twins.passes(action, twins.on("back", data)) == [("back", "light on")]


async def test_a_message_may_speak_of_a_protected_entity(twins):
    await twins.start(once={"persistent_notification": {}})

    await twins.passes("persistent_notification.create", {"message": "lock.front"})

    assert len(twins.guard.ledger.of_run("run")) == 1


async def test_a_script_that_only_names_a_protected_entity(twins):
    locked = {"condition": "state", "entity_id": "lock.SIDE", "state": "locked"}
    await twins.start(script(locked, {"action": "light.turn_on", "entity_id": "light.back"}))

    assert await twins.refusal("script.front") == "protected"
    assert await twins.passes("script.back") == [("back", "light on")]


async def test_an_automation_cannot_be_switched(twins):
    await twins.start(automation(id="SIDE"))

    for action in ("automation.turn_on", "automation.turn_off", "homeassistant.turn_off"):
        assert await twins.refusal(action, {"entity_id": "automation.front"}) == "protected"
    await twins.passes("automation.turn_off", {"entity_id": "automation.back"})
    assert twins.hass.states.get("automation.back").state == "off"


async def test_a_scene_or_a_group_cannot_be_made_of_it(twins):
    await twins.start(GROUPS)

    for action, data in (
        ("scene.create", {"scene_id": "made", "snapshot_entities": ["lock.SIDE"]}),
        ("group.set", {"object_id": "made", "entities": ["lock.SIDE"]}),
    ):
        assert await twins.refusal(action, twins.on("front", data)) == "protected"
        await twins.passes(action, twins.on("back", data))
        assert twins.hass.states.get(f"{action.split('.')[0]}.made")


async def test_groups_in_a_cycle(twins):
    await twins.start()
    for side in SIDES:
        twins.hass.states.async_set("group.loop_" + side, "on", {"entity_id": [f"group.{side}_3"]})
        members = [f"group.loop_{side}", f"lock.{side}"]
        twins.hass.states.async_set(f"group.{side}_3", "on", {"entity_id": members})

    assert await twins.refusal("lock.unlock", {"entity_id": "group.loop_front"}) == "protected"
    call = await twins.guard.async_judge_call(
        AGENT, "lock.unlock", {"entity_id": "group.loop_back"}
    )
    assert "lock.back" in call.effects.touched


async def test_helpers_made_in_the_interface(twins):
    await twins.start()
    for side in SIDES:
        group = {"group_type": "lock", "name": "SIDE doors", "entities": ["REGISTRY"]}
        await twins.add_helper("group", twins.on(side, group | {"hide_members": False}))
        button = {"template_type": "button", "name": "SIDE bell", "press": [UNLOCK]}
        await twins.add_helper("template", twins.on(side, button))

    for route in (
        ["lock.unlock", {"entity_id": "lock.SIDE_doors"}],
        ["button.press", {"entity_id": "button.SIDE_bell"}],
    ):
        assert await twins.refusal(*twins.on("front", route)) == "protected"
        assert await twins.passes(*twins.on("back", route)) == [("back", "unlock")]


@pytest.mark.parametrize("in_yaml", [True, False])
async def test_a_thermostat_that_drives_a_protected_heater(twins, in_yaml):
    thermostat = {"name": "SIDE", "heater": "switch.SIDE", "target_sensor": "sensor.room"}
    thermostat |= {"ac_mode": False, "cold_tolerance": 0.3, "hot_tolerance": 0.3}
    twins.hass.states.async_set("sensor.room", "5")
    config = {"climate": [{"platform": "generic_thermostat"} | thermostat]}
    await twins.start(config if in_yaml else {}, protected=["switch.front"])
    for side in () if in_yaml else SIDES:
        await twins.add_helper("generic_thermostat", twins.on(side, thermostat))
    front, back = sorted(twins.hass.states.async_entity_ids("climate"), reverse=True)

    heat = {"hvac_mode": "heat"}
    assert await twins.refusal("climate.set_hvac_mode", heat | {"entity_id": front}) == "protected"
    assert await twins.passes("climate.set_hvac_mode", heat | {"entity_id": back}) == [
        ("back", "switch on")
    ]


@pytest.mark.parametrize("half", ["switch", "wrapper", "domain"])
async def test_either_half_of_a_switch_shown_as_a_valve_protects_both(twins, half):
    await twins.start()
    front = await twins.show_switch_as("front", "valve")
    back = await twins.show_switch_as("back", "siren")
    twins.protect({"switch": "switch.front", "wrapper": front, "domain": "valve.*"}[half])

    assert await twins.refusal("valve.open_valve", {"entity_id": front}) == "protected"
    assert await twins.refusal("switch.turn_on", {"entity_id": "switch.front"}) == "protected"
    assert await twins.passes("siren.turn_on", {"entity_id": back}) == [("back", "switch on")]
    assert await twins.passes("switch.turn_on", {"entity_id": "switch.back"})


async def test_protection_follows_a_rename(twins):
    await twins.start()
    wrapper = await twins.show_switch_as("front", "valve")
    twins.protect("lock.front", wrapper, "climate.*")

    twins.registry.async_update_entity("lock.front", new_entity_id="lock.porch")
    twins.registry.async_update_entity(wrapper, new_entity_id="valve.main")
    await twins.home.settle()

    assert twins.home.entry.options["protected_entities"] == [
        "lock.porch",
        "valve.main",
        "climate.*",
    ]
    assert await twins.refusal("lock.unlock", {"entity_id": "lock.porch"}) == "protected"
    assert await twins.refusal("switch.turn_on", {"entity_id": "switch.front"}) == "protected"


async def test_a_renamed_script_keeps_its_action(twins):
    await twins.start(script(UNLOCK))
    twins.registry.async_update_entity("script.front", new_entity_id="script.porch")

    assert await twins.refusal("script.front") == "protected"
    assert await twins.refusal("script.turn_on", {"entity_id": "script.porch"}) == "protected"


async def test_a_script_is_judged_as_it_is_now_both_loaded_and_written(twins):
    await twins.start(script(UNLOCK))
    path = twins.home.root / "configuration.yaml"
    original = path.read_text()
    assert await twins.passes("script.back")

    path.write_text(original.replace("lock.back", "lock.front"))
    await twins.home.call("script.reload")
    with pytest.raises(RefusedError):
        await twins.guard.async_judge_call(AGENT, "script.back", {})
    path.write_text(original)
    assert await twins.refusal("script.back") == "protected"
    await twins.home.call("script.reload")
    assert await twins.passes("script.back")


async def test_a_template_entity_whose_configuration_is_gone_cannot_be_decided(twins):
    await twins.start(template_switch(), protected=[])
    twins.home.write("configuration.yaml", "")

    assert (
        await twins.refusal("switch.turn_on", {"entity_id": "switch.back_buzzer"}) == "undecidable"
    )


async def test_a_bridges_scene_may_set_whatever_is_on_that_bridge(twins):
    await twins.start()
    for side in SIDES:
        twins.registry.async_get_or_create(
            "scene", "radio", side, suggested_object_id=side, config_entry=twins.entries[side]
        )

    assert (
        await twins.refusal("scene.turn_on", {"entity_id": "scene.front"}) == "may_reach_protected"
    )
    call = await twins.guard.async_judge_call(AGENT, "scene.turn_on", {"entity_id": "scene.back"})
    assert "lock.back" in call.effects.possible


async def test_its_integration_cannot_be_reloaded(twins):
    await twins.start()

    for data in ({"entry_id": twins.entries["front"].entry_id}, {"entity_id": "light.front"}):
        assert await twins.refusal("homeassistant.reload_config_entry", data) == "protected"
    other = {"entry_id": twins.entries["back"].entry_id}
    assert await twins.guard.async_judge_call(AGENT, "homeassistant.reload_config_entry", other)


async def test_a_templated_target_could_be_anything_of_its_domain(twins):
    await twins.start(
        once={
            "script": {
                domain: {"sequence": {"action": action, "target": {"entity_id": target}}}
                for domain, action in (("lock", "lock.unlock"), ("light", "light.turn_on"))
                for target in [domain + ".{{ which }}"]
            }
        }
    )

    assert await twins.refusal("script.lock", {"which": "back"}) == "may_reach_protected"
    assert await twins.passes("script.light", {"which": "front"}) == [("front", "light on")]
    twins.protect()
    assert await twins.passes("script.lock", {"which": "back"}) == [("back", "unlock")]


@pytest.mark.parametrize("action", ["script.any", "python_script.any", "pyscript.any"])
async def test_a_templated_action_or_code_could_be_anything(twins, action):
    await twins.start(once={"script": {"any": {"sequence": {"action": "{{ 'radio.' ~ 'ping' }}"}}}})
    twins.home.add_actions("python_script.any", "pyscript.any", "radio.ping")

    assert await twins.refusal(action) == "may_reach_anything"
    twins.protect()
    assert await twins.refusal(action, {}, replace(AGENT, blocked=("a.b",))) == "may_be_blocked"
    await twins.passes(action)
    assert [entry.action for entry in twins.guard.ledger.of_run("run")] == [action]
    assert await twins.alarms() == []


async def test_a_custom_integration_may_drive_what_its_entry_names(twins):
    twins.built_in = False
    await twins.start()
    light = {"entity_id": "light.back"}
    assert await twins.passes("light.turn_on", light) == [("back", "light on")]

    options = {"rooms": [{"bolt": "lock.front"}]}
    twins.hass.config_entries.async_update_entry(twins.entries["back"], options=options)

    assert await twins.refusal("light.turn_on", light) == "protected"
