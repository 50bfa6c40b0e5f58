"""The frames of docs/shim-protocol.md, as types."""

from collections.abc import Callable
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
    LOST = "lost"
    NO_SHELL = "no_shell"
    ERROR = "error"


class Route(StrEnum):
    """Which kind of process took a run."""

    WARM = "warm"
    SPARE = "spare"
    COLD = "cold"


class CredentialKind(StrEnum):
    """What the CLI pays with."""

    API_KEY = "api_key"
    SUBSCRIPTION = "subscription"
    NONE = "none"


@dataclass(frozen=True)
class KeySet:
    """Keep this API key, or forget it."""

    id: Id
    key: str | None = field(repr=False)


@dataclass(frozen=True)
class CredentialCheck:
    """Look again at whether the CLI is signed in."""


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
class Settings:
    """What is fixed when a process starts. It can serve only runs with the same."""

    system: str
    model: str
    schema: JsonObject | None
    tools: tuple[Tool, ...]
    max_turns: int
    builtins: tuple[str, ...] = ()
    """The CLI's own tools. With any, the process has a shell."""
    conversation: str | None = None
    """The id under which the CLI keeps it."""


@dataclass(frozen=True, kw_only=True)
class RunStart:
    """Start a run."""

    run: Id
    prompt: str
    settings: Settings
    timeout: float
    attachments: tuple[Attachment, ...]
    session: str | None
    history: str
    finish: str
    urgent: bool
    resume: bool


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


@dataclass(frozen=True)
class RunInterrupt:
    """Stop the answer, and keep the process."""

    run: Id


@dataclass(frozen=True)
class Answer:
    """The answer to an ask."""

    run: Id | None
    call: Id
    body: JsonObject


@dataclass(frozen=True)
class Request:
    """Have one of the shell's services do something."""

    id: Id
    name: str
    body: JsonObject


@dataclass(frozen=True)
class SessionEnd:
    """End the sessions whose key starts so."""

    prefix: str


@dataclass(frozen=True)
class SpareSet:
    """Keep a process with these settings ready, or stop doing so."""

    name: str
    settings: Settings | None


Incoming = (KeySet | CredentialCheck | SessionEnd | SpareSet | Request | Answer) | (
    RunStart | ToolResult | RunCancel | RunInterrupt
)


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
    cli: str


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
class ResultReply(Reply):
    """What a service has found."""

    result: JsonObject


@dataclass(frozen=True)
class Status(Outgoing):
    """The credential, the number of all CLI processes, and that of this link's ready spares."""

    type = "status"
    credential: CredentialKind
    processes: int
    spares: int
    shell: str
    folder: str
    conversations: list[str]


@dataclass(frozen=True)
class Window:
    """How full one of a subscription's limits is, and when it empties."""

    utilization: float
    resets_at: int


@dataclass(frozen=True)
class Limits(Outgoing):
    """A subscription's limits have changed."""

    type = "limits"
    windows: dict[str, Window]


@dataclass(frozen=True)
class RunStarted(Outgoing):
    """A process has taken a run."""

    type = "run.started"
    run: Id
    path: Route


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
    run: Id | None
    call: str
    name: str
    arguments: JsonObject


@dataclass(frozen=True)
class RunEvent(Outgoing):
    """What a run with a shell is doing."""

    type = "run.event"
    run: Id
    kind: str
    body: JsonObject


@dataclass(frozen=True)
class Asking(Outgoing):
    """A run or a terminal session needs the integration's word."""

    type = "ask"
    run: Id | None
    terminal: str | None
    call: str
    kind: str
    body: JsonObject


@dataclass(frozen=True)
class AskCancel(Outgoing):
    """Nobody waits for the answer any more."""

    type = "ask.cancel"
    run: Id | None
    call: str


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


@dataclass(frozen=True)
class RunFailedWithUsage(RunFailed):
    """A run ended badly, and what it used is known."""

    usage: Usage


Send = Callable[[Outgoing], None]
