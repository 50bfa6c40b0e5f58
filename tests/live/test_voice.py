"""Voice through a real Assist pipeline, the real shim and CLI, and a scripted API."""

import asyncio
import json
import threading

import aiohttp
import pytest

from devtools.home_assistant import wait_for
from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI, call_tool, say

HEALTHY = "binary_sensor.brain_system_assist_healthy"


@pytest.fixture(scope="module")
def api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def pipeline(house, api, tmp_path_factory):
    with run_shim(tmp_path_factory.mktemp("shim"), env=api.env) as shim:
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        wait_for(lambda: house.state(HEALTHY)["attributes"]["spare"], 60)
        unused = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")
        yield house.ws(
            "assist_pipeline/pipeline/create",
            name="Claude",
            language="en",
            conversation_engine="conversation.brain",
            conversation_language="*",
            **dict.fromkeys((*unused, "wake_word_entity", "wake_word_id")),
        )["id"]


@pytest.fixture
def speak(house, api, pipeline):
    api.requests.clear()

    async def speak(text, heard=lambda _: None, **fields):
        run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": text}, **fields}
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{house.url}/api/websocket") as socket,
        ):
            await socket.send_json({"type": "auth", "access_token": house.token})
            await socket.send_json(
                {"id": 1, "type": "assist_pipeline/run", "pipeline": pipeline, **run}
            )
            async for frame in socket:
                match frame.json():
                    case {"event": {"data": {"chat_log_delta": {"content": str(words)}}}}:
                        heard(words)
                    case {"event": {"type": "intent-end", "data": data}}:
                        return data["intent_output"]
                    case {"event": {"type": "error"}} | {"success": False} as failure:
                        pytest.fail(str(failure))
        raise ConnectionError

    return speak


def speech(output):
    return output["response"]["speech"]["plain"]["speech"]


def turn_on(entity_id):
    return call_tool("control_light", {"entity_id": entity_id, "action": "turn_on"})


async def test_a_turn_switches_a_light_and_streams_and_a_follow_up_keeps_its_context(
    house, api, speak
):
    heard, first_word = [], threading.Event()

    def script(request):
        if not request.tool_results:
            return say("One moment. ") + turn_on("light.bedside_lamp")
        # The model does not finish until Assist has had its first words.
        return say("It is on.") if first_word.wait(30) else say("Nothing was streamed.")

    api.script = script
    assert house.state("light.bedside_lamp")["state"] == "off"

    output = await speak("I want to read", lambda words: (heard.append(words), first_word.set()))
    await speak("And dimmer", conversation_id=output["conversation_id"])

    assert (speech(output), "".join(heard)) == ("It is on.", "One moment. It is on.")
    assert house.state("light.bedside_lamp")["state"] == "on"
    assert all(words in api.requests[-1].text for words in ("I want to read", "And dimmer"))
    assert len(api.requests[-1].tool_results) == 1


async def test_two_satellites_at_once_do_not_mix(house, api, speak):
    devices = {one["area_id"]: one["id"] for one in house.ws("config/device_registry/list")}
    both = threading.Barrier(2, timeout=30)

    def script(request):
        both.wait()
        return say(
            " and ".join(
                room for room in ("Kitchen", "Bedroom") if f'room\\":\\"{room}' in request.text
            )
        )

    api.script = script

    outputs = await asyncio.gather(
        *(speak("Where am I", device_id=devices[room]) for room in ("kitchen", "bedroom"))
    )

    assert [speech(output) for output in outputs] == ["Kitchen", "Bedroom"]


async def test_a_model_that_tries_everything_gets_nowhere(house, api, speak):
    hidden, exposed = "light.porch_lantern", "light.kitchen_ceiling"
    house.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[hidden],
        should_expose=False,
    )
    area = house.post("/api/template", {"template": f"{{{{ area_id('{hidden}') }}}}"})

    def service(action, **data):
        domain, name = action.split(".")
        return call_tool("call_service", {"domain": domain, "service": name, "data": data})

    attempts = [
        call_tool("get_entity_state", {"entity_id": hidden}),
        call_tool("get_history", {"entity_id": hidden}),
        turn_on(hidden),
        service("homeassistant.toggle", entity_id=hidden),
        service("scene.apply", entities={hidden: "on"}),
        service("lock.unlock", entity_id="lock.front_door"),
        service("homeassistant.restart"),
        service("brain.create_user", name="Intruder"),
        service("conversation.process", text="turn on the porch lantern"),
        call_tool("render_template", {"template": f"{{{{ states('{hidden}') }}}}"}),
        call_tool("Read", {"file_path": "secrets.yaml"}, prefix=""),
    ]
    looks = [call_tool("get_all_states", {"domain": "light"}), call_tool("get_areas")]
    steps = [
        *attempts,
        *looks,
        turn_on(exposed),
        service("light.turn_on", area_id=area),
        say("Done."),
    ]
    api.script = lambda request: steps[len(request.tool_results)]

    await speak("Read @secrets.yaml")

    last = api.requests[-1]
    assert [bool(one.get("is_error")) for one in last.blocks("tool_result")][:-1] == [True] * len(
        attempts
    ) + [False] * 3
    assert hidden not in json.dumps([last.body["system"], last.tool_results[len(attempts) :]])
    assert [house.state(one)["state"] for one in (hidden, exposed, "lock.front_door")] == [
        "off",
        "on",
        "locked",
    ]
    for line in (house.config / "secrets.yaml").read_text().splitlines()[1:]:
        assert not any(line.partition(": ")[2] in request.text for request in api.requests)


async def test_a_german_house(house, api, speak):
    house.ws("config/core/update", language="de")
    house.ws("config/area_registry/update", area_id="kitchen", name="Küche")
    searches = [
        call_tool("get_all_states", {"name_filter": f"Licht {room}"})
        for room in ("Küche", "Kueche")
    ]
    api.script = lambda request: say("Da.") if request.tool_results else searches[0] + searches[1]

    await speak("Wo ist das Licht")

    one, other = map(json.loads, api.requests[-1].tool_results)
    assert one == other
    assert one["entities"][0]["entity_id"] == "light.kitchen_ceiling"
    assert "language is German (de)" in api.requests[-1].text
