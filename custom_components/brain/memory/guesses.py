"""The guesses that wait for a yes or a no."""

from collections.abc import Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant

from ..base.listeners import Observable
from .memory import Memory
from .model import Guess, Lesson


class Guesses(Observable):
    """At most three are open, and none is asked twice."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any], memory: Memory) -> None:
        super().__init__()

    async def async_start(self) -> None:
        """Load, and let guesses lapse until the entry is unloaded."""

    @property
    def open(self) -> Sequence[Guess]:
        """Return those that wait now, the oldest first."""
        return ()

    @property
    def room(self) -> int:
        """Return how many more may be asked now."""
        return 0

    @property
    def asked(self) -> Sequence[str]:
        """Return the questions of the past, the newest first."""
        return ()

    def find(self, wanted: str) -> Guess:
        """Return the open guess with this id or wording, or raise."""
        raise NotImplementedError

    async def async_ask(self, question: str, lesson: Lesson, because: str = "") -> Guess | None:
        """Open a guess, unless there is no room, it was asked before or its fact is known."""
        return None

    async def async_answer(
        self, guess_id: str, *, yes: bool, reason: str = "", context: Context | None = None
    ) -> None:
        """Close a guess. A yes teaches its fact, and a no keeps its reason as a correction."""

    async def async_dismiss(self, guess_id: str) -> None:
        """Put a guess aside for some days."""

    async def async_take_back(self, guess_id: str) -> None:
        """Undo an answer or a dismissal of the last five minutes."""
