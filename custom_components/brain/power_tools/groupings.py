"""What the tools for areas, floors and labels share."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.record import Fields
from ..changes.tables.groupings import AREAS, FLOORS, LABELS, Grouping
from .registry import Request

_UNKNOWN: dict[Grouping, Callable[[str], InvalidRequestError]] = {
    AREAS: lambda key: InvalidRequestError("unknown_area", area_id=key),
    FLOORS: lambda key: InvalidRequestError("unknown_floor", floor_id=key),
    LABELS: lambda key: InvalidRequestError("unknown_label", label_id=key),
}


def find(hass: HomeAssistant, table: Grouping, key: str) -> Any:
    """Return the registry's entry for an area, a floor or a label."""
    if (entry := table.items(hass).get(key)) is None:
        raise _UNKNOWN[table](key)
    return entry


def plan_creation(request: Request, table: Grouping) -> Plan:
    """Plan to create one from the call's fields, and give the id that it will have."""
    values = _checked(request.hass, table, "", request.given("name", *table.fields))
    key = table.items(request.hass).generate_id_from_name(values["name"])
    return Plan([table.creating(key, values)], {f"{table.name}_id": key})


async def async_plan_update(request: Request, table: Grouping, values: Fields) -> Plan:
    """Plan to set fields of the one that the call names."""
    hass, key = request.hass, request[f"{table.name}_id"]
    find(hass, table, key)
    return Plan(await table.async_updating(hass, key, **_checked(hass, table, key, values)))


def _checked(hass: HomeAssistant, table: Grouping, key: str, values: Fields) -> Fields:
    if "name" in values and table.is_name_taken(hass, key, values["name"]):
        raise InvalidRequestError("name_taken", name=values["name"])
    return values | ({"aliases": sorted(values["aliases"])} if "aliases" in values else {})
