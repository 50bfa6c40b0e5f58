"""BRight's tools."""

from ...base.caller import Reach
from ...base.tool import Effect
from ...guard.add_ons import BRIGHT, Purpose
from ..registry import Arguments, ToolContext, tool
from .actions import CALL, async_status, async_use, has_actions

_THERE = has_actions(BRIGHT)


@tool("Read the state of BRight's light shows.", Effect.READ, Reach.VOICE, {}, offered_if=_THERE)
async def bright_status(context: ToolContext, _: Arguments) -> object:
    """Take no action's name, so that none can be chosen."""
    return await async_status(context, BRIGHT)


@tool("Start or stop a BRight light show.", Effect.ACT, Reach.VOICE, CALL, offered_if=_THERE)
async def bright_show(context: ToolContext, arguments: Arguments) -> object:
    """Leave it to the guard that a show may reach any light."""
    return await async_use(context, arguments, BRIGHT, Purpose.SHOW)
