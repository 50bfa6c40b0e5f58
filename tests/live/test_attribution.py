"""Who did what, in the sample house, as Claude is told it through the real CLI."""

import asyncio
import json

import aiohttp
import pytest

from devtools.home_assistant import wait_for
from devtools.shim import run_shim
from tests.support.scripted_api import TOOL_PREFIX, ScriptedAPI, call_tool, say

LAMP = "light.kitchen_ceiling"
ASSIST = "conversation.home_assistant"


@pytest.fixture(scope="module")
def api(house, tmp_path_factory):
    with ScriptedAPI() as api, run_shim(tmp_path_factory.mktemp("shim"), env=api.env) as shim:
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        healthy = "binary_sensor.brain_system_assist_healthy"
        wait_for(lambda: house.state(healthy)["attributes"]["spare"], 60)
        yield api


def switching(action):
    call = call_tool(
        "call_service", {"domain": "light", "service": action, "data": {"entity_id": LAMP}}
    )
    return lambda request: say("Done.") if request.tool_results else call


async def through_a_pipeline(house, text):
    run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": text}}
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{house.url}/api/websocket") as socket,
    ):
        await socket.send_json({"type": "auth", "access_token": house.token})
        await socket.send_json({"id": 1, "type": "assist_pipeline/run", **run})
        async for frame in socket:
            if frame.json().get("event", {}).get("type") == "run-end":
                return


def test_each_change_is_attributed_rightly(house, api):
    def reaches(state):
        wait_for(lambda: house.state(LAMP)["state"] == state, 20)

    house.call("light.turn_off", {"entity_id": LAMP})
    name = house.state(LAMP)["attributes"]["friendly_name"]
    house.call("automation.trigger", {"entity_id": "automation.good_morning"})
    reaches("on")
    house.call("script.good_night")
    reaches("off")
    house.call("scene.turn_on", {"entity_id": "scene.morning"})
    reaches("on")
    house.call("light.turn_off", {"entity_id": LAMP})
    reaches("off")
    house.call("conversation.process", {"text": f"turn on {name}"})
    reaches("on")
    asyncio.run(through_a_pipeline(house, f"turn off {name}"))
    reaches("off")
    api.script = switching("turn_on")
    house.call("conversation.process", {"text": "I want to cook", "agent_id": "conversation.brain"})
    reaches("on")
    api.script = switching("turn_off")
    house.call("brain.run_task", {"prompt": "Turn the kitchen light off."}, response=True)
    reaches("off")

    steps = (
        call_tool("ToolSearch", {"query": f"select:{TOOL_PREFIX}explain_change"}, prefix=""),
        call_tool("explain_change", {"entity_id": LAMP}),
        say("Seen."),
    )
    api.script = lambda request: steps[len(request.tool_results)]
    house.call("brain.ask", {"question": "Why is the light off?"}, response=True)

    changes = json.loads(api.requests[-1].tool_results[-1])["changes"][:8][::-1]
    assert [(one["to"], one["cause"], one.get("by")) for one in changes] == [
        ("on", "automation", "automation.good_morning"),
        ("off", "script", "script.good_night"),
        ("on", "scene", "scene.morning"),
        ("off", "person", None),
        ("on", "voice", ASSIST),
        ("off", "voice", ASSIST),
        ("on", "voice", "conversation.brain"),
        ("off", "brain", None),
    ]
    assert ["user" in one for one in changes[:4]] == [False, True, True, True]
