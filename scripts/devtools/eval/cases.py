"""The set: captures from files, and houses from seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from custom_components.brain.features.capture import document
from custom_components.brain.features.capture.model import Capture
from custom_components.brain.features.cards.categories import Category

FAULTS_A_HOUSE = 2
"""Fewer than a card may raise, so that there is room for a false finding."""
FAULTS = {
    Category.HEALTH: (
        "dev.unavailable",
        "dev.battery_low",
        "forecast.battery",
        "auto.trigger_unavailable",
    ),
    Category.AUTOMATIONS: (
        "auto.trace_error",
        "auto.condition_never_passes",
        "auto.already_running",
        "auto.never_fired",
        "auto.forgotten_off",
    ),
    Category.CLIMATE: ("dev.implausible", "climate.underheated", "climate.heat_loss"),
}
"""Those of the sample house's `neglect/` that each card is asked about, and that add entities."""


class SetError(Exception):
    """The set cannot be run. The message has a line for each thing to mend."""


@dataclass(frozen=True, slots=True)
class Captured:
    """A card run that someone's brAIn recorded."""

    path: Path
    capture: Capture

    @property
    def name(self) -> str:
        """Return what the report calls it."""
        return self.path.name


@dataclass(frozen=True, slots=True)
class Generated:
    """The sample house with a few faults, and the card that should raise them."""

    seed: int

    @property
    def category(self) -> Category:
        """Return the card. Seeds in a row take turns."""
        return list(FAULTS)[self.seed % len(FAULTS)]

    @property
    def faults(self) -> list[str]:
        """Return the checks whose faults are planted."""
        return sorted(Random(self.seed).sample(FAULTS[self.category], FAULTS_A_HOUSE))

    @property
    def name(self) -> str:
        """Return what the report calls it."""
        return f"seed {self.seed} ({self.category})"


def read_set(paths: Sequence[Path]) -> list[Captured]:
    """Return the captures in these files and folders, or raise with all that is wrong."""
    cases: dict[str, Captured] = {}
    problems: list[str] = []
    for path in _files(paths, problems):
        try:
            capture = document.load(path.read_bytes())
        except OSError as error:
            problems.append(f"{path}: {error.strerror}. Check the path.")
        except document.UnreadableError as error:
            problems.append(f"{path}: {error}. Export it again, or take it out of the set.")
        else:
            if (first := cases.setdefault(capture.id, Captured(path, capture))).path != path:
                problems.append(f"{path}: it is the same run as {first.path}. Keep the later one.")
    if problems:
        raise SetError("\n".join(problems))
    return list(cases.values())


def _files(paths: Sequence[Path], problems: list[str]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(path.glob("[!.]*.json", case_sensitive=False)):
            yield from found
        else:
            problems.append(f"{path}: it holds no .json file. Name the folder with the captures.")
