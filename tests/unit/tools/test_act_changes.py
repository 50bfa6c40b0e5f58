"""The tools that change the configuration."""

from dataclasses import replace

import pytest

from custom_components.brain.base.caller import Face
from tests.unit.guard.twins import AGENT, VOICE, Twins

DONE = "Done, and verified."
LIGHT = {"action": "light.turn_on", "target": {"entity_id": "light.back"}}
ENTRIES = {
    "automation": {"alias": "new", "triggers": [], "actions": [LIGHT]},
    "script": {"alias": "new", "sequence": [LIGHT]},
    "scene": {"name": "new", "entities": {"light.back": "on"}},
}


@pytest.fixture
async def twins(home):
    twins = Twins(home)
    await twins.start(files=True)
    return twins


@pytest.mark.parametrize("domain", ENTRIES)
async def test_add_replace_remove_and_undo(twins, domain):
    tool, file = f"save_{domain}", twins.home.root / f"{domain}s.yaml"
    config, empty = ENTRIES[domain], file.read_text()

    assert "light.back" in (await twins.use(tool, id="new", config=config, dry_run=True))["diff"]
    assert file.read_text() == empty
    added = await twins.use(tool, id="new", config=config)
    assert (added["outcome"], added["entity_id"]) == (DONE, f"{domain}.new")
    await twins.use(
        tool, id="new", config=config | {"icon" if domain == "scene" else "mode": _more(domain)}
    )
    assert _more(domain) in (kept := file.read_text())
    removed = await twins.use(tool, id="new", remove=True)
    assert twins.hass.states.get(f"{domain}.new") is None

    listed = (await twins.use("undo_change"))["changes"]
    assert [row["what"] for row in listed] == [f"brain.remove_{domain}", *[f"brain.{tool}"] * 2]
    assert (await twins.use("undo_change", change_id=removed["change_id"]))["outcome"] == DONE
    assert file.read_text() == kept
    assert len(twins.guard.ledger.of_run("run")) == 4


def _more(domain):
    return "mdi:sofa" if domain == "scene" else "queued"


async def test_a_held_change_is_called_held(twins):
    config = {"sequence": [{"action": "brain.check"}]}

    result = await twins.use("save_script", id="new", config=config)

    assert "held until an administrator approves" in result["outcome"]
    assert twins.hass.states.get("script.new") is None


async def test_who_may_change(twins):
    save = {"id": "new", "config": ENTRIES["script"]}
    task = replace(AGENT, face=Face.TASK)
    area = {"domain": "brain", "service": "create_area", "data": {"name": "x"}}

    assert "brain.*" in await twins.use("save_script", replace(AGENT, blocked=("brain.*",)), **save)
    assert isinstance(await twins.use("call_service", VOICE, **area), str)
    assert "gave no answer" in await twins.use("save_script", task, **save)
    assert (await twins.use("save_script", task, **save, dry_run=True))["dry_run"]
    assert twins.home.runtime.changes.journal.entries == {}
    assert (await twins.use("call_service", **area))["outcome"] == DONE


async def test_the_wrapped_power_tools(twins):
    states = twins.hass.states
    sensor = twins.registry.async_get_or_create("sensor", "radio", "power").entity_id
    await twins.use("save_script", id="new", config=ENTRIES["script"])

    await twins.use("set_device_class", entity_id=["cover.back"], device_class="blind")
    await twins.use("set_sensor_display", entity_id=[sensor], display_precision=2)
    await twins.use("replace_entity", entity_id="light.back", new_entity_id="light.front")
    shown = await twins.use("show_switch_as", entity_id="switch.back", target_domain="fan")

    assert states.get("cover.back").attributes["device_class"] == "blind"
    assert twins.registry.async_get(sensor).options["sensor"]["display_precision"] == 2
    assert "light.front" in (twins.home.root / "scripts.yaml").read_text()
    assert states.get(shown["entity_id"])
    await twins.use("stop_showing_switch_as", entity_id="switch.back")
    assert states.get(shown["entity_id"]) is None


async def test_a_helper_is_made_edited_removed_and_brought_back(twins):
    states, new = twins.hass.states, {"helper": "template", "type": "sensor"}
    options = {"name": "Sum", "state": "{{ 1 + 1 }}", "unit_of_measurement": "W"}

    assert "binary_sensor" in await twins.use("configure_helper", helper="template")
    assert '"name":"state"' in await twins.use("configure_helper", **new, options={"name": "x"})
    assert "colour" in await twins.use("configure_helper", **new, options=options | {"colour": 1})
    await twins.use("configure_helper", **new, options=options, dry_run=True)
    assert twins.hass.config_entries.async_entries("template") == []

    made = await twins.use("configure_helper", **new, options=options)
    assert made["states"] == {"sensor.sum": "2"}
    edit = {"state": "{{ 3 }}", "unit_of_measurement": None}
    edited = await twins.use("configure_helper", entity_id="sensor.sum", options=edit)
    assert edited["states"] == {"sensor.sum": "3"}
    assert "unit_of_measurement" not in states.get("sensor.sum").attributes
    removed = await twins.use("configure_helper", entity_id="sensor.sum", remove=True)
    assert states.get("sensor.sum") is None

    for change, state in ((removed, "3"), (edited, "2"), (made, None)):
        assert (await twins.use("undo_change", change_id=change["change_id"]))["outcome"] == DONE
        assert getattr(states.get("sensor.sum"), "state", None) == state


async def test_other_kinds_of_helper(twins):
    twins.hass.states.async_set("sensor.heat", "20")
    group = {"name": "Both", "entities": ["light.front", "light.back"]}
    warm = {"name": "Warm", "entity_id": "sensor.heat", "upper": 18}

    made = await twins.use("configure_helper", helper="group", type="light", options=group)
    assert made["states"] == {"light.both": "off"}
    made = await twins.use("configure_helper", helper="threshold", options=warm)
    assert made["states"] == {"binary_sensor.warm": "on"}
    del warm["upper"]
    assert "need_lower" in await twins.use("configure_helper", helper="threshold", options=warm)
    assert "no helper" in await twins.use("configure_helper", entity_id="lock.back", remove=True)


async def test_a_template_helpers_actions_are_judged(twins):
    async def button(*press, caller=AGENT):
        options = {"name": "Go", "press": list(press)}
        new = {"helper": "template", "type": "button", "options": options}
        return await twins.use("configure_helper", caller, **new)

    front, back = ({"action": "lock.unlock", "target": {"area_id": s}} for s in ("front", "back"))

    assert "protected" in await button(front)
    assert "lock.unlock" in await button(back, caller=replace(AGENT, blocked=("lock.unlock",)))
    assert (await button({"action": "{{ 'lock.unlock' }}"}))["held"]
    assert isinstance(await button({"nonsense": 1}), str)
    assert twins.hass.config_entries.async_entries("template") == []
    assert (await button(back))["outcome"] == DONE
    assert await twins.passes("button.press", {"entity_id": "button.go"}) == [("back", "unlock")]
