"""Records, and the causes that rest on them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from ....base.storage import Stored
from ....base.texts import Message


@dataclass(frozen=True, slots=True)
class Record:
    """An entry of the log, or a reading of a radio. It is masked."""

    key: str
    """The same from night to night."""
    text: Message
    marks: frozenset[str] = frozenset()
    """One for each thing that it says. A higher count or another number is nothing new."""


@dataclass(frozen=True, slots=True)
class Cause:
    """What Claude makes of some records."""

    title: str
    explanation: str
    next_step: str
    records: tuple[Record, ...]


@dataclass(frozen=True, slots=True)
class Report:
    """The result of a check."""

    at: datetime
    causes: tuple[Cause, ...]
    marks: frozenset[str]
    """Of all the records that were read."""

    def still(self, now: datetime, keys: Collection[str], marks: frozenset[str]) -> Self:
        """Return it for a night with nothing new, less the causes whose records have all gone."""
        causes = (one for one in self.causes if any(cited.key in keys for cited in one.records))
        return replace(self, at=now, causes=tuple(causes), marks=marks)

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        causes = [
            {
                "title": cause.title,
                "explanation": cause.explanation,
                "next_step": cause.next_step,
                "records": {one.key: one.text.to_stored() for one in cause.records},
            }
            for cause in self.causes
        ]
        return {"at": self.at.isoformat(), "causes": causes, "marks": sorted(self.marks)}

    @classmethod
    def from_stored(cls, stored: Stored) -> Self:
        """Rebuild a report from `to_stored`."""
        causes = (
            Cause(
                row["title"],
                row["explanation"],
                row["next_step"],
                tuple(Record(key, Message.from_stored(one)) for key, one in row["records"].items()),
            )
            for row in stored["causes"]
        )
        return cls(datetime.fromisoformat(stored["at"]), tuple(causes), frozenset(stored["marks"]))
