"""The locks and alarms that a voice assistant in the cloud can reach."""

from collections.abc import Mapping

from homeassistant.const import ATTR_RESTORED, Platform

from ..handles import async_cloud_assistants
from ..snapshot import Snapshot
from .probe import Probe, require

_GUARDING = (Platform.LOCK, Platform.ALARM_CONTROL_PANEL)


class CloudVoice(Probe[Mapping[str, tuple[str, ...]]]):
    """Asks the cloud's own settings, since a filter in YAML overrides an entity's."""

    name = "cloud_voice"

    async def async_read(self, house: Snapshot) -> Mapping[str, tuple[str, ...]]:
        """Return the assistants that each is exposed to."""
        require(self.hass, "cloud")
        assistants = await async_cloud_assistants(self.hass)
        return {
            state.entity_id: names
            for domain in _GUARDING
            for state in house.in_domain(domain)
            if ATTR_RESTORED not in state.attributes
            and (names := tuple(n for n, sees in assistants.items() if sees(state.entity_id)))
        }
