"""Describes a request, and the entities in it, to the gate's model."""

from collections import Counter
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS

from ...house.snapshot import Snapshot
from ..actions import domain_of
from .model import label
from .request import Request

MAX_TARGETS = 60
LONGEST_ID = 80

_FIRST = ("lock", "alarm_control_panel", "cover", "valve", "climate", "water_heater", "switch")
"""If the list of targets has to be cut, these stay in it."""


def describe(house: Snapshot, request: Request) -> dict[str, Any]:
    """Return the person's words, the action and its targets, without any state of the house."""
    effects = request.effects
    certain = effects.touched | request.edited
    reached = sorted(certain | effects.possible, key=lambda one: (_rank(one), one))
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


def _rank(entity_id: str) -> int:
    domain = domain_of(entity_id)
    return _FIRST.index(domain) if domain in _FIRST else len(_FIRST)
