"""What is amiss in the Z-Wave and Zigbee networks, as records. All of it blocks."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import islice

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, SIGNAL_STRENGTH_DECIBELS_MILLIWATT
from homeassistant.core import State

from ....base.redaction import Redactor
from ....base.texts import Message
from ....house.probes.radios import ZWAVE, dead_nodes
from ....house.snapshot import Snapshot
from ..material import clipped
from .model import Record

MOST_RECORDS = 40
SILENT_AFTER = timedelta(hours=24)
WEAK_DBM = -85
WEAK_LINK_QUALITY = 30

_RADIOS = frozenset({"deconz", "mqtt", "zha", ZWAVE})
_LINK_QUALITY = "lqi"
_STUCK = ("jammed", "unresponsive")

type _Fault = tuple[str, str, dict[str, str | int]]
"""The key of its sentence, the entity or device, and what fills the sentence."""


def radio_records(house: Snapshot, heard: Mapping[str, float], redactor: Redactor) -> list[Record]:
    """Return the gravest first. `heard` says when ZHA last heard each device."""
    records = []
    for sentence, subject, values in islice(_faults(house, heard), MOST_RECORDS):
        key, name = f"{sentence} {subject}", clipped(redactor.text(_name(house, subject)))
        records.append(Record(key, Message(sentence, {"name": name, **values}), frozenset({key})))
    return records


def _faults(house: Snapshot, heard: Mapping[str, float]) -> Iterator[_Fault]:
    sensors = [
        (state, entry)
        for state in sorted(house.in_domain("sensor"), key=lambda one: one.entity_id)
        if (entry := house.entities.get(state.entity_id)) and entry.platform in _RADIOS
    ]
    for state, entry in sensors:
        if entry.unique_id.endswith(".controller_status") and state.state in _STUCK:
            yield f"overnight_controller_{state.state}", state.entity_id, {}
    for entity_id in sorted(dead_nodes(house)):
        yield "overnight_node_dead", entity_id, {}
    for device_id, at in sorted(heard.items()):
        silence, device = (
            timedelta(seconds=house.now.timestamp() - at),
            house.devices.get(device_id),
        )
        if silence >= SILENT_AFTER and device and not device.disabled:
            yield "overnight_silent", device_id, {"hours": silence // timedelta(hours=1)}
    for state, entry in sensors:
        if (value := _reading(state)) is None:
            continue
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        if unit == SIGNAL_STRENGTH_DECIBELS_MILLIWATT:
            # A controller measures the noise in dBm too, and there low is good.
            if value <= WEAK_DBM and "background_rssi" not in entry.unique_id:
                yield "overnight_weak_signal", state.entity_id, {"value": value}
        elif _LINK_QUALITY in (unit, entry.translation_key) and value <= WEAK_LINK_QUALITY:
            yield "overnight_weak_link", state.entity_id, {"value": value}


def _reading(state: State) -> int | None:
    try:
        return round(float(state.state))
    except OverflowError, ValueError:
        return None


def _name(house: Snapshot, subject: str) -> str:
    device = house.devices.get(subject) or house.device_of(subject)
    name = (device and (device.name_by_user or device.name)) or house.name_of(subject)
    area = house.areas.get(device.area_id or "") if device else None
    return f"{name} ({area.name})" if area else name
