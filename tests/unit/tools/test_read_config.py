from dataclasses import fields
import logging

from aiohasupervisor.models import (
    AddonStage,
    AddonState,
    HostInfo,
    InstalledAddon,
    LogLevel,
    RootInfo,
    SupervisorState,
    UpdateChannel,
)
from homeassistant.components.hassio import const as hassio
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockUser

from ..home import automation
from .reader import read

AUTOMATIONS = """
- id: arrive
  alias: Arrival
  triggers: {trigger: state, entity_id: device_tracker.phone}
  conditions: "{{ trigger.to_state.state == 'home' }}"
  actions:
    - action: test.unlock
      data: {code: !secret door, token: inline-token}
- id: made
  alias: Made
  use_blueprint: {path: a.yaml, input: {event: ping}}
"""
BLUEPRINT = """
blueprint: {name: A, domain: automation, input: {event: }}
triggers: {trigger: event, event_type: !input event}
actions: []
"""


@pytest.fixture
async def house(home):
    home.write("secrets.yaml", "door: open-sesame")
    home.write("blueprints/automation/a.yaml", BLUEPRINT)
    home.write("scripts.yaml", "nap: {sequence: {event: napping}}")
    home.add_actions("test.unlock")
    await home.start(AUTOMATIONS, load=["lovelace", "system_log"])
    return home


async def test_a_config_is_masked_before_a_path_goes_into_it(house):
    async def config(**more):
        return await read(house, "get_automation_config", entity_id="automation.arrival", **more)

    assert (await config())["config"]["actions"][0]["data"] == {"code": "[secret]"}
    assert "masked" in (await config())["note"]
    assert (await config(path="actions/0/action"))["config"] == "test.unlock"
    assert "nothing at that path" in await config(path="actions/0/data/token")


async def test_scripts_and_blueprints(house):
    script = await read(house, "get_automation_config", entity_id="script.nap")
    written = await read(house, "get_automation_config", entity_id="made")
    made = await read(house, "get_automation_config", entity_id="made", expand_blueprint=True)

    assert script == {"entity_id": "script.nap", "config": {"sequence": {"event": "napping"}}}
    assert written["config"]["use_blueprint"]["input"] == {"event": "ping"}
    assert made["config"]["triggers"]["event_type"] == "ping"
    assert [a["id"] for a in (await read(house, "get_automations"))["automations"]] == [
        "arrive",
        "made",
    ]
    assert "No such" in await read(house, "get_automation_config", entity_id="automation.none")


async def test_a_trace_tells_why_and_shows_no_secret_or_place(house):
    async def trace(**more):
        return await read(house, "get_automation_trace", automation_id="arrive", **more)

    assert (await trace())["runs"] == []
    for state in ("not_home", "home"):
        house.hass.states.async_set("device_tracker.phone", state, {"latitude": 12.3456})
        await house.settle()

    latest = await trace()
    earlier = await trace(run_id=latest["runs"][1]["run_id"])

    assert [run["outcome"] for run in latest["runs"]] == ["finished", "failed_conditions"]
    assert [step["path"] for step in latest["steps"]] == ["trigger/0", "condition/0", "action/0"]
    assert "changed_variables" not in latest["steps"][0]
    assert "params" not in latest["steps"][2]["result"]
    assert earlier["steps"][-1]["result"]["result"] is False
    assert "not kept" in await trace(run_id="none")


async def test_the_log_is_masked_and_filtered(house):
    logging.getLogger("vendor.cloud").warning("Sent Bearer abc123def456")
    error = ValueError("refused open-sesame")
    logging.getLogger("vendor.door").error("Failed", exc_info=error)

    door, cloud = (await read(house, "get_error_log", logger="Vendor"))["entries"]

    assert door["traceback"] == "ValueError: refused [secret]"
    assert cloud["messages"] == ["Sent Bearer [secret]"]
    assert (await read(house, "get_error_log", logger="vendor", errors_only=True))["total"] == 1


