"""How an entity is shown: its device class, and a sensor's precision and unit."""

from homeassistant.components.sensor import (
    AMBIGUOUS_UNITS,
    DEVICE_CLASS_UNITS,
    UNIT_CONVERTERS,
    SensorDeviceClass,
)
from homeassistant.const import Platform
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.selector import DeviceClassSelector
from homeassistant.util.enum import try_parse_enum
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.texts import Message
from ..changes.changes import Plan, Response
from ..changes.tables.entities import ENTITIES
from ..changes.tables.sensor_display import DISPLAY_FIELDS, SENSOR_DISPLAY
from ..findings.places import DETECTORS
from .registered import ENTITY_IDS, async_setting, clearable, find_entities, updates
from .registry import Request, power_tool

_PRECISION = vol.All(vol.Coerce(int), vol.Range(min=0, max=6))


@power_tool(
    {
        vol.Required("entity_id"): ENTITY_IDS,
        vol.Optional("device_class"): clearable(cv.slug),
        vol.Optional("confirm_safety", default=False): cv.boolean,
    }
)
async def set_device_class(request: Request) -> Plan:
    """Override the device class of entities, or go back to the integration's."""
    entries, override = find_entities(request), request.data.get("device_class")
    rows = [await _async_reclassed(request, entry, override) for entry in entries]
    steps = await async_setting(request.hass, ENTITIES, entries, device_class=override)
    return Plan(steps, {"entities": rows})


async def _async_reclassed(
    request: Request, entry: er.RegistryEntry, override: str | None
) -> Response:
    hass, entity_id = request.hass, entry.entity_id
    if entry.domain in (Platform.SENSOR, Platform.NUMBER):
        raise InvalidRequestError("device_class_fixed", entity_id=entity_id)
    is_binary = entry.domain == Platform.BINARY_SENSOR
    if is_binary and entry.platform == "template" and entry.config_entry_id:
        raise InvalidRequestError("device_class_in_template", entity_id=entity_id)
    if override and not await hass.async_add_executor_job(_is_class_of, entry.domain, override):
        raise InvalidRequestError(
            "unknown_device_class", entity_id=entity_id, device_class=override
        )
    previous = entry.device_class or entry.original_device_class
    shown, note = override or entry.original_device_class, None
    if is_binary and previous in DETECTORS and shown != previous:
        if not request["confirm_safety"]:
            raise InvalidRequestError("confirm_safety", entity_id=entity_id, device_class=previous)
        note = request.texts.say(Message("note_safety_class", {"device_class": previous}))
    return {
        "entity_id": entity_id,
        "device_class": shown,
        "override": override,
        "original_device_class": entry.original_device_class,
        "previous": previous,
        "note": note,
    }


def _is_class_of(domain: str, device_class: str) -> bool:
    """Ask Home Assistant's selector, which imports the domain and so may block."""
    try:
        DeviceClassSelector({"domain": Platform(domain)})(device_class)
    except ValueError, vol.Invalid:
        return False
    return True


@power_tool(
    {
        vol.Required("entity_id"): ENTITY_IDS,
        vol.Optional("display_precision"): vol.Any(None, _PRECISION),
        vol.Optional("unit_of_measurement"): clearable(cv.string),
    }
)
async def set_sensor_display(request: Request) -> Plan:
    """Choose the precision or the unit in which sensors are shown."""
    hass, entries, values = request.hass, find_entities(request), updates(request, *DISPLAY_FIELDS)
    if unit := values.get("unit_of_measurement"):
        values["unit_of_measurement"] = unit = str(AMBIGUOUS_UNITS.get(unit, unit))
    for entry in entries:
        if entry.domain != Platform.SENSOR:
            raise InvalidRequestError("not_a_sensor", entity_id=entry.entity_id)
        if unit:
            _check_unit(entry, unit)
    rows = [(await SENSOR_DISPLAY.async_read(hass, entry.id) or {}) | values for entry in entries]
    return Plan(await async_setting(hass, SENSOR_DISPLAY, entries, **values), {"entities": rows})


def _check_unit(entry: er.RegistryEntry, unit: str) -> None:
    device_class = try_parse_enum(SensorDeviceClass, entry.original_device_class)
    converter = UNIT_CONVERTERS.get(device_class)
    if not (device_class and converter and entry.unit_of_measurement in converter.VALID_UNITS):
        raise InvalidRequestError("unit_fixed", entity_id=entry.entity_id)
    fitting = DEVICE_CLASS_UNITS.get(device_class, converter.VALID_UNITS)
    units = sorted(str(valid) for valid in converter.VALID_UNITS if valid and valid in fitting)
    if unit not in units:
        raise InvalidRequestError(
            "unit_not_convertible", entity_id=entry.entity_id, unit=unit, units=", ".join(units)
        )
