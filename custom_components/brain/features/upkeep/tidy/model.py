"""What is looked at, and what is proposed."""

from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from ....base.formats import rebuilt
from ....base.storage import Stored


@dataclass(frozen=True, slots=True, kw_only=True)
class Thing:
    """An entity as it was when Claude was asked."""

    key: str
    """The registry entry's own id."""
    entity_id: str
    mark: str
    """A fingerprint of what a person could change about it."""
    name: str
    prefix: str
    """What Home Assistant puts before any name that it is given."""
    kind: str
    device_id: str | None
    device: str
    room: str
    aliases: tuple[str, ...]
    needs_room: bool
    takes_aliases: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """What is proposed for one entity."""

    key: str
    entity_id: str
    mark: str
    old_name: str
    prefix: str
    name: str | None
    area_id: str | None
    """For its device, if it has one."""
    aliases: tuple[str, ...]
    """To add."""

    @property
    def full_name(self) -> str | None:
        """Return the new name as people will see and say it."""
        return self.name and f"{self.prefix} {self.name}".strip()


class Standing(StrEnum):
    """How a row compares with the house as it is now."""

    OPEN = "open"
    DONE = "done"
    STALE = "stale"


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """The result of one press."""

    at: datetime
    rows: tuple[Row, ...]
    looked_at: int
    left: int
    """How many entities wait for the next press."""
    last: str
    """The place in the order of the last that was looked at."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return asdict(self) | {"at": self.at.isoformat()}

    @classmethod
    def from_stored(cls, stored: Stored) -> Self:
        """Rebuild a table from `to_stored`."""
        rows = tuple(
            rebuilt(Row, row | {"aliases": tuple(row["aliases"])}) for row in stored["rows"]
        )
        typed: Stored = {"at": datetime.fromisoformat(stored["at"]), "rows": rows}
        return rebuilt(cls, stored | typed)
