"""A capture. Its fields are the file's format, which docs/capture.md describes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..cards.categories import Category
from ..tasks.shapes import Json


class Label(StrEnum):
    """What a person's answer says of a finding."""

    REAL = "real"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    """The card that was made."""

    id: str
    title: str
    category: Category | None
    explains: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    """A call of a tool."""

    name: str
    arguments: Any
    result: str | None
    """None if the run ended first, or the file had no room for it."""
    is_error: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    """What the model was sent, what it looked up, and what it answered."""

    model: str
    seconds: float
    """The time that it was allowed."""
    system: str
    circumstances: str
    """The system prompt's paragraph on the home's language, time and units."""
    remembered: str
    request: Json
    schema: Json
    tools: tuple[str, ...]
    """The names of those on offer."""
    with_charts: bool
    calls: tuple[Call, ...]
    answer: Json | None
    error: str | None
    input_tokens: int
    output_tokens: int
    cost_usd: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Raised:
    """A finding that the card filed."""

    id: str
    filed_at: str
    """Tells it from a later finding with the same id."""
    entity_id: str
    title: str
    label: Label | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    """One making of a card."""

    id: str
    at: str
    card: Subject
    error: str | None
    """Why no card came of it."""
    findings: tuple[Raised, ...]
    runs: tuple[Run, ...]
