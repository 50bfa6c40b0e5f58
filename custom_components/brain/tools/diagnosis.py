"""Tools that read what brAIn itself has worked out about the configuration."""

import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect
from ..findings.model import Status
from ..house.usages import find_usages
from .registry import OFFSET, Arguments, Rows, ToolContext, tool


@tool(
    "List the problems that brAIn's checks have found, the gravest first. With status 'all', "
    "also those that the owner has dismissed for now or put on the to-do list.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("status", default="open"): vol.In(["open", "all"]),
        vol.Optional("limit", default=50): vol.All(int, vol.Range(min=1, max=200)),
        **OFFSET,
    },
)
async def get_findings(context: ToolContext, arguments: Arguments) -> object:
    """Read the store; this runs no check."""
    statuses = list(Status) if arguments["status"] == "all" else [Status.OPEN]
    findings = context.findings.with_status(*statuses)
    return Rows("findings", findings, lambda one: one.describe(context.texts), arguments["limit"])


@tool(
    "List everything that names an entity, device, area, floor, label or action, with file and "
    "line. 'use' is live, disabled, dynamic (built at run time, so only possibly) or mention.",
    Effect.READ,
    Reach.HOUSE,
    {vol.Required("id"): vol.All(str, vol.Length(min=1, max=255)), **OFFSET},
)
async def find_references(context: ToolContext, arguments: Arguments) -> object:
    """Bring the index up to date first."""
    house = await context.house.async_snapshot()
    rows = await context.hass.async_add_executor_job(find_usages, house, arguments["id"])
    return Rows("references", rows, dict)
