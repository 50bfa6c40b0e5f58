"""Devices that their radio network has lost."""

from collections.abc import Iterator

from ..base.texts import Message, day
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.radios import ZWAVE, ZhaUnseen, ZWave, dead_nodes
from ..house.snapshot import Input, Snapshot
from .dependents import affected, dependents_of
from .equipment import entities_of, link_to, name_of_thing, says_nothing, thing_of
from .outages import OUTAGE_NEEDS, outages
from .registry import check
from .wording import names

MAX_SEPARATE = 5
"""With more than this, the controller is the likelier cause."""


@check("dev.zwave_dead", needs={*Input, ZWave}, stands=says_nothing)
def zwave_dead(house: Snapshot) -> Iterator[Report]:
    """Find a node that the controller has given up on."""
    nodes = {thing_of(house, sensor): sensor for sensor in house.derived(dead_nodes)}
    if len(nodes) > MAX_SEPARATE:
        yield _many(house, list(nodes), ZWAVE, Message("zwave_dead_many"), Severity.SERIOUS)
        return
    for node, sensor in nodes.items():
        entities = entities_of(house, node)
        devices = (node,) if node in house.devices else ()
        dependents = dependents_of(house, entities, devices)
        yield Report(
            subject=node,
            severity=Severity.SERIOUS,
            title=Message("zwave_dead", {"name": name_of_thing(house, node)}),
            detail=(*affected(house, entities, dependents), Message("zwave_dead_advice")),
            entity_id=sensor,
            entities=entities,
            devices=devices,
            dependents=dependents,
            link=link_to(house, node),
            fix=Fix(Remedy.PING_NODE, {"entity_id": sensor}),
        )


@check("dev.zha_unseen", needs={*OUTAGE_NEEDS, ZhaUnseen})
def zha_unseen(house: Snapshot) -> Iterator[Report]:
    """Find a Zigbee device that has not been heard for a week, and is not reported as gone."""
    reported = {one.id for outage in house.derived(outages) for one in outage.dead}
    unseen = {
        device_id: at
        for device_id, at in house[ZhaUnseen].items()
        if (device := house.devices.get(device_id))
        and not device.disabled
        and device_id not in reported
    }
    if len(unseen) > MAX_SEPARATE:
        yield _many(house, list(unseen), "zha", Message("zha_unseen_many"), Severity.WARNING)
        return
    for device_id, at in unseen.items():
        entities = entities_of(house, device_id)
        dependents = dependents_of(house, entities, (device_id,))
        yield Report(
            subject=device_id,
            severity=Severity.WARNING,
            title=Message("zha_unseen", {"name": name_of_thing(house, device_id)}),
            detail=(
                Message("zha_unseen_detail", {"date": day(at)}),
                *affected(house, entities, dependents),
            ),
            entities=entities,
            devices=(device_id,),
            dependents=dependents,
            link=link_to(house, device_id),
        )


def _many(
    house: Snapshot, lost: list[str], domain: str, title: Message, severity: Severity
) -> Report:
    entities = tuple(sorted(one for thing in lost for one in entities_of(house, thing)))
    devices = tuple(sorted(thing for thing in lost if thing in house.devices))
    dependents = dependents_of(house, entities, devices)
    shown = names(sorted(name_of_thing(house, thing) for thing in lost))
    return Report(
        subject=domain,
        severity=severity,
        title=title,
        detail=(
            Message("outage_devices", {"count": len(lost), "names": shown}),
            *affected(house, entities, dependents),
            Message("outage_radio_advice"),
        ),
        entities=entities,
        devices=devices,
        dependents=dependents,
        link=f"/config/integrations/integration/{domain}",
    )
