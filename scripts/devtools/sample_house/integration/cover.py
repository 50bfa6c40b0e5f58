"""Blinds."""

from typing import Any

from homeassistant.components.cover import ATTR_POSITION, DOMAIN, CoverEntity, CoverEntityFeature

from .entity import SampleEntity, platform_setup


class SampleCover(SampleEntity, CoverEntity):
    """The reading is how far it is open, in percent."""

    _attr_supported_features = (
        CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE | CoverEntityFeature.SET_POSITION
    )

    @property
    def current_cover_position(self) -> int:
        """How far the cover is open."""
        return int(self.reading)

    @property
    def is_closed(self) -> bool:
        """Whether the cover is all the way down."""
        return self.current_cover_position == 0

    async def async_open_cover(self, **kwargs: Any) -> None:
        """Open fully."""
        self.report(100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        """Close fully."""
        self.report(0)

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        """Move to a position."""
        self.report(kwargs[ATTR_POSITION])


async_setup_entry = platform_setup(DOMAIN, SampleCover)
