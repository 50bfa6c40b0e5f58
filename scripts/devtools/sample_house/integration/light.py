"""Dimmable lights."""

from typing import Any

from homeassistant.components.light import ATTR_BRIGHTNESS, DOMAIN, ColorMode, LightEntity

from .entity import SampleEntity, platform_setup


class SampleLight(SampleEntity, LightEntity):
    """The reading says whether it is on."""

    _attr_brightness: int | None = 255
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = {ColorMode.BRIGHTNESS}  # noqa: RUF012

    @property
    def is_on(self) -> bool:
        """Whether the light is on."""
        return bool(self.reading)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on, as bright as last time unless told otherwise."""
        self._attr_brightness = kwargs.get(ATTR_BRIGHTNESS, self.brightness)
        self.report(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn off."""
        self.report(False)


async_setup_entry = platform_setup(DOMAIN, SampleLight)
