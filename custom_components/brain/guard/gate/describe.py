"""Describes a request, and the entities in it, to the gate's model."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import attr
from homeassistant.const import ATTR_DEVICE_CLASS

from ...base.redaction import Redactor
from ...house.snapshot import Snapshot
from ..actions import domain_of
from .model import label
from .request import Request

MAX_TARGETS = 60
LONGEST_ID = 80

_FIRST = ("lock", "alarm_control_panel", "cover", "valve", "climate", "water_heater", "switch")
"""If the list of targets has to be cut, these stay in it."""


def describe(house: Snapshot, request: Request, redactor: Redactor) -> dict[str, Any]:
    """Return the person's words, the action and its targets, without any state of the house."""
    effects = request.effects
    certain = effects.touched | request.edited
    reached = by_weight(certain | effects.possible)
    house = with_masked_names(house, reached[:MAX_TARGETS], redactor)
    targets = [
        describe_entity(house, one)
        | ({"edited": True} if one in request.edited else {})
        | ({} if one in certain else {"possibly": True})
        for one in reached[:MAX_TARGETS]
    ]
    document = {
        "words": request.caller.words,
        "action": request.action,
        "data": dict(request.data),
        "saves_configuration": request.is_change,
        "leads_to": sorted(action[:LONGEST_ID] for action in effects.called),
        "targets": targets,
    }
    if effects.unbounded:
        document["may_reach_anything"] = True
    if rest := reached[MAX_TARGETS:]:
        document["more_targets"] = Counter(map(domain_of, rest))
    return document


def with_masked_names(house: Snapshot, entity_ids: Iterable[str], redactor: Redactor) -> Snapshot:
    """Mask the names that describe these entities, before a label's cut can split a secret."""

    def changes(entry: object, *fields: str) -> dict[str, Any]:
        names = {field: name for field in fields if (name := getattr(entry, field))}
        return {key: new for key, name in names.items() if (new := redactor.text(name)) != name}

    entities, devices = dict(house.entities), dict(house.devices)
    for one in entity_ids:
        if (entry := entities.get(one)) and (new := changes(entry, "name", "original_name")):
            entities[one] = attr.evolve(entry, **new)
        if (device := house.device_of(one)) and (new := changes(device, "name", "name_by_user")):
            devices[device.id] = attr.evolve(device, **new)
    areas = {key: replace(area, **changes(area, "name")) for key, area in house.areas.items()}
    return replace(house, entities=entities, devices=devices, areas=areas)


def describe_entity(house: Snapshot, entity_id: str) -> dict[str, Any]:
    """Return an entity's labels from the registries. A state's name may be any template's text."""
    entry, device = house.entities.get(entity_id), house.device_of(entity_id)
    area, state = house.area_of(entity_id), house.states.get(entity_id)
    row = {
        "name": entry and (entry.name or entry.original_name),
        "device": device and (device.name_by_user or device.name),
        "area": area and area.name,
        "class": (entry and entry.original_device_class)
        or (state and state.attributes.get(ATTR_DEVICE_CLASS)),
    }
    return {"id": entity_id[:LONGEST_ID]} | {key: label(text) for key, text in row.items() if text}


def by_weight(entity_ids: Iterable[str]) -> list[str]:
    """Return the entities with those first that can do the most harm."""
    return sorted(entity_ids, key=lambda one: (_rank(one), one))


def _rank(entity_id: str) -> int:
    domain = domain_of(entity_id)
    return _FIRST.index(domain) if domain in _FIRST else len(_FIRST)
