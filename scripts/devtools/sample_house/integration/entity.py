"""What all entities of the sample house share."""

from collections.abc import Awaitable, Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.signal_type import SignalType

from .devices import DEVICES
from .model import DOMAIN, Device, Part, Reading

SIGNAL_READING = SignalType[str, Reading](f"{DOMAIN}_reading")

type Setup = Callable[[HomeAssistant, ConfigEntry, AddConfigEntryEntitiesCallback], Awaitable[None]]


class SampleEntity(Entity):
    """An entity whose device obeys at once. `reading` is what that device last reported."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, device: Device, part: Part) -> None:
        self.entity_id = part.entity_id
        self.reading = part.initial
        self._attr_unique_id = part.entity_id
        self._attr_name = part.name
        self._attr_device_class = part.device_class
        self._attr_device_info = DeviceInfo(
            identifiers={device.identifier},
            name=device.name,
            manufacturer=device.manufacturer,
            model=device.model,
        )

    async def async_added_to_hass(self) -> None:
        """Listen for `sample_house.report`."""
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_READING, self._receive))

    @callback
    def report(self, reading: Reading) -> None:
        """Take a new reading from the device."""
        self.reading = reading
        self.async_write_ha_state()

    @callback
    def _receive(self, entity_id: str, reading: Reading) -> None:
        if entity_id == self.entity_id:
            self.report(reading)


def platform_setup(domain: str, entity_class: type[SampleEntity]) -> Setup:
    """Return the `async_setup_entry` that adds one domain's entities from the device table."""

    async def async_setup_entry(
        hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
    ) -> None:
        async_add_entities(
            entity_class(device, part)
            for device in DEVICES
            for part in device.parts
            if part.domain == domain
        )

    return async_setup_entry
