"""Devices that do not answer, and automations that wait for them."""

from collections.abc import Iterator
from datetime import datetime

from homeassistant.const import STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN

from ..base.texts import Message, day, day_and_time
from ..findings.model import Report, Severity
from ..house.probes.availability import TRIGGER_AFTER, Availability
from ..house.probes.entry_states import EntryStates
from ..house.probes.settling import Settling
from ..house.probes.trigger_sources import TriggerSources
from ..house.references.model import Kind, OwnerKind
from ..house.snapshot import Snapshot
from .dependents import affected, dependents_of
from .equipment import link_to, name_of_thing
from .outages import OUTAGE_NEEDS, Extent, Outage, explained, outages
from .registry import check
from .wording import lines, names


def _not_heard_since_start(house: Snapshot, report: Report) -> bool:
    states = (house.states.get(entity_id) for entity_id in report.entities)
    values = {state.state for state in states if state}
    return house[Settling] and values - {STATE_UNAVAILABLE} == {STATE_UNKNOWN}


@check("dev.unavailable", needs={*OUTAGE_NEEDS, Settling}, stands=_not_heard_since_start)
def unavailable(house: Snapshot) -> Iterator[Report]:
    """Find what has stopped answering, with one report for each cause."""
    for outage in house.derived(outages):
        entities, entry = outage.entities, house[EntryStates].entries.get(outage.cause)
        devices = tuple(sorted(one.id for one in outage.dead if one.id in house.devices))
        dependents = dependents_of(house, entities, devices)
        name = entry.name if entry else name_of_thing(house, outage.cause)
        title, advice = _wording(outage, name)
        yield Report(
            subject=f"{outage.extent}:{outage.cause}",
            severity=Severity.CRITICAL if outage.extent is Extent.HUB else Severity.SERIOUS,
            title=title,
            detail=(
                Message("unavailable_since", {"date": day_and_time(outage.since)}),
                *_devices_line(house, devices),
                *affected(house, entities if len(entities) > 1 else (), dependents),
                advice,
            ),
            entity_id=_main_entity(house, entities) if outage.extent is Extent.DEVICE else None,
            entities=entities,
            devices=devices,
            dependents=dependents,
            link=entry.link if entry else link_to(house, outage.cause),
            urgent=True,
        )


@check("auto.trigger_unavailable", needs={*OUTAGE_NEEDS, TriggerSources})
def trigger_unavailable(house: Snapshot) -> Iterator[Report]:
    """Find an automation that is on, and waits for an entity that has long been unavailable."""
    if not (stuck := _stuck(house)):
        return
    hits = {
        automation: dict(sorted(stuck[source] for source in sources if source in stuck))
        for automation, sources in house[TriggerSources].items()
        if not sources.isdisjoint(stuck)
        and (state := house.states.get(automation))
        and state.state == STATE_ON
    }
    owners = house.references.owners if hits else ()
    places = {house.entity_of(o): o.location for o in owners if o.kind is OwnerKind.AUTOMATION}
    for automation, waits in hits.items():
        entry, place = house.entities.get(automation), places.get(automation)
        waiting = (
            Message(
                "trigger_unavailable_line", {"name": name_of_thing(house, one), "date": day(at)}
            )
            for one, at in waits.items()
        )
        yield Report(
            subject=entry.id if entry else automation,
            severity=Severity.SERIOUS,
            title=Message("trigger_unavailable", {"name": house.name_of(automation)}),
            detail=(*lines(waiting, len(waits)), Message("trigger_unavailable_advice")),
            entity_id=automation,
            entities=tuple(one for one in waits if one not in house.devices),
            devices=tuple(one for one in waits if one in house.devices),
            locations=(place,) if place else (),
            link=f"/config/automation/show/{automation}",
        )


def _stuck(house: Snapshot) -> dict[str, tuple[str, datetime]]:
    """Return what has been gone for long, and since when, by each id that a trigger may give."""
    limit, stuck = house.now - TRIGGER_AFTER, {}
    for entity_id, gone in house[Availability].items():
        if (
            gone.since <= limit
            and house.has(Kind.ENTITY, entity_id)
            and entity_id not in house.derived(explained)
        ):
            stuck[entity_id] = (entity_id, gone.since)
            if entry := house.entities.get(entity_id):
                stuck[entry.id] = stuck[entity_id]
    for outage in house.derived(outages):
        if outage.extent is Extent.DEVICE and outage.since <= limit:
            stuck[outage.cause] = (outage.cause, outage.since)
    return stuck


def _wording(outage: Outage, name: str) -> tuple[Message, Message]:
    match outage.extent:
        case Extent.HUB:
            return Message("unavailable_hub", {"name": name}), Message("unavailable_hub_advice")
        case Extent.SEVERAL:
            title = Message("unavailable_several", {"name": name})
            return title, Message("unavailable_several_advice")
    return Message("unavailable_device", {"name": name}), Message("unavailable_device_advice")


def _devices_line(house: Snapshot, devices: tuple[str, ...]) -> Iterator[Message]:
    if len(devices) > 1:
        shown = names(sorted(name_of_thing(house, one) for one in devices))
        yield Message("outage_devices", {"count": len(devices), "names": shown})


def _main_entity(house: Snapshot, entities: tuple[str, ...]) -> str:
    return min(entities, key=lambda one: bool((e := house.entities.get(one)) and e.entity_category))
