"""What the tools for helpers, zones and people share."""

from collections.abc import Mapping, Sequence

from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..changes.changes import Plan, Response
from ..changes.record import Fields
from ..changes.tables.collections import Items, async_loaded_collection
from ..changes.tables.dashboards import plain
from ..house.handles import async_validated_item


def check_exists(hass: HomeAssistant, entity_id: str) -> None:
    """Refuse an id that has neither a state nor a registry entry."""
    if not (hass.states.get(entity_id) or er.async_get(hass).async_is_registered(entity_id)):
        raise InvalidRequestError("unknown_entity", entity_id=entity_id)


def stored_item(
    hass: HomeAssistant, entity_id: str, tables: Mapping[str, Items]
) -> tuple[Items, str]:
    """Return the table and key of an entity that was made in the UI, or refuse."""
    check_exists(hass, entity_id)
    if (table := tables.get(split_entity_id(entity_id)[0])) is None:
        raise InvalidRequestError("not_of_domains", entity_id=entity_id, domains=", ".join(tables))
    entry = er.async_get(hass).async_get(entity_id)
    items = async_loaded_collection(hass, table.name).data
    if entry is None or entry.platform != table.name or entry.unique_id not in items:
        raise InvalidRequestError("not_made_in_ui", entity_id=entity_id)
    return table, entry.unique_id


async def async_creation(
    hass: HomeAssistant, table: Items, item: Fields, *, id_key: str = "id", **response: str
) -> Plan:
    """Plan to create an item. The response has its id, and its entity's once there is one."""
    collection = async_loaded_collection(hass, table.name)
    try:
        valid = plain(await async_validated_item(collection, item))
    except (vol.Invalid, TypeError, ValueError) as error:
        raise InvalidRequestError("invalid_item", domain=table.name, reason=error) from error
    key = collection.id_manager.generate_id(valid["name"])

    async def read_back(_: Sequence[Step]) -> Response:
        return {"entity_id": table.entity_id(hass, key)}

    return Plan(
        [table.creating(key, table.to_fields(valid))],
        {**response, id_key: key},
        preview={"entity_id": None},
        result=read_back,
    )


async def async_deletion(
    hass: HomeAssistant, entity_ids: list[str], tables: Mapping[str, Items]
) -> Plan:
    """Plan to delete the items behind these entities."""
    items = [stored_item(hass, entity_id, tables) for entity_id in entity_ids]

    async def deleted(_: Sequence[Step]) -> Response:
        return {"deleted": entity_ids}

    steps = [await table.async_deleting(hass, key) for table, key in items]
    return Plan(steps, preview={"would_delete": entity_ids}, result=deleted)
