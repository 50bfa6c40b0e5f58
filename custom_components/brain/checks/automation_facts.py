"""What the checks of automations and scripts share."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any
from urllib.parse import quote

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_ON
from homeassistant.core import State

from ..base.location import Location
from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.missing import missing_in
from ..house.probes.automations import KINDS, Automations, Loaded
from ..house.references.model import Kind, Owner, Reference, Use
from ..house.snapshot import Input, Snapshot
from .wording import one_line

NEEDS = (Input.STATES, Input.REGISTRIES, Input.REFERENCES, Automations)

_SAFETY_DOMAINS = frozenset({"alarm_control_panel", "siren"})
_SAFETY_TRIGGERS = _SAFETY_DOMAINS | {"air_quality", "moisture"}
_SAFETY_CLASSES = frozenset(
    {"carbon_monoxide", "cold", "gas", "heat", "moisture", "problem", "safety", "smoke", "tamper"}
)


def owner_of(house: Snapshot, entity_id: str) -> Owner | None:
    """Return what the index has on a loaded automation or script."""
    return house.derived(_owners).get(entity_id)


def name_of(house: Snapshot, entity_id: str) -> str:
    """Return its name as it is written, so not what a `!secret` stands for."""
    owner = owner_of(house, entity_id)
    return one_line(owner.name) if owner else entity_id


def locations_of(house: Snapshot, *entity_ids: str) -> tuple[Location, ...]:
    """Return where they are written."""
    owners = (owner_of(house, entity_id) for entity_id in entity_ids)
    return tuple(owner.location for owner in owners if owner and owner.location)


def is_on(house: Snapshot, entity_id: str) -> bool:
    """Tell whether an automation is loaded and switched on."""
    return (state := house.states.get(entity_id)) is not None and state.state == STATE_ON


def created_at(house: Snapshot, entity_id: str) -> datetime | None:
    """Return when it was first loaded, which is not known of an automation without an id."""
    return entry.created_at if (entry := house.entities.get(entity_id)) else None


def last_acted(state: State) -> datetime | None:
    """Return when an automation last got past its conditions."""
    return last if isinstance(last := state.attributes.get("last_triggered"), datetime) else None


def dead_references(house: Snapshot, entity_id: str) -> list[Reference]:
    """Return what `auto.dead_ref` and `auto.dead_service` report of it."""
    owner = owner_of(house, entity_id)
    return list(missing_in(house, owner, frozenset(Kind))) if owner else []


def named_states(house: Snapshot, entity_id: str) -> Iterator[State]:
    """Yield the states of the entities that it depends on."""
    owner = owner_of(house, entity_id)
    for reference in owner.references if owner else ():
        if reference.kind is Kind.ENTITY and reference.use is Use.LIVE:
            entry = house.entry(reference.id)
            if state := house.states.get(entry.entity_id if entry else reference.id):
                yield state


def guards_safety(house: Snapshot, loaded: Loaded) -> bool:
    """Tell whether it waits for what everybody hopes will never happen."""
    return any(kind.partition(".")[0] in _SAFETY_TRIGGERS for kind in loaded.trigger_types) or any(
        state.domain in _SAFETY_DOMAINS
        or (
            state.domain == "binary_sensor"
            and state.attributes.get(ATTR_DEVICE_CLASS) in _SAFETY_CLASSES
        )
        for state in named_states(house, loaded.entity_id)
    )


def report_on(
    house: Snapshot,
    loaded: Loaded,
    severity: Severity,
    title: str,
    *detail: Message,
    page: str = "edit",
    **more: Any,
) -> Report:
    """Return a report on one automation or script, with a link to its editor or its traces."""
    entity_id, key = loaded.entity_id, loaded.key
    named = Message(f"owner_{loaded.kind}", {"name": name_of(house, entity_id)})
    return Report(
        subject=f"{loaded.kind}:{key}" if key else entity_id,
        severity=severity,
        title=Message(title, {"owner": named}),
        detail=detail,
        entity_id=entity_id,
        locations=locations_of(house, entity_id),
        link=f"/config/{loaded.kind}/{page}/{quote(key, safe='')}" if key else None,
        **more,
    )


def _owners(house: Snapshot) -> Mapping[str | None, Owner]:
    return {owner.entity_id: owner for owner in house.references.owners if owner.kind in KINDS}
