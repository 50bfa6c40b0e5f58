"""The one way in to what brAIn remembers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant

from ..base.listeners import Observable
from ..base.settings import Settings
from ..base.texts import Texts
from ..house.house import House
from .model import CanSee, Fact, Lesson, Pass, Rewritten

EVENT_LEARNED: Final = "brain_learned"


@dataclass(frozen=True, slots=True)
class Text:
    """The document as it was read. `version` is given back with an edit."""

    text: str
    version: str


class Memory(Observable):
    """Listeners hear of each change to the facts."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
    ) -> None:
        super().__init__()
        self.facts: Sequence[Fact] = ()
        """The filed and the pending, as of the last reading."""
        self.passes: Sequence[Pass] = ()
        """The newest first."""

    async def async_start(self) -> None:
        """Load, and follow the house until the entry is unloaded."""

    async def async_facts(self, can_see: CanSee = None) -> Sequence[Fact]:
        """Take in any edit of the document, and return what this reader may hear of."""
        return ()

    async def async_teach(self, lesson: Lesson, context: Context | None = None) -> Fact:
        """Put a fact in the inbox, saved before this returns, or return the one that it repeats."""
        raise NotImplementedError

    async def async_forget(self, ids: Collection[str], context: Context | None = None) -> None:
        """Remove facts from the document or the inbox."""

    async def async_put_back(self, ids: Collection[str]) -> None:
        """Take back a forgetting of the last five minutes."""

    async def async_confirm(self, fact_id: str) -> None:
        """Have a person vouch for a fact."""

    async def async_recall(
        self, query: str, *, subject: str | None = None, limit: int = 10, can_see: CanSee = None
    ) -> list[Fact]:
        """Return what matches words or a subject, the best first; with neither, the newest."""
        return []

    async def async_bearing_on(
        self, words: str, *, max_bytes: int, can_see: CanSee = None, skip: Collection[str] = ()
    ) -> list[Fact]:
        """Return the facts about what a message mentions, less those whose ids are in `skip`."""
        return []

    async def async_excerpt(self, max_bytes: int, can_see: CanSee = None) -> list[Fact]:
        """Return what fits: each section's first fact before any section's second."""
        return []

    async def async_distillate(self, can_see: CanSee = None) -> list[Fact]:
        """Return the 2 kB that matter most to voice."""
        return []

    async def async_document(self) -> Text:
        """Return the document."""
        return Text("", "")

    async def async_edit(self, text: str, version: str | None) -> None:
        """Save a person's edit. What was filed since `version` is kept; with None, it replaces."""

    async def async_file(self) -> Pass | None:
        """File the inbox as it stands, with no model. None if there was nothing to file."""
        return None

    async def async_rewrite(self, seen: Sequence[Fact], lines: Sequence[Rewritten]) -> Pass:
        """File a consolidation of `seen`, or raise and change nothing. Later edits win over it."""
        raise NotImplementedError

    async def async_undo(self, pass_id: str | None = None) -> Pass:
        """Take a pass back, by default the last. Its facts return to the inbox."""
        raise NotImplementedError

    async def async_clear(self) -> Pass | None:
        """Forget everything, as a pass that can be undone."""
        return None


async def async_remove_memory(hass: HomeAssistant) -> None:
    """Delete what is derived. The document is the household's, and stays."""
