"""Boots a generated house, and times passes in turn with the yardstick."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
import time
from typing import Any

import yaml

from ...home_assistant import HomeAssistantProcess, run_home_assistant
from .house import House, build_house
from .integration import DOMAIN

START_UP_SECONDS = 15
"""For Home Assistant's own work after a start, such as recording thousands of new states."""
NEXT_PASSES = 3
FLAT_BATTERY = "3"


class WrongAnswerError(Exception):
    """A pass did less than it should, so its time means nothing."""


@dataclass(frozen=True, slots=True)
class Timing:
    """Of one pass."""

    ms: float
    stall_ms: float
    collected: bool
    """Python collected the garbage of the whole process meanwhile."""


@dataclass(slots=True)
class Figures:
    """Of one house."""

    file_bytes: int
    dead: int
    skipped: list[str] = field(default_factory=list)
    yardstick_ms: list[float] = field(default_factory=list)
    collection_ms: list[float] = field(default_factory=list)
    first: list[Timing] = field(default_factory=list)
    unchanged: list[Timing] = field(default_factory=list)


def measure(scratch: Path, entities: int, rounds: int) -> Figures:
    """Time this many first passes, each followed by some with the configuration unchanged."""
    house = build_house(config := scratch / f"checks-{entities}", entities)
    text = house.automations.read_text(encoding="utf-8")
    figures = Figures(len(text.encode()), len(house.dead))
    with run_home_assistant(config) as home:
        time.sleep(START_UP_SECONDS)
        for _ in range(rounds):
            result = home.call(f"{DOMAIN}.first_pass", response=True)
            _verify(house, result["missing"], result["failed"])
            figures.first.append(_timing(result))
            figures.collection_ms.append(result["collection_ms"])
            began = time.perf_counter()
            yaml.load(text, yaml.SafeLoader)
            figures.yardstick_ms.append((time.perf_counter() - began) * 1000)
            for battery in house.batteries[:NEXT_PASSES]:
                result = _next_pass(home, house, battery)
                figures.unchanged.append(_timing(result))
                figures.skipped = sorted(result["answer"]["skipped"])
    return figures


def _next_pass(home: HomeAssistantProcess, house: House, battery: str) -> Any:
    change = {"entity_id": battery, "state": FLAT_BATTERY}
    result = home.call(f"{DOMAIN}.next_pass", change, response=True)
    findings = result["answer"]["findings"]
    _verify(house, [one for f in findings for one in f["missing"]], result["answer"]["failed"])
    if battery not in {f["entity_id"] for f in findings if f["source"] == "check:dev.battery_low"}:
        raise WrongAnswerError(f"The pass did not see that {battery} had just run flat")
    return result


def _verify(house: House, missing: Collection[str], failed: Mapping[str, str]) -> None:
    if failed:
        raise WrongAnswerError(f"Checks failed: {failed}")
    if wrong := house.dead.symmetric_difference(missing):
        raise WrongAnswerError(f"Overlooked, or wrongly called missing: {sorted(wrong)}")


def _timing(result: Mapping[str, Any]) -> Timing:
    return Timing(result["ms"], result["stall_ms"], result["collected"])
