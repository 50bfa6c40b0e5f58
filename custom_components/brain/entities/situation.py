"""What the house is doing now."""

from datetime import timedelta
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from ..base.const import DOMAIN
from ..entity import BrainEntity, Device
from ..features.situation.picture import Mode
from ..runtime import BrainConfigEntry

HOUSE = SensorEntityDescription(
    key="house",
    translation_key="house",
    device_class=SensorDeviceClass.ENUM,
    options=[mode.value for mode in Mode],
)


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensor."""
    async_add_entities([HouseSensor(entry)])


class HouseSensor(BrainEntity, SensorEntity):
    """The mode of the house. What it cannot tell is unknown, and never unavailable."""

    _unrecorded_attributes = frozenset({MATCH_ALL})

    def __init__(self, entry: BrainConfigEntry) -> None:
        follows = (entry.runtime_data.situation,)
        super().__init__(entry, Platform.SENSOR, Device.SYSTEM, HOUSE, follows)
        self.entity_id = f"{Platform.SENSOR}.{DOMAIN}_{HOUSE.key}"

    @property
    def native_value(self) -> str | None:
        """Return the mode."""
        return mode.value if (mode := self.runtime.situation.picture.mode) else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the picture in words."""
        picture, say = self.runtime.situation.picture, self.runtime.texts.say
        return {
            "sentence": self.runtime.situation.sentence,
            "rooms_in_use": list(picture.rooms_in_use),
            "unusual_together": [say(one) for one in picture.unusual_together],
            "because": [say(one) for one in picture.because],
            "coming_up": [say(one) for one in picture.coming_up],
            "published_age_minutes": (dt_util.utcnow() - picture.at) // timedelta(minutes=1),
            **({"reason": say(picture.reason)} if picture.reason else {}),
        }
