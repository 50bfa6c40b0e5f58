"""Whether voice would be answered, and whether a guess waits."""

from typing import Any

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .base.run import Failure
from .claude.status import Credential, ShimStatus
from .entities import memory
from .entity import BrainEntity, Device
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0

ASSIST_HEALTHY = BinarySensorEntityDescription(
    key="assist_healthy",
    translation_key="assist_healthy",
    entity_category=EntityCategory.DIAGNOSTIC,
)
# A link that is up again says for itself that these are over.
_OF_THE_LINK = (Failure.SHIM_DOWN, Failure.SHIM_LOST, Failure.SHIM_TOKEN, Failure.SHIM_VERSION)


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    memory.add_binary_sensors(entry, async_add_entities)
    runtime = entry.runtime_data
    follows = (runtime.voice, runtime.link) if runtime.link else (runtime.voice,)
    async_add_entities(
        [AssistHealthy(entry, Platform.BINARY_SENSOR, Device.SYSTEM, ASSIST_HEALTHY, follows)]
    )


class AssistHealthy(BrainEntity, BinarySensorEntity):
    """On while the shim is up and signed in, and the last turn did not fail."""

    _unrecorded_attributes = frozenset({"workers", "spare", "last_latency_ms"})

    @property
    def is_on(self) -> bool:
        """Return whether nothing stands in the way."""
        return self._reason() is None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the processes, the last turn's time to its first word, and what is wrong."""
        status = self.runtime.link.status if self.runtime.link else ShimStatus()
        return {
            "workers": status.processes,
            "spare": status.spares > 0,
            "last_latency_ms": self.runtime.voice.last_latency_ms,
            "reason": self._reason(),
        }

    def _reason(self) -> Failure | None:
        link, voice = self.runtime.link, self.runtime.voice
        if not voice.enabled:
            return Failure.PAUSED
        if link is None:
            return Failure.NO_SHIM
        if not link.connected:
            return link.failure or Failure.SHIM_DOWN
        if link.status.credential is Credential.NONE:
            return Failure.AUTH
        return None if voice.last_failure in _OF_THE_LINK else voice.last_failure
