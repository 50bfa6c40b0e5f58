"""Plays the same traffic in two houses at once, of which one has brAIn."""

from dataclasses import dataclass
import time
from typing import Any

from ...home_assistant import HomeAssistantProcess
from ..checks.integration import DOMAIN
from ..checks.integration.layout import things
from ..checks.measure import WrongAnswerError
from ..claude import speak
from .script import SWITCH_ON
from .usage import cpu_seconds, resident_megabytes

ENTITIES = 5000
RATE = 200
STATISTICS_SECONDS = 300
COMPILING_SECONDS = 40
SAMPLE_SECONDS = 5
VOICE_SECONDS = 60
CHECK_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Side:
    """What one house did and used, after the warm-up."""

    cpu_seconds: float
    changes: int
    runs: int
    backlog: int
    megabytes: list[float]


def soak(bare: HomeAssistantProcess, ours: HomeAssistantProcess, seconds: int) -> list[Side]:
    """Return the figures of the house without brAIn, and of that with it."""
    homes = (bare, ours)
    lights = [thing.entity_id for thing in things(ENTITIES) if thing.part.domain == "light"]
    for home in homes:
        home.call(f"{DOMAIN}.start_load", {"rate": RATE})
    _switch_on(bare, ours, lights.pop())
    _await_full_statistics()
    before = [_so_far(home) for home in homes]
    began, samples = time.monotonic(), []
    for second in range(0, seconds, SAMPLE_SECONDS):
        if second % VOICE_SECONDS == 0:
            _switch_on(bare, ours, lights.pop(second // VOICE_SECONDS % len(lights)))
        if second % CHECK_SECONDS == VOICE_SECONDS // 2:
            _check(ours)
        time.sleep(max(0, began + second + SAMPLE_SECONDS - time.monotonic()))
        samples.append([resident_megabytes(home.process) for home in homes])
    after = [_so_far(home) for home in homes]
    for home in homes:
        home.call(f"{DOMAIN}.stop_load")
    return [
        Side(
            cpu_seconds=end["cpu"] - start["cpu"],
            changes=end["changes"] - start["changes"],
            runs=end["runs"] - start["runs"],
            backlog=end["backlog"],
            megabytes=megabytes,
        )
        for start, end, *megabytes in zip(before, after, *samples, strict=True)
    ]


def _await_full_statistics() -> None:
    """Warm up until the recorder has compiled a period that was under load from start to end.

    That takes either house some 50 MB, once, which would pass for growth.
    """
    until_next_period = -time.time() % STATISTICS_SECONDS
    time.sleep(until_next_period + STATISTICS_SECONDS + COMPILING_SECONDS)


def _so_far(home: HomeAssistantProcess) -> Any:
    return home.call(f"{DOMAIN}.load_so_far", response=True) | {"cpu": cpu_seconds(home.process)}


def _switch_on(bare: HomeAssistantProcess, ours: HomeAssistantProcess, light: str) -> None:
    """By voice with brAIn and by the action without, so that all of a turn counts as brAIn's."""
    bare.call("light.turn_on", {"entity_id": light})
    speak(ours, SWITCH_ON.format(light))


def _check(home: HomeAssistantProcess) -> None:
    if failed := home.call("brain.check", response=True)["failed"]:
        raise WrongAnswerError(f"Checks failed: {failed}")
