"""What each appliance is doing now. It is read from the recorder, so a restart changes nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..history import Change, changes_of
from ..probes.database import async_while_free
from ..recorder import async_in_recorder
from .cycles import LEAST_PEAK_WATTS, ROW, cycles_in, watts_per_unit
from .kinds.appliances import LONGEST_CYCLE, Appliance
from .openings import is_open
from .statistics import Series, async_means

FINISHED_FOR = timedelta(hours=14)


class Phase(StrEnum):
    """Where an appliance is in its work."""

    IDLE = "idle"
    RUNNING = "running"
    FINISHED = "finished"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Status:
    """A phase, and when it began if that is known."""

    phase: Phase
    since: datetime | None = None


async def async_statuses(
    hass: HomeAssistant, appliances: Mapping[str, Appliance]
) -> dict[str, Status]:
    """Return the status of each, or raise `AbsentError`."""
    if not appliances:
        return {}
    now, statuses = dt_util.utcnow(), {}
    start = now - FINISHED_FOR - timedelta(seconds=LONGEST_CYCLE)
    async with async_while_free(hass):
        series = await async_means(hass, appliances, start, now, "5minute")
        for entity_id, appliance in appliances.items():
            status = status_of(appliance, hass.states.get(entity_id), series.get(entity_id), now)
            if status.phase is Phase.FINISHED and status.since:
                opened = await _async_opened(hass, appliance.doors, status.since, now)
                status = Status(Phase.IDLE, opened) if opened else status
            statuses[entity_id] = status
    return statuses


def watts_of(state: State | None) -> float | None:
    """Return what a power sensor reads now."""
    if state is None or (number := Change(0, state.state).number) is None:
        return None
    return number * scale if (scale := watts_per_unit(state)) else None


def status_of(
    appliance: Appliance, state: State | None, series: Series | None, now: datetime
) -> Status:
    """Return the status that the power alone tells."""
    if state is None or (watts := watts_of(state)) is None:
        return Status(Phase.UNKNOWN)
    scale = watts_per_unit(state) or 1
    cycles = cycles_in(series, scale, appliance.threshold, appliance.machine) if series else []
    last = cycles[-1] if cycles else None
    if last and now.timestamp() - last.end < appliance.patience:
        return Status(Phase.RUNNING, dt_util.utc_from_timestamp(last.start))
    if watts >= max(LEAST_PEAK_WATTS, appliance.running / 2):
        return Status(Phase.RUNNING, _drawing_since(series, appliance.threshold / scale, state))
    if last is None:
        return Status(Phase.IDLE)
    ended = dt_util.utc_from_timestamp(last.end)
    return Status(Phase.FINISHED if now - ended <= FINISHED_FOR else Phase.IDLE, ended)


def _drawing_since(series: Series | None, threshold: float, state: State) -> datetime:
    """Return when a run began that is too young to count as a cycle."""
    since = state.last_changed_timestamp
    rows = zip(reversed(series.starts), reversed(series.means), strict=True) if series else ()
    for start, mean in rows:
        if mean <= threshold or since - start > 3 * ROW:
            break
        since = min(since, start)
    return dt_util.utc_from_timestamp(since)


async def _async_opened(
    hass: HomeAssistant, doors: Iterable[str], ended: datetime, now: datetime
) -> datetime | None:
    """Return when one of the doors was first open after a cycle."""
    # The cycle ended somewhere within its last period.
    start = ended - timedelta(seconds=ROW)
    for door in doors:
        changes = await async_in_recorder(hass, changes_of, hass, door, start, now)
        if state := hass.states.get(door):
            changes.append(Change(state.last_changed_timestamp, state.state))
        if opened := next((one for one in changes if is_open(one.state)), None):
            return max(ended, dt_util.utc_from_timestamp(opened.at))
    return None
