"""What the Resident's investigation made of a finding."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from ..base.storage import Stored

NOTICED_SOURCE = "resident:noticed"
"""The source of a finding that an investigation filed."""


class Certainty(StrEnum):
    """How sure Claude says that it is."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Its texts are Claude's words."""

    at: datetime
    found: str
    certainty: Certainty
    held_because: str | None = None
    is_guarded: bool = False
    """Its finding touches on safety, where no answer is to be relied on."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "at": self.at.isoformat(),
            "found": self.found,
            "certainty": self.certainty.value,
            "held_because": self.held_because,
            "is_guarded": self.is_guarded,
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a review from `to_stored`."""
        return cls(
            at=datetime.fromisoformat(row["at"]),
            found=row["found"],
            certainty=Certainty(row["certainty"]),
            held_because=row["held_because"],
            is_guarded=row.get("is_guarded", False),
        )
