"""What the registries' tables share: records that point at others, and plain data."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ...base.step import ConflictError
from ..record import Fields


def plain(values: Fields) -> Fields:
    """Return a copy as JSON would hold it: no enums, tuples or read-only mappings."""
    return json_loads_object(json_bytes(values))


def as_sets(values: Fields, *names: str) -> Fields:
    """Return the values with these lists as sets, which is how the registries take them."""
    return values | {name: set(values[name]) for name in names if name in values}


def pick(values: Fields, *names: str) -> Fields:
    """Return those of these fields that there are."""
    return {name: values[name] for name in names if name in values}


def attributes(entry: Any, *names: str) -> Fields:
    """Return these attributes of a registry's entry, with each set as a sorted list."""
    values = {name: getattr(entry, name) for name in names}
    return plain({n: sorted(v, key=str) if isinstance(v, set) else v for n, v in values.items()})


def get_device(hass: HomeAssistant, device_id: str) -> dr.AnyDeviceEntry | None:
    """Return a device or a child device, but not the stand-in for one that has been split."""
    return dr.async_get(hass).async_get(device_id, include_composite_devices=False)


def check_links(hass: HomeAssistant, values: Fields, old: Any = None) -> None:
    """Raise `ConflictError` if the values would newly point at something that has gone."""
    if (area := values.get("area_id")) and not ar.async_get(hass).async_get_area(area):
        raise ConflictError(f"area/{area}")
    if (floor := values.get("floor_id")) and not fr.async_get(hass).async_get_floor(floor):
        raise ConflictError(f"floor/{floor}")
    for label in set(values.get("labels", ())) - getattr(old, "labels", set()):
        if not lr.async_get(hass).async_get_label(label):
            raise ConflictError(f"label/{label}")
    for device in pick(values, "device_id", "via_device_id", "parent_device_id").values():
        if device and not get_device(hass, device):
            raise ConflictError(f"device/{device}")
