"""What the tools for registries share: finding what a call names, or refusing the call."""

from collections.abc import Iterable
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    config_validation as cv,
    device_registry as dr,
    entity_registry as er,
)
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.record import Fields, Record, Table
from ..changes.tables.entities import bound_helpers
from ..changes.tables.links import get_device
from .registry import NAME, Request, several

IDS = several(cv.string)
ENTITY_IDS = several(cv.entity_id)
ALIASES = vol.All(cv.ensure_list, [NAME], lambda aliases: list(dict.fromkeys(aliases)))


def clearable(rule: Any) -> Any:
    """Return the rule for a field in which null or empty text means none."""
    return lambda value: None if value in (None, "") else rule(value)


ICON = clearable(cv.icon)


def updates(request: Request, *names: str) -> Fields:
    """Return those of these fields that the call has, and refuse a call with none."""
    if not (given := request.given(*names)):
        raise InvalidRequestError("nothing_to_update")
    return given


def find_entity(hass: HomeAssistant, entity_id: str) -> er.RegistryEntry:
    """Return an entity's entry in the registry."""
    if entry := er.async_get(hass).async_get(entity_id):
        return entry
    if hass.states.get(entity_id):
        raise InvalidRequestError("entity_not_registered", entity_id=entity_id)
    raise InvalidRequestError("unknown_entity", entity_id=entity_id)


def find_entities(request: Request) -> list[er.RegistryEntry]:
    """Return the entries that the field `entity_id` lists."""
    return [find_entity(request.hass, wanted) for wanted in request.data.get("entity_id", ())]


def find_device(hass: HomeAssistant, device_id: str) -> dr.AnyDeviceEntry:
    """Return a device or a child device."""
    if device := get_device(hass, device_id):
        return device
    raise InvalidRequestError("unknown_device", device_id=device_id)


def find_devices(request: Request) -> list[dr.AnyDeviceEntry]:
    """Return the devices that the field `device_id` lists."""
    return [find_device(request.hass, wanted) for wanted in request.data.get("device_id", ())]


def name_of(device: dr.AnyDeviceEntry) -> str:
    """Return what a person calls the device."""
    return device.name_by_user or device.name or device.id


def check_no_helper_goes(hass: HomeAssistant, entries: Iterable[er.RegistryEntry]) -> None:
    """Refuse to delete entities if Home Assistant would delete a helper along with one."""
    for entry in entries:
        if helpers := bound_helpers(hass, entry):
            raise InvalidRequestError(
                "source_of_helper", entity_id=entry.entity_id, helper=helpers[0].title
            )


async def async_setting(
    hass: HomeAssistant, table: Table, entries: Iterable[Any], **values: Any
) -> list[Record]:
    """Plan to set the same fields of several entities, devices or areas."""
    return [step for e in entries for step in await table.async_updating(hass, e.id, **values)]
