"""Keeps the shim's working copy and the config folder in step."""

from ...base.caller import Caller
from ...base.listeners import Observable
from ...base.shell import Remark, ToolUse


class WorkingCopy(Observable):
    """One for the shim, whatever the number of shells."""

    async def async_sync(self, caller: Caller) -> Remark:
        """Push what has changed in the copy, in this caller's name, and then pull."""
        return Remark()

    async def async_before(self, caller: Caller, use: ToolUse) -> Remark:
        """Sync, and refuse an Edit or a Write that a push would refuse."""
        return Remark()

    async def async_diff(self, use: ToolUse) -> str | None:
        """Return the diff that an Edit or a Write would make, if it can be told."""
        return None
