"""Things that were never named, never placed or never cleared away."""

import os

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.const import ATTR_FRIENDLY_NAME, STATE_OFF
from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util, slugify

from ..model import DOMAIN
from .ageing import LONG_AGO, async_add_package, backdate
from .plant import async_append, plant


@plant("reg.hardware_name")
async def unnamed_sensor(hass: HomeAssistant) -> str:
    """Add a sensor under its Zigbee address."""
    return _add_sensor(hass, "0x00158d0004a7c3f1", "office")


@plant("reg.no_area")
async def unplaced_sensor(hass: HomeAssistant) -> str:
    """Add a sensor to no area."""
    return _add_sensor(hass, "Letterbox flap", None)


@plant("reg.orphan_device")
async def empty_device(hass: HomeAssistant) -> str:
    """Leave a device behind whose entities have gone."""
    _add_device(hass, "Old kitchen radio", "kitchen")
    return "Old kitchen radio"


@plant("reg.unused_helper")
async def abandoned_helper(hass: HomeAssistant) -> str:
    """Add a helper for an automation that was never written."""
    package = """\
        input_boolean:
          party_mode:
            name: Party mode
        """
    await async_add_package(hass, "party", package, "input_boolean")
    backdate(er.async_get(hass).async_get("input_boolean.party_mode"))
    return "Party mode"


@plant("reg.unused")
async def good_intentions(hass: HomeAssistant) -> str:
    """Add an area, a label and a blueprint, and use none of them."""
    backdate(ar.async_get(hass).async_create("Loft"))
    backdate(lr.async_get(hass).async_create("To sort out"))
    file = "blueprints/script/community/flash_a_light.yaml"
    blueprint = """\
        blueprint:
          name: Flash a light
          domain: script
          input:
            light:
              selector:
                entity:
                  domain: light
        sequence:
          - action: light.turn_on
            target:
              entity_id: !input light
            data:
              flash: short
        """
    await async_append(hass, file, blueprint)
    then = (dt_util.utcnow() - LONG_AGO).timestamp()
    await hass.async_add_executor_job(os.utime, hass.config.path(file), (then, then))
    return "Loft"


@plant("org.missing_resource")
async def deleted_card(hass: HomeAssistant) -> str:
    """List a card whose file has been deleted."""
    resources = hass.data[LOVELACE_DATA].resources
    if not isinstance(resources, ResourceStorageCollection):
        raise TypeError("the sample house keeps its resources in storage")
    await resources.async_create_item({"res_type": "module", "url": "/local/tide-card.js?v=3"})
    return "/local/tide-card.js"


def _add_device(hass: HomeAssistant, name: str, area_id: str | None) -> dr.DeviceEntry:
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=hass.config_entries.async_entries(DOMAIN)[0].entry_id,
        identifiers={(DOMAIN, slugify(name))},
        name=name,
    )
    devices.async_update_device(device.id, area_id=area_id)
    backdate(devices.async_get(device.id))
    return device


def _add_sensor(hass: HomeAssistant, name: str, area_id: str | None) -> str:
    device = _add_device(hass, name, area_id)
    entry = er.async_get(hass).async_get_or_create(
        "binary_sensor",
        DOMAIN,
        slugify(name),
        config_entry=hass.config_entries.async_get_entry(device.config_entry_id),
        device_id=device.id,
        suggested_object_id=name,
    )
    backdate(entry)
    hass.states.async_set(entry.entity_id, STATE_OFF, {ATTR_FRIENDLY_NAME: name})
    return name
