"""Terminal sessions that still act without asking, though the switch is off."""

from homeassistant.util.hass_dict import HassKey

from ..snapshot import Snapshot
from .probe import Probe

UNASKING_SESSIONS: HassKey[int] = HassKey("brain_unasking_sessions")
"""Kept up to date by the terminal."""


class UnaskingSessions(Probe[int]):
    """Takes the terminal's word for it."""

    name = "posture"

    async def async_read(self, house: Snapshot) -> int:
        """Return how many there are."""
        return self.hass.data.get(UNASKING_SESSIONS, 0)
