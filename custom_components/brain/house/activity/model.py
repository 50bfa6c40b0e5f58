"""A change of state, with its cause."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Cause(StrEnum):
    """What brought a change about, as its context tells."""

    BRAIN = "brain"
    AUTOMATION = "automation"
    SCRIPT = "script"
    SCENE = "scene"
    VOICE = "voice"
    PERSON = "person"
    UNATTRIBUTED = "unattributed"


BY_HAND = frozenset({Cause.PERSON, Cause.VOICE})


@dataclass(frozen=True, slots=True)
class Move:
    """One entity going from one state to another."""

    at: datetime
    entity_id: str
    before: str
    state: str
    cause: Cause
    by: str | None = None
    """The entity id of the automation, script, scene or voice agent."""
    user_id: str | None = None
