"""Every reading tool, through `brain.ask` and the real CLI, on each supported release."""

import base64
from datetime import UTC, datetime, timedelta
import json
from pathlib import Path

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.integrations import install_integration
from devtools.sample_house import build_sample_house
from devtools.shim import run_shim
from tests.support.extent import RELEASES
from tests.support.logs import complaints
from tests.support.scripted_api import TOOL_PREFIX, ScriptedAPI, call_tool, say

HOUSEHOLD = Path(__file__).parents[1] / "support/household"
MANUAL = Path(__file__).parents[2] / "docs/tools.md"
GUESTS = "input_boolean.guest_mode"
METER = "grid:import"
HOURS = [
    datetime.now(UTC).replace(minute=0, second=0, microsecond=0) - timedelta(hours=ago)
    for ago in (5, 4, 3)
]

# Each tool's arguments, and what its answer must hold.
CALLS = {
    "get_entity_state": ({"entity_id": "sensor.guest_wifi"}, '"passphrase":"[secret]"'),
    "get_all_states": ({"name_filter": "Lampe im living room"}, "light.living_room_lamp"),
    "get_areas": ({}, "light.hallway_ceiling"),
    "get_registry": ({"registry": "devices"}, '"config_entry_id"'),
    "get_entity_counts": ({}, '"camera":1'),
    "get_history": ({"entity_id": GUESTS}, '"on"]'),
    "get_statistics": ({"entity_id": METER, "period": "hour"}, '"total_change":7.5'),
    "get_weather_forecast": ({"entity_id": "weather.sky"}, "2026-07-01T13:00:00+01:00"),
    "get_camera_snapshot": ({"entity_id": "camera.porch"}, "attached"),
    "get_logbook": ({}, '"action":"input_boolean.turn_on"'),
    "get_error_log": ({"logger": "vendor"}, "Sent Bearer [secret] for [secret]"),
    "get_ha_config": ({}, "Europe/London"),
    "get_services": ({}, '"turn_on"'),
    "get_service_details": ({"domain": "light"}, '"name":"brightness_pct"'),
    "list_dashboards": ({"include_resources": True}, "dashboard-house"),
    "get_dashboard": ({"url_path": "dashboard-house", "view_index": 0}, '"cards"'),
    "get_findings": ({}, '"missing"'),
    "get_health": ({}, '"state"'),
    "explain_decision": ({"about": "porch"}, '"reason":"no_notifier"'),
    "get_automations": ({}, '"id":"doorbell"'),
    "get_automation_trace": ({"automation_id": "doorbell"}, '"path":"action/0"'),
    "get_automation_config": ({"entity_id": "automation.doorbell"}, '"webhook_id":"[secret]"'),
    "simulate_automation": ({"entity_id": "automation.doorbell"}, '"kind":"trigger"'),
    "why_not": (
        {
            "entity_id": "automation.doorbell",
            "at": (datetime.now(UTC) - timedelta(days=1)).isoformat(),
        },
        '"reason":"unknown"',
    ),
    "search_related": ({"item_type": "entity", "item_id": "lock.front_door"}, '"type":"device"'),
    "find_references": ({"id": "lock.front_door"}, '"line"'),
    "get_calendar_events": ({"entity_id": "calendar.bins", "days": 14}, '"where":"Kerb"'),
    "get_todo_items": ({"entity_id": "todo.brain_system_brain"}, '"summary"'),
    "get_energy": ({"start": (HOURS[0] - timedelta(days=1)).isoformat()}, '"total":7.5'),
    "recall": ({"query": "bins"}, "on Mondays"),
    "get_house_model": ({}, '"ready"'),
    "what_is_normal": ({"entity_id": "sensor.office_temperature"}, '"normal_now"'),
    "get_baseline": ({"entity_id": "sensor.office_temperature"}, '"all_hours"'),
    "room_physics": ({"area": "Office"}, "time_constant"),
    "house_rhythm": ({}, "wake_give_or_take_minutes"),
    "door_habits": ({"entity_id": "binary_sensor.front_door"}, '"percent_open"'),
    "appliance_status": ({"entity_id": "sensor.dishwasher_power"}, '"usual_minutes"'),
    "explain_change": ({"entity_id": GUESTS}, '"cause":"person"'),
    "habits": ({"entity_id": "cover.living_room_blind"}, '"days_done"'),
    "get_activity": ({"hours": 48, "kind": "lights"}, '"area":"Hallway"'),
}


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    """Run the sample house with what it lacks: a camera, weather, a calendar and energy."""
    config = tmp_path_factory.mktemp("house")
    build_sample_house(config)
    install_integration(config, HOUSEHOLD, domain="household", name="Household")
    (config / "packages/household.yaml").write_text("household:\nenergy:\n")
    with run_home_assistant(config, environment=request.param) as house:
        house.call("sample_house.remember")
        yield house
    assert complaints(house.log) == []


