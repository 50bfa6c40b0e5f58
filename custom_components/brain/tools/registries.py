"""Tools that read Home Assistant's registries, and how their entries hang together."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import ChildDeviceEntry
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect
from ..house.handles import async_related
from ..house.snapshot import Snapshot
from ..house.words import words_of
from .reading import present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool
from .results import plain

type _Row = dict[str, Any]

_ITEM_TYPES = [
    *("entity", "device", "area", "floor", "label", "automation", "script", "scene", "group"),
    *("person", "config_entry", "automation_blueprint", "script_blueprint"),
]


def _fields(entry: object, names: str) -> _Row:
    return {name: getattr(entry, name, None) for name in names.split()}


def _areas(house: Snapshot) -> Iterator[_Row]:
    for area in house.areas.values():
        yield _fields(area, "id name aliases floor_id labels icon")


def _floors(house: Snapshot) -> Iterator[_Row]:
    for floor in house.floors.values():
        yield _fields(floor, "floor_id name aliases level icon")


def _labels(house: Snapshot) -> Iterator[_Row]:
    for label in house.labels.values():
        yield _fields(label, "label_id name description color icon")


def _devices(house: Snapshot) -> Iterator[_Row]:
    for device in house.devices.values():
        row = _fields(device, "id name name_by_user area_id labels config_entry_id disabled_by")
        if isinstance(device, ChildDeviceEntry):
            yield row | _fields(device, "parent_device_id")
        else:
            yield row | _fields(device, "manufacturer model sw_version via_device_id")


def _entities(house: Snapshot) -> Iterator[_Row]:
    for entry in house.entities.values():
        state = house.states.get(entry.entity_id)
        yield _fields(
            entry,
            "entity_id platform device_id area_id labels entity_category disabled_by hidden_by",
        ) | {
            "name": state.name if state else entry.name or entry.original_name,
            "aliases": [alias for alias in entry.aliases if isinstance(alias, str)],
            "class": entry.original_device_class,
            "class_override": entry.device_class,
        }


@callback
def _async_integrations(hass: HomeAssistant) -> list[_Row]:
    """Describe each config entry. Its data and options hold credentials, so they are never read."""
    return [
        _fields(entry, "entry_id domain title state reason disabled_by")
        for entry in hass.config_entries.async_entries(include_ignore=False)
    ]


_IN_SNAPSHOT: dict[str, Callable[[Snapshot], Iterator[_Row]]] = {
    "areas": _areas,
    "floors": _floors,
    "labels": _labels,
    "devices": _devices,
    "entities": _entities,
}


@tool(
    "List a registry with its ids: areas, floors, labels, devices (manufacturer, model, firmware), "
    "entities (also disabled and hidden ones, aliases, device class overrides), integrations "
    "(config entries, and why one failed to load) or users.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Required("registry"): vol.In([*_IN_SNAPSHOT, "integrations", "users"]),
        vol.Optional("name_filter", description="words that a row must all hold"): str,
        **OFFSET,
    },
)
async def get_registry(context: ToolContext, arguments: Arguments) -> object:
    """Filter what is masked: a filter on the real text could spell out a secret."""
    hass, name = context.hass, arguments["registry"]
    rows: Iterable[_Row]
    if name == "users":
        shown = "id name is_owner is_admin is_active local_only system_generated"
        rows = [_fields(user, shown) for user in await hass.auth.async_get_users()]
    elif name == "integrations":
        rows = _async_integrations(hass)
    else:
        rows = _IN_SNAPSHOT[name](context.house.async_glance())
    wanted = words_of(arguments.get("name_filter", ""))

    def holds(values: object) -> bool:
        text = " ".join(words_of(str(values)))
        return all(word in text for word in wanted)

    def matches(row: _Row) -> bool:
        values = plain(list(row.values()))
        return holds(values) and holds(context.redactor.data(values))

    def find() -> list[_Row]:
        return [row for row in map(present, rows) if not wanted or matches(row)]

    return Rows(name, await hass.async_add_executor_job(find), dict)


@tool(
    "Home Assistant's Related lookup: the devices, entities, areas, automations, scripts, scenes "
    "and integration that belong with an item. For uses in templates and dashboards, and for "
    "file and line, use find_references.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Required("item_type"): vol.In(_ITEM_TYPES),
        vol.Required("item_id", description="entity id, registry id or blueprint path"): str,
        **OFFSET,
    },
)
async def search_related(context: ToolContext, arguments: Arguments) -> object:
    """Put the few before the many, since an integration may have thousands of entities."""
    found = await async_related(context.hass, arguments["item_type"], arguments["item_id"].strip())
    kinds = sorted(found, key=lambda kind: (len(found[kind]), kind))
    rows = [{"type": kind, "id": item} for kind in kinds for item in sorted(found[kind])]
    return Rows("related", rows, dict, 200)
