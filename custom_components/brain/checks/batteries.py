"""Batteries that need changing."""

from collections.abc import Iterator

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, PERCENTAGE, STATE_ON
from homeassistant.core import State

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..findings.places import DETECTORS, GUARDING
from ..house.probes.last_heard import LastHeard
from ..house.snapshot import Input, Snapshot
from .dependents import COMPUTED
from .equipment import link_to, name_of_thing, says_nothing, thing_of
from .registry import check
from .sensor_kinds import description_of, neighbours, number_in, vocabulary

LOW_PERCENT = 15
EMPTY_PERCENT = 5
REPLACED_PERCENT = 25

_BATTERY = "battery"
_SILENT = "silent:"
# Helpers repeat other batteries.
_NO_REAL_BATTERY = COMPUTED - {"template"}
# Whatever else they have or are called, these fail their owner when they run out.
_BESIDE_VITAL = DETECTORS | GUARDING
# A phone, a car, a robot or a home battery runs low in the ordinary course of things.
_BESIDE_RECHARGEABLE = frozenset(
    {"battery_charging", "device_tracker", "vacuum", "lawn_mower", "power", "energy_storage"}
)
_RECHARGEABLE = vocabulary(
    words="soc ev ups usv car watch mobile_app handy",
    stems="""phone ipad tablet laptop macbook toothbrush vehicle state_of_charge powerwall inverter
    home_battery ladezustand speicher wechselrichter zahnburste fahrzeug""",
)
# These write a state only when it changes, and tell of a lost device by other means.
_QUIET_WHEN_WELL = COMPUTED | {
    *("mqtt", "zha", "zwave_js", "matter", "hue", "deconz", "homekit_controller", "esphome"),
    *("homematic", "homematicip_cloud", "knx", "smartthings", "tradfri", "tuya"),
}


def _not_yet_replaced(house: Snapshot, report: Report) -> bool:
    """Tell whether it has no reading, or one that a tired battery also gives on a warm day."""
    state = house.states.get(report.entity_id or "")
    level = number_in(state) if state and not report.subject.startswith(_SILENT) else None
    return says_nothing(house, report) or (level is not None and 0 <= level < REPLACED_PERCENT)


@check(
    "dev.battery_low", needs={Input.STATES, Input.REGISTRIES, LastHeard}, stands=_not_yet_replaced
)
def battery_low(house: Snapshot) -> Iterator[Report]:
    """Find a battery that is low, or whose device has gone quiet. One report for each device."""
    reports: dict[str, Report] = {}
    for report in (*_low(house), *_flagged(house), *_silent(house)):
        reports.setdefault(thing_of(house, str(report.entity_id)), report)
    yield from reports.values()


def _low(house: Snapshot) -> Iterator[Report]:
    levels = [
        (level, state.entity_id)
        for state in house.sensors_of_class(_BATTERY)
        if (level := number_in(state)) is not None
        and 0 <= level <= LOW_PERCENT
        and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) == PERCENTAGE
        and is_replaceable(house, state)
    ]
    for level, entity_id in sorted(levels):
        severity = Severity.SERIOUS if level <= EMPTY_PERCENT else Severity.WARNING
        detail = Message("battery_low_level", {"percent": round(level)})
        yield _report(house, entity_id, detail, severity)


def _flagged(house: Snapshot) -> Iterator[Report]:
    for state in house.in_domain("binary_sensor"):
        if (
            state.state == STATE_ON
            and state.attributes.get(ATTR_DEVICE_CLASS) == _BATTERY
            and is_replaceable(house, state)
        ):
            yield _report(house, state.entity_id, Message("battery_low_flag"), Severity.WARNING)


def _silent(house: Snapshot) -> Iterator[Report]:
    for entity_id, heard in house[LastHeard].items():
        state, entry = house.states[entity_id], house.entities.get(entity_id)
        if (
            state.domain == "sensor"
            and number_in(state) is not None
            and not (entry and entry.platform in _QUIET_WHEN_WELL)
            and is_replaceable(house, state)
        ):
            detail = Message("battery_low_silent_detail", {"date": day(heard)})
            yield _report(house, entity_id, detail, Severity.WARNING, silent=True)


def is_replaceable(house: Snapshot, state: State) -> bool:
    """Return whether a battery is one that a person changes."""
    entry = house.entities.get(state.entity_id)
    if entry and entry.platform in _NO_REAL_BATTERY:
        return False
    beside = neighbours(house, state.entity_id)
    # A car has a lock too, and only a car's can be tracked.
    if not _BESIDE_VITAL.isdisjoint(beside) and "device_tracker" not in beside:
        return True
    return _BESIDE_RECHARGEABLE.isdisjoint(beside) and not _RECHARGEABLE.search(
        description_of(house, state)
    )


def _report(
    house: Snapshot, entity_id: str, detail: Message, severity: Severity, *, silent: bool = False
) -> Report:
    thing = thing_of(house, entity_id)
    name = {"name": name_of_thing(house, thing)}
    return Report(
        subject=f"{_SILENT}{thing}" if silent else thing,
        severity=severity,
        title=Message("battery_low_silent", name) if silent else Message("battery_low", name),
        detail=(detail,),
        entity_id=entity_id,
        entities=(entity_id,),
        link=link_to(house, thing),
    )
