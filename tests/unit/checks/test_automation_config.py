"""Automations that do not load, never fire, stay off or are there twice."""

from datetime import timedelta
import json

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.checks.registry import CHECKS

MONTH = timedelta(days=31)
AUTO = [check for check in CHECKS if check.startswith("auto.")]
AT_NOON = "{trigger: time, at: '12:00:00'}"
BLUEPRINT = """
    blueprint: {name: Lamp, domain: automation, input: {lamp: }}
    variables: {lamp: !input lamp}
    triggers: {trigger: event, event_type: noon}
    actions: {action: homeassistant.turn_on, target: {entity_id: "{{ lamp }}"}}
    """


def written(name, triggers=AT_NOON, more="", key=None):
    return (
        f"- id: {key or name}\n  alias: {name}\n  triggers: {triggers}\n"
        f"  actions: {{event: {name}}}\n  {more}\n"
    )


def from_blueprint(name, lamp="light.desk"):
    use = f"{{path: me/lamp.yaml, input: {{lamp: {lamp}}}}}"
    return f"- {{id: {name}, alias: {name}, use_blueprint: {use}}}\n"


async def sources(home):
    return [one["source"].removeprefix("check:") for one in await home.check(*AUTO)]


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (written("bad", "{trigger: tiem}"), "tiem"),
        (written("bad", more="conditions: {condition: moon_is_cheese}"), "moon_is_cheese"),
        (written("bad", more="mode: sometimes"), "mode"),
        (written("bad", "[{triggers: 5}]"), "Home Assistant says"),
        (written("bad", key="1700000000"), "quotation marks"),
        (written("bad", key="2024-01-01"), "quotation marks"),
        (written("bad", more="description:"), "description is empty"),
        (written("bad", key="good"), "(automations.yaml:1, automations.yaml:6)"),
    ],
)
async def test_an_automation_that_cannot_load(home, freezer, broken, words):
    good = written("good", "{trigger: event, event_type: good}")
    await home.start(good + broken)
    freezer.tick(MONTH)

    [finding] = await home.check(*AUTO)
    assert finding["source"] == "check:auto.failed_to_load"
    assert finding["title"] == "Automation “bad” cannot be loaded"
    assert finding["locations"][0] == {"file": "automations.yaml", "line": 6}
    assert words in finding["detail"]

    await home.set_automations(good)
    assert await home.check(*AUTO) == []


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("bad: {sequence: [{wobble: 1}]}", "Home Assistant says"),
        ("Bad-Key: {sequence: []}", "lower-case"),
        ("reload: {sequence: []}", "lower-case"),
        ("bad:\n  alias:\n  sequence: []", "alias or description"),
    ],
)
async def test_a_script_that_cannot_load(home, script, words):
    home.write("scripts.yaml", f"good: {{sequence: []}}\n{script}")
    await home.start()

    [finding] = await home.check("auto.failed_to_load")
    assert finding["locations"] == [{"file": "scripts.yaml", "line": 2}]
    assert words in finding["detail"]


async def test_what_awaits_a_reload_has_not_failed(home):
    await home.start()
    nameless = "- {alias: Twin, triggers: [], actions: []}\n" * 2
    home.write("automations.yaml", written("new", key='"1700000000"') + written("plain") + nameless)
    home.write("scripts.yaml", "new: {alias: New, sequence: []}")

    assert await home.check("auto.failed_to_load") == []


async def test_the_reason_holds_no_secret(home):
    home.write("secrets.yaml", "kind: teapot_marmalade")
    await home.start(written("bad", "{trigger: !secret kind}"))

    [finding] = await home.check("auto.failed_to_load")
    assert "[secret]" in finding["detail"]
    assert "marmalade" not in str(finding)


async def test_an_unknown_device_is_a_dead_reference_only(home):
    trigger = (
        f"{{trigger: device, domain: light, type: turned_on, device_id: {'a' * 32}, "
        f"entity_id: {'b' * 32}}}"
    )
    await home.start(written("bad", trigger))

    assert home.hass.states.get("automation.bad").state == "unavailable"
    assert await sources(home) == ["auto.dead_ref"]


async def test_a_missing_blueprint_is_one_finding(home):
    home.add_states("light.desk", "light.bed")
    home.write("blueprints/automation/me/lamp.yaml", BLUEPRINT)
    await home.start(from_blueprint("one") + from_blueprint("two", "light.bed"))
    assert await sources(home) == []

    (home.root / "blueprints/automation/me/lamp.yaml").unlink()
    [running] = await home.check(*AUTO)
    await home.call("automation.reload")
    [rejected] = await home.check(*AUTO)

    assert running["id"] == rejected["id"]
    assert rejected["title"] == "The blueprint me/lamp.yaml is missing"
    assert rejected["dependents"] == ["automation.one", "automation.two"]


