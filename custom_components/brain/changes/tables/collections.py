"""Helpers, zones and people that were made in the UI. Each is a stored item with one entity."""

from copy import deepcopy
from typing import ClassVar, override

from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import area_registry as ar, entity_registry as er, label_registry as lr
from homeassistant.helpers.collection import DictStorageCollection

from ...base.errors import InvalidRequestError
from ...base.step import ConflictError, Footprint
from ...house.handles import (
    async_add_item,
    async_collection,
    async_replace_item,
    async_validated_item,
)
from ..record import Fields, Record, Table
from .entities import bound_helpers

ENTITY = "entity"
"""The field with the entity's id and registry settings. It is restored, but never updated."""

HELPER_TYPES = (
    "counter",
    "input_boolean",
    "input_datetime",
    "input_number",
    "input_select",
    "input_text",
    "schedule",
    "timer",
)


@callback
def async_loaded_collection(hass: HomeAssistant, prefix: str) -> DictStorageCollection:
    """Return a collection, or say that its integration is not loaded."""
    if (collection := async_collection(hass, prefix)) is None:
        raise InvalidRequestError("needs_integration", domain=prefix.partition("/")[0])
    return collection


class Items(Table):
    """The items of one domain, keyed by their id, which is also their entity's unique id."""

    optional: ClassVar[tuple[str, ...]] = ()
    """Fields that an item may lack. They read as None, so that adding one counts as an edit."""

    def to_fields(self, item: Fields) -> Fields:
        """Return the fields of a stored item."""
        return dict.fromkeys(self.optional) | {k: v for k, v in item.items() if k != "id"}

    def to_item(self, values: Fields) -> Fields:
        """Return what to store for these fields."""
        return {k: v for k, v in values.items() if k != ENTITY and v is not None}

    def entity_id(self, hass: HomeAssistant, key: str) -> str | None:
        """Return the id that an item's entity has now."""
        return er.async_get(hass).async_get_entity_id(self.name, self.name, key)

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        collection = async_collection(hass, self.name)
        if collection is None or key not in collection.data:
            return None
        entry = er.async_get(hass).async_get(self.entity_id(hass, key) or "")
        return self.to_fields(deepcopy(collection.data[key])) | {ENTITY: entry and _settings(entry)}

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        collection = async_loaded_collection(hass, self.name)
        item = await async_validated_item(collection, deepcopy(self.to_item(values)))
        if collection.id_manager.has_id(key):
            raise ConflictError(self.label(key, values))
        if settings := values.get(ENTITY):
            _restore_entity(hass, self.name, key, settings)
        await async_add_item(collection, key, item)
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        collection = async_loaded_collection(hass, self.name)
        fields = self.to_fields(collection.data[key]) | deepcopy(values)
        await async_replace_item(collection, key, self.to_item(fields))

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        self._check_goes_alone(hass, key)
        await async_loaded_collection(hass, self.name).async_delete_item(key)

    @override
    async def async_deleting(self, hass: HomeAssistant, key: str) -> Record:
        self._check_goes_alone(hass, key)
        return await super().async_deleting(hass, key)

    def _check_goes_alone(self, hass: HomeAssistant, key: str) -> None:
        entry = er.async_get(hass).async_get(self.entity_id(hass, key) or "")
        if entry and (helpers := bound_helpers(hass, entry)):
            raise InvalidRequestError(
                "source_of_helper", entity_id=entry.entity_id, helper=helpers[0].title
            )

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        restored = ((step.after or {}).get(ENTITY) or {}).get("entity_id")
        entity_id = self.entity_id(hass, step.key) or restored or f"{self.name}.{step.key}"
        return Footprint(entities=frozenset({entity_id}))


class _Helpers(Items):
    """All but the name is one field, `options`, as each type has options of its own."""

    @override
    def to_fields(self, item: Fields) -> Fields:
        options = {k: v for k, v in item.items() if k not in ("id", "name")}
        return {"name": item["name"], "options": options}

    @override
    def to_item(self, values: Fields) -> Fields:
        return {"name": values["name"], **values["options"]}


class _Numbers(_Helpers):
    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if values := await super().async_read(hass, key):
            # Home Assistant drops it at each start, which is not a person's edit.
            values["options"].pop("initial", None)
        return values


class _Zones(Items):
    optional = ("icon",)


class _People(Items):
    members = frozenset({"device_trackers"})
    optional = ("user_id", "picture")


def _settings(entry: er.RegistryEntry) -> Fields:
    aliases = [alias if isinstance(alias, str) else None for alias in entry.aliases]
    settings = {
        "entity_id": entry.entity_id,
        "name": entry.name,
        "icon": entry.icon,
        "device_class": entry.device_class,
        "area_id": entry.area_id,
        "labels": sorted(entry.labels),
        "categories": dict(entry.categories),
        "hidden_by": entry.hidden_by and entry.hidden_by.value,
        "disabled_by": entry.disabled_by and entry.disabled_by.value,
    }
    chosen: Fields = {name: value for name, value in settings.items() if value}
    return chosen if aliases == [None] else chosen | {"aliases": aliases}


def _restore_entity(hass: HomeAssistant, domain: str, key: str, settings: Fields) -> None:
    """Register the entity before it is added. Home Assistant remembers it only for a month."""
    registry, entity_id = er.async_get(hass), settings["entity_id"]
    if registry.async_get_entity_id(domain, domain, key) != entity_id and (
        registry.async_is_registered(entity_id) or not hass.states.async_available(entity_id)
    ):
        raise ConflictError(entity_id)
    # Under any other id, the update below would be heard as a rename.
    entry = registry.async_get_or_create(
        domain, domain, key, suggested_object_id=split_entity_id(entity_id)[1]
    )
    area = ar.async_get(hass).async_get_area(settings.get("area_id", ""))
    hidden_by, disabled_by = settings.get("hidden_by"), settings.get("disabled_by")
    registry.async_update_entity(
        entry.entity_id,
        new_entity_id=entity_id,
        name=settings.get("name"),
        icon=settings.get("icon"),
        device_class=settings.get("device_class"),
        area_id=area.id if area else None,
        labels=set(filter(lr.async_get(hass).async_get_label, settings.get("labels", ()))),
        categories=dict(settings.get("categories", {})),
        aliases=[er.COMPUTED_NAME if a is None else a for a in settings.get("aliases", [None])],
        hidden_by=er.RegistryEntryHider(hidden_by) if hidden_by else None,
        disabled_by=er.RegistryEntryDisabler(disabled_by) if disabled_by else None,
    )


HELPERS: dict[str, Items] = {
    domain: (_Numbers if domain == "input_number" else _Helpers)(domain) for domain in HELPER_TYPES
}
ZONES = _Zones("zone")
PEOPLE = _People("person")
