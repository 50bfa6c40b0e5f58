"""Areas, floors and labels: records with a unique name, whose id is a slug of their first name."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.helpers.normalized_name_base_registry import NormalizedNameBaseRegistryItems

from ...base.step import ConflictError, Footprint
from ..record import Fields, Record, Table
from .devices import all_devices
from .links import as_sets, attributes, check_links, pick

_SENSORS = ("temperature_entity_id", "humidity_entity_id")


@dataclass(frozen=True, slots=True, kw_only=True)
class Contents:
    """What is assigned to an area or a floor, or carries a label."""

    entities: Sequence[er.RegistryEntry] = ()
    devices: Sequence[dr.AnyDeviceEntry] = ()
    areas: Sequence[ar.AreaEntry] = ()


class Grouping(Table):
    """One of the three registries, which all work alike."""

    members = frozenset({"aliases", "labels"})
    fields: ClassVar[tuple[str, ...]]

    @abstractmethod
    def registry(
        self, hass: HomeAssistant
    ) -> ar.AreaRegistry | fr.FloorRegistry | lr.LabelRegistry:
        """Return the registry."""

    @abstractmethod
    def items(self, hass: HomeAssistant) -> NormalizedNameBaseRegistryItems[Any]:
        """Return its entries, by id."""

    @abstractmethod
    def contents(self, hass: HomeAssistant, key: str) -> Contents:
        """Return what would lose this area, floor or label if it were deleted."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        entry = self.items(hass).get(key)
        return None if entry is None else attributes(entry, "name", *self.fields)

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        items, name = self.items(hass), values["name"]
        self._check_name(hass, key, name)
        check_links(hass, values)
        if items.generate_id_from_name(name) != key:
            # Any name that is free and has the id as its slug will do until the update.
            name = key
            while items.get_by_name(name):
                name += "_"
        self.registry(hass).async_create(name)
        await self.async_update(hass, key, {n: v for n, v in values.items() if n not in _SENSORS})
        for field, entity_id in pick(values, *_SENSORS).items():
            # An area takes only a sensor that is there, and is wanted back without one that is not.
            with suppress(ValueError):
                await self.async_update(hass, key, {field: entity_id})
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        if "name" in values:
            self._check_name(hass, key, values["name"])
        check_links(hass, values, self.items(hass)[key])
        self.registry(hass).async_update(key, **as_sets(values, *self.members))

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        contents = self.contents(hass, key)
        if contents.entities or contents.devices or contents.areas:
            raise ConflictError(f"{self.name}/{key}")
        self.registry(hass).async_delete(key)

    def is_name_taken(self, hass: HomeAssistant, key: str, name: str) -> bool:
        """Tell whether another record has this name, whatever its case and spaces."""
        items = self.items(hass)
        return items.get_by_name(name) not in (None, items.get(key))

    def _check_name(self, hass: HomeAssistant, key: str, name: str) -> None:
        if self.is_name_taken(hass, key, name):
            raise ConflictError(f"{self.name}/{key} ({name})")


class _Areas(Grouping):
    fields = ("icon", "aliases", "floor_id", "labels", "picture", *_SENSORS)

    @override
    def registry(self, hass: HomeAssistant) -> ar.AreaRegistry:
        return ar.async_get(hass)

    @override
    def items(self, hass: HomeAssistant) -> NormalizedNameBaseRegistryItems[ar.AreaEntry]:
        return self.registry(hass).areas

    @override
    def contents(self, hass: HomeAssistant, key: str) -> Contents:
        return Contents(
            entities=er.async_entries_for_area(er.async_get(hass), key),
            devices=[device for device in all_devices(hass) if device.area_id == key],
        )

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        """A floor or a label puts all that is in the area within reach of what aims at those."""
        if not (step.after or {}).keys() & {"floor_id", "labels"}:
            return Footprint()
        inside = self.contents(hass, step.key)
        return Footprint(
            entities=frozenset(entry.entity_id for entry in inside.entities),
            devices=frozenset(device.id for device in inside.devices),
        )


class _Floors(Grouping):
    fields = ("icon", "aliases", "level")

    @override
    def registry(self, hass: HomeAssistant) -> fr.FloorRegistry:
        return fr.async_get(hass)

    @override
    def items(self, hass: HomeAssistant) -> NormalizedNameBaseRegistryItems[fr.FloorEntry]:
        return self.registry(hass).floors

    @override
    def contents(self, hass: HomeAssistant, key: str) -> Contents:
        return Contents(areas=ar.async_entries_for_floor(ar.async_get(hass), key))


class _Labels(Grouping):
    fields = ("icon", "color", "description")

    @override
    def registry(self, hass: HomeAssistant) -> lr.LabelRegistry:
        return lr.async_get(hass)

    @override
    def items(self, hass: HomeAssistant) -> NormalizedNameBaseRegistryItems[lr.LabelEntry]:
        return self.registry(hass).labels

    @override
    def contents(self, hass: HomeAssistant, key: str) -> Contents:
        return Contents(
            entities=er.async_entries_for_label(er.async_get(hass), key),
            devices=dr.async_entries_for_label(dr.async_get(hass), key),
            areas=ar.async_entries_for_label(ar.async_get(hass), key),
        )


AREAS = _Areas("area")
FLOORS = _Floors("floor")
LABELS = _Labels("label")
