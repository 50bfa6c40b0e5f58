"""A store for what changes all day and can wait to be written."""

from collections.abc import Callable
from datetime import timedelta

from homeassistant.core import callback

from ..base.storage import BrainStore, Stored


class UnhurriedStore(BrainStore):
    """Core's delayed save begins anew with each change, so in a busy house it never comes."""

    _due: float | None = None

    @callback
    def async_save_within(self, to_stored: Callable[[], Stored], wait: timedelta) -> None:
        """Save by then at the latest, and at a shutdown."""

        def when_due() -> Stored:
            self._due = None
            return to_stored()

        due = self.hass.loop.time() + wait.total_seconds()
        if self._due is None or due < self._due:
            self._due = due
            self.async_delay_save(when_due, wait.total_seconds())

    async def async_save(self, data: Stored) -> None:
        """Save now, in place of any save that waits."""
        self._due = None
        await super().async_save(data)