async def test_a_blueprint_that_lacks_an_input_failed_to_load(home):
    home.write("blueprints/automation/me/lamp.yaml", BLUEPRINT)
    await home.start("- {id: one, use_blueprint: {path: me/lamp.yaml}}")

    assert await sources(home) == ["auto.failed_to_load"]


async def test_never_fired(home, freezer):
    home.hass.states.async_set("binary_sensor.rauch", "off", {"device_class": "smoke"})
    home.hass.states.async_set("sensor.offline", "unavailable")
    home.add_states("light.desk")
    await home.start(
        written("waiting", "{platform: state, entity_id: light.desk, to: purple}")
        + written("targeted", "{trigger: light.turned_off, target: {entity_id: light.desk}}")
        + written("ran", "{trigger: state, entity_id: light.desk, to: green}")
        + written("blocked", "{trigger: event, event_type: go}", "conditions: '{{ false }}'")
        + written("on_demand", "[{triggers: [{platform: event, event_type: x}]}]")
        + written("smoke", "{trigger: state, entity_id: binary_sensor.rauch}")
        + written("offline", "{trigger: state, entity_id: sensor.offline}")
        + written("dead", "{trigger: state, entity_id: sensor.gone}")
        + written("brain_own", "{trigger: state, entity_id: light.desk, to: red}")
        + written("by_hand", "[]")
    )
    await home.call("automation.trigger", entity_id="automation.ran")
    freezer.tick(timedelta(days=29))
    assert await home.check("auto.never_fired") == []

    freezer.tick(timedelta(days=2))
    found = {one["entity_id"] for one in await home.check("auto.never_fired")}
    assert found == {"automation.waiting", "automation.targeted"}


async def test_off_is_counted_across_restarts(home, freezer):
    await home.start(written("left") + written("used"))
    await home.call("automation.turn_off", entity_id="all")
    assert await home.check("auto.forgotten_off") == []

    freezer.tick(timedelta(days=20))
    await home.call("automation.turn_on", entity_id="automation.used")
    await home.call("automation.turn_off", entity_id="automation.used")
    # A restart gives every state a new `last_changed`.
    home.hass.states.async_remove("automation.left")
    home.hass.states.async_set("automation.left", "off")
    await home.restart()
    freezer.tick(timedelta(days=11))

    [finding] = await home.check("auto.forgotten_off")
    assert finding["entity_id"] == "automation.left"


async def test_off_on_purpose(home, freezer):
    winter = "{action: automation.turn_on, target: {entity_id: automation.seasonal}}"
    home.write("scripts.yaml", f"winter: {{sequence: [{winter}]}}")
    await home.start(
        written("seasonal") + written("parked", more="initial_state: false") + written("left")
    )
    await home.call("automation.turn_off", entity_id="all")
    freezer.tick(MONTH)

    assert [one["entity_id"] for one in await home.check(*AUTO)] == ["automation.left"]


async def test_duplicates_in_either_syntax(home):
    home.add_states("light.desk")
    old = {
        "trigger": {"platform": "event", "event_type": "noon"},
        "action": {"service": "homeassistant.turn_on", "entity_id": "light.desk"},
    }
    step = {
        "alias": "On",
        "target": {"entity_id": ["light.desk"]},
        "action": old["action"]["service"],
    }
    new = {
        "triggers": [{"event_type": "noon", "trigger": "event"}],
        "conditions": [],
        "actions": [step],
    }
    other = {**new, "actions": [{**step, "data": {"alias": "x"}}]}
    every = {"old": old, "new": new, "other": other, "guarded": {**new, "conditions": "{{ 1 }}"}}
    await home.start(json.dumps([{"id": key, "alias": key, **one} for key, one in every.items()]))

    [finding] = await home.check("auto.duplicate")
    assert finding["entities"] == ["automation.new", "automation.old"]

    await home.call("automation.turn_off", entity_id="automation.old")
    assert await home.check("auto.duplicate") == []


async def test_blueprints_are_compared_as_they_expand(home):
    home.write("blueprints/automation/me/lamp.yaml", BLUEPRINT)
    await home.start(from_blueprint("a") + from_blueprint("b", "light.bed") + from_blueprint("c"))

    [finding] = await home.check("auto.duplicate")
    assert finding["entities"] == ["automation.a", "automation.c"]


async def test_nothing_is_loaded(home):
    home.write("configuration.yaml", f"automation:\n{written('numeric', key='5')}")
    assert await async_setup_component(home.hass, "homeassistant", {})
    home.entry = MockConfigEntry(domain="brain")
    home.entry.add_to_hass(home.hass)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()

    assert "automation" not in home.hass.config.components
    assert await home.check(*AUTO) == []
