"""Holds what a run reported against the truth. Findings are matched by their entity."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Self

from custom_components.brain.features.capture.model import Capture, Label


@dataclass(frozen=True, slots=True)
class Truth:
    """What is known of a house."""

    real: Mapping[str, frozenset[str]]
    """Each fault, with the entities by which it may be reported."""
    wrong: frozenset[str] | None
    """The entities that are known to be sound. None stands for all others."""

    @classmethod
    def of(cls, capture: Capture) -> Self:
        """Return what the owner's answers say."""

        def having(label: Label) -> frozenset[str]:
            return frozenset(one.entity_id for one in capture.findings if one.label is label)

        return cls({one: frozenset({one}) for one in having(Label.REAL)}, having(Label.WRONG))


@dataclass(frozen=True, slots=True)
class Score:
    """Counts, which add up over cases."""

    found: int = 0
    missed: int = 0
    false: int = 0
    unlabelled: int = 0
    """Reported, and nobody has said whether rightly. It is in neither ratio."""

    @property
    def precision(self) -> float:
        """Return how much of what was reported is real."""
        return _share(self.found, self.found + self.false)

    @property
    def recall(self) -> float:
        """Return how much of what is real was reported."""
        return _share(self.found, self.found + self.missed)


def score(truth: Truth, reported: Iterable[str]) -> Score:
    """Score the entities that a run raised findings on. A fault counts once."""
    named = set(reported)
    found = sum(not named.isdisjoint(entities) for entities in truth.real.values())
    others = named.difference(*truth.real.values())
    false = others if truth.wrong is None else others & truth.wrong
    return Score(found, len(truth.real) - found, len(false), len(others - false))


def total(scores: Sequence[Score]) -> Score:
    """Return the sum, so that each finding weighs the same whichever case it is in."""
    return Score(*map(sum, zip(*map(astuple, scores), strict=True)))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
