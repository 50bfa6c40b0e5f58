"""A run of Claude: its description, its events and its failures."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from .caller import Caller
from .const import DOMAIN
from .errors import BrainError


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSpec:
    """What a feature wants run."""

    caller: Caller
    system: str
    prompt: str
    model: str
    max_turns: int
    timeout: float
    schema: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class TextWritten:
    """The next piece of what Claude is writing."""

    text: str


@dataclass(frozen=True, slots=True)
class ToolCalled:
    """Claude has asked for a tool."""

    name: str


@dataclass(frozen=True, slots=True)
class Answered:
    """The last event of a run that ended well."""

    text: str
    data: Any


type RunEvent = TextWritten | ToolCalled | Answered


class Failure(StrEnum):
    """Why a run gave no answer. Automations branch on these, so none is ever renamed."""

    AUTH = "auth"
    BUDGET = "budget"
    BUSY = "busy"
    CRASHED = "crashed"
    EMPTY = "empty"
    ERROR = "error"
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


class NotPermittedError(Unauthorized, RunError):
    """Refused as Home Assistant refuses anyone who is no administrator, but with our sentence."""

    def __init__(self, context: Context) -> None:
        # Unauthorized takes no translation, so both parents' own set-up is passed over.
        HomeAssistantError.__init__(self, translation_domain=DOMAIN, translation_key="permission")
        self.code = Failure.PERMISSION
        self.context, self.user_id = context, context.user_id
        self.entity_id = self.config_entry_id = self.perm_category = self.permission = None
