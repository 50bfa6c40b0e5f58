"""The hours in which a meter counted what cannot have been."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import batched, pairwise
from typing import NamedTuple

from homeassistant.components.recorder.db_schema import Statistics, StatisticsMeta
from homeassistant.const import UnitOfEnergy, UnitOfVolume
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import EnergyConverter, VolumeConverter
from sqlalchemy import func, select, true
from sqlalchemy.orm import Session

from ..snapshot import Snapshot
from .database import IDS_PER_QUERY, async_query, has_statistics_before
from .probe import Probe

WINDOW = timedelta(days=30)
FEWEST_STEPS = 24
"""A meter that has moved less often, such as one read each month, has no usual hour."""
BUSY_QUANTILE = 0.9
TIMES_A_BUSY_HOUR = 20
PLAUSIBLE_KWH = 100
PLAUSIBLE_CUBIC_METERS = 20
_HOUR = 3600
_DIGITS = 6
_PLAUSIBLE: Mapping[str | None, float] = {
    unit: converter.convert(amount, base, unit)
    for converter, amount, base in (
        (EnergyConverter, PLAUSIBLE_KWH, UnitOfEnergy.KILO_WATT_HOUR),
        (VolumeConverter, PLAUSIBLE_CUBIC_METERS, UnitOfVolume.CUBIC_METERS),
    )
    for unit in converter.VALID_UNITS
}


class Hour(NamedTuple):
    """A row of statistics."""

    start: float
    total: float
    reading: float | None


@dataclass(frozen=True, slots=True)
class Jump:
    """What an hour counted, and what it should have."""

    start: datetime
    change: float
    to: float


@dataclass(frozen=True, slots=True)
class Meter:
    """An energy, gas or water statistic with jumps, which are in its own unit."""

    statistic_id: str
    name: str | None
    unit: str
    jumps: tuple[Jump, ...]


class MeterJumps(Probe[tuple[Meter, ...]]):
    """Reads the hours only of meters whose whole month is more than a plausible hour."""

    name = "meter_jumps"
    keep = timedelta(hours=6)

    async def async_read(self, house: Snapshot) -> tuple[Meter, ...]:
        """Return the meters that have jumped."""
        return await async_query(self.hass, _meters, house.now)


def _meters(session: Session, now: datetime) -> tuple[Meter, ...]:
    if not has_statistics_before(session, now - timedelta(hours=FEWEST_STEPS)):
        return ()
    meta = StatisticsMeta
    known = select(meta.id, meta.statistic_id, meta.name, meta.unit_of_measurement.label("unit"))
    meters = {
        r.id: r
        for r in session.execute(known.where(meta.has_sum == true()))
        if r.unit in _PLAUSIBLE
    }
    recent = (Statistics.start_ts >= (now - WINDOW).timestamp(), Statistics.sum.is_not(None))
    spread = func.max(Statistics.sum) - func.min(Statistics.sum)
    spreads = select(Statistics.metadata_id, spread).where(*recent).group_by(Statistics.metadata_id)
    hours = select(Statistics.start_ts, Statistics.sum, Statistics.state).where(*recent)
    found = []
    for batch in batched(meters, IDS_PER_QUERY, strict=False):
        for key, moved in session.execute(spreads.where(Statistics.metadata_id.in_(batch))).all():
            meter = meters[key]
            if moved <= (plausible := _PLAUSIBLE[meter.unit]):
                continue
            own = hours.where(Statistics.metadata_id == key).order_by(Statistics.start_ts)
            if jumps := tuple(_jumps([Hour(*row) for row in session.execute(own)], plausible)):
                found.append(Meter(meter.statistic_id, meter.name, meter.unit, jumps))
    return tuple(found)


def _jumps(hours: Sequence[Hour], plausible: float) -> Iterator[Jump]:
    steps = [(before, hour) for before, hour in pairwise(hours) if hour.total != before.total]
    if len(steps) < FEWEST_STEPS:
        return
    sizes = sorted(abs(hour.total - before.total) for before, hour in steps)
    busy = sizes[int(len(sizes) * BUSY_QUANTILE)]
    # The first step is not judged: nobody knows how long it had been due.
    for (_, last_moved), (before, hour) in pairwise(steps):
        catching_up = busy * (hour.start - last_moved.start) / _HOUR
        change = hour.total - before.total
        if abs(change) > max(plausible, busy * TIMES_A_BUSY_HOUR) + catching_up:
            # After a dip to zero within the hour, the readings still tell what was used.
            read = 0.0
            if hour.reading is not None and before.reading is not None:
                read = hour.reading - before.reading
            to = read if 0 <= read <= plausible else 0.0
            start = dt_util.utc_from_timestamp(hour.start)
            yield Jump(start, round(change, _DIGITS), round(to, _DIGITS))
