"""Remembers what was renamed or deleted while brAIn was watching."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.planted import is_planted
from ..base.storage import BrainStore, Stored, StoreName
from .references.model import Kind

MAX_DEPARTURES = 5000
SAVE_DELAY_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Departure:
    """How an id stopped being in use."""

    at: datetime
    renamed_to: str | None = None
    name: str | None = None
    """What a person called it, where the id says nothing."""
    may_return_until: datetime | None = None
    """It went during a reload, which may yet put it back."""


class Departures:
    """The latest departures, oldest first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.DEPARTURES)
        self._known: dict[tuple[Kind, str], Departure] = {}

    async def async_load(self) -> None:
        """Load what was seen before."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._to_stored())

    def all(self) -> Mapping[tuple[Kind, str], Departure]:
        """Return a copy that another thread may read."""
        return dict(self._known)

    def present_id(self, entity_id: str) -> str:
        """Return the id that an entity has now, after any renames."""
        seen = set()
        while (gone := self._known.get((Kind.ENTITY, entity_id))) and entity_id not in seen:
            seen.add(entity_id)
            entity_id = gone.renamed_to or entity_id
        return entity_id

    @callback
    def async_deleted(
        self,
        kind: Kind,
        gone: str,
        name: str | None = None,
        may_return_until: datetime | None = None,
    ) -> None:
        """Note a deletion, unless it is only the old id of a rename going away."""
        if (kind, gone) not in self._known:
            self._note(
                kind,
                gone,
                Departure(dt_util.utcnow(), name=name, may_return_until=may_return_until),
            )

    @callback
    def async_renamed(self, old: str, new: str) -> None:
        """Note that an entity has a new id."""
        self.async_returned(Kind.ENTITY, new)
        self._note(Kind.ENTITY, old, Departure(dt_util.utcnow(), renamed_to=new))

    @callback
    def async_returned(self, kind: Kind, back: str) -> None:
        """Forget the departure of an id that is in use again."""
        if self._known.pop((kind, back), None):
            self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _note(self, kind: Kind, gone: str, departure: Departure) -> None:
        if is_planted(gone):
            return
        self._known[kind, gone] = departure
        if len(self._known) > MAX_DEPARTURES:
            del self._known[next(iter(self._known))]
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _restore(self, stored: Stored) -> None:
        self._known = {
            (Kind(row["kind"]), row["id"]): Departure(
                datetime.fromisoformat(row["at"]), row["renamed_to"], row["name"]
            )
            for row in stored["departures"]
        }

    def _to_stored(self) -> Stored:
        return {
            "departures": [
                {
                    "kind": kind,
                    "id": gone,
                    "at": departure.at.isoformat(),
                    "renamed_to": departure.renamed_to,
                    "name": departure.name,
                }
                for (kind, gone), departure in self._known.items()
            ]
        }
