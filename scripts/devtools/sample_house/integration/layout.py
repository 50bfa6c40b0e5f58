"""The floors, areas and labels of the sample house."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.util import slugify

from .devices import DEVICES

FLOORS = {"Ground floor": 0, "First floor": 1}
# Name: (floor, icon).
AREAS = {
    "Hallway": ("Ground floor", "mdi:door"),
    "Living Room": ("Ground floor", "mdi:sofa"),
    "Kitchen": ("Ground floor", "mdi:stove"),
    "Utility Room": ("Ground floor", "mdi:washing-machine"),
    "Bedroom": ("First floor", "mdi:bed"),
    "Bathroom": ("First floor", "mdi:shower"),
    "Office": ("First floor", "mdi:desk"),
    "Garden": (None, "mdi:flower"),
}
LABELS = {
    "Evening lights": "mdi:weather-sunset",
    "Safety": "mdi:alert",
    "Security": "mdi:shield-home",
}


@callback
def async_furnish(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Fill the registries on the first boot. Later boots keep whatever has been changed since."""
    devices = dr.async_get(hass)
    if dr.async_entries_for_config_entry(devices, entry.entry_id):
        return
    for name, level in FLOORS.items():
        fr.async_get(hass).async_create(name, level=level)
    for name, icon in LABELS.items():
        lr.async_get(hass).async_create(name, icon=icon)
    areas = ar.async_get(hass)
    for name, (floor, icon) in AREAS.items():
        # Onboarding may have made the area already.
        area = areas.async_get_or_create(name)
        areas.async_update(area.id, floor_id=floor and slugify(floor), icon=icon)
    for device in DEVICES:
        registered = devices.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={device.identifier},
            name=device.name,
            manufacturer=device.manufacturer,
            model=device.model,
        )
        labels = {slugify(label) for label in device.labels}
        devices.async_update_device(registered.id, area_id=slugify(device.area), labels=labels)
