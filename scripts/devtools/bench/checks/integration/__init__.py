"""Fills a Home Assistant with a generated house, and times brAIn's passes from inside it."""

from datetime import timedelta

from homeassistant.config_entries import SOURCE_IMPORT, ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util

from .census import async_register_census
from .layout import slug, things
from .load import async_register_load
from .nightly import async_register_nightly
from .timing import async_register_timers

DOMAIN = "bench_checks"
AGE = timedelta(days=365)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions and make the entry."""
    async_register_timers(hass, DOMAIN)
    async_register_nightly(hass, DOMAIN)
    async_register_load(hass, DOMAIN, config[DOMAIN]["entities"])
    async_register_census(hass, DOMAIN)
    if not hass.config_entries.async_entries(DOMAIN):
        hass.async_create_task(
            hass.config_entries.flow.async_init(
                DOMAIN, context={"source": SOURCE_IMPORT}, data=dict(config[DOMAIN])
            )
        )
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Register the areas, devices and entities, and give each entity a state."""
    areas, devices, entities = ar.async_get(hass), dr.async_get(hass), er.async_get(hass)
    for thing in things(entry.data["entities"]):
        part = thing.part
        device = devices.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={(DOMAIN, thing.device)}, name=thing.device
        )
        devices.async_update_device(device.id, area_id=areas.async_get_or_create(thing.room).id)
        entities.async_get_or_create(
            part.domain,
            DOMAIN,
            thing.entity_id,
            config_entry=entry,
            device_id=device.id,
            suggested_object_id=slug(thing.name),
            has_entity_name=True,
            original_name=part.name or None,
            original_device_class=part.attributes.get("device_class"),
            unit_of_measurement=part.attributes.get("unit_of_measurement"),
            entity_category=EntityCategory.DIAGNOSTIC if part.diagnostic else None,
        )
        attributes = {**part.attributes, "friendly_name": thing.name}
        hass.states.async_set(thing.entity_id, part.state, attributes)
    # The checks pass over what is new, which would spare them work.
    for registered in (
        *dr.async_entries_for_config_entry(devices, entry.entry_id),
        *er.async_entries_for_config_entry(entities, entry.entry_id),
        *areas.async_list_areas(),
    ):
        object.__setattr__(registered, "created_at", dt_util.utcnow() - AGE)
    return True
