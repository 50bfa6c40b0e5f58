"""The buttons."""

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entities import insights
from .entity import BrainEntity, Device
from .runtime import BrainConfigEntry

PARALLEL_UPDATES = 0

RUN_CHECKS = ButtonEntityDescription(key="run_house_checks", translation_key="run_house_checks")


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the buttons."""
    async_add_entities([RunChecksButton(entry, Platform.BUTTON, Device.SYSTEM, RUN_CHECKS)])
    insights.add_buttons(entry, async_add_entities)


class RunChecksButton(BrainEntity, ButtonEntity):
    """The same as `brain.check`."""

    async def async_press(self) -> None:
        """Start a pass."""
        self.runtime.checker.async_press()