@pytest.fixture(scope="module")
def api(house, tmp_path_factory):
    with ScriptedAPI() as api, run_shim(tmp_path_factory.mktemp("shim"), env=api.env) as shim:
        entry = house.add_brain(shim_url=shim.url, shim_token=shim.token)
        flows = "/api/config/config_entries/options/flow"
        flow = house.post(flows, {"handler": entry["entry_id"]})
        done = house.post(f"{flows}/{flow['flow_id']}", {"cameras": ["camera.porch"]})
        assert done["type"] == "create_entry"
        yield api


def secrets(house):
    lines = (house.config / "secrets.yaml").read_text().splitlines()[1:]
    return dict(line.split(": ") for line in lines)


def make_a_past(house):
    house.ws("brain/measurements/run")
    house.call("brain.add_memory", {"fact": "The bins go out on Mondays"})
    house.call("brain.check", response=True)
    house.call("input_boolean.turn_on", {"entity_id": GUESTS})
    house.call("automation.trigger", {"entity_id": "automation.doorbell"})
    message = f"Sent Bearer {house.token} for {secrets(house)['guest_wifi_password']}"
    house.call("system_log.write", {"message": message, "level": "warning", "logger": "vendor"})
    metadata = {"statistic_id": METER, "source": "grid", "name": None, "has_sum": True}
    house.ws(
        "recorder/import_statistics",
        metadata=metadata | {"mean_type": 0, "unit_class": "energy", "unit_of_measurement": "kWh"},
        stats=[{"start": at.isoformat(), "sum": 2.5 * n} for n, at in enumerate(HOURS, 1)],
    )
    house.ws("energy/save_prefs", device_consumption=[{"stat_consumption": METER}])
    wait_for(lambda: house.ws("recorder/get_statistics_metadata", statistic_ids=[METER]), 30)


def test_every_tool_loads_and_answers_and_none_shows_a_secret(house, api):
    make_a_past(house)
    search = {"query": "select:" + ",".join(TOOL_PREFIX + name for name in CALLS)}
    calls = sum((call_tool(name, given) for name, (given, _) in CALLS.items()), say(""))

    def script(request):
        if not request.tool_results:
            return call_tool("ToolSearch", search, prefix="")
        return calls if len(request.tool_results) == 1 else say("Seen.")

    api.script = script
    answer = house.call("brain.ask", {"question": "Look at everything."}, response=True)

    last = api.requests[-1]
    names = {call["id"]: call["name"].removeprefix(TOOL_PREFIX) for call in last.blocks("tool_use")}
    blocks = {names[block["tool_use_id"]]: block for block in last.blocks("tool_result")}
    texts = dict(zip(blocks, last.tool_results, strict=True))
    assert answer["response"] == "Seen."
    assert {TOOL_PREFIX + name for name in CALLS} <= set(last.tool_names)
    assert {name: texts[name] for name, (_, held) in CALLS.items() if held not in texts[name]} == {}
    [image] = [part for part in blocks["get_camera_snapshot"]["content"] if part["type"] == "image"]
    assert base64.b64decode(image["source"]["data"]).startswith(b"\xff\xd8")
    sent = json.dumps([request.body for request in api.requests])
    assert [secret for secret in (*secrets(house).values(), house.token) if secret in sent] == []


def test_no_reading_tool_is_left_out_here():
    rows = [line.split("`")[1] for line in MANUAL.read_text().splitlines() if "| read |" in line]

    not_in_this_house = ("esphome_", "music_assistant_", "minecraft_", "label_printer_", "bright_")
    rows = [name for name in rows if not name.startswith(not_in_this_house)]

    assert set(rows) - set(CALLS) == {"get_supervisor_info"}
