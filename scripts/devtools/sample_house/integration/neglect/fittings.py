"""Devices and entities that exist only for a fault."""

from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util, slugify

from ..model import DOMAIN


def ago(age: timedelta) -> float:
    """Return a timestamp in the past."""
    return (dt_util.utcnow() - age).timestamp()


def add_device(hass: HomeAssistant, name: str, area: str, **more: Any) -> dr.DeviceEntry:
    """Register a device in an area."""
    registry = dr.async_get(hass)
    device = registry.async_get_or_create(
        config_entry_id=hass.config_entries.async_entries(DOMAIN)[0].entry_id,
        identifiers={(DOMAIN, slugify(name))},
        name=name,
        **more,
    )
    registry.async_update_device(device.id, area_id=area)
    return device


def add_entity(
    hass: HomeAssistant,
    device: dr.DeviceEntry,
    domain: str,
    part: str,
    state: str,
    *,
    age: timedelta = timedelta(0),
    **attributes: Any,
) -> str:
    """Give a device an entity that stays in one state, and return its id."""
    name = f"{device.name} {part}".strip()
    entry = er.async_get(hass).async_get_or_create(
        domain,
        DOMAIN,
        slugify(name),
        config_entry=hass.config_entries.async_get_entry(device.config_entry_id),
        device_id=device.id,
        suggested_object_id=slugify(name),
    )
    attributes["friendly_name"] = name
    hass.states.async_set(entry.entity_id, state, attributes, timestamp=ago(age))
    return entry.entity_id


def add_sensor(
    hass: HomeAssistant, device: dr.DeviceEntry, kind: str, unit: str, value: float
) -> str:
    """Give a device a sensor that has statistics, and return its id."""
    about: dict[str, Any] = {
        "device_class": kind,
        "unit_of_measurement": unit,
        "state_class": "measurement",
    }
    return add_entity(hass, device, "sensor", kind, str(value), **about)


def brain(hass: HomeAssistant) -> Any:
    """Return brAIn's runtime."""
    [entry] = hass.config_entries.async_loaded_entries("brain")
    return entry.runtime_data
