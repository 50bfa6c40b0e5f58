"""Phones."""

from homeassistant.components.device_tracker import DOMAIN, TrackerEntity

from .entity import SampleEntity, platform_setup

DEGREES_NORTH_WHEN_AWAY = 0.05


class SampleTracker(SampleEntity, TrackerEntity):
    """The reading says whether it is at home."""

    @property
    def latitude(self) -> float:
        """That of the house, or of somewhere across town."""
        return self.hass.config.latitude + (0 if self.reading else DEGREES_NORTH_WHEN_AWAY)

    @property
    def longitude(self) -> float:
        """That of the house."""
        return self.hass.config.longitude


async_setup_entry = platform_setup(DOMAIN, SampleTracker)
