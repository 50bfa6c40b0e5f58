"""What a tool of Claude's is."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from homeassistant.core import HomeAssistant
import voluptuous as vol

from .caller import Caller, Reach


class Effect(StrEnum):
    """Whether a tool can change the house."""

    READ = "read"
    ACT = "act"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tool[ContextT]:
    """A tool, declared once. Each caller's list is derived from `effect` and `reach`."""

    name: str
    description: str
    schema: vol.Schema
    effect: Effect
    reach: Reach
    handler: Callable[[ContextT, Mapping[str, Any]], Awaitable[object]]
    core: bool = False
    """Always described to the model. The rest it finds by searching."""
    offered_if: Callable[[HomeAssistant], bool] | None = None
    """Leaves it out of houses that have nothing for it."""
    offered_to: Callable[[Caller], bool] | None = None
    """Leaves it out of runs that have no use for it."""


@dataclass(frozen=True, slots=True)
class Attachment:
    """An image or a PDF."""

    media_type: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class ToolResult:
    """What goes back to the model."""

    text: str
    is_error: bool = False
    image: Attachment | None = None
    changed: bool = False
    """It did change something: it was neither a read, nor a preview, nor held."""


class ToolError(Exception):
    """A tool cannot answer. The message is for the model, and names its next step."""


class Toolbox(Protocol):
    """The tools, as a run sees them."""

    def offered_to(self, caller: Caller) -> Sequence[Tool[Any]]:
        """Return the tools that this caller may use."""

    async def async_call(self, caller: Caller, name: str, arguments: object) -> ToolResult:
        """Run a tool. A refusal or a failure is a result, not an exception."""
