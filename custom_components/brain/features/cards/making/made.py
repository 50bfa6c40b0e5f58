"""What a listener is told once a card has been made, or has failed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ....base.errors import BrainError
from ....base.run import RunEvent, RunSpec, Spent
from ....findings.model import Finding
from ..model import Card
from .briefing import Briefing


@dataclass(slots=True)
class Attempt:
    """One run. A card has a second, from a summary, if looking things up fails."""

    briefing: Briefing
    spec: RunSpec
    events: list[RunEvent] = field(default_factory=list)
    error: BrainError | None = None

    @property
    def spent(self) -> Spent:
        """Return what it used, as far as that is known."""
        return next((one for one in self.events if isinstance(one, Spent)), Spent(0, 0, 0.0))


@dataclass(frozen=True, slots=True)
class Made:
    """A making that has come to its end by itself."""

    card: Card
    attempts: tuple[Attempt, ...]
    raised: Mapping[int, Finding] = field(default_factory=dict)
    """The findings that were filed, by their place in the reply."""
    error: BrainError | None = None
