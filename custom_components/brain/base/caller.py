"""Who is asking, and how far they may go."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Face(StrEnum):
    """The door through which a run was started."""

    TASK = "task"


class Reach(IntEnum):
    """How much of the house a run gets. Each includes those before it."""

    USER = 20
    """What a signed-in person who is no administrator could see themselves."""
    HOUSE = 30
    """All of Home Assistant, its configuration included."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """Goes with every tool call of a run. It is fixed in Home Assistant, never by the shim."""

    face: Face
    reach: Reach
    read_only: bool
    run_id: str
    user_id: str | None
    words: str
    """The person's own words, with nothing that Claude has read."""
