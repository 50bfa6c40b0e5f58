"""The ladder that whatever a model or a shell asks for has to pass."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant

from ..base.caller import Caller
from ..base.errors import BrainError
from ..base.settings import Settings
from ..base.step import Step
from ..base.texts import Message
from ..house.house import House

type Alarm = Callable[[Caller, str], Awaitable[None]]
"""Told who went for the tripwire, and with which action."""


class Guard:
    """Judges calls and changes."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        alarm: Alarm,
    ) -> None:
        self._hass = hass

    async def async_start(self) -> None:
        """Load the ledger and begin to listen, until the entry is unloaded."""

    def caller_of(self, context: Context) -> Caller | None:
        """Return whose doing this context is, or None if no model or shell is behind it."""
        return None

    async def async_judge_change(self, caller: Caller, steps: Sequence[Step]) -> Message | None:
        """Raise if the caller may not make this change. Return why it is held, if it is."""
        raise BrainError("not_loaded")
