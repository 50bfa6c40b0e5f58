"""Today's tools and a memory, which answer from a recording."""

import json
from typing import Any

import voluptuous as vol

from custom_components.brain.base.caller import Caller
from custom_components.brain.base.run import RunSpec
from custom_components.brain.base.tool import Tool, Toolbox, ToolResult
from custom_components.brain.features.capture.model import Run
from custom_components.brain.features.tasks.shapes import Json
from custom_components.brain.guard.access import may_use
from custom_components.brain.tools.registry import TOOLS

MOST_NAMED = 20
_NOT_RECORDED = """\
This home is played from a recording, and this call was not recorded, so nothing follows from it. \
Go on with what you have. The arguments with which this tool was recorded: {arguments}"""


class Recorded:
    """Stands where the toolbox and the memory do in a run."""

    def __init__(self, run: Run, toolbox: Toolbox) -> None:
        self._run = run
        self._toolbox = toolbox
        self.unrecorded: list[Json] = []

    def offered_to(self, caller: Caller) -> list[Tool[Any]]:
        """Return today's tools. Of those that depend on the house, the ones that it had."""
        here = {one.name: one for one in self._toolbox.offered_to(caller)}
        return [
            one
            for one in (TOOLS | here).values()
            if may_use(caller, one)
            and (one.name in self._run.tools if one.offered_if else one.name in here)
        ]

    async def async_call(self, caller: Caller, name: str, arguments: object) -> ToolResult:
        """Give what the same call was given, or say that there was none."""
        tool = next((one for one in self.offered_to(caller) if one.name == name), None)
        calls = [one for one in self._run.calls if one.name == name and one.result is not None]
        wanted = _meant(tool, arguments)
        for call in calls:
            if _meant(tool, call.arguments) == wanted:
                return ToolResult(call.result or "", call.is_error)
        self.unrecorded.append({"name": name, "arguments": arguments})
        others = json.dumps([one.arguments for one in calls[:MOST_NAMED]], ensure_ascii=False)
        return ToolResult(_NOT_RECORDED.format(arguments=others), is_error=True)

    async def async_for_run(self, spec: RunSpec) -> str:
        """Return what was remembered then."""
        return self._run.remembered

    async def async_for_message(
        self, caller: Caller, conversation: str, words: str, room: int
    ) -> str:
        """Return nothing: a card is no conversation."""
        return ""


def _meant(tool: Tool[Any] | None, arguments: object) -> object:
    """Fill in the defaults, so that spelling one out makes no other call."""
    try:
        return tool.schema(arguments or {}) if tool else arguments
    except vol.Invalid:
        return arguments
