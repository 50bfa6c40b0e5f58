"""Which entities a repair may touch."""

from collections.abc import Iterator

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ...findings.fix import Fix, Remedy
from ...findings.model import Report

_SUPERVISOR = "hassio"
_SERVES = {
    "zwave": ("zwave_js", "mqtt"),
    "matter": ("matter",),
    "thread": ("matter", "homekit_controller"),
    "multiprotocol": ("matter", "zha"),
    "deconz": ("deconz",),
    "mqtt": ("mqtt", "tasmota"),
    "mosquitto": ("mqtt", "tasmota"),
    "emqx": ("mqtt", "tasmota"),
}
"""A word in an app's slug, and the integrations that reach their devices through such an app."""


def touched_by(hass: HomeAssistant, report: Report, fix: Fix) -> set[str]:
    """Return the entities that the finding names, and all behind what its fix acts on."""
    entities, registry = er.async_get(hass), dr.async_get(hass)
    touched = {*report.entities, *filter(None, (report.entity_id, fix.arguments.get("entity_id")))}
    devices = set(report.devices)
    if fix.remedy is Remedy.RELOAD_ENTRY:
        key = fix.arguments["entry_id"]
        touched.update(one.entity_id for one in er.async_entries_for_config_entry(entities, key))
        devices.update(one.id for one in dr.async_entries_for_config_entry(registry, key))
    for entry in map(entities.async_get, touched):
        if entry and entry.device_id:
            devices.add(entry.device_id)
    if fix.remedy is Remedy.START_ADDON:
        slug = fix.arguments["slug"]
        touched.update(_perhaps_served(hass, slug))
        own = registry.async_get_devices(identifiers={(_SUPERVISOR, slug)})
        devices.update(one.id for one in own)
    for parent in tuple(devices):
        devices.update(one.id for one in dr.async_entries_for_parent_device(registry, parent))
    for device_id in devices:
        on_device = er.async_entries_for_device(entities, device_id, include_disabled_entities=True)
        touched.update(one.entity_id for one in on_device)
    return touched


def _perhaps_served(hass: HomeAssistant, slug: str) -> Iterator[str]:
    """Nothing says what an app serves. Whatever is unavailable while it is down may be its."""
    served = {domain for word, domains in _SERVES.items() if word in slug for domain in domains}
    for entry in er.async_get(hass).entities.values():
        if entry.platform in served:
            yield entry.entity_id
    for state in hass.states.async_all():
        if state.state == STATE_UNAVAILABLE:
            yield state.entity_id
