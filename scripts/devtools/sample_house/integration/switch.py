"""Plugs and relays."""

from typing import Any

from homeassistant.components.switch import DOMAIN, SwitchEntity

from .entity import SampleEntity, platform_setup


class SampleSwitch(SampleEntity, SwitchEntity):
    """The reading says whether it is on."""

    @property
    def is_on(self) -> bool:
        """Whether the switch is on."""
        return bool(self.reading)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on."""
        self.report(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn off."""
        self.report(False)


async_setup_entry = platform_setup(DOMAIN, SampleSwitch)
