"""Motion, door, window, leak and smoke sensors."""

from homeassistant.components.binary_sensor import DOMAIN, BinarySensorEntity

from .entity import SampleEntity, platform_setup


class SampleBinarySensor(SampleEntity, BinarySensorEntity):
    """The reading says whether it detects something."""

    @property
    def is_on(self) -> bool:
        """Whether the sensor detects something."""
        return bool(self.reading)


async_setup_entry = platform_setup(DOMAIN, SampleBinarySensor)
