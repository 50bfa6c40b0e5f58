"""The frames of docs/shim-protocol.md, as types."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
import json
from typing import Any, ClassVar

VERSION = 1
MAX_FRAME_BYTES = 16 * 1024 * 1024
PING_SECONDS = 20
IMAGE_TYPES = ("image/jpeg", "image/png", "image/gif", "image/webp")
PDF_TYPE = "application/pdf"

Id = str | int
JsonObject = dict[str, Any]


class Code(StrEnum):
    """Why a run failed."""

    AUTH = "auth"
    BUDGET = "budget"
    RATE_LIMIT = "rate_limit"
    OVERLOADED = "overloaded"
    UNREACHABLE = "unreachable"
    REFUSED = "refused"
    PARTIAL = "partial"
    SCHEMA = "schema"
    TIMEOUT = "timeout"
    CANCELLED = "cancelled"
    CRASHED = "crashed"
    ERROR = "error"


@dataclass(frozen=True)
class KeySet:
    """Keep this API key, or forget it."""

    id: Id
    key: str | None = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Tool:
    """A tool that the integration carries out."""

    name: str
    description: str
    input_schema: JsonObject
    read_only: bool
    core: bool


@dataclass(frozen=True)
class Attachment:
    """An image or a PDF, in base64."""

    media_type: str
    data: str = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class RunStart:
    """Start a run."""

    run: Id
    prompt: str
    system: str
    model: str
    schema: JsonObject | None
    tools: tuple[Tool, ...]
    max_turns: int
    timeout: float
    attachments: tuple[Attachment, ...]


@dataclass(frozen=True, kw_only=True)
class ToolResult:
    """The answer to a tool call."""

    run: Id
    call: Id
    text: str
    is_error: bool
    image: Attachment | None


@dataclass(frozen=True)
class RunCancel:
    """End a run."""

    run: Id


Incoming = KeySet | RunStart | ToolResult | RunCancel


@dataclass(frozen=True)
class Outgoing:
    """A frame from the shim."""

    type: ClassVar[str]

    def encode(self) -> str:
        """Return the frame's text."""
        return json.dumps({"type": self.type, **asdict(self)})


@dataclass(frozen=True)
class Hello(Outgoing):
    """The first frame of a link."""

    type = "hello"
    protocol: int
    version: str


@dataclass(frozen=True)
class Reply(Outgoing):
    """A request was carried out."""

    type = "reply"
    id: Id


@dataclass(frozen=True)
class ErrorReply(Reply):
    """A request was not carried out."""

    error: str


@dataclass(frozen=True)
class RunText(Outgoing):
    """The next piece of what Claude is writing."""

    type = "run.text"
    run: Id
    text: str


@dataclass(frozen=True)
class ToolCall(Outgoing):
    """Claude wants a tool."""

    type = "tool.call"
    run: Id
    call: str
    name: str
    arguments: JsonObject


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What a run used."""

    input_tokens: int
    output_tokens: int
    cost_usd: float


@dataclass(frozen=True)
class RunDone(Outgoing):
    """A run ended well."""

    type = "run.done"
    run: Id
    text: str
    data: JsonObject | None
    usage: Usage


@dataclass(frozen=True)
class RunFailed(Outgoing):
    """A run ended badly."""

    type = "run.failed"
    run: Id | None
    code: Code
    detail: str
