"""A message before and after its wording."""

from dataclasses import dataclass
from enum import StrEnum

from ...base.texts import Message


class Kind(StrEnum):
    """Which message it is."""

    BRIEF = "brief"
    WEEKLY = "weekly"


TITLES = {Kind.BRIEF: Message("brief_title"), Kind.WEEKLY: Message("weekly_title")}
LONGEST_TEXT = {Kind.BRIEF: 800, Kind.WEEKLY: 1200}
"""A push may weigh 4 kB, and a letter up to three bytes."""


@dataclass(frozen=True, slots=True)
class Draft:
    """All that a message is to say, a point each, the weightiest first."""

    kind: Kind
    points: tuple[Message, ...]
    is_eventful: bool = True
    """Otherwise it is not worth a run."""


@dataclass(frozen=True, slots=True)
class Worded:
    """What is sent, with the secrets masked."""

    title: str
    text: str
    by_claude: bool = False
    why_plain: str | None = None
    """The code of the run's failure, or `unfaithful` for a reply that was refused."""
