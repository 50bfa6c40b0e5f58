"""Facts and guesses."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ..base import limits
from ..base.planted import has_mark, is_planted

type CanSee = Callable[[str], bool] | None
"""Which entities a reader may hear of. None stands for the whole house."""

MAX_FACT_LENGTH = limits.FACT


class Section(StrEnum):
    """The parts of the document."""

    PREFERENCES = "preferences"
    NICKNAMES = "nicknames"
    PATTERNS = "patterns"
    DEVICES = "devices"


class Confidence(StrEnum):
    """How sure a fact's source was."""

    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Source(StrEnum):
    """Our own sources. `brain.add_memory` may name any other."""

    PERSON = "person"
    """Written into the document, or taught in the panel."""
    CONFIRMED = "confirmed"
    """A guess that was answered with yes."""
    CORRECTION = "correction"
    """The reason given with a no."""
    SERVICE = "service"
    VOICE = "voice"
    CHAT = "chat"
    TERMINAL = "terminal"
    TASK = "task"
    STUDY = "study"
    WHY = "why"
    CARD = "card"
    DOCUMENT = "document"
    """A line that is marked as unconfirmed, and whose origin is not known."""


PERSONS_OWN = frozenset({Source.PERSON, Source.CONFIRMED, Source.CORRECTION})


class About(StrEnum):
    """The kinds of subject."""

    ENTITY = "entity"
    AREA = "area"
    PERSON = "person"
    HOUSE = "house"


@dataclass(frozen=True, slots=True)
class Subject:
    """What a fact is mainly about."""

    kind: About = About.HOUSE
    id: str = ""
    """An entity id, a person's too, or an area's id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """What someone wants remembered."""

    text: str
    source: str
    confirmed: bool
    """False if it was taught at voice reach, or drawn from what a run read."""
    confidence: Confidence = Confidence.MEDIUM
    subject: str | None = None
    """An entity or an area, by id or name. Without one it is found from the text."""
    section: Section | None = None
    health: bool = False
    """It is about how a device is faring now, and so lapses."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """A line of the document, or one that waits in the inbox."""

    id: str
    text: str
    section: Section
    subject: Subject
    entities: frozenset[str]
    """Every entity that it tells of."""
    source: str
    at: datetime
    confidence: Confidence
    confirmed: bool
    expires: datetime | None = None
    pending: bool = False
    line: str = ""
    """The key of its line in the document, once it is filed."""

    @property
    def is_doctors(self) -> bool:
        """Tell whether it is here only for a test. Its source outlasts any rewording."""
        return is_planted(self.source) or has_mark(self.text)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rewritten:
    """A line that a consolidation proposes."""

    text: str
    section: Section
    from_ids: tuple[str, ...]
    """The facts that it stands for. It is trusted no more than the least of them."""


class PassKind(StrEnum):
    """What a pass did."""

    FILED = "filed"
    CLEARED = "cleared"
    VANISHED = "vanished"
    """The document was found deleted or blank."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pass:
    """A consolidation that was filed."""

    id: str
    at: datetime
    by_model: bool
    added: tuple[str, ...]
    removed: tuple[str, ...]
    """Like `added`, the texts of the lines."""
    undone: bool = False
    kind: PassKind = PassKind.FILED


@dataclass(frozen=True, slots=True, kw_only=True)
class Guess:
    """Something that brAIn believes, put to a person as a question for yes or no."""

    id: str
    question: str
    lesson: Lesson
    """What a yes teaches."""
    asked_at: datetime
    because: str = ""
