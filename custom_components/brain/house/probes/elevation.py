"""How high the house stands, which decides what air pressure it can have."""

from ..snapshot import Snapshot
from .probe import Probe


class Elevation(Probe[int]):
    """Reads the elevation in metres."""

    name = "elevation"

    async def async_read(self, house: Snapshot) -> int:
        """Return it as it is set now."""
        return self.hass.config.elevation
