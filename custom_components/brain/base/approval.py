"""What a person is asked on a card, and what they answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Final

from .caller import Asks
from .texts import Message

NOT_PERMITTED: Final = "Not permitted by the person."
"""Begins what Claude reads of a card that was not allowed. Transcripts hold it, so it is fixed."""


def was_not_permitted(result: str) -> bool:
    """Tell whether a tool's or a command's error says that its card was not allowed."""
    return NOT_PERMITTED in result


@dataclass(frozen=True, slots=True, kw_only=True)
class CallAsked:
    """An action of Home Assistant's, or an event."""

    action: str
    data: Mapping[str, Any]
    targets: tuple[str, ...]
    possible: tuple[str, ...] = ()
    """Entities that a template could pick."""
    leads_to: tuple[str, ...] = ()
    unbounded: bool = False
    final: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeAsked:
    """A change of the configuration."""

    action: str
    diff: str
    undoable: bool
    hold: Message | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolAsked:
    """One of the CLI's own tools."""

    tool: str
    text: str
    """The command, path or address, or else all its arguments."""
    purpose: str = ""
    """What Claude says that it is for."""
    diff: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """An answer that Claude proposes."""

    label: str
    description: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """A question of Claude's."""

    text: str
    header: str = ""
    options: tuple[Option, ...] = ()
    several: bool = False


@dataclass(frozen=True, slots=True)
class QuestionsAsked:
    """Questions that are answered together."""

    questions: tuple[Question, ...]


type Subject = CallAsked | ChangeAsked | ToolAsked | QuestionsAsked


@dataclass(frozen=True, slots=True)
class Offer:
    """What "Always allow" would add."""

    line: Message
    grant: str | None = None
    """What is then remembered for the conversation. With None, the CLI remembers it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Approval:
    """A card that waits."""

    id: str
    conversation: str
    asks: Asks
    expires: datetime
    subject: Subject
    doubts: tuple[Message, ...] = ()
    offer: Offer | None = None


class Choice(StrEnum):
    """The buttons of a card."""

    ONCE = "once"
    ALWAYS = "always"
    DECLINE = "decline"


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to one question."""

    picked: tuple[str, ...] = ()
    typed: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    """How a card ended."""

    choice: Choice
    replies: tuple[Reply, ...] = field(default=(), kw_only=True)
    lapsed: bool = field(default=False, kw_only=True)
    """Nobody answered."""

    @property
    def allowed(self) -> bool:
        """Tell whether it may go ahead."""
        return self.choice is not Choice.DECLINE
