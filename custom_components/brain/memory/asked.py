"""A guess with what has become of it, and the form in which that is stored."""

from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from ..base.formats import rebuilt
from ..base.storage import Stored
from .model import Confidence, Guess, Lesson, Section


class Standing(StrEnum):
    """Where a guess stands."""

    WAITING = "waiting"
    SNOOZED = "snoozed"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Asked:
    """A question that has been put."""

    guess: Guess
    standing: Standing
    lapses: datetime
    wakes: datetime | None = None

    @property
    def due(self) -> datetime | None:
        """Return when its standing changes by itself."""
        return {Standing.WAITING: self.lapses, Standing.SNOOZED: self.wakes}.get(self.standing)

    def to_stored(self) -> Stored:
        """Return the form in which it is stored."""
        return asdict(self.guess) | {
            "asked_at": self.guess.asked_at.isoformat(),
            "standing": self.standing,
            "lapses": self.lapses.isoformat(),
            "wakes": self.wakes and self.wakes.isoformat(),
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild it from `to_stored`."""
        lesson = row["lesson"] | {
            "confidence": Confidence(row["lesson"]["confidence"]),
            "section": row["lesson"]["section"] and Section(row["lesson"]["section"]),
        }
        guess = Guess(
            id=row["id"],
            question=row["question"],
            lesson=rebuilt(Lesson, lesson),
            asked_at=datetime.fromisoformat(row["asked_at"]),
            because=row["because"],
        )
        return cls(
            guess,
            Standing(row["standing"]),
            datetime.fromisoformat(row["lapses"]),
            row["wakes"] and datetime.fromisoformat(row["wakes"]),
        )
