"""Thermostats."""

from typing import Any

from homeassistant.components.climate import DOMAIN, ClimateEntity, ClimateEntityFeature, HVACMode
from homeassistant.const import ATTR_TEMPERATURE, UnitOfTemperature
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.signal_type import SignalType

from .entity import SampleEntity, platform_setup
from .model import Device, Part, Reading

# Newer releases want `native_` in the names of the temperature attributes, and warn without it.
PREFIX = "_attr_native_" if hasattr(ClimateEntity, "native_temperature_unit") else "_attr_"
SIGNAL_HEATING = SignalType[dict[str, Any]]("sample_house_heating")
"""Carries the attributes that the thermostat's own schedule and its room have changed."""
FIELDS = {
    "current_temperature": f"{PREFIX}current_temperature",
    "temperature": f"{PREFIX}target_temperature",
    "hvac_action": "_attr_hvac_action",
}


class SampleThermostat(SampleEntity, ClimateEntity):
    """The reading is the temperature of the room, which starts out at the target."""

    _attr_hvac_mode = HVACMode.HEAT
    _attr_hvac_modes = [HVACMode.OFF, HVACMode.HEAT]  # noqa: RUF012
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE
        | ClimateEntityFeature.TURN_ON
        | ClimateEntityFeature.TURN_OFF
    )

    def __init__(self, device: Device, part: Part) -> None:
        super().__init__(device, part)
        setattr(self, f"{PREFIX}temperature_unit", UnitOfTemperature.CELSIUS)
        setattr(self, f"{PREFIX}current_temperature", part.initial)
        setattr(self, f"{PREFIX}target_temperature", part.initial)

    async def async_added_to_hass(self) -> None:
        """Follow the simulation, in a house that has one."""
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_HEATING, self._follow))

    @callback
    def _follow(self, attributes: dict[str, Any]) -> None:
        for name, value in attributes.items():
            setattr(self, FIELDS[name], value)
        self.async_write_ha_state()

    @callback
    def report(self, reading: Reading) -> None:
        """Take a new room temperature."""
        setattr(self, f"{PREFIX}current_temperature", reading)
        super().report(reading)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        """Set the target."""
        setattr(self, f"{PREFIX}target_temperature", kwargs[ATTR_TEMPERATURE])
        self.async_write_ha_state()

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        """Switch the heating on or off."""
        self._attr_hvac_mode = hvac_mode
        self.async_write_ha_state()


async_setup_entry = platform_setup(DOMAIN, SampleThermostat)
