"""What can be wrong with brAIn itself, and what that adds up to."""

from dataclasses import dataclass
from enum import StrEnum

from ...base.texts import Message


class State(StrEnum):
    """How brAIn is doing."""

    OK = "ok"
    DEGRADED = "degraded"
    """Some of its work is not being done."""
    FAILED = "failed"
    """It is meant to run Claude, and cannot."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing that is wrong."""

    code: str
    state: State
    reason: Message
    switch: Message
    """What to look at."""
    told_elsewhere: bool = False
    """Whether another Repair, or a request to sign in again, already says so."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Everything that is wrong, the worst first."""

    problems: tuple[Problem, ...] = ()

    @property
    def state(self) -> State:
        """Return the state of the worst problem."""
        return self.problems[0].state if self.problems else State.OK
