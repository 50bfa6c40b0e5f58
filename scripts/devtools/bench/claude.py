"""How soon voice answers, and how large the requests to Anthropic are."""

import asyncio
from dataclasses import dataclass
import os
from pathlib import Path
import subprocess
import time

import aiohttp

from tests.support.scripted_api import ScriptedAPI

from ..environments import executable
from ..home_assistant import HomeAssistantProcess, run_home_assistant, wait_for
from ..shim import Shim, run_shim
from .house import build_house

HEALTHY = "binary_sensor.brain_system_assist_healthy"
START_UP_SECONDS = 15
"""For Home Assistant's own work after a start, such as recording thousands of new states."""
IDLE_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one house."""

    first_word_ms: list[float]
    voice_bytes: int
    task_bytes: int


def bare_sdk_ms(api: ScriptedAPI, scratch: Path, turns: int) -> list[float]:
    """Return the times of the SDK alone, each on a process that was connected and never asked."""
    variables = {
        "PATH": os.defpath,
        "HOME": str(scratch),
        "CLAUDE_CONFIG_DIR": str(scratch / "cli"),
    }
    output = subprocess.check_output(
        [executable("shim"), "-P", Path(__file__).with_name("yardstick.py"), str(turns)],
        env=variables | api.env | {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"},
        cwd=scratch,
        text=True,
    )
    return [float(line) for line in output.split()]


def measure(api: ScriptedAPI, scratch: Path, entities: int, turns: int) -> Figures:
    """Boot a house, begin this many conversations in it, and run one task."""
    build_house(config := scratch / f"house-{entities}", entities)
    with (
        run_shim(scratch / f"shim-{entities}", env=api.env) as shim,
        run_home_assistant(config) as house,
    ):
        pair(house, shim)
        time.sleep(START_UP_SECONDS)
        times = []
        for _ in range(turns):
            house.call("brain.clear_conversation")
            await_spare(house)
            time.sleep(IDLE_SECONDS)
            times.append(speak(house, "It is a bit gloomy in here"))
        voice = api.requests[-1]
        house.call("brain.run_task", {"prompt": "Is anything open?"}, response=True)
        sizes = (int(one.headers["content-length"]) for one in (voice, api.requests[-1]))
    return Figures(times, *sizes)


def pair(house: HomeAssistantProcess, shim: Shim, *, resident: bool = False) -> None:
    """Set brAIn up with this shim, as the agent of the preferred pipeline."""
    house.add_brain(resident=resident, shim_url=shim.url, shim_token=shim.token)
    pipeline = house.ws("assist_pipeline/pipeline/list")["pipelines"][0]
    pipeline |= {"pipeline_id": pipeline.pop("id"), "conversation_engine": "conversation.brain"}
    house.ws("assist_pipeline/pipeline/update", **pipeline)


def await_spare(house: HomeAssistantProcess) -> None:
    """Wait until a process is warm for voice."""
    wait_for(lambda: house.state(HEALTHY)["attributes"]["spare"], 60)


def speak(house: HomeAssistantProcess, sentence: str) -> float:
    """Hold a new conversation of one turn, and return the milliseconds to its first word."""
    return asyncio.run(_first_word_ms(house, sentence))


async def _first_word_ms(house: HomeAssistantProcess, sentence: str) -> float:
    run = {"id": 1, "type": "assist_pipeline/run", "start_stage": "intent", "end_stage": "intent"}
    times = []
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{house.url}/api/websocket") as socket,
    ):
        await socket.send_json({"type": "auth", "access_token": house.token})
        for _ in ("auth_required", "auth_ok"):
            await socket.receive_json()
        began = time.perf_counter()
        await socket.send_json(run | {"input": {"text": sentence}})
        async for frame in socket:
            match frame.json():
                case {"event": {"data": {"chat_log_delta": {"content": str()}}}}:
                    times.append(time.perf_counter() - began)
                case {"event": {"type": "run-end"}} | {"success": False}:
                    break
    if not times:
        raise RuntimeError("The pipeline streamed no word")
    return times[0] * 1000
