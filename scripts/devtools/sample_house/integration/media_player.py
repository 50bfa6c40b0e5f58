"""Televisions and speakers."""

from homeassistant.components.media_player import (
    DOMAIN,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
)

from .entity import SampleEntity, platform_setup


class SampleMediaPlayer(SampleEntity, MediaPlayerEntity):
    """The reading is the state of the player."""

    _attr_volume_level = 0.2
    _attr_supported_features = (
        MediaPlayerEntityFeature.TURN_ON
        | MediaPlayerEntityFeature.TURN_OFF
        | MediaPlayerEntityFeature.PLAY
        | MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.VOLUME_SET
    )

    @property
    def state(self) -> MediaPlayerState:
        """What the player is doing."""
        return MediaPlayerState(str(self.reading))

    async def async_turn_on(self) -> None:
        """Turn on."""
        self.report(MediaPlayerState.IDLE)

    async def async_turn_off(self) -> None:
        """Turn off."""
        self.report(MediaPlayerState.OFF)

    async def async_media_play(self) -> None:
        """Play."""
        self.report(MediaPlayerState.PLAYING)

    async def async_media_pause(self) -> None:
        """Pause."""
        self.report(MediaPlayerState.PAUSED)

    async def async_set_volume_level(self, volume: float) -> None:
        """Set the volume."""
        self._attr_volume_level = volume
        self.async_write_ha_state()


async_setup_entry = platform_setup(DOMAIN, SampleMediaPlayer)
