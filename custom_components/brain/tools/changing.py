"""Makes a tool's change: planned once, put to the gate, and then made just as it was planned."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from ..base.const import DOMAIN
from ..base.errors import InvalidRequestError
from ..changes.changes import Plan, Response
from ..changes.execution import inverses
from ..changes.journal import Status
from ..power_tools.registry import DRY_RUN, POWER_TOOLS, Request
from .registry import Acted, ToolContext


async def async_change(
    context: ToolContext,
    name: str,
    arguments: Mapping[str, Any],
    planner: Callable[[], Awaitable[Plan]],
) -> Response:
    """Make or preview a change. To the guard and the journal it is the action `brain.<name>`."""
    guard, action, dry_run = context.guard, f"{DOMAIN}.{name}", bool(arguments.get(DRY_RUN))
    # This comes first because a planner's errors tell of the house.
    await guard.async_check_may_change(context.caller, action)
    async with context.changes.async_steady():
        plan = await planner()
    if dry_run:
        in_name = guard.async_preview_context(context.caller)
    else:
        in_name = await guard.async_admit_change(context.caller, action, arguments, plan.steps)

    async def planned() -> Plan:
        return plan

    return _explained(await context.changes.async_make(action, planned, in_name, dry_run=dry_run))


async def async_use_power_tool(
    context: ToolContext, name: str, data: Mapping[str, Any]
) -> Response:
    """Use a Power Tool so that the gate sees what its steps would do, not only its fields."""
    power_tool = POWER_TOOLS[name]
    valid = power_tool.schema(dict(data))
    request = Request(
        context.hass, context.house, context.texts, valid, context.caller.user_id, by_model=True
    )
    return await async_change(context, name, valid, partial(power_tool.plan, request))


async def async_undo(context: ToolContext, change_id: str, *, dry_run: bool) -> Response:
    """Take a change back."""
    guard, changes, action = context.guard, context.changes, f"{DOMAIN}.undo"
    await guard.async_check_may_change(context.caller, action)
    entry = changes.journal.entries.get(change_id)
    if entry is None or entry.status is Status.HELD:
        raise InvalidRequestError("unknown_change", change_id=change_id)
    if not entry.undoable:
        raise InvalidRequestError("not_undoable", change_id=change_id)
    if dry_run:
        in_name = guard.async_preview_context(context.caller)
    else:
        steps = inverses(await changes.journal.async_steps(change_id))
        about = {"change_id": change_id, "takes_back": entry.title}
        in_name = await guard.async_admit_change(context.caller, action, about, steps)
    return _explained(await changes.async_undo(change_id, in_name, dry_run=dry_run))


def _explained(response: Response) -> Response:
    """Put first what has happened, so that a diff is not taken for something done."""
    if response[DRY_RUN]:
        outcome = "Nothing has changed: this is a preview."
        if response.get("held"):
            outcome += " The change itself would wait for an administrator's approval."
    elif response.get("held"):
        outcome = (
            "Nothing has changed yet. The change is held until an administrator approves it in "
            "brAIn > Changes. Say so, and try no other way."
        )
    elif response["diff"]:
        return Acted({"outcome": "Done, and verified."} | response)
    else:
        outcome = "It was so already."
    return {"outcome": outcome} | response
