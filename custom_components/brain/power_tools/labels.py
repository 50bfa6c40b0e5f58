"""Labels, and what carries them."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.record import Record
from ..changes.tables.devices import DEVICES
from ..changes.tables.entities import ENTITIES
from ..changes.tables.groupings import AREAS, LABELS, Contents
from .groupings import async_plan_update, find, plan_creation
from .registered import ENTITY_IDS, ICON, IDS, clearable, find_devices, find_entities, updates
from .registry import NAME, Request, power_tool

# fmt: off
THEME_COLORS = (
    "primary", "accent", "disabled", "red", "pink", "purple", "deep-purple", "indigo", "blue",
    "light-blue", "cyan", "teal", "green", "light-green", "lime", "yellow", "amber", "orange",
    "deep-orange", "brown", "light-grey", "grey", "dark-grey", "blue-grey", "black", "white",
)
# fmt: on

_LABEL = {vol.Required("label_id"): cv.string}
_SETTINGS = {
    vol.Optional("icon"): ICON,
    vol.Optional("color"): clearable(vol.Any(vol.In(THEME_COLORS), cv.color_hex)),
    vol.Optional("description"): clearable(cv.string),
}
_LABELLING = {
    vol.Required("label_id"): IDS,
    vol.Optional("entity_id"): vol.Any([], ENTITY_IDS),
    vol.Optional("device_id"): vol.Any([], IDS),
    vol.Optional("area_id"): vol.Any([], IDS),
}


@power_tool({vol.Required("name"): NAME, **_SETTINGS})
async def create_label(request: Request) -> Plan:
    """Create a label."""
    return plan_creation(request, LABELS)


@power_tool({**_LABEL, vol.Required("name"): NAME})
async def rename_label(request: Request) -> Plan:
    """Rename a label."""
    return await async_plan_update(request, LABELS, request.given("name"))


@power_tool({**_LABEL, **_SETTINGS})
async def update_label(request: Request) -> Plan:
    """Set a label's icon, colour or description."""
    return await async_plan_update(request, LABELS, updates(request, *LABELS.fields))


@power_tool(_LABEL)
async def delete_label(request: Request) -> Plan:
    """Take a label off everything, and delete it."""
    hass, label = request.hass, find(request.hass, LABELS, request["label_id"])
    carriers = LABELS.contents(hass, label.label_id)
    steps = [
        *await _async_relabelling(hass, carriers, lambda labels: labels - {label.label_id}),
        await LABELS.async_deleting(hass, label.label_id),
    ]
    response = {
        "label_id": label.label_id,
        "name": label.name,
        "entities_labeled": len(carriers.entities),
        "devices_labeled": len(carriers.devices),
        "areas_labeled": len(carriers.areas),
    }
    return Plan(steps, response)


@power_tool(_LABELLING)
async def add_label(request: Request) -> Plan:
    """Put labels on entities, devices and areas."""
    added = _labels(request)
    return Plan(await _async_relabelling(request.hass, _targets(request), lambda old: old | added))


@power_tool(_LABELLING)
async def remove_label(request: Request) -> Plan:
    """Take labels off entities, devices and areas."""
    gone = _labels(request)
    return Plan(await _async_relabelling(request.hass, _targets(request), lambda old: old - gone))


def _labels(request: Request) -> set[str]:
    return {find(request.hass, LABELS, label_id).label_id for label_id in request["label_id"]}


def _targets(request: Request) -> Contents:
    areas = [find(request.hass, AREAS, area_id) for area_id in request.data.get("area_id", ())]
    targets = Contents(entities=find_entities(request), devices=find_devices(request), areas=areas)
    if not (targets.entities or targets.devices or targets.areas):
        raise InvalidRequestError("label_needs_target")
    return targets


async def _async_relabelling(
    hass: HomeAssistant, targets: Contents, edit: Callable[[set[str]], set[str]]
) -> list[Record]:
    tables = ((ENTITIES, targets.entities), (DEVICES, targets.devices), (AREAS, targets.areas))
    return [
        step
        for table, entries in tables
        for entry in entries
        for step in await table.async_updating(hass, entry.id, labels=sorted(edit(entry.labels)))
    ]
