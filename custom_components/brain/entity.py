"""What brAIn's entities share."""

from enum import StrEnum

from homeassistant.const import Platform
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription

from .base.const import DOMAIN, NAME
from .base.listeners import Observable
from .runtime import BrainConfigEntry


class Device(StrEnum):
    """The devices under which the entities are listed."""

    FINDINGS = "findings"
    MEMORY = "memory"
    SYSTEM = "system"
    USAGE_LIMITS = "usage_limits"


def subentry_device(subentry_id: str, name: str) -> DeviceInfo:
    """Return the device of a voice agent or an insight job."""
    return DeviceInfo(
        identifiers={(DOMAIN, subentry_id)},
        name=name,
        manufacturer=NAME,
        entry_type=DeviceEntryType.SERVICE,
    )


class BrainEntity(Entity):
    """An entity whose first id is the documented one, whatever the language or the area."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(
        self,
        entry: BrainConfigEntry,
        platform: Platform,
        device: Device,
        description: EntityDescription,
        follows: tuple[Observable, ...] = (),
    ) -> None:
        self.runtime = entry.runtime_data
        self.entity_description = description
        self.entity_id = f"{platform}.{DOMAIN}_{device}_{description.key}"
        self._attr_unique_id = f"{device}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, device.value)},
            translation_key=device.value,
            manufacturer=NAME,
            entry_type=DeviceEntryType.SERVICE,
        )
        self._follows = follows

    async def async_added_to_hass(self) -> None:
        """Write the state whenever what it shows changes."""
        for source in self._follows:
            self.async_on_remove(source.async_listen(self.async_write_ha_state))
