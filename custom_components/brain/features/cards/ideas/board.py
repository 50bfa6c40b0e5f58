"""The ideas that wait, and those that were turned down."""

from dataclasses import asdict, dataclass
from datetime import datetime

from homeassistant.core import HomeAssistant

from ....base.errors import BrainError, error_from_stored, error_to_stored
from ....base.formats import rebuilt
from ....base.listeners import Observable
from ....base.storage import BrainStore, Stored, StoreName
from ....memory.wording import likeness, repeats

MAX_OPEN = 12
MAX_REFUSED = 500
ALIKE = 0.6
"""The share of their keywords from which two questions about the same entities are one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Idea:
    """A card on offer. A category's has the category for its id, and no entities."""

    id: str
    name: str
    question: str
    evidence: str
    entities: tuple[str, ...] = ()

    def is_like(self, name: str, question: str, entities: tuple[str, ...]) -> bool:
        """Tell whether it is the same idea as another, perhaps in other words."""
        if repeats(self.name, name) or repeats(self.question, question):
            return True
        return set(self.entities) == set(entities) and likeness(self.question, question) >= ALIKE


class Board(Observable):
    """The store."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.IDEAS)
        self.open: dict[str, Idea] = {}
        self.refused: dict[str, Idea] = {}
        self.looked_at: datetime | None = None
        self.house = ""
        """A digest of the entities that there were then."""
        self.error: BrainError | None = None

    async def async_load(self) -> None:
        """Recall what was stored."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Write, and tell the listeners."""
        self.refused = dict(list(self.refused.items())[-MAX_REFUSED:])
        self.async_notify()
        await self._store.async_save(
            {
                "open": [asdict(one) for one in self.open.values()],
                "refused": [asdict(one) for one in self.refused.values()],
                "looked_at": self.looked_at and self.looked_at.isoformat(),
                "house": self.house,
                "error": self.error and error_to_stored(self.error),
            }
        )

    def _restore(self, stored: Stored) -> None:
        self.open, self.refused = (
            {
                row["id"]: rebuilt(Idea, row | {"entities": tuple(row["entities"])})
                for row in stored[key]
            }
            for key in ("open", "refused")
        )
        self.looked_at = stored["looked_at"] and datetime.fromisoformat(stored["looked_at"])
        self.house = stored["house"]
        self.error = stored["error"] and error_from_stored(stored["error"])
