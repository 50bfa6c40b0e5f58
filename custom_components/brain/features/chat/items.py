"""What a scrollback is made of. A stored item is its class's `kind` and its fields."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
import json
from typing import Any, ClassVar, Self

from ...base.approval import was_not_permitted
from ...base.errors import BrainError
from ...base.formats import rebuilt
from ...base.redaction import MASK
from ...base.storage import Stored
from ...base.texts import Message
from ...claude.tally import one_line

LONGEST_DETAIL = 16_000
LONGEST_SUMMARY = 160
HIDDEN_TOOL = "ToolSearch"
"""How Claude finds a tool is of no interest, only which it then uses."""

_TELLING = (
    *("command", "pattern", "file_path", "url", "query", "skill", "question"),
    *("action", "domain", "service", "entity_id", "entity_ids", "area_id", "id", "alias", "name"),
)
_SETS_A_SECRET = "esphome_set_secret"
_WRAPPERS = ("target", "config", "questions")


class ToolState(StrEnum):
    """How far a tool has got."""

    RUNNING = "running"
    OK = "ok"
    ERROR = "error"
    NOT_PERMITTED = "not_permitted"
    STOPPED = "stopped"


class Level(StrEnum):
    """How much a notice matters."""

    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class User:
    """What was said to Claude."""

    kind: ClassVar = "user"
    text: str
    vouched: bool = False
    """It came from the person, and not out of a transcript, which a shell can write."""


@dataclass(frozen=True, slots=True)
class Text:
    """Claude's Markdown."""

    kind: ClassVar = "text"
    text: str


@dataclass(frozen=True, slots=True)
class Thinking:
    """Claude's reasoning."""

    kind: ClassVar = "thinking"
    text: str


@dataclass(frozen=True, slots=True)
class Printed:
    """What a command printed."""

    kind: ClassVar = "output"
    text: str
    failed: bool = False


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A tool that Claude used: `ToolCall.of(name, arguments).ended(text, is_error=False)`."""

    kind: ClassVar = "tool"
    name: str
    summary: str
    arguments: str
    result: str = ""
    state: str = ToolState.RUNNING

    @classmethod
    def of(cls, name: str, arguments: object) -> Self:
        """Return a call that is running."""
        name = name.split("__", 2)[-1] if name.startswith("mcp__") else name
        if name == _SETS_A_SECRET and isinstance(arguments, dict):
            arguments = {key: one if key == "key" else MASK for key, one in arguments.items()}
        shown = json.dumps(arguments or {}, indent=2, ensure_ascii=False, default=str)
        summary = cut(one_line(" ".join(_telling(arguments))), LONGEST_SUMMARY)
        return cls(name, summary, cut(shown, LONGEST_DETAIL))

    def ended(self, result: str, *, is_error: bool) -> Self:
        """Return the call with what it gave."""
        state = ToolState.OK
        if is_error:
            state = ToolState.NOT_PERMITTED if was_not_permitted(result) else ToolState.ERROR
        return replace(self, result=cut(result, LONGEST_DETAIL), state=state)


@dataclass(frozen=True, slots=True)
class Notice:
    """What brAIn says about the conversation, put into words when it is shown."""

    kind: ClassVar = "notice"
    key: str
    placeholders: Mapping[str, Any] = field(default_factory=dict)
    level: str = Level.INFO
    from_error: bool = False
    """The key is under `exceptions`, not under `common`."""

    @classmethod
    def of(cls, message: Message, level: Level = Level.INFO) -> Self:
        """Return a notice that says this."""
        return cls(message.key, message.to_stored()["placeholders"], level)

    @classmethod
    def of_error(cls, error: BrainError) -> Self:
        """Return a notice that says an error's sentence."""
        placeholders = error.translation_placeholders or {}
        return cls(str(error.translation_key), placeholders, Level.ERROR, from_error=True)


@dataclass(frozen=True, slots=True)
class Footnote:
    """What a turn took."""

    kind: ClassVar = "footnote"
    seconds: float
    turns: int | None = None
    cost_usd: float | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """A button. Its value is JSON, and stays in Home Assistant."""

    label: str
    value: Any


@dataclass(frozen=True, slots=True)
class Choices:
    """Buttons, of which one can be pressed."""

    kind: ClassVar = "choices"
    labels: list[str]
    values: list[Any]
    chosen: int | None = None


type Prose = Text | Thinking | Printed
type Item = User | Prose | ToolCall | Notice | Footnote | Choices

_KINDS: Mapping[str, Any] = {
    one.kind: one for one in (User, Text, Thinking, Printed, ToolCall, Notice, Footnote, Choices)
}


def to_stored(item: Item) -> Stored:
    """Return the form in which a file keeps an item."""
    return {"kind": item.kind, **asdict(item)}


def from_stored(stored: Stored) -> Item:
    """Rebuild an item from `to_stored`."""
    item: Item = rebuilt(_KINDS[stored["kind"]], stored)
    return item


def weight(item: Item) -> int:
    """Return about how many characters it takes."""
    if isinstance(item, ToolCall):
        return len(item.arguments) + len(item.result)
    return len(getattr(item, "text", ""))


def cut(text: str, length: int) -> str:
    """Return the text, with an ellipsis for what is beyond this length."""
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _telling(arguments: object) -> list[str]:
    """Return the values that say what a call is aimed at."""
    if isinstance(arguments, list):
        return [word for one in arguments for word in _telling(one)]
    if not isinstance(arguments, Mapping):
        return [arguments] if isinstance(arguments, str) else []
    return [word for key in (*_TELLING, *_WRAPPERS) for word in _telling(arguments.get(key))]
