"""Runs a tool for a caller: checks reach and arguments, then masks and pages the result."""

import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ..base import limits
from ..base.caller import Caller
from ..base.errors import InvalidRequestError
from ..base.extent import check_request
from ..base.rate import HourlyRate
from ..base.redaction import MASK, Redactor
from ..base.run import RunError
from ..base.settings import Settings
from ..base.texts import Texts
from ..base.tool import Attachment, Effect, Tool, ToolError, ToolResult
from ..changes.changes import Changes
from ..findings.store import FindingsStore
from ..guard.access import ASSISTANT, async_hearing, async_visibility, may_use
from ..guard.guard import Guard
from ..house.house import House
from ..memory.guesses import Guesses
from ..memory.memory import Memory
from .allowance import Allowance
from .hiding import async_hidden_among, ids_in, without
from .looks import Looks
from .registry import TOOLS, Acted, ToolContext
from .results import Draft, draft, error_text, render

_LOGGER = logging.getLogger(__name__)

BROKEN = ToolResult("The tool failed; the reason is in Home Assistant's log.", True)
"""The result of a tool that has a fault of its own."""

_MASK_GIVEN = (
    f"{MASK} is not a value: it stands for one that you cannot see, and writing it would destroy "
    "that. Leave whatever holds it alone, and say that a person has to edit it."
)


class HouseToolbox:
    """Every tool call of every run comes through here."""

    def __init__(
        self,
        hass: HomeAssistant,
        house: House,
        findings: FindingsStore,
        texts: Texts,
        settings: Settings,
        guard: Guard,
        changes: Changes,
        memory: Memory,
        guesses: Guesses,
    ) -> None:
        self._hass = hass
        self._house = house
        self._findings = findings
        self._texts = texts
        self._settings = settings
        self._guard = guard
        self._changes = changes
        self._memory = memory
        self._guesses = guesses
        self._allowance = Allowance()
        self._rate = HourlyRate(limits.TOOL_CALLS_HOURLY, "tool_calls_hourly")
        self._looks = Looks(hass)
        self._tools = dict(TOOLS)

    def add(self, tool: Tool[ToolContext]) -> None:
        """Take in a feature's own tool."""
        self._tools[tool.name] = tool

    def offered_to(self, caller: Caller) -> list[Tool[Any]]:
        """Return the tools that this caller may use."""
        return [tool for tool in self._tools.values() if self._offers(caller, tool)]

    async def async_call(
        self, caller: Caller, name: str, arguments: object, *, assistant: str = ASSISTANT
    ) -> ToolResult:
        """Run a tool. A refusal or a failure is a result, not an exception.

        Voice reach has what is exposed to `assistant`.
        """
        if (tool := self._tools.get(name)) is None or not self._offers(caller, tool):
            return ToolResult("This run has no such tool. Use one that you were given.", True)
        try:
            self._rate.admit(caller.run_id)
            check_request(arguments)
            redactor = await self._house.async_redactor()
        except InvalidRequestError as error:
            return ToolResult(str(error), True)
        except RunError:
            return ToolResult("secrets.yaml cannot be read, so nothing can be shown. Say so.", True)
        if tool.effect is Effect.ACT and MASK in str(arguments):
            return ToolResult(_MASK_GIVEN, True)
        context = await self.async_context(caller, redactor, assistant)
        try:
            valid = tool.schema({} if arguments is None else arguments)
            result = await tool.handler(context, valid)
            if isinstance(result, Attachment):
                return ToolResult("The image is attached.", image=result)
            text = await self._async_render(context, result, valid.get("offset", 0))
        except vol.Invalid as error:
            return ToolResult(
                error_text(f"Invalid arguments: {error}. Correct them.", redactor), True
            )
        except (ToolError, HomeAssistantError) as error:
            return ToolResult(
                error_text(self._unnamed(context, str(error), arguments), redactor), True
            )
        except Exception:
            _LOGGER.exception("The tool %s failed", name)
            return BROKEN
        return ToolResult(text, changed=isinstance(result, Acted))

    def _offers(self, caller: Caller, tool: Tool[Any]) -> bool:
        return (
            may_use(caller, tool)
            and (tool.offered_if is None or tool.offered_if(self._hass))
            and (tool.offered_to is None or tool.offered_to(caller))
        )

    def _unnamed(self, context: ToolContext, message: str, arguments: object) -> str:
        """Blank the entities that the caller may not see, other than those it named itself."""
        if context.whole_house:
            return message
        named = ids_in(message) - ids_in(arguments)
        return str(without(message, async_hidden_among(self._hass, named, context.can_see)))

    async def _async_render(self, context: ToolContext, result: object, offset: int) -> str:
        def prepare() -> tuple[Draft, set[str]]:
            drafted = draft(result, offset)
            return drafted, set() if context.whole_house else ids_in([drafted.body, drafted.rows])

        drafted, named = await self._hass.async_add_executor_job(prepare)
        hidden = async_hidden_among(self._hass, named, context.can_see)
        return await self._hass.async_add_executor_job(render, drafted, hidden, context.redactor)

    async def async_context(
        self, caller: Caller, redactor: Redactor, assistant: str = ASSISTANT
    ) -> ToolContext:
        """Return what a tool is given. The shell's commands use the tools with it."""
        return ToolContext(
            hass=self._hass,
            house=self._house,
            findings=self._findings,
            texts=self._texts,
            caller=caller,
            settings=self._settings,
            guard=self._guard,
            changes=self._changes,
            memory=self._memory,
            guesses=self._guesses,
            looks=self._looks,
            allowance=self._allowance,
            redactor=redactor,
            can_see=await async_visibility(self._hass, caller, assistant),
            can_hear=await async_hearing(self._hass, caller, assistant),
        )