async def test_registries_show_no_entry_data_and_filter_only_what_is_shown(house):
    MockConfigEntry(
        domain="hue", title="Bridge open-sesame", data={"a": "in-data"}, options={"b": "in-options"}
    ).add_to_hass(house.hass)
    MockUser(name="Resident", is_owner=True).add_to_hass(house.hass)
    entities = er.async_get(house.hass)
    door = entities.async_get_or_create("binary_sensor", "hue", "1", original_device_class="door")
    entities.async_update_entity(door.entity_id, device_class="window")

    async def rows(registry, words=""):
        return (await read(house, "get_registry", registry=registry, name_filter=words))[registry]

    [bridge] = await rows("integrations", "bridge")
    [entity] = await rows("entities", "hue")
    assert bridge.keys() == {"entry_id", "domain", "title", "state"}
    assert await rows("integrations", "sesam") == []
    assert (entity["class"], entity["class_override"]) == ("door", "window")
    assert [user["is_admin"] for user in await rows("users", "resident")] == [True]


async def test_a_large_dashboard_comes_view_by_view(house):
    assert "generates" in (await read(house, "get_dashboard"))["note"]
    board = house.hass.data[LOVELACE_DATA].dashboards[None]
    views = [{"title": f"V{n}", "cards": [{"content": "x" * 6000}]} for n in range(3)]
    await board.async_save({"views": views[:1]})
    assert (await read(house, "get_dashboard"))["config"] == {"views": views[:1]}

    await board.async_save({"views": views})

    assert (await read(house, "get_dashboard"))["views"][2] == {"view_index": 2, "title": "V2"}
    assert (await read(house, "get_dashboard", view_index=2))["config"] == views[2]
    assert "nothing at that path" in await read(house, "get_dashboard", view_index=3)
    assert "list_dashboards" in await read(house, "get_dashboard", url_path="none")
    listed = await read(house, "list_dashboards", include_resources=True)
    assert (
        {"url_path": "default", "mode": "storage"} in listed["dashboards"],
        listed["resources"],
    ) == (True, [])


async def test_service_fields_come_with_their_words_and_from_their_sections(home):
    await home.start(load=["light"])

    result = await read(home, "get_service_details", domain="light", service="light.turn_on")

    [action] = result["services"]
    by_name = {field["name"]: field for field in action["fields"]}
    assert action["takes_target"]
    assert by_name["brightness_pct"]["options"]["max"] == 100
    assert "color" in by_name["xy_color"]["description"].lower()


async def test_related_counts_and_health(home):
    await home.start(automation("dusk", "light.porch"))
    home.hass.states.async_set("light.porch", "unavailable")
    entities = er.async_get(home.hass)
    health = entities.async_get_entity_id("sensor", "brain", "usage_limits_health")
    entities.async_update_entity(health, new_entity_id="sensor.renamed")
    await home.settle()

    related = await read(home, "search_related", item_type="entity", item_id="light.porch")
    counts = await read(home, "get_entity_counts")

    assert related["related"] == [{"type": "automation", "id": "automation.dusk"}]
    assert (counts["domains"]["light"], counts["unavailable"]["light"]) == (1, 1)
    assert (await read(home, "get_health"))["state"] == home.hass.states.get("sensor.renamed").state


def model(kind, **values):
    return kind(**{field.name: None for field in fields(kind)} | values)


async def test_the_supervisor(home):
    await home.start()
    hass = home.hass
    hass.config.components.add("hassio")
    assert "not answered yet" in await read(home, "get_supervisor_info")
    state = {"state": SupervisorState.RUNNING, "channel": UpdateChannel.STABLE}
    hass.data[hassio.DATA_INFO] = model(
        RootInfo, machine_id="m", features=[], supported_arch=[], logging=LogLevel.INFO, **state
    )
    hass.data[hassio.DATA_HOST_INFO] = model(HostInfo, disk_free=12.5, features=[])
    hass.data[hassio.DATA_ADDONS_LIST] = [
        model(InstalledAddon, slug="ssh", state=AddonState.STARTED, stage=AddonStage.STABLE)
    ]

    assert await read(home, "get_supervisor_info") == {
        "system": {"state": "running", "channel": "stable"},
        "host": {"disk_free": 12.5},
        "apps": [{"slug": "ssh", "state": "started"}],
        "total": 1,
    }
