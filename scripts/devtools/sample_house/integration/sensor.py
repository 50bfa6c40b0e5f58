"""Sensors that measure."""

from datetime import datetime, timedelta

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
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from .entity import SampleEntity, platform_setup
from .model import Device, Part

UNITS = {
    SensorDeviceClass.BATTERY: PERCENTAGE,
    SensorDeviceClass.ENERGY: UnitOfEnergy.KILO_WATT_HOUR,
    SensorDeviceClass.HUMIDITY: PERCENTAGE,
    SensorDeviceClass.POWER: UnitOfPower.WATT,
    SensorDeviceClass.TEMPERATURE: UnitOfTemperature.CELSIUS,
}
REPORT_EVERY = timedelta(hours=1)
DRIFT = 0.1
DRIFTING = (SensorDeviceClass.HUMIDITY, SensorDeviceClass.POWER, SensorDeviceClass.TEMPERATURE)


class SampleSensor(SampleEntity, SensorEntity):
    """The reading is a number, in the unit of its device class."""

    _attr_state_class = SensorStateClass.MEASUREMENT

    def __init__(self, device: Device, part: Part) -> None:
        super().__init__(device, part)
        kind = SensorDeviceClass(str(part.device_class))
        self._attr_native_unit_of_measurement = UNITS[kind]
        self._drift_by = DRIFT if kind in DRIFTING else 0
        if kind is SensorDeviceClass.ENERGY:
            self._attr_state_class = SensorStateClass.TOTAL_INCREASING
        if kind is SensorDeviceClass.BATTERY:
            self._attr_entity_category = EntityCategory.DIAGNOSTIC

    async def async_added_to_hass(self) -> None:
        """Report now and then, as a real sensor would. One that never does counts as stuck."""
        await super().async_added_to_hass()
        self.async_on_remove(
            async_track_time_interval(self.hass, self._drift, REPORT_EVERY, cancel_on_shutdown=True)
        )

    @callback
    def _drift(self, _: datetime) -> None:
        self._drift_by = -self._drift_by
        if isinstance(self.reading, int | float) and self.reading:
            self.report(round(self.reading + self._drift_by, 1))

    @property
    def native_value(self) -> float | str:
        """The measurement."""
        return self.reading


async_setup_entry = platform_setup(DOMAIN, SampleSensor)
