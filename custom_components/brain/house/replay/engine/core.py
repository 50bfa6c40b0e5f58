"""Builds the smallest Home Assistant that runs automations."""

from pathlib import Path
from typing import Any

from homeassistant import loader
from homeassistant.config_entries import ConfigEntries
from homeassistant.core import CoreState, HomeAssistant
from homeassistant.helpers import (
    area_registry,
    category_registry,
    condition,
    device_registry,
    entity,
    entity_registry,
    event,
    floor_registry,
    frame,
    issue_registry,
    label_registry,
    restore_state,
    template,
    translation,
    trigger,
)
from homeassistant.util.unit_system import get_unit_system

_LOADED = (
    *(floor_registry, label_registry, area_registry, category_registry, device_registry),
    *(entity_registry, issue_registry, restore_state),
)


async def async_boot(settings: dict[str, Any]) -> HomeAssistant:
    """Return a running core on the working directory, which holds only registries and macros."""
    hass = HomeAssistant(str(Path.cwd()))
    hass.config.skip_pip = True
    await hass.config.async_set_time_zone(settings.pop("time_zone"))
    hass.config.units = get_unit_system(settings.pop("units"))
    for name, value in settings.items():
        setattr(hass.config, name, value)
    loader.async_setup(hass)
    hass.config_entries = ConfigEntries(hass, {})
    for helper in (entity, frame, translation, device_registry):
        helper.async_setup(hass)
    await hass.config_entries.async_initialize()
    for registry in _LOADED:
        await registry.async_load(hass)
    await template.async_load_custom_templates(hass)
    await condition.async_setup(hass)
    await trigger.async_setup(hass)
    # A clock trigger is late by a random part of a second. Were it later here than it was then,
    # its conditions would see what the real run did.
    event.RANDOM_MICROSECOND_MAX = event.RANDOM_MICROSECOND_MIN
    hass.set_state(CoreState.running)
    return hass
