"""Decides whether the CLI may use one of its own tools."""

from ...base.caller import Caller
from ...base.shell import Permit, ToolUse


class Permissions:
    """Asks the person, where the caller is one that asks."""

    def must_confirm(self, caller: Caller, use: ToolUse) -> bool:
        """Tell whether the CLI has to ask, even if a rule of its own allows the tool."""
        return False

    async def async_decide(self, caller: Caller, use: ToolUse) -> Permit:
        """Return the decision."""
        return Permit(allow=False)
