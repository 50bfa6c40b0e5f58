"""Answers the shim's `ask` frames. What fails is refused, and every answer is masked."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
import logging
from typing import Any, Protocol

import voluptuous as vol

from ..base.caller import Caller
from ..base.errors import BrainError
from ..base.run import RunSpec
from ..base.shell import CommandLine, Output, Permit, Remark, ShellHost, ToolUse
from ..house.house import House
from .connection import Frame

_LOGGER = logging.getLogger(__name__)

LONGEST_NOTE = 9500
"""The CLI puts a note of more than 10,000 characters in a file, and shows only its beginning."""

_TOOL_USE = vol.Schema(
    {
        vol.Required("tool"): str,
        vol.Required("input"): dict,
        vol.Optional("use"): vol.Any(None, str),
        vol.Optional("rules"): vol.All([str], vol.Coerce(tuple)),
    },
    extra=vol.REMOVE_EXTRA,
)
_COMMAND_LINE = vol.Schema(
    {
        vol.Required("argv"): vol.All([str], vol.Length(min=1), vol.Coerce(tuple)),
        vol.Required("cwd"): str,
        vol.Optional("again"): vol.Any(None, str),
        vol.Optional("columns"): int,
    },
    extra=vol.REMOVE_EXTRA,
)


class Remembers(Protocol):
    """The memory, as Claude is told of it. Each method returns text, and never raises."""

    async def async_for_run(self, spec: RunSpec) -> str:
        """Return what stands before a run's prompt."""

    async def async_for_message(
        self, caller: Caller, conversation: str, words: str, room: int
    ) -> str:
        """Return what a message in the chat or the terminal brings along, in `room` characters."""


class Asks:
    """Runs and the terminal ask the same things, each in its own caller's name."""

    def __init__(self, house: House, host: ShellHost, memory: Remembers) -> None:
        self._memory = memory
        self._house = house
        self._host = host

    async def async_answer(self, caller: Caller, kind: str, body: Any, note: str = "") -> Frame:
        """Return the body of the `answer`. `note` is added to what a prompt brings along."""
        try:
            redactor = await self._house.async_redactor()
            answer = asdict(await self._async_decide(caller, kind, body))
        except (BrainError, vol.Invalid) as error:
            _LOGGER.warning("Cannot answer a shell's %.40s: %s", kind, error)
            return refusal(kind, "brAIn cannot answer this. See Home Assistant's log.")
        except Exception:
            _LOGGER.exception("Cannot answer a shell's %.40s", kind)
            return refusal(kind, "brAIn has failed. See Home Assistant's log.")
        if kind == "prompt":
            notes = [note, answer["note"]]
            room = LONGEST_NOTE - sum(map(len, notes))
            notes.append(redactor.prose(await self._async_known(caller, body, room)))
            answer["note"] = "\n\n".join(filter(None, notes))
        mask: Callable[[Frame], Frame] = redactor.strings
        # A command may have printed a whole log.
        return await asyncio.to_thread(mask, answer) if kind == "command" else mask(answer)

    async def _async_known(self, caller: Caller, body: Any, room: int) -> str:
        match body:
            case {"conversation": str(conversation), "text": str(words)}:
                return await self._memory.async_for_message(caller, conversation, words, room)
        return ""

    async def _async_decide(self, caller: Caller, kind: str, body: Any) -> Remark | Permit | Output:
        match kind:
            case "prompt":
                return await self._host.async_prompted(caller)
            case "before":
                return await self._host.async_before(caller, ToolUse(**_TOOL_USE(body)))
            case "after":
                return await self._host.async_after(caller)
            case "permission":
                return await self._host.async_permit(caller, ToolUse(**_TOOL_USE(body)))
            case "command":
                return await self._host.async_command(caller, CommandLine(**_COMMAND_LINE(body)))
        raise vol.Invalid("an unknown kind")


def refusal(kind: str, reason: str) -> Frame:
    """Return the answer that lets nothing go ahead."""
    if kind == "command":
        return asdict(Output(err=f"{reason}\n", code=1))
    return asdict(
        Permit(allow=False, reason=reason) if kind == "permission" else Remark(problem=reason)
    )
