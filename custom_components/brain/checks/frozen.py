"""Sensors that are stuck at one reading."""

from collections.abc import Iterator

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State

from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.probes.frozen_sensors import FROZEN_DAYS, FrozenSensors
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines

MAX_FINDINGS = 5


@check("dev.frozen", needs={Input.STATES, Input.REGISTRIES, FrozenSensors})
def frozen(house: Snapshot) -> Iterator[Report]:
    """Find a measurement that has not moved for days."""
    stuck = [
        state
        for entity_id, reading in sorted(house[FrozenSensors].items())
        if (state := house.states.get(entity_id)) and state.state == reading
    ]
    if len(stuck) > MAX_FINDINGS:
        each = (_line(house, state) for state in stuck)
        yield Report(
            subject="many",
            severity=Severity.WARNING,
            title=Message("frozen_many_title"),
            detail=(*lines(each, len(stuck)), Message("frozen_many_advice")),
            entities=tuple(state.entity_id for state in stuck),
        )
        return
    for state in stuck:
        device = house.device_of(state.entity_id)
        yield Report(
            subject=state.entity_id,
            severity=Severity.WARNING,
            title=Message("frozen_title", {"name": house.name_of(state.entity_id)}),
            detail=(_line(house, state), Message("frozen_advice")),
            entity_id=state.entity_id,
            link=f"/config/devices/device/{device.id}" if device else None,
        )


def _line(house: Snapshot, state: State) -> Message:
    reading = f"{state.state} {state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ''}".strip()
    name = house.name_of(state.entity_id)
    return Message("frozen_line", {"name": name, "reading": reading, "days": FROZEN_DAYS})
