"""One choice to keep quiet about something, or to speak of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Self

from ..base.storage import Stored
from ..base.texts import Message
from .model import Report, finding_id

MAX_ENTITIES = 50


class Reason(StrEnum):
    """Its sentence is `decision_<reason>`. Scripts read these, so none is ever renamed."""

    CORRECTED = "corrected"
    MUTED = "muted"
    NOT_A_PROBLEM = "not_a_problem"
    SNOOZED = "snoozed"
    LISTED = "listed"

    NO_NOTIFIER = "no_notifier"
    BELOW_FLOOR = "below_floor"
    QUIET_HOURS = "quiet_hours"
    UNDELIVERED = "undelivered"
    SHOWN = "shown"
    SENT = "sent"

    USUAL = "usual"
    """Code saw that it needs no look."""
    SETTLED = "settled"
    """The same thing was dealt with lately."""
    UNCHECKED = "unchecked"
    IGNORED = "ignored"
    WATCHED = "watched"
    QUEUED = "queued"
    INVESTIGATED = "investigated"
    HARMLESS = "harmless"
    FILED = "filed"
    HELD = "held"
    HOLD_REFUSED = "hold_refused"
    RELEASED = "released"


@dataclass(frozen=True, slots=True)
class Matter:
    """What a decision is about: a finding, a report that was not filed, or a signal."""

    key: str
    source: str
    title: Message
    entity_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, source: str, report: Report) -> Self:
        """Return a report as a matter, whose key is the id that its finding has or would have."""
        named = dict.fromkeys(filter(None, (report.entity_id, *report.entities, *report.missing)))
        key = finding_id(source, report.subject)
        return cls(key, source, report.title, tuple(named)[:MAX_ENTITIES])


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """The last time that a matter was decided for one reason."""

    matter: Matter
    reason: Reason
    at: datetime
    words: Mapping[str, str | int | Message] = field(default_factory=dict)
    times: int = 1

    @property
    def why(self) -> Message:
        """Return the reason as a sentence."""
        return Message(f"decision_{self.reason}", self.words)

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "key": self.matter.key,
            "source": self.matter.source,
            "title": self.matter.title.to_stored(),
            "entity_ids": list(self.matter.entity_ids),
            "reason": self.reason.value,
            "why": self.why.to_stored(),
            "at": self.at.isoformat(),
            "times": self.times,
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a decision from `to_stored`."""
        title = Message.from_stored(row["title"])
        return cls(
            matter=Matter(row["key"], row["source"], title, tuple(row["entity_ids"])),
            reason=Reason(row["reason"]),
            at=datetime.fromisoformat(row["at"]),
            words=Message.from_stored(row["why"]).placeholders,
            times=row["times"],
        )
