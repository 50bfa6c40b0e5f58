"""What self-healing has tried. Its limits rest on this, so it is saved before anything is done."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
import json

from homeassistant.core import HomeAssistant

from ...base.backlog import on_disk
from ...base.errors import BrainError
from ...base.storage import BrainStore, Stored, StoreName
from ...findings.fix import Fix
from ...findings.model import Finding

COUNTED_FOR = timedelta(days=14)


@dataclass(frozen=True, slots=True)
class Attempt:
    """One try at one occurrence of a finding."""

    finding_id: str
    filed_at: datetime
    thing: str
    at: datetime

    def was_at(self, finding: Finding | None) -> bool:
        """Tell whether it was a try at this very occurrence."""
        return bool(finding and (finding.id, finding.filed_at) == (self.finding_id, self.filed_at))


def thing_of(fix: Fix) -> str:
    """Return a name for the app, node or integration that a fix repairs."""
    return f"{fix.remedy} {json.dumps(dict(fix.arguments), sort_keys=True)}"


class Attempts:
    """The attempts that still count, and when the last round began."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.HEALING, retries=False)
        self.made: list[Attempt] = []
        self.last_round: datetime | None = None

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_add(self, attempt: Attempt) -> None:
        """Note an attempt before it is made. One that the disk refuses raises, and is forgotten."""
        self.made.append(attempt)
        try:
            await self.async_save()
        except BrainError:
            self.made.remove(attempt)
            raise

    async def async_save(self) -> None:
        """Save now, or raise."""
        rows = [
            {
                "finding_id": one.finding_id,
                "filed_at": one.filed_at.isoformat(),
                "thing": one.thing,
                "at": one.at.isoformat(),
            }
            for one in self.made
        ]
        last_round = self.last_round and self.last_round.isoformat()
        with on_disk():
            await self._store.async_save({"last_round": last_round, "attempts": rows})

    def begin_round(self, now: datetime, standing: Callable[[str], Finding | None]) -> None:
        """Note the round, and forget old attempts at findings that are gone."""
        self.last_round = now
        self.made = [
            one
            for one in self.made
            if now - one.at < COUNTED_FOR or one.was_at(standing(one.finding_id))
        ]

    def count(self, thing: str, now: datetime) -> int:
        """Return how often a thing was repaired lately."""
        return sum(one.thing == thing and now - one.at < COUNTED_FOR for one in self.made)

    def _restore(self, stored: Stored) -> None:
        moment = datetime.fromisoformat
        self.last_round = stored["last_round"] and moment(stored["last_round"])
        self.made = [
            Attempt(row["finding_id"], moment(row["filed_at"]), row["thing"], moment(row["at"]))
            for row in stored["attempts"]
        ]
