"""Times the nightly pass in turn with the recorder's queries for the same rows."""

from dataclasses import dataclass, field
from pathlib import Path
import time
from typing import Any

from ..home_assistant import HomeAssistantProcess, run_home_assistant
from .checks.house import build_house
from .checks.integration import DOMAIN
from .checks.measure import START_UP_SECONDS, Passes, WrongAnswerError

ENTITIES = 1150
SENSORS = 400
DAYS = 28


@dataclass(slots=True)
class Figures:
    """Of one run."""

    rows: int = 0
    ready: str = ""
    bare_ms: list[float] = field(default_factory=list)
    cpu_ratio: list[float] = field(default_factory=list)
    passes: Passes = field(default_factory=Passes)


def measure(scratch: Path, rounds: int) -> Figures:
    """Time this many passes, and watch as many."""
    build_house(config := scratch / "nightly", ENTITIES)
    figures = Figures()
    with run_home_assistant(config) as home:
        home.call(f"{DOMAIN}.fill_statistics", {"sensors": SENSORS, "days": DAYS})
        time.sleep(START_UP_SECONDS)
        for _ in range(rounds):
            bare = home.call(f"{DOMAIN}.bare_queries", {}, response=True)
            figures.rows = bare["rows"]
            figures.bare_ms.append(bare["ms"])
            result = _pass(home, figures, watch=False)
            figures.cpu_ratio.append(result["cpu_ms"] / bare["cpu_ms"])
        # One after another, so that the garbage of each adds to that of the last.
        for _ in range(rounds):
            _pass(home, figures, watch=True)
    return figures


def _pass(home: HomeAssistantProcess, figures: Figures, *, watch: bool) -> dict[str, Any]:
    result: dict[str, Any] = home.call(f"{DOMAIN}.nightly_pass", {"watch": watch}, response=True)
    if (ready := result["ready"])["trends"] != SENSORS:
        raise WrongAnswerError(f"Not every sensor was measured: {ready}")
    figures.ready = ", ".join(f"{count} {name}" for name, count in ready.items())
    figures.passes.add(result, watched=watch)
    return result
