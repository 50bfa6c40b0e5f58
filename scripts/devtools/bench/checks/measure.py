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


@dataclass(slots=True)
class Passes:
    """Of one kind. A pass is either timed or watched for stalls, as watching slows it."""

    ms: list[float] = field(default_factory=list)
    stall_ms: list[float] = field(default_factory=list)
    collected: int = 0
    """During how many of them Python collected the garbage of the whole process."""

    def add(self, result: Mapping[str, Any], *, watched: bool) -> None:
        """Note one more."""
        if watched:
            self.stall_ms.append(result["stall_ms"])
        else:
            self.ms.append(result["ms"])
        self.collected += result["collected"]


@dataclass(slots=True)
class Figures:
    """Of one house."""

    file_bytes: int
    dead: int
    skipped: list[str] = field(default_factory=list)
    yardstick_ms: list[float] = field(default_factory=list)
    collection_ms: list[float] = field(default_factory=list)
    first: Passes = field(default_factory=Passes)
    unchanged: Passes = field(default_factory=Passes)


def measure(scratch: Path, entities: int, rounds: int) -> Figures:
    """Time this many first passes and watch as many, each followed by some unchanged ones."""
    house = build_house(config := scratch / f"checks-{entities}", entities)
    text = house.automations.read_text(encoding="utf-8")
    figures = Figures(len(text.encode()), len(house.dead))
    with run_home_assistant(config) as home:
        time.sleep(START_UP_SECONDS)
        for watch in (False, True) * rounds:
            result = home.call(f"{DOMAIN}.first_pass", {"watch": watch}, response=True)
            _verify(house, result["missing"], result["failed"])
            figures.first.add(result, watched=watch)
            figures.collection_ms.append(result["collection_ms"])
            began = time.perf_counter()
            yaml.load(text, yaml.SafeLoader)
            figures.yardstick_ms.append((time.perf_counter() - began) * 1000)
            for battery in house.batteries[:NEXT_PASSES]:
                result = _next_pass(home, house, battery, watch=watch)
                figures.unchanged.add(result, watched=watch)
                figures.skipped = sorted(result["answer"]["skipped"])
    return figures


def _next_pass(home: HomeAssistantProcess, house: House, battery: str, *, watch: bool) -> Any:
    change = {"entity_id": battery, "state": FLAT_BATTERY, "watch": watch}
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
