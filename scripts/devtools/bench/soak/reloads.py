"""Reloads brAIn again and again, and compares what there is before and after."""

from collections import Counter
from dataclasses import dataclass
import time

from ...home_assistant import HomeAssistantProcess
from ..checks.integration import DOMAIN
from ..claude import await_spare
from .usage import file_descriptors, resident_megabytes

WARM_UP_RELOADS = 3
SETTLE_SECONDS = 8
COUNTED = ("listeners", "timers", "tasks", "threads")


@dataclass(frozen=True, slots=True)
class Census:
    """What a house holds once its garbage is collected."""

    megabytes: float
    blocks: int
    """Of Python's allocator, which counts everyone's objects."""
    objects: Counter[str]
    """By class, of brAIn's classes."""
    counts: dict[str, int]


def reload(home: HomeAssistantProcess, times: int) -> tuple[Census, Census]:
    """Return a census from before so many reloads, and one from after them."""
    home.call("automation.turn_off", {"entity_id": "all"})
    return _census_after(home, WARM_UP_RELOADS), _census_after(home, times)


def _census_after(home: HomeAssistantProcess, reloads: int) -> Census:
    for _ in range(reloads):
        home.call(f"{DOMAIN}.reload_brain")
    await_spare(home)
    time.sleep(SETTLE_SECONDS)
    found = home.call(f"{DOMAIN}.census", response=True)
    counts = {name: found[name] for name in COUNTED}
    counts["file descriptors"] = file_descriptors(home.process)
    megabytes = resident_megabytes(home.process)
    return Census(megabytes, found["blocks"], Counter(found["objects"]), counts)
