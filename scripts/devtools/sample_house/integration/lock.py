"""Door locks."""

from typing import Any

from homeassistant.components.lock import DOMAIN, LockEntity, LockState

from .entity import SampleEntity, platform_setup


class SampleLock(SampleEntity, LockEntity):
    """The reading is `locked` or `unlocked`."""

    @property
    def is_locked(self) -> bool:
        """Whether the door is locked."""
        return self.reading == LockState.LOCKED

    async def async_lock(self, **kwargs: Any) -> None:
        """Lock."""
        self.report(LockState.LOCKED)

    async def async_unlock(self, **kwargs: Any) -> None:
        """Unlock."""
        self.report(LockState.UNLOCKED)


async_setup_entry = platform_setup(DOMAIN, SampleLock)
