"""An update that waits, and what is said of it."""

from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum
import json
from typing import Self

from ....base.formats import rebuilt
from ....base.storage import Stored
from ....base.texts import Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Pending:
    """An update entity that is on."""

    entity_id: str
    name: str
    installed: str
    latest: str
    summary: str
    has_notes: bool
    """Its integration can be asked for the whole release notes."""

    @property
    def key(self) -> str:
        """Return what a verdict is kept under, so that it lapses with either version."""
        return json.dumps([self.entity_id, self.installed, self.latest])


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the configuration, masked."""

    file: str
    number: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Notes:
    """The lines of the release notes, masked."""

    lines: tuple[str, ...]
    is_cut: bool


class Advice(StrEnum):
    """The answers."""

    SAFE = "safe"
    WAIT = "wait"
    CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True, slots=True)
class Verdict:
    """Advice with its grounds."""

    advice: Advice
    at: datetime
    reason: Message
    note: str | None = None
    line: Line | None = None

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return asdict(self) | {"at": self.at.isoformat(), "reason": self.reason.to_stored()}

    @classmethod
    def from_stored(cls, stored: Stored) -> Self:
        """Rebuild a verdict from `to_stored`."""
        return cls(
            Advice(stored["advice"]),
            datetime.fromisoformat(stored["at"]),
            Message.from_stored(stored["reason"]),
            stored["note"],
            rebuilt(Line, stored["line"]) if stored["line"] else None,
        )
