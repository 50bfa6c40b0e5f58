"""How a remedy's planner is declared. Its request holds the fix's arguments."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ....changes.changes import Plan
from ....findings.fix import Remedy
from ....power_tools.registry import Planner, Request

PLANNERS: dict[Remedy, Planner] = {}


def remedy(name: Remedy) -> Callable[[Planner], Planner]:
    """Register a planner. It changes nothing, and leaves out whatever is no longer at fault."""

    def register(planner: Planner) -> Planner:
        PLANNERS[name] = planner
        return planner

    return register


async def async_plan_with(tool: Planner, request: Request, **fields: Any) -> Plan:
    """Return what a Power Tool plans, given these fields in their validated form."""
    return await tool(replace(request, data=fields))
