"""Home Assistant's private handles. A failure here means that one of them has moved."""

from dataclasses import dataclass, field
import time

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.tasks import RecorderTask
import pytest
import voluptuous as vol

from custom_components.brain.changes.tables.collections import HELPER_TYPES
from custom_components.brain.house import handles

ZONE = {"name": "Office", "latitude": 1, "longitude": 2}
BLUEPRINT = "blueprint: {name: %s, domain: automation}\ntriggers: []\nactions: []"


@pytest.mark.parametrize("prefix", [*HELPER_TYPES, "zone", "person", "lovelace/dashboards"])
async def test_a_collection_is_found_once_it_is_loaded(home, prefix):
    assert handles.async_collection(home.hass, prefix) is None

    await home.start(load=[prefix.partition("/")[0]])

    assert handles.async_collection(home.hass, prefix).store.key == prefix.replace("/", "_")


async def test_an_item_is_validated_without_being_stored(home):
    await home.start(load=["timer", "schedule"])
    timers, schedules = (handles.async_collection(home.hass, d) for d in ("timer", "schedule"))

    timer = await handles.async_validated_item(timers, {"name": "T", "duration": 90})
    schedule = await handles.async_validated_item(schedules, {"name": "S"})

    assert (timer["duration"], schedule["monday"], timers.data) == ("0:01:30", [], {})
    with pytest.raises(vol.Invalid):
        await handles.async_validated_item(timers, {})


async def test_an_item_is_added_under_our_id_and_saved(home, hass_storage):
    await home.start(load=["zone"])
    zones = handles.async_collection(home.hass, "zone")
    item = await handles.async_validated_item(zones, ZONE)

    await handles.async_add_item(zones, "old_id", item)
    await home.wait(seconds=15)

    assert home.hass.states.get("zone.office").attributes["latitude"] == 1
    assert hass_storage["zone"]["data"]["items"] == [{"id": "old_id", **item}]


async def test_replacing_an_item_drops_a_field_unless_it_fails(home):
    await home.start(load=["zone"])
    zones = handles.async_collection(home.hass, "zone")
    item = await zones.async_create_item(ZONE | {"icon": "mdi:desk"})
    bare = {key: value for key, value in item.items() if key not in ("id", "icon")}

    with pytest.raises(vol.Invalid):
        await handles.async_replace_item(zones, "office", bare | {"latitude": 100})
    assert zones.data["office"]["icon"] == "mdi:desk"

    await handles.async_replace_item(zones, "office", bare)
    assert zones.data["office"] == {"id": "office", **bare}


async def test_blueprints_in_use_and_their_cache(home):
    home.write("blueprints/automation/a.yaml", BLUEPRINT % "Old")
    await home.start("- {id: a, use_blueprint: {path: a.yaml}}")
    home.write("blueprints/automation/a.yaml", BLUEPRINT % "New")
    hass, blueprints = home.hass, home.hass.data["blueprint"]["automation"]

    assert handles.async_blueprint_in_use(hass, "automation", "a.yaml")
    assert not handles.async_blueprint_in_use(hass, "automation", "b.yaml")
    assert not handles.async_blueprint_in_use(hass, "template", "a.yaml")
    assert (await blueprints.async_get_blueprint("a.yaml")).name == "Old"
    await handles.async_forget_blueprints(hass, "automation")
    assert (await blueprints.async_get_blueprint("a.yaml")).name == "New"


async def test_the_recorders_task_under_way_is_waited_for(recorder_mock, hass):
    @dataclass
    class Slow(RecorderTask):
        done: list = field(default_factory=list)

        def run(self, instance):
            time.sleep(0.1)
            self.done.append(True)

    get_instance(hass).queue_task(task := Slow())

    await handles.async_recorder_caught_up(hass)

    assert task.done
