"""Where in the house a report points, as far as a correction cares."""

from dataclasses import dataclass

from homeassistant.components.automation import entities_in_automation
from homeassistant.components.binary_sensor import BinarySensorDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..base.settings import Settings
from ..guard.protection import Protection
from .model import CHECK_PREFIX, Report

DETECTORS = frozenset(
    {
        BinarySensorDeviceClass.CO,
        BinarySensorDeviceClass.GAS,
        BinarySensorDeviceClass.MOISTURE,
        BinarySensorDeviceClass.SMOKE,
    }
)
GUARDING = frozenset({Platform.LOCK, Platform.ALARM_CONTROL_PANEL})
_VITAL_SOURCES = frozenset({f"{CHECK_PREFIX}climate.freeze"})


@dataclass(frozen=True, slots=True)
class Place:
    """A device, or an entity that has none."""

    device_id: str | None
    area_id: str | None
    labels: frozenset[str]


class Places:
    """Reads the registries as they are at this moment. Make one for each judgement."""

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        self._hass = hass
        self._entities = er.async_get(hass)
        self._devices = dr.async_get(hass)
        self._protection = Protection(hass, settings)

    def of(self, report: Report) -> set[Place]:
        """Return the place of each thing at fault."""
        places = {self._of_entity(entity_id) for entity_id in _entities(report)}
        known = {place.device_id for place in places}
        return places | {self._of_device(one) for one in report.devices if one not in known}

    def is_vital(self, source: str, report: Report) -> bool:
        """Tell whether it concerns a detector, a lock, an alarm, frost or what is protected."""
        about = {*_entities(report), *report.missing}
        if report.entity_id:
            about.update(entities_in_automation(self._hass, report.entity_id))
        if source in _VITAL_SOURCES or any(map(self._guards, about)):
            return True
        return any(
            self._guards(entry.entity_id)
            for place in self.of(report)
            if place.device_id
            for part in self._whole_device(place.device_id)
            for entry in er.async_entries_for_device(self._entities, part)
        )

    def _whole_device(self, device_id: str) -> set[str]:
        device = self._devices.async_get(device_id)
        parent = device.parent_device_id if isinstance(device, dr.ChildDeviceEntry) else device_id
        children = self._devices.child_devices
        return {parent, *(child.id for child in children if child.parent_device_id == parent)}

    def _guards(self, entity_id: str) -> bool:
        domain = entity_id.partition(".")[0]
        if domain in GUARDING or self._protection.covers(entity_id):
            return True
        if domain != Platform.BINARY_SENSOR:
            return False
        if state := self._hass.states.get(entity_id):
            return str(state.attributes.get(ATTR_DEVICE_CLASS)) in DETECTORS
        entry = self._entities.async_get(entity_id)
        return (
            entry is not None and (entry.device_class or entry.original_device_class) in DETECTORS
        )

    def _of_entity(self, entity_id: str) -> Place:
        if (entry := self._entities.async_get(entity_id)) is None:
            return Place(None, None, frozenset())
        device = self._of_device(entry.device_id)
        return Place(
            device.device_id, entry.area_id or device.area_id, device.labels | entry.labels
        )

    def _of_device(self, device_id: str | None) -> Place:
        if device_id is None or (device := self._devices.async_get(device_id)) is None:
            return Place(None, None, frozenset())
        area_id = dr.async_get_effective_area_id(self._hass, device)
        return Place(device_id, area_id, frozenset(device.labels))


def _entities(report: Report) -> set[str]:
    return {*report.entities, *filter(None, [report.entity_id])}
