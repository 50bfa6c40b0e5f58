"""The journal of runs: what each was, took and came to, and nothing that was said."""

from collections import deque
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Self

from homeassistant.core import HomeAssistant, callback

from ..base.caller import Face
from ..base.formats import rebuilt
from ..base.run import Priority
from ..base.storage import BrainStore, Stored, StoreName

MAX_RECORDS = 500
SAVE_DELAY_SECONDS = 10

OK = "ok"
CANCELLED = "cancelled"
INVALID = "invalid"
"""The request could not be run as it was put, as with a malformed schema."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunRecord:
    """A run that has ended."""

    at: datetime
    face: Face
    run_id: str
    model: str
    priority: Priority
    path: str | None
    """As in `Started`, or None if no process took it."""
    duration_ms: int
    """Waiting included."""
    attempts: int
    input_tokens: int
    output_tokens: int
    cost_usd: float
    outcome: str
    """`OK`, `CANCELLED`, `INVALID` or a failure's code."""

    def to_stored(self) -> dict[str, Any]:
        """Return the form in which the store keeps it."""
        plain = {"at": self.at.isoformat(), "face": self.face.value}
        return asdict(self) | plain | {"priority": self.priority.name.lower()}

    @classmethod
    def from_stored(cls, row: dict[str, Any]) -> Self:
        """Rebuild a record from `to_stored`."""
        typed: dict[str, Any] = {
            "at": datetime.fromisoformat(row["at"]),
            "face": Face(row["face"]),
            "priority": Priority[row["priority"].upper()],
        }
        return rebuilt(cls, row | typed)


class RunJournal:
    """The latest runs, in the order in which they ended."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.RUNS)
        self.records: deque[RunRecord] = deque(maxlen=MAX_RECORDS)

    async def async_load(self) -> None:
        """Read the store."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Write the store now."""
        await self._store.async_save(self._to_stored())

    @callback
    def async_add(self, record: RunRecord) -> None:
        """Add a run, and drop the oldest if the journal is full."""
        self.records.append(record)
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _restore(self, stored: Stored) -> None:
        self.records.extend(map(RunRecord.from_stored, stored["runs"]))

    def _to_stored(self) -> Stored:
        return {"runs": [record.to_stored() for record in self.records]}
