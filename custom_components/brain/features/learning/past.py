"""What has been looked into, and when."""

from datetime import datetime

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base.storage import BrainStore, Stored, StoreName

MAX_WONDERED = 1000
"""Over six years' worth."""


class Past:
    """Each change is saved at once, so that no restart buys a second run."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.LEARNING)
        self.studied: dict[str, datetime] = {}
        """By topic."""
        self.wondered: dict[str, datetime] = {}
        """By an entity's id in the registry, which outlasts a rename, or else its entity id."""

    async def async_load(self) -> None:
        """Read the store."""
        await self._store.async_restore(self._restore)

    async def async_note_study(self, topic: str) -> None:
        """Note that one of the fixed topics has had its turn."""
        self.studied[topic] = dt_util.utcnow()
        await self._async_save()

    async def async_note_why(self, key: str) -> None:
        """Note that a run is spent on why an entity was worked by hand."""
        self.wondered = dict([*self.wondered.items(), (key, dt_util.utcnow())][-MAX_WONDERED:])
        await self._async_save()

    async def _async_save(self) -> None:
        await self._store.async_save(
            {
                name: {key: at.isoformat() for key, at in times.items()}
                for name, times in (("studied", self.studied), ("wondered", self.wondered))
            }
        )

    def _restore(self, stored: Stored) -> None:
        self.studied, self.wondered = (
            {key: datetime.fromisoformat(at) for key, at in stored[name].items()}
            for name in ("studied", "wondered")
        )
