"""What a machine on a power meter draws at rest and at work, and when it has run."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
import re
from statistics import fmean, median
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.core import State

from ....base.texts import Message
from ...probes.probe import AbsentError
from ...snapshot import Snapshot
from ...words import words_of
from ..cycles import LEAST_PEAK_WATTS, LONG_PAUSE, ROW, Cycle, cycles_in, watts_per_unit
from ..machines import Machine, machine_of
from ..measurement import Measurement, Result, measurement
from ..openings import openings
from ..sources import Sources
from ..statistics import Series, async_means

LOOK_BACK = timedelta(days=10)
MAX_SENSORS = 150
MOST_IDLE_WATTS = 25
LEAST_RISE_WATTS = 8
RISE_SHARE = 0.01
"""Of the running power. It keeps a dryer's turning against creases below the threshold."""
FEWEST_CYCLES = 3
MOST_CYCLES_A_DAY = 6
LONGEST_CYCLE = 6 * 3600
MOST_BUSY_SHARE = 0.4
LEAST_PATIENCE = 15 * 60

_ROWS_A_DAY = 24 * 3600 / ROW
_SUPPLY = re.compile(
    r"\b(grid|mains|pv|netz|house|haus|export|import|battery|batterie)\b|solar|inverter|production"
    r"|photovolt|wechselricht|einspeis|erzeug|bezug|balkonkraft|hausverbrauch"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Appliance:
    """One machine. Power is in watts, whatever its sensor shows."""

    idle: float
    running: float
    """The mean while it works. The median would miss a dishwasher's heating."""
    threshold: float
    """Above this it is at work."""
    patience: float
    """After this many seconds at rest it has finished, and is not pausing."""
    cycles: tuple[Cycle, ...] = ()
    """Those of the last ten days, oldest first."""
    machine: Machine | None = None
    doors: tuple[str, ...] = ()
    """The sensors that tell when it is opened."""

    @property
    def usual_minutes(self) -> int | None:
        """Return how long a cycle takes."""
        lengths = [one.end - one.start for one in self.cycles]
        return round(median(lengths) / 60) if lengths else None


@dataclass(frozen=True, slots=True)
class _Meter:
    state: State
    scale: float
    machine: Machine | None


@measurement
class Appliances(Measurement[Appliance]):
    """Its subjects are power sensors."""

    name = "appliances"
    needs_days = 7

    async def async_measure(
        self, sources: Sources, earlier: Result[Appliance] | None
    ) -> Result[Appliance]:
        """Read five-minute means only of those sensors that the hourly ones do not rule out."""
        hass, house = sources.hass, sources.house
        if not (meters := await hass.async_add_executor_job(_meters, house)):
            raise AbsentError(Message("appliances_none"))
        hourly = await sources.async_hourly(meters)
        likely = await hass.async_add_executor_job(_likely, meters, hourly)
        series = await async_means(hass, likely, house.now - LOOK_BACK, house.now, "5minute")
        return await hass.async_add_executor_job(
            _result, house, likely, series, earlier.items if earlier else {}
        )

    def dump(self, item: Appliance) -> Any:
        """Write every field."""
        return asdict(item)

    def load(self, dumped: Any) -> Appliance:
        """Read them back."""
        parts = {
            "cycles": tuple(Cycle(**one) for one in dumped["cycles"]),
            "machine": dumped["machine"] and Machine(dumped["machine"]),
            "doors": tuple(dumped["doors"]),
        }
        return Appliance(**dumped | parts)


def measure_appliance(series: Series, scale: float, machine: Machine | None) -> Appliance | None:
    """Return the machine that these means show, unless they show something else."""
    watts = sorted(mean * scale for mean in series.means)
    idle = watts[len(watts) // 4]
    busy = [one for one in watts if one > idle + LEAST_RISE_WATTS]
    if not busy or abs(idle) > MOST_IDLE_WATTS or watts[0] < -MOST_IDLE_WATTS:
        return None
    if not (working := [one for one in busy if one >= LEAST_PEAK_WATTS]):
        return None
    threshold = idle + max(LEAST_RISE_WATTS, RISE_SHARE * median(working))
    cycles = cycles_in(series, scale, threshold, machine)
    lengths = [one.end - one.start for one in cycles]
    most = MOST_CYCLES_A_DAY * len(watts) / _ROWS_A_DAY
    if not (1 if machine else FEWEST_CYCLES) <= len(cycles) <= most:
        return None
    if median(lengths) > LONGEST_CYCLE or sum(lengths) > MOST_BUSY_SHARE * len(watts) * ROW:
        return None
    pause = max(one.pause for one in cycles)
    return Appliance(
        idle=round(idle, 1),
        running=round(fmean(working)),
        threshold=round(threshold, 1),
        # A period's mean is known only once the period is over, and a pause is not always as long.
        patience=max(LEAST_PATIENCE, min(pause, LONG_PAUSE) + 3 * ROW),
        cycles=tuple(cycles),
        machine=machine,
    )


def _meters(house: Snapshot) -> dict[str, _Meter]:
    meters = {}
    for state in house.sensors_of_class(SensorDeviceClass.POWER):
        machine = machine_of(house, state.entity_id)
        words = " ".join(words_of(f"{state.object_id} {state.name}"))
        if (scale := watts_per_unit(state)) and (machine or not _SUPPLY.search(words)):
            meters[state.entity_id] = _Meter(state, scale, machine)
    return meters


def _likely(meters: Mapping[str, _Meter], hourly: Mapping[str, Series]) -> dict[str, _Meter]:
    """Leave out what never rests. The machines with a name come first."""
    resting = [
        (key, one)
        for key, one in meters.items()
        if key not in hourly or min(hourly[key].means) * one.scale <= MOST_IDLE_WATTS
    ]
    return dict(sorted(resting, key=lambda pair: pair[1].machine is None)[:MAX_SENSORS])


def _result(
    house: Snapshot,
    meters: Mapping[str, _Meter],
    series: Mapping[str, Series],
    known: Mapping[str, Appliance],
) -> Result[Appliance]:
    items, waiting, most_days = {}, 0, 0
    for entity_id, meter in meters.items():
        means = series.get(entity_id)
        days = round(len(means.starts) / _ROWS_A_DAY) if means else 0
        most_days, enough = max(most_days, days), days >= Appliances.needs_days
        found = measure_appliance(means, meter.scale, meter.machine) if means and enough else None
        if found is None and meter.machine and entity_id in known and not _works(means, meter):
            # It has stood still, as over a holiday, and is the same machine afterwards.
            found = replace(known[entity_id], cycles=())
        if found:
            items[entity_id] = replace(found, doors=_doors(house, meter, list(meters.values())))
        elif meter.machine or not enough:
            waiting += 1
    return Result(at=house.now, items=items, waiting=waiting, days=most_days)


def _works(series: Series | None, meter: _Meter) -> bool:
    return series is not None and median(series.means) * meter.scale > MOST_IDLE_WATTS


def _doors(house: Snapshot, meter: _Meter, meters: Sequence[_Meter]) -> tuple[str, ...]:
    """Find the doors named for the same machine. Of two washers, each has those in its area."""
    if meter.machine is None:
        return ()
    own = meter.state.entity_id
    alone = sum(one.machine is meter.machine for one in meters) == 1
    area = house.area_of(own)
    return tuple(
        door
        for door in (state.entity_id for state in openings(house))
        if machine_of(house, door) is meter.machine
        and (alone or (area is not None and house.area_of(door) == area))
    )
