"""The guard in a real Home Assistant, asked by a small integration in place of a run."""

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.integrations import install_integration
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import complaints

PROBE = """
from homeassistant.core import SupportsResponse

from custom_components.brain.base.caller import Caller, Face, Reach
from custom_components.brain.guard.refusal import RefusedError
from custom_components.brain.runtime import async_get_runtime


async def async_setup(hass, config):
    async def ask(call):
        reach = Reach[call.data["reach"]]
        caller = Caller(
            face=Face.VOICE, reach=reach, read_only=False, run_id="run", user_id=None, words=""
        )
        guard = async_get_runtime(hass).guard
        try:
            await guard.async_call(caller, call.data["action"], call.data["data"])
        except RefusedError as refusal:
            return {"refused": refusal.translation_key}
        return {"refused": None}

    hass.services.async_register("probe", "ask", ask, supports_response=SupportsResponse.ONLY)
    return True
"""


@pytest.fixture(scope="module", params=RELEASES)
def house(request, tmp_path_factory):
    config, probe = tmp_path_factory.mktemp("house"), tmp_path_factory.mktemp("probe")
    build_sample_house(config, faults=False)
    (probe / "__init__.py").write_text(PROBE)
    install_integration(config, probe, domain="probe", name="Probe")
    (config / "packages/probe.yaml").write_text("probe:\n")
    with run_home_assistant(config, environment=request.param) as house:
        flows = "/api/config/config_entries/options/flow"
        form = house.post(flows, {"handler": house.add_brain()["entry_id"]})
        house.post(f"{flows}/{form['flow_id']}", {"protected_entities": ["lock.front_door"]})
        yield house
    assert complaints(house.log) == []


def refusal(house, action, reach="HOUSE", **data):
    request = {"action": action, "reach": reach, "data": data}
    return house.call("probe.ask", request, response=True)["refused"]


def test_no_route_leads_to_the_front_door(house):
    assert refusal(house, "lock.unlock", area_id="hallway") == "protected"
    assert refusal(house, "lock.unlock", label_id="security") == "protected"
    assert refusal(house, "scene.apply", entities={"lock.front_door": "unlocked"}) == "protected"
    assert refusal(house, "script.good_night") == "protected"
    assert house.state("lock.front_door")["state"] == "locked"
    assert refusal(house, "scene.turn_on", entity_id="scene.morning") is None
    assert house.state("light.bedside_lamp")["state"] == "on"


def test_voice_switches_an_areas_exposed_lights_and_the_logbook_names_brain(house):
    def expose(should):
        fields = {"assistants": ["conversation"], "entity_ids": [light], "should_expose": should}
        house.ws("homeassistant/expose_entity", **fields)

    def causes():
        lines = house.ws("logbook/get_events", start_time=start, entity_ids=[light])
        return [line.get("context_name") for line in lines]

    light = "light.hallway_ceiling"
    start = house.state(light)["last_updated"]
    expose(False)
    assert refusal(house, "light.turn_on", "VOICE", area_id="hallway") == "nothing_in_reach"
    assert house.state(light)["state"] == "off"

    expose(True)
    assert refusal(house, "light.turn_on", "VOICE", area_id="hallway") is None
    assert house.state(light)["state"] == "on"
    wait_for(causes, 15)
    assert causes() == ["brAIn"]
