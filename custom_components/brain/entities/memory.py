"""What brAIn knows, what it learned last, and whether it waits for an answer."""

from datetime import datetime
from typing import Any

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import Platform
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..entity import BrainEntity, Device
from ..memory.model import Fact
from ..runtime import BrainConfigEntry

FACTS_LEARNED = SensorEntityDescription(
    key="facts_learned", translation_key="facts_learned", state_class=SensorStateClass.MEASUREMENT
)
LAST_LEARNED = SensorEntityDescription(
    key="last_learned", translation_key="last_learned", device_class=SensorDeviceClass.TIMESTAMP
)
WAITING_ON_YOU = BinarySensorEntityDescription(
    key="waiting_on_you", translation_key="waiting_on_you"
)


def add_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the two sensors."""
    follows = (entry.runtime_data.memory,)
    async_add_entities(
        [
            FactsLearned(entry, Platform.SENSOR, Device.MEMORY, FACTS_LEARNED, follows),
            LastLearned(entry, Platform.SENSOR, Device.MEMORY, LAST_LEARNED, follows),
        ]
    )


def add_binary_sensors(
    entry: BrainConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the binary sensor."""
    follows = (entry.runtime_data.guesses,)
    async_add_entities(
        [WaitingOnYou(entry, Platform.BINARY_SENSOR, Device.MEMORY, WAITING_ON_YOU, follows)]
    )


class FactsLearned(BrainEntity, SensorEntity):
    """How many facts there are, filed or in the inbox."""

    @property
    def native_value(self) -> int:
        """Return the count."""
        return len(self.runtime.memory.facts)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return how many of them are not filed yet, and how many nobody has vouched for."""
        facts = self.runtime.memory.facts
        return {
            "inbox": sum(one.pending for one in facts),
            "unconfirmed": sum(not one.confirmed for one in facts),
        }


class LastLearned(BrainEntity, SensorEntity):
    """When the newest fact was learned."""

    _unrecorded_attributes = frozenset({"fact"})

    @property
    def native_value(self) -> datetime | None:
        """Return the time."""
        return fact.at if (fact := self._newest()) else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the fact."""
        if (fact := self._newest()) is None:
            return {}
        return {"fact": fact.text, "source": str(fact.source), "confirmed": fact.confirmed}

    def _newest(self) -> Fact | None:
        return max(reversed(self.runtime.memory.facts), key=lambda one: one.at, default=None)


class WaitingOnYou(BrainEntity, BinarySensorEntity):
    """On while a guess needs a yes or a no."""

    _unrecorded_attributes = frozenset({"pending"})

    @property
    def is_on(self) -> bool:
        """Return whether any is open."""
        return bool(self.runtime.guesses.open)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the guesses, with the names that `brain.answer_question` takes."""
        guesses = self.runtime.guesses.open
        return {"pending": [{"ts": one.id, "question": one.question} for one in guesses]}
