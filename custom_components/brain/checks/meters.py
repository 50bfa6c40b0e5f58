"""Checks on the energy dashboard and its meters."""

from collections.abc import Iterator

from ..base.texts import Message, day_and_time, minute
from ..findings.fix import Fix, Remedy
from ..findings.model import Report, Severity
from ..house.probes.energy_faults import EnergyFaults, Fault
from ..house.probes.meter_jumps import MeterJumps
from ..house.snapshot import Input, Snapshot
from .registry import check
from .wording import lines, one_line


@check("energy.missing_stat", needs={Input.STATES, EnergyFaults})
def missing_stat(house: Snapshot) -> Iterator[Report]:
    """Find what the energy dashboard names and cannot use."""
    faults = {
        named: fault
        for named, fault in sorted(house[EnergyFaults].items())
        if fault is not Fault.GONE or not house.loading or named in house.reported_missing
    }
    if faults:
        each = (Message(f"missing_stat_{fault}", {"id": key}) for key, fault in faults.items())
        yield Report(
            subject="energy",
            severity=Severity.WARNING,
            title=Message("missing_stat_title"),
            detail=(*lines(each, len(faults)), Message("missing_stat_advice")),
            entities=tuple(key for key, fault in faults.items() if fault is not Fault.GONE),
            missing=tuple(key for key, fault in faults.items() if fault is Fault.GONE),
            link="/config/energy",
        )


@check("energy.spike", needs={Input.STATES, MeterJumps})
def spike(house: Snapshot) -> Iterator[Report]:
    """Find a meter whose statistics jump beyond anything plausible."""
    for meter in house[MeterJumps]:
        key = meter.statistic_id
        each = (
            Message(
                "spike_line",
                {"hour": day_and_time(j.start), "change": round(j.change), "unit": meter.unit},
            )
            for j in meter.jumps
        )
        jumps = [
            {"start": j.start.isoformat(), "change": j.change, "to": j.to} for j in meter.jumps
        ]
        yield Report(
            subject=key,
            severity=Severity.WARNING,
            title=Message("spike_title", {"name": one_line(meter.name or house.name_of(key))}),
            detail=(*lines(each, len(jumps)), Message("spike_advice")),
            entity_id=key if key in house.states else None,
            items=tuple(minute(jump.start) for jump in meter.jumps),
            link="/config/tools/statistics",
            fix=Fix(Remedy.CORRECT_STATISTIC, {"statistic_id": key, "jumps": jumps}),
        )
