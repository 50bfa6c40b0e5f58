"""Sensors that measure."""

from homeassistant.components.sensor import (
    DOMAIN,
    SensorDeviceClass,
    SensorEntity,
    SensorStateClass,
)
from homeassistant.const import (
    PERCENTAGE,
    EntityCategory,
    UnitOfEnergy,
    UnitOfPower,
    UnitOfTemperature,
)

from .entity import SampleEntity, platform_setup
from .model import Device, Part

UNITS = {
    SensorDeviceClass.BATTERY: PERCENTAGE,
    SensorDeviceClass.ENERGY: UnitOfEnergy.KILO_WATT_HOUR,
    SensorDeviceClass.HUMIDITY: PERCENTAGE,
    SensorDeviceClass.POWER: UnitOfPower.WATT,
    SensorDeviceClass.TEMPERATURE: UnitOfTemperature.CELSIUS,
}


class SampleSensor(SampleEntity, SensorEntity):
    """The reading is a number, in the unit of its device class."""

    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, device: Device, part: Part) -> None:
        super().__init__(device, part)
        kind = SensorDeviceClass(str(part.device_class))
        self._attr_native_unit_of_measurement = UNITS[kind]
        if kind is SensorDeviceClass.ENERGY:
            self._attr_state_class = SensorStateClass.TOTAL_INCREASING
        if kind is SensorDeviceClass.BATTERY:
            self._attr_entity_category = EntityCategory.DIAGNOSTIC

    @property
    def native_value(self) -> float | str:
        """The measurement."""
        return self.reading


async_setup_entry = platform_setup(DOMAIN, SampleSensor)
