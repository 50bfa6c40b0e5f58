"""A proposal, and its stored form."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Self

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base.const import DOMAIN
from ...base.formats import rebuilt
from ...base.storage import Stored
from ...base.texts import Message
from ...house.measurements import circular

AUTOMATION = "automation"
TRIAL = timedelta(days=7)
SAME_TIME_MINUTES = 90


class Kind(StrEnum):
    """Where a proposal comes from, the most worth a place on the list first."""

    RULE = "rule"
    ONE_OFF = "one_off"
    HABIT = "habit"
    CONDITION = "condition"
    PLAYBOOK = "playbook"
    SCENES = "scenes"

    @property
    def is_asked_for(self) -> bool:
        """Tell whether a person's sentence brought it about."""
        return self in (Kind.RULE, Kind.ONE_OFF)


class Status(StrEnum):
    """Where it stands."""

    THINKING = "thinking"
    """Claude is working on a sentence."""
    IMPOSSIBLE = "impossible"
    """Nothing came of a sentence. The evidence says why."""
    OPEN = "open"
    TRIAL = "trial"
    ACCEPTED = "accepted"
    DECLINED = "declined"


WAITING = (Status.THINKING, Status.IMPOSSIBLE, Status.OPEN, Status.TRIAL)


@dataclass(frozen=True, slots=True)
class Entry:
    """An automation or a scene that accepting would write. Its config has no id if it is new."""

    domain: str
    config: Mapping[str, Any]
    replaces: Mapping[str, Any] | None = None
    """The entry as it was when the proposal was made."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """One card."""

    kind: Kind
    change: str
    """What it would change, in no language. A refusal is remembered by this and `minute`."""
    title: Message
    evidence: tuple[Message, ...] = ()
    entries: tuple[Entry, ...] = ()
    entities: tuple[str, ...] = ()
    """Every entity that it would act on."""
    minute: int | None = None
    """The time of day that it is about."""
    id: str = field(default_factory=lambda: ulid_now().lower())
    status: Status = Status.OPEN
    at: datetime = field(default_factory=lambda: dt_util.utcnow())  # noqa: PLW0108
    """When it got its status."""
    trial: Message | None = None
    """How its trial went."""
    change_id: str | None = None
    blocked: tuple[str, ...] = ()
    """What the run that asked for it may not bring about."""

    @property
    def is_replayable(self) -> bool:
        """Tell whether it is one automation."""
        return [entry.domain for entry in self.entries] == [AUTOMATION]

    @property
    def can_be_tried(self) -> bool:
        """Tell whether a week could say anything about it."""
        return self.status is Status.OPEN and self.kind in (Kind.RULE, Kind.HABIT, Kind.CONDITION)

    @property
    def is_untouched(self) -> bool:
        """Tell whether brAIn may still revise or withdraw it."""
        return self.status is Status.OPEN and not self.kind.is_asked_for and self.trial is None

    def key(self, index: int = 0) -> str:
        """Return the id under which an entry is written."""
        own = f"{DOMAIN}_{self.kind}_{self.id}{f'_{index}' if index else ''}"
        return str(self.entries[index].config.get("id", own))

    def is_like(self, other: Proposal) -> bool:
        """Tell whether it is the same change, at about the same time of day."""
        apart = circular.offset(self.minute or 0, other.minute or 0)
        return (self.kind, self.change) == (other.kind, other.change) and (
            abs(apart) <= SAME_TIME_MINUTES
        )

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {one.name: getattr(self, one.name) for one in fields(self)} | {
            "title": self.title.to_stored(),
            "evidence": [line.to_stored() for line in self.evidence],
            "entries": [asdict(entry) for entry in self.entries],
            "at": self.at.isoformat(),
            "trial": self.trial and self.trial.to_stored(),
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a proposal from `to_stored`."""
        typed: Stored = {
            "kind": Kind(row["kind"]),
            "status": Status(row["status"]),
            "title": Message.from_stored(row["title"]),
            "evidence": tuple(map(Message.from_stored, row["evidence"])),
            "entries": tuple(rebuilt(Entry, entry) for entry in row["entries"]),
            "entities": tuple(row["entities"]),
            "blocked": tuple(row["blocked"]),
            "at": datetime.fromisoformat(row["at"]),
            "trial": row["trial"] and Message.from_stored(row["trial"]),
        }
        return rebuilt(cls, row | typed)
