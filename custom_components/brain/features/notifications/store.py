"""One store for what was sent and for the trips behind alarms, so that both are saved at once."""

from typing import Protocol

from homeassistant.core import HomeAssistant, callback

from ...base.storage import BrainStore, Stored, StoreName

SAVE_DELAY_SECONDS = 1


class Section(Protocol):
    """What is kept under one key of the store."""

    def restore(self, stored: Stored) -> None:
        """Take what `to_stored` returned."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""


class NotifiedStore:
    """Loads and saves its sections."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.NOTIFIED)
        self._sections: dict[str, Section] = {}

    def add(self, key: str, section: Section) -> None:
        """Keep a section. It must be added before the store is loaded."""
        self._sections[key] = section

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._to_stored())

    @callback
    def async_save_soon(self) -> None:
        """Save in a moment."""
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _restore(self, stored: Stored) -> None:
        for key, section in self._sections.items():
            section.restore(stored[key])

    def _to_stored(self) -> Stored:
        return {key: section.to_stored() for key, section in self._sections.items()}
