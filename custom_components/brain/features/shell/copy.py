"""Keeps the shim's working copy and the config folder in step."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from homeassistant.core import callback

from ...base.caller import Caller
from ...base.listeners import Observable
from ...base.shell import Remark, ToolUse

type Maker = Callable[[], Awaitable[str | None]]


@dataclass(frozen=True, slots=True)
class Refusal:
    """An edit that was taken out of the copy again."""

    at: datetime
    files: tuple[str, ...]
    reason: str
    held: bool = False
    """It waits for an administrator's press."""


class WorkingCopy(Observable):
    """One for the shim, whatever the number of shells. Listeners hear of each refusal."""

    def __init__(self) -> None:
        super().__init__()
        self.refusals: deque[Refusal] = deque(maxlen=10)
        """The last few, oldest first."""
        self._makers: dict[str, Maker] = {}

    @callback
    def async_provide(self, path: str, maker: Maker) -> None:
        """Keep a generated file in the copy. `maker` is asked at each pull, and None is no file."""
        self._makers[path] = maker

    async def async_sync(self, caller: Caller) -> Remark:
        """Push what has changed in the copy, in this caller's name, and then pull."""
        return Remark()

    async def async_before(self, caller: Caller, use: ToolUse) -> Remark:
        """Sync, and refuse an Edit or a Write that a push would refuse."""
        return Remark()

    async def async_diff(self, use: ToolUse) -> str | None:
        """Return the diff that an Edit or a Write would make, if it can be told."""
        return None
