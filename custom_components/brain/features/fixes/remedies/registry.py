"""How a remedy's planner is declared. Its request holds the fix's arguments."""

from collections.abc import Callable

from ....findings.fix import Remedy
from ....power_tools.registry import Planner

PLANNERS: dict[Remedy, Planner] = {}


def remedy(name: Remedy) -> Callable[[Planner], Planner]:
    """Register a planner. It changes nothing, and leaves out whatever is no longer at fault."""

    def register(planner: Planner) -> Planner:
        PLANNERS[name] = planner
        return planner

    return register
