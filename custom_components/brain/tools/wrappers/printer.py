"""The label printer's tools."""

from ...base.caller import Reach
from ...base.tool import Effect
from ...guard.add_ons import PRINTER, Purpose
from ..registry import Arguments, ToolContext, tool
from .actions import CALL, async_status, async_use, has_actions

_THERE = has_actions(PRINTER)


@tool(
    "Read the label printer's state, rolls and templates.",
    Effect.READ,
    Reach.VOICE,
    {},
    offered_if=_THERE,
)
async def label_printer_status(context: ToolContext, _: Arguments) -> object:
    """Take no action's name, so that none can be chosen."""
    return await async_status(context, PRINTER)


@tool(
    "Print labels from a text or a template, at most 10 by voice. It cannot be undone.",
    Effect.ACT,
    Reach.VOICE,
    CALL,
    offered_if=_THERE,
)
async def print_label(context: ToolContext, arguments: Arguments) -> object:
    """Leave the counting to the guard."""
    return await async_use(context, arguments, PRINTER, Purpose.PRINT)
