"""A task, an AI Task and an insight job, from a real Home Assistant to a scripted API."""

import io
import json

from PIL import Image
import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from devtools.shim import run_shim
from tests.support.extent import RELEASES
from tests.support.logs import complaints
from tests.support.scripted_api import ScriptedAPI, call_tool, say, structured

POWER = call_tool("get_entity_state", {"entity_id": "sensor.house_power"})
FLOWS = "/api/config/config_entries/subentries/flow"


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    """Run the sample house with a media folder of its own: in a container it would take /media."""
    config = tmp_path_factory.mktemp("house")
    build_sample_house(config)
    (config / "media").mkdir()
    file, head = config / "configuration.yaml", "homeassistant:\n"
    setting = f"  media_dirs: {{local: {json.dumps(str(config / 'media'))}}}\n"
    file.write_text(file.read_text().replace(head, head + setting, 1))
    with run_home_assistant(config, environment=request.param) as house:
        yield house
    assert complaints(house.log) == []


@pytest.fixture(scope="module")
def api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def entry_id(house, api, tmp_path_factory):
    with run_shim(tmp_path_factory.mktemp("shim"), env=api.env) as shim:
        yield house.add_brain(shim_url=shim.url, shim_token=shim.token)["entry_id"]


def watts(request):
    return float(json.loads(request.tool_results[0])["state"])


def notices(house):
    return "\n".join(notice["message"] for notice in house.ws("persistent_notification/get"))


def test_a_task_acts_and_notifies(house, api, entry_id):
    light = next(
        state
        for state in house.get("/api/states")
        if state["entity_id"].startswith("light.") and state["state"] == "off"
    )
    data = {"entity_id": light["entity_id"]}
    act = call_tool("call_service", {"domain": "light", "service": "turn_on", "data": data})
    api.script = lambda request: say("It is lit.") if request.tool_results else act
    prompt = f"Turn on {light['attributes']['friendly_name']}"

    answer = house.call("brain.run_task", {"prompt": prompt, "notify": True}, response=True)

    assert answer == {"response": "It is lit."}
    assert house.state(light["entity_id"])["state"] == "on"
    assert "It is lit." in notices(house)


def test_an_ai_task_reads_the_house_and_a_picture(house, api, entry_id):
    house.call("sample_house.report", {"entity_id": "sensor.house_power", "reading": 321})
    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
    (house.config / "media/meter.png").write_bytes(picture.getvalue())
    media = "media-source://media_source/local/meter.png"
    api.script = lambda r: structured({"watts": watts(r)}) if r.tool_results else POWER
    task = {
        "entity_id": "ai_task.brain_system_ai_task",
        "task_name": "meter",
        "instructions": "How much power?",
        "structure": {"watts": {"required": True, "selector": {"number": {"min": 0}}}},
        "attachments": [{"media_content_id": media, "media_content_type": "image/png"}],
    }

    assert house.call("ai_task.generate_data", task, response=True)["data"] == {"watts": 321}
    assert len(api.requests[-1].blocks("image")) == 1


def test_an_insight_job_is_added_runs_is_edited_and_goes(house, api, entry_id):
    def submit(start, **fields):
        flow = house.post(FLOWS, {"handler": [entry_id, "insight_job"], **start})
        return house.post(f"{FLOWS}/{flow['flow_id']}", fields)["type"]

    def markdown():
        return ((house.state(sensor) or {}).get("attributes") or {}).get("markdown")

    sensor = "sensor.power_insight"
    house.call("sample_house.report", {"entity_id": "sensor.house_power", "reading": 55})
    api.script = lambda r: say(f"**{watts(r):.0f} W**") if r.tool_results else POWER

    assert submit({}, name="Power", interval_minutes=60) == "create_entry"
    wait_for(markdown, 60)
    assert markdown() == "**55 W**"
    assert f"state_attr('{sensor}', 'markdown')" in notices(house)

    subentries = house.ws("config_entries/subentries/list", entry_id=entry_id)
    job = {"subentry_id": next(one["subentry_id"] for one in subentries if one["title"] == "Power")}
    assert submit(job, name="Draw", template="custom", prompt="Sum: {{ 40 + 2 }}") == "abort"
    assert house.call("brain.run_insight", {"name": "Draw"}, response=True) == {
        "jobs": [{"name": "Draw", "entity_id": sensor, "success": True}]
    }
    assert "Sum: 42" in api.requests[-1].text
    assert "**55 W**" in api.requests[-1].text

    house.ws("config_entries/subentries/delete", entry_id=entry_id, **job)
    wait_for(lambda: house.state(sensor) is None, 10)
    assert house.state("button.power_run_now") is None
