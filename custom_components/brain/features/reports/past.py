"""What has been told. It is saved before anything is sent, so that nothing goes twice."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from homeassistant.core import HomeAssistant

from ...base.storage import BrainStore, Stored, StoreName

REMEMBERED_FOR = timedelta(days=3)


class Past:
    """The last morning and the last report, and the news that is news no more."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.REPORTS)
        self._seen: dict[str, date] = {}
        self.looked_at: datetime | None = None
        """The last morning's look, whether or not a brief came of it."""
        self.reported_for: date | None = None

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    def has_told(self, key: str, today: date) -> bool:
        """Tell whether this was so on one of the last few mornings."""
        return key in self._seen and abs(today - self._seen[key]) <= REMEMBERED_FOR

    async def async_note_morning(self, now: datetime, keys: Iterable[str]) -> None:
        """Note a morning by the house's clock, with all that was so on it, told before or not."""
        self.looked_at = now
        await self._async_save(now.date(), keys)

    async def async_note_report(self, day: date, today: date, keys: Iterable[str]) -> None:
        """Note the report that was owed on a day, and what it names."""
        self.reported_for = day
        await self._async_save(today, keys)

    async def _async_save(self, today: date, keys: Iterable[str]) -> None:
        kept = {key: day for key, day in self._seen.items() if self.has_told(key, today)}
        self._seen = kept | dict.fromkeys(keys, today)
        await self._store.async_save(
            {
                "looked_at": self.looked_at and self.looked_at.isoformat(),
                "reported_for": self.reported_for and self.reported_for.isoformat(),
                "seen": {key: day.isoformat() for key, day in self._seen.items()},
            }
        )

    def _restore(self, stored: Stored) -> None:
        looked_at, reported_for = stored["looked_at"], stored["reported_for"]
        self.looked_at = datetime.fromisoformat(looked_at) if looked_at else None
        self.reported_for = date.fromisoformat(reported_for) if reported_for else None
        self._seen = {key: date.fromisoformat(day) for key, day in stored["seen"].items()}
