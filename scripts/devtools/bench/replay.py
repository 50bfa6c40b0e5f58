"""Times replays, while asking Home Assistant something small as often as it answers."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
import time
from typing import Any

from ..home_assistant import HomeAssistantProcess, run_home_assistant
from ..sample_house import build_sample_house
from .checks.house import build_house
from .checks.measure import START_UP_SECONDS, WrongAnswerError

LARGE_HOUSE = 5000
PAUSE_SECONDS = 0.005

_MOTION = {"entity_id": "automation.hallway_light_on_motion"}
_NOTE = {"actions": {"event": "noted"}}
_EACH_MINUTE = {"config": {"triggers": {"trigger": "time_pattern", "minutes": "*"}, **_NOTE}}
_EACH_SECOND = {"config": {"triggers": {"trigger": "time_pattern", "seconds": "*"}, **_NOTE}}


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one case, with a value for each round."""

    name: str
    runs: int
    seconds: list[float]
    slowest_answer_ms: list[float]


def measure(scratch: Path, rounds: int) -> Iterator[Figures]:
    """Replay a week in the sample house, and what little history a large new house has."""
    build_sample_house(config := scratch / "replay", faults=False)
    with run_home_assistant(config) as home:
        home.call("sample_house.remember")
        _settle(home)
        yield _case(home, "A week of a motion light", _MOTION, rounds)
        yield _case(home, "A week of a run each minute", _EACH_MINUTE, rounds)
    build_house(config := scratch / "replay-large", LARGE_HOUSE)
    with run_home_assistant(config) as home:
        _settle(home)
        yield _case(home, f"Starting up with {LARGE_HOUSE} entities", _EACH_SECOND, rounds)


def _settle(home: HomeAssistantProcess) -> None:
    home.add_brain()
    time.sleep(START_UP_SECONDS)
    home.ws("brain/measurements/run")


def _case(home: HomeAssistantProcess, name: str, data: dict[str, Any], rounds: int) -> Figures:
    seconds, slowest = [], []
    with ThreadPoolExecutor(1) as other:
        for _ in range(rounds):
            began, answers = time.perf_counter(), [0.0]
            replay = other.submit(home.ws, "brain/replay/run", **data)
            while not replay.done():
                asked = time.perf_counter()
                home.get("/api/")
                answers.append(time.perf_counter() - asked)
                time.sleep(PAUSE_SECONDS)
            seconds.append(time.perf_counter() - began)
            slowest.append(max(answers) * 1000)
            if not (runs := len(replay.result()["runs"])):
                raise WrongAnswerError(f"{name}: nothing ran")
    return Figures(name, runs, seconds, slowest)
