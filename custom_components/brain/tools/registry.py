"""How a tool is declared, and what it is given."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..base.caller import Caller, Reach
from ..base.redaction import Redactor
from ..base.settings import Settings
from ..base.texts import Texts
from ..base.tool import Effect, Tool
from ..changes.changes import Changes
from ..findings.store import FindingsStore
from ..guard.guard import Guard
from ..house.house import House
from ..memory.guesses import Guesses
from ..memory.memory import Memory
from ..memory.model import CanSee
from .allowance import Allowance
from .looks import Looks

type Arguments = Mapping[str, Any]
type Handler = Callable[[ToolContext, Arguments], Awaitable[object]]

OFFSET: dict[Any, Any] = {vol.Optional("offset"): vol.All(int, vol.Range(min=0))}
"""The field of a tool that returns `Rows`. A page names the next one's offset."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolContext:
    """The parts that a tool may use, and who is asking."""

    hass: HomeAssistant
    house: House
    findings: FindingsStore
    texts: Texts
    caller: Caller
    settings: Settings
    guard: Guard
    changes: Changes
    memory: Memory
    guesses: Guesses
    looks: Looks
    allowance: Allowance
    redactor: Redactor
    """Results are masked anyway. This is for a tool that filters or picks from what it reads."""
    can_see: Callable[[str], bool]
    """Only for the event loop, so not for a `Rows.describe`."""
    can_hear: CanSee
    """The same for facts in the memory."""

    @property
    def whole_house(self) -> bool:
        """Tell whether the caller may see every entity, and the configuration too."""
        return self.caller.reach >= Reach.HOUSE


@dataclass(frozen=True, slots=True)
class Rows[T]:
    """A result that comes in pages. Only the rows on the page are described, in a thread."""

    name: str
    items: list[T]
    describe: Callable[[T], object]
    limit: int = 100
    about: Mapping[str, Any] = field(default_factory=dict)
    """Stands beside the rows on every page."""


class Acted(dict[str, Any]):
    """The result of a tool that did change something. Only after one may brAIn say "done"."""


TOOLS: dict[str, Tool[ToolContext]] = {}


def tool(
    description: str,
    effect: Effect,
    reach: Reach,
    fields: dict[Any, Any],
    *,
    core: bool = False,
    offered_if: Callable[[HomeAssistant], bool] | None = None,
) -> Callable[[Handler], Handler]:
    """Register a tool under its function's name. The description is what the model reads."""

    def register(handler: Handler) -> Handler:
        TOOLS[handler.__name__] = Tool(
            name=handler.__name__,
            description=description,
            schema=vol.Schema(fields),
            effect=effect,
            reach=reach,
            handler=handler,
            core=core,
            offered_if=offered_if,
        )
        return handler

    return register
