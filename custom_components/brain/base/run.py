"""A run of Claude: its description, its events and its failures."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum, StrEnum
from typing import Any

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from .caller import Caller
from .const import DOMAIN
from .errors import BrainError
from .tool import Attachment

DEFAULT_MODEL = "sonnet"
"""For work that takes judgement, unless the settings name another."""
TURNS_WITHOUT_TOOLS = 5
"""The structured answer is a turn, and so is each try at mending it."""
TURNS_WITH_TOOLS = 200
"""Enough that the clock, and not this, ends a run."""
RUN_RETRY = timedelta(minutes=15)
"""The first wait of a scheduled job whose run has failed."""


class Priority(IntEnum):
    """Who waits for whom, the most urgent first."""

    AT_ONCE = 0
    """Takes no seat in the queue: a voice turn, or the gate's question in the middle of a run."""
    SAFETY = 1
    PRESSED = 2
    SCHEDULED = 3


@dataclass(frozen=True, slots=True)
class Kept:
    """A conversation that the CLI keeps. Its process stays until its `session` is ended."""

    id: str
    """A UUID."""
    resume: bool
    """It has had a turn, so the run fails as `lost` if the CLI no longer has it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSpec:
    """What a feature wants run."""

    caller: Caller
    system: str
    prompt: str
    model: str
    max_turns: int
    timeout: float
    """Seconds on the wall clock, waiting included."""
    priority: Priority = Priority.PRESSED
    schema: Mapping[str, Any] | None = None
    with_tools: bool = True
    attachments: tuple[Attachment, ...] = ()
    session: str | None = None
    """Keeps the process for a while, so that the next run with this key goes on from here."""
    history: str = ""
    """What was said before, for when that process has gone."""
    kept: Kept | None = None
    """With one, an empty prompt only starts the process."""
    note: str = ""
    """With a shell: what Claude reads beside the prompt, as no words of the person's."""


@dataclass(frozen=True, slots=True)
class Started:
    """A process has taken the run."""

    path: str
    """`warm` (its session's), `spare` or `cold`."""
    remembered: str = field(default="", repr=False, compare=False)
    """What the memory put before the prompt, not yet masked."""


@dataclass(frozen=True, slots=True)
class TextWritten:
    """The next piece of what Claude is writing."""

    text: str


@dataclass(frozen=True, slots=True)
class ToolCalled:
    """Claude has asked for a tool."""

    call: str
    name: str
    acts: bool
    arguments: Any = None


@dataclass(frozen=True, slots=True)
class ToolAnswered:
    """A tool has answered."""

    call: str
    name: str
    is_error: bool
    changed: bool = False
    text: str = ""


@dataclass(frozen=True, slots=True)
class Thought:
    """The next piece of Claude's reasoning, in a run with a shell."""

    text: str


@dataclass(frozen=True, slots=True)
class ToolUsed:
    """A run with a shell has begun on a tool: the CLI's own, or ours by its full name."""

    use: str
    tool: str
    input: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True, slots=True)
class ToolEnded:
    """What Claude got for a `ToolUsed`."""

    use: str
    text: str
    is_error: bool


@dataclass(frozen=True, slots=True)
class Offered:
    """A slash command or a model that the CLI has."""

    name: str
    label: str
    """A command's hint at its arguments, or a model's name for people."""
    description: str
    resolved: str = ""
    """The model that an alias stands for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SessionState:
    """What has become known of a run with a shell. None is no news."""

    conversation: str | None = None
    """The CLI's id, which `/clear` changes."""
    model: str | None = None
    context_tokens: int | None = None
    turns: int | None = None
    commands: tuple[Offered, ...] | None = None
    models: tuple[Offered, ...] | None = None
    windows: Mapping[str, int] = field(default_factory=dict)
    """The context window of each model that has answered."""


@dataclass(frozen=True, slots=True)
class NotKept:
    """What a run left in the working copy was refused, too late for Claude to hear of it."""

    reason: str


@dataclass(frozen=True, slots=True)
class Spent:
    """What the run used. It comes just before the answer or the failure, if it is known."""

    input_tokens: int
    output_tokens: int
    cost_usd: float


@dataclass(frozen=True, slots=True)
class Answered:
    """The last event of a run that ended well."""

    text: str
    data: Any


type ShellEvent = Thought | ToolUsed | ToolEnded | SessionState | NotKept
type RunEvent = Started | TextWritten | ToolCalled | ToolAnswered | ShellEvent | Spent | Answered
type Ask = Callable[[RunSpec], Awaitable[Answered]]
"""How a lower layer gets a model's answer."""


class Failure(StrEnum):
    """Why a run gave no answer. Automations branch on these, so none is ever renamed."""

    AUTH = "auth"
    BUDGET = "budget"
    BUSY = "busy"
    CRASHED = "crashed"
    EMPTY = "empty"
    ERROR = "error"
    LOST = "lost"
    NO_SHELL = "no_shell"
    NO_SHIM = "no_shim"
    OVERLOADED = "overloaded"
    PARTIAL = "partial"
    PAUSED = "paused"
    PERMISSION = "permission"
    RATE_LIMIT = "rate_limit"
    REFUSED = "refused"
    SCHEMA = "schema"
    SECRETS = "secrets"
    SHIM_DOWN = "shim_down"
    SHIM_LOST = "shim_lost"
    SHIM_TOKEN = "shim_token"
    SHIM_VERSION = "shim_version"
    TIMEOUT = "timeout"
    UNREACHABLE = "unreachable"


class RunError(BrainError):
    """A run gave no answer. The code is also the key of its sentence."""

    def __init__(self, code: Failure, /, **placeholders: object) -> None:
        super().__init__(code.value, **placeholders)
        self.code = code


class WordedRunError(RunError):
    """A failure that shares its code with other causes, but not its sentence."""

    def __init__(self, code: Failure, key: str, /, **placeholders: object) -> None:
        BrainError.__init__(self, key, **placeholders)
        self.code = code


async def async_answer_of(run: AsyncGenerator[RunEvent]) -> Answered:
    """Read a run's events up to its answer, and close it."""
    async with aclosing(run) as events:
        async for event in events:
            if isinstance(event, Answered):
                return event
    raise RunError(Failure.EMPTY)


def as_told(error: BrainError) -> BrainError:
    """Return a run's failure as a person is told of it who never saw its schema."""
    is_shape = isinstance(error, RunError) and error.code is Failure.SCHEMA
    return BrainError("reply_wrong_shape") if is_shape else error


class NotPermittedError(Unauthorized, RunError):
    """Refused as Home Assistant refuses anyone who is no administrator, but with our sentence."""

    def __init__(self, context: Context) -> None:
        # Unauthorized takes no translation, so both parents' own set-up is passed over.
        HomeAssistantError.__init__(self, translation_domain=DOMAIN, translation_key="permission")
        self.code = Failure.PERMISSION
        self.context, self.user_id = context, context.user_id
        self.entity_id = self.config_entry_id = self.perm_category = self.permission = None
