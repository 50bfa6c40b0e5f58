"""A conversation's row in the index."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import StrEnum
import re
from typing import Self
from uuid import uuid4

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base.formats import rebuilt
from ...base.storage import Stored
from ...claude.tally import one_line
from .items import cut

YOURS = "yours"
"""The source of the person's own conversations. A record's is its `Face`."""
LONGEST_TITLE = 80

_TIMES = ("created_at", "updated_at", "deleted_at")


class Mark(StrEnum):
    """What state a conversation is in."""

    LIVE = "live"
    ANSWERING = "answering"
    NEEDS_OK = "needs_ok"
    PAUSED = "paused"
    EVICTED = "evicted"
    LOST = "lost"
    TERMINAL = "terminal"
    RECORD = "record"


@dataclass(slots=True, kw_only=True, eq=False)
class Conversation:
    """All that is kept of a conversation, but what was said."""

    id: str = field(default_factory=ulid_now)
    session_id: str = field(default_factory=lambda: str(uuid4()))
    """The CLI's id."""
    former_ids: list[str] = field(default_factory=list)
    """The CLI's ids before a `/clear`, whose transcripts are this conversation's too."""
    title: str = ""
    source: str = YOURS
    finding: str | None = None
    key: str | None = None
    """What the next run must bring to be appended to this record."""
    opening: str = ""
    """For Claude to read with the first message."""
    begun: bool = False
    """Whether a model has answered under the CLI's present id."""
    resting: str = Mark.PAUSED
    """Its mark while it has no process."""
    answering: bool = False
    """Found set at start, it means that the answer was cut."""
    asked_model: str = ""
    model: str = ""
    """What the CLI made of `asked_model`."""
    context_tokens: int | None = None
    created_at: datetime = field(default_factory=dt_util.utcnow)
    updated_at: datetime = field(default_factory=dt_util.utcnow)
    deleted_at: datetime | None = None

    @property
    def is_record(self) -> bool:
        """Tell whether it can only be read."""
        return self.source != YOURS

    def start_afresh(self, session_id: str | None = None) -> None:
        """Go on under another of the CLI's ids, with nothing in the context."""
        self.former_ids.append(self.session_id)
        self.session_id = session_id or str(uuid4())
        self.begun, self.context_tokens, self.resting = False, None, Mark.PAUSED

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        stored = asdict(self)
        return stored | {name: stored[name] and stored[name].isoformat() for name in _TIMES}

    @classmethod
    def from_stored(cls, stored: Stored) -> Self:
        """Rebuild it from `to_stored`."""
        times: Stored = {key: stored[key] and datetime.fromisoformat(stored[key]) for key in _TIMES}
        return rebuilt(cls, stored | times)


def is_session_id(text: str) -> bool:
    """Tell whether the CLI could have given a conversation this id."""
    return re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", text) is not None


def as_title(text: str) -> str:
    """Return the beginning of a text, on one line."""
    return cut(one_line(text[: 4 * LONGEST_TITLE].strip()), LONGEST_TITLE)
