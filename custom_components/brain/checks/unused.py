"""Helpers, areas, floors, labels and blueprints that nothing uses."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from fnmatch import translate
import re

from homeassistant.const import ATTR_RESTORED
from homeassistant.helpers import area_registry as ar, entity_registry as er

from ..base.const import DOMAIN
from ..base.texts import Message
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..guard.protection import TRIPWIRE
from ..house.probes.blueprints import Blueprints
from ..house.probes.mentions import Mentions
from ..house.references.model import Kind, Use
from ..house.snapshot import Input, Snapshot
from .registries import SETTLED_AFTER
from .registry import check
from .wording import names

HELPER_UNUSED_AFTER = timedelta(days=30)

_NEEDS = (Input.STATES, Input.REGISTRIES, Input.REFERENCES, Mentions)
_HELPERS = (
    *("counter", "schedule", "timer"),
    *(f"input_{kind}" for kind in ("boolean", "button", "datetime", "number", "select", "text")),
)
_PAGES = {
    "area": "/config/areas/dashboard",
    "floor": "/config/areas/dashboard",
    "label": "/config/labels",
    "blueprint": "/config/blueprint/dashboard",
}
# Onboarding makes three areas, named in the person's language.
_FIRST_AREAS = frozenset(
    {"living_room", "kitchen", "bedroom", "wohnzimmer", "kuche", "schlafzimmer"}
)
_FIRST_ICONS = frozenset({"mdi:sofa", "mdi:stove", "mdi:bed"})
_MADE_TOGETHER = timedelta(seconds=1)


@check("reg.unused_helper", needs=_NEEDS)
def unused_helper(house: Snapshot) -> Iterator[Report]:
    """Find helpers that no configuration, dashboard, assistant or attribute names."""
    named = house.references.ids
    unused = {
        state.entity_id
        for domain in _HELPERS
        for state in house.in_domain(domain)
        if state.entity_id not in named
        and (entry := house.entities.get(state.entity_id))
        and house.now - entry.created_at >= HELPER_UNUSED_AFTER
        and ATTR_RESTORED not in state.attributes
        and not _has_a_purpose(house, entry)
    }
    if unused:
        unused -= house[Mentions].helpers
    if unused:
        built = _built_at_run_time(house)
        unused = {entity_id for entity_id in unused if not built.match(entity_id)}
    if unused:
        unused.difference_update(_in_attributes(house))
    if unused:
        shown = names(sorted(map(house.name_of, unused)))
        yield Report(
            subject="helpers",
            severity=Severity.INFO,
            title=Message("unused_helper"),
            detail=(Message("unused_helper_detail", {"names": shown}),),
            entities=tuple(sorted(unused)),
            link="/config/helpers",
        )


@check("reg.unused", needs=(*_NEEDS, Blueprints))
def unused_things(house: Snapshot) -> Iterator[Report]:
    """Find empty areas and floors, and unused labels and blueprints."""
    found = {
        "area": _unnamed(house, Kind.AREA, _empty_areas(house)),
        "floor": _unnamed(house, Kind.FLOOR, _empty_floors(house)),
        "label": _unnamed(house, Kind.LABEL, _idle_labels(house)),
        "blueprint": {
            key: key
            for key, saved in house[Blueprints].idle.items()
            if house.now - saved >= SETTLED_AFTER
            and not house[Mentions].holds(key.partition("/")[2])
        },
    }
    for kind, by_id in found.items():
        if shown := sorted(by_id.values()):
            yield Report(
                subject=kind,
                severity=Severity.INFO,
                title=Message(f"unused_{kind}"),
                detail=(Message(f"unused_{kind}_detail", {"names": names(shown)}),),
                items=tuple(shown),
                link=_PAGES[kind],
                fix=Fix(Remedy.REMOVE_UNUSED, {"kind": kind, "ids": sorted(by_id)}),
            )


def _has_a_purpose(house: Snapshot, entry: er.RegistryEntry) -> bool:
    """Tell whether it is the tripwire, is exposed, or is reached by its area or a label."""
    return (
        TRIPWIRE in (entry.entity_id, f"{entry.domain}.{entry.unique_id}")
        or DOMAIN in entry.options
        or any(options.get("should_expose") for options in entry.options.values())
        or not house.references.ids.isdisjoint({entry.id, entry.area_id, *entry.labels})
        or any(_is_named(house, Kind.LABEL, label) for label in entry.labels)
    )


def _built_at_run_time(house: Snapshot) -> re.Pattern[str]:
    patterns = {word for word in house[Mentions].helpers if "*" in word} | {
        reference.id
        for owner in house.references.owners
        for reference in owner.references
        if reference.use is Use.DYNAMIC and reference.kind is Kind.ENTITY
    }
    return re.compile("|".join(map(translate, patterns)) or "(?!)")


def _in_attributes(house: Snapshot) -> Iterator[str]:
    for state in house.states.values():
        for value in state.attributes.values():
            if isinstance(value, str):
                yield value
            elif isinstance(value, list | tuple | set | dict):
                items = (*value, *value.values()) if isinstance(value, dict) else value
                yield from (item for item in items if isinstance(item, str))


def _empty_areas(house: Snapshot) -> dict[str, str]:
    filled = {device.area_id for device in house.devices.values()}
    empty = [
        area
        for area in house.areas.values()
        if area.id not in filled
        and house.now - area.created_at >= SETTLED_AFTER
        and not (area.temperature_entity_id or area.humidity_entity_id)
        and not _came_with_the_house(house, area)
    ]
    filled = {entry.area_id for entry in house.entities.values()} if empty else filled
    return {area.id: area.name for area in empty if area.id not in filled}


def _came_with_the_house(house: Snapshot, area: ar.AreaEntry) -> bool:
    return area.id in _FIRST_AREAS or (
        area.icon in _FIRST_ICONS
        and any(
            other.icon in _FIRST_ICONS - {area.icon}
            and abs(other.created_at - area.created_at) < _MADE_TOGETHER
            for other in house.areas.values()
        )
    )


def _empty_floors(house: Snapshot) -> dict[str, str]:
    filled = {area.floor_id for area in house.areas.values()}
    return {
        key: floor.name
        for key, floor in house.floors.items()
        if key not in filled and house.now - floor.created_at >= SETTLED_AFTER
    }


def _idle_labels(house: Snapshot) -> dict[str, str]:
    idle = {k: v.name for k, v in house.labels.items() if house.now - v.created_at >= SETTLED_AFTER}
    for holders in (house.areas, house.devices, house.entities):
        for holder in holders.values() if idle else ():
            for label in holder.labels:
                idle.pop(label, None)
    return idle


def _unnamed(house: Snapshot, kind: Kind, by_id: Mapping[str, str]) -> dict[str, str]:
    return {key: name for key, name in by_id.items() if not _is_named(house, kind, key)}


def _is_named(house: Snapshot, kind: Kind, key: str) -> bool:
    """Tell whether configuration names an area, floor or label, by its id or by a name."""
    words = map(_plain, (key, *house.names[kind].get(key, ())))
    return not house.derived(_named_places).isdisjoint((kind, word) for word in words)


def _named_places(house: Snapshot) -> set[tuple[Kind, str]]:
    kinds = house.names.keys()
    every = (reference for owner in house.references.owners for reference in owner.references)
    return {(one.kind, _plain(one.id)) for one in every if one.kind in kinds}


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "")
