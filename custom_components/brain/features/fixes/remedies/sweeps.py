"""Remedies that clear away what nothing provides or uses."""

from dataclasses import replace

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ....base.step import Step
from ....changes.changes import Plan
from ....changes.record import Record
from ....changes.tables.blueprints import BLUEPRINTS
from ....changes.tables.devices import connected_through, entities_of, parts_of
from ....changes.tables.entities import ENTITIES
from ....changes.tables.groupings import AREAS, FLOORS, LABELS, Contents, Grouping
from ....changes.tables.links import get_device
from ....findings.fix import Remedy
from ....house.handles import async_blueprint_in_use
from ....house.references.model import Kind
from ....house.snapshot import Snapshot
from ....power_tools.device_removal import delete_device
from ....power_tools.entities import is_orphan, is_worth_keeping
from ....power_tools.registered import name_of
from ....power_tools.registry import Request
from .registry import async_plan_with, remedy

_GROUPINGS = {Kind.AREA: AREAS, Kind.FLOOR: FLOORS, Kind.LABEL: LABELS}


@remedy(Remedy.REMOVE_ENTITIES)
async def remove_entities(request: Request) -> Plan:
    """Delete the registry entries that still nothing provides."""
    hass, steps = request.hass, []
    for entry in map(er.async_get(hass).async_get, request["entity_ids"]):
        if entry and _is_left_over(hass, entry):
            name = er.async_get_full_entity_name(hass, entry) or entry.entity_id
            shown = {"name": str(name), "integration": entry.platform}
            steps.append(replace(await ENTITIES.async_deleting(hass, entry.id), shown=shown))
    return Plan(steps)


@remedy(Remedy.REMOVE_DEVICES)
async def remove_devices(request: Request) -> Plan:
    """Delete the devices that still have no entities, serve no other and are named nowhere."""
    hass, house = request.hass, await request.house.async_snapshot()
    devices = (get_device(hass, device_id) for device_id in request["device_ids"])
    names = {one.id: name_of(one) for one in devices if one and _is_idle(hass, house, one)}
    if not names or house.references.unreadable:
        return Plan()
    plan = await async_plan_with(delete_device, request, device_id=list(names))
    return Plan([_as_named(step, names) for step in plan.steps])


@remedy(Remedy.REMOVE_UNUSED)
async def remove_unused(request: Request) -> Plan:
    """Delete the areas, floors, labels or blueprints that are still unused."""
    hass, house = request.hass, await request.house.async_snapshot()
    if house.references.unreadable:
        return Plan()
    if request["kind"] not in _GROUPINGS:
        return Plan(await _async_idle_blueprints(request))
    kind = Kind(request["kind"])
    table, named = _GROUPINGS[kind], await hass.async_add_executor_job(_named, house, kind)
    names = {
        key: table.items(hass)[key].name
        for key in request["ids"]
        if key not in named and _is_empty(hass, table, key)
    }
    return Plan([_as_named(await table.async_deleting(hass, key), names) for key in names])


def _is_left_over(hass: HomeAssistant, entry: er.RegistryEntry) -> bool:
    """Tell it from an entity whose integration is not running, and so cannot provide it."""
    owner = hass.config_entries.async_get_entry(entry.config_entry_id or "")
    running = owner is None or owner.state is ConfigEntryState.LOADED
    return running and is_orphan(hass, entry) and not is_worth_keeping(hass, entry)


def _is_idle(hass: HomeAssistant, house: Snapshot, device: dr.AnyDeviceEntry) -> bool:
    return not (
        device.disabled
        or device.id in house.references.device_ids
        or entities_of(hass, device.id)
        or parts_of(hass, device.id)
        or connected_through(hass, device.id)
    )


def _is_empty(hass: HomeAssistant, table: Grouping, key: str) -> bool:
    if (entry := table.items(hass).get(key)) is None:
        return False
    inside: Contents = table.contents(hass, key)
    has_sensor = table is AREAS and (entry.temperature_entity_id or entry.humidity_entity_id)
    return not (inside.entities or inside.devices or inside.areas or has_sensor)


def _named(house: Snapshot, kind: Kind) -> set[str]:
    """Return the areas, floors or labels that the configuration names, by id or by name."""
    return {
        key
        for key, names in house.names[kind].items()
        for _, reference in house.references.to({key}, {name.casefold() for name in names})
        if reference.kind is kind
    }


async def _async_idle_blueprints(request: Request) -> list[Record]:
    """Leave one that a file names too: an automation that failed to load is made from it."""
    hass, steps = request.hass, []
    texts = await hass.async_add_executor_job(request.house.file_texts)
    for key in request["ids"]:
        domain, _, path = key.partition("/")
        if async_blueprint_in_use(hass, domain, path) or any(path in one for one in texts.values()):
            continue
        if await BLUEPRINTS.async_read(hass, key):
            steps.append(replace(await BLUEPRINTS.async_deleting(hass, key), shown={"file": path}))
    return steps


def _as_named(step: Step, names: dict[str, str]) -> Step:
    """Have a deletion shown by its name, not by all that it takes to undo it."""
    return replace(step, shown={"name": names[step.key]}) if isinstance(step, Record) else step
