"""What suffers when entities stop working."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ..base.texts import Message
from ..house.references.model import Kind, Owner, OwnerKind, Use
from ..house.references.yaml_sources import HELPER_DOMAINS
from ..house.snapshot import Snapshot
from .wording import names

COMPUTED = HELPER_DOMAINS | {"group", "template"}
"""Integrations whose entities only work something out from other entities."""

_PASS_ON = {OwnerKind.GROUP, OwnerKind.TEMPLATE, OwnerKind.HELPER}
_DEPEND = {*_PASS_ON, OwnerKind.AUTOMATION, OwnerKind.SCRIPT, OwnerKind.SCENE, OwnerKind.PERSON}
_PLACES = {Kind.AREA, Kind.FLOOR, Kind.LABEL}
_ANY_DOMAIN = "homeassistant"


@dataclass(frozen=True, slots=True)
class _Users:
    by_id: dict[str, list[Owner]]
    by_target: dict[tuple[Kind, str, str], list[Owner]]
    """By an area, floor or label, and the domain of the action that is aimed at it."""


def dependents_of(
    house: Snapshot, entity_ids: Collection[str], device_ids: Collection[str] = ()
) -> tuple[str, ...]:
    """Return what uses these entities or devices, also by way of groups, templates and helpers."""
    users = house.derived(_users)
    waiting = [owner for device_id in device_ids for owner in users.by_id.get(device_id, ())]
    for entity_id in entity_ids:
        waiting += _users_of(house, users, entity_id)
    seen = set(entity_ids)
    while waiting:
        owner = waiting.pop()
        found = house.entity_of(owner)
        if found and found not in seen and found in house.states:
            seen.add(found)
            if owner.kind in _PASS_ON:
                waiting += _users_of(house, users, found)
    return tuple(sorted(seen.difference(entity_ids)))


def affected(
    house: Snapshot, entity_ids: Collection[str], dependents: Collection[str]
) -> Iterator[Message]:
    """Yield the lines that count and name the entities, and what depends on them."""
    if entity_ids:
        yield Message("outage_entities", _counted(house, entity_ids))
    if dependents:
        yield Message("outage_dependents", _counted(house, dependents))


def _counted(house: Snapshot, entity_ids: Collection[str]) -> dict[str, str | int | Message]:
    return {"count": len(entity_ids), "names": names([house.name_of(one) for one in entity_ids])}


def _users(house: Snapshot) -> _Users:
    users = _Users(defaultdict(list), defaultdict(list))
    for owner in house.references.owners:
        if owner.kind not in _DEPEND:
            continue
        for reference in owner.references:
            if reference.use is Use.LIVE and reference.kind in (Kind.ENTITY, Kind.DEVICE):
                users.by_id[reference.id].append(owner)
        for call in owner.calls:
            for kind, target in call.targets:
                if kind in _PLACES and call.action:
                    users.by_target[kind, target, call.action.partition(".")[0]].append(owner)
    return users


def _users_of(house: Snapshot, users: _Users, entity_id: str) -> Iterator[Owner]:
    yield from users.by_id.get(entity_id, ())
    if (entry := house.entities.get(entity_id)) is None:
        return
    yield from users.by_id.get(entry.id, ())
    if not users.by_target or entry.entity_category or entry.hidden:
        return
    area, device = house.area_of(entity_id), house.device_of(entity_id)
    places = [(Kind.LABEL, label) for one in (entry, device, area) if one for label in one.labels]
    if area:
        places += [(Kind.AREA, area.id), (Kind.FLOOR, area.floor_id or "")]
    for kind, place in places:
        for domain in (entry.domain, _ANY_DOMAIN):
            yield from users.by_target.get((kind, place, domain), ())
