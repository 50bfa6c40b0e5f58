"""How much of each hour of the week a door or window is open."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import batched, pairwise
from typing import Any, Self, cast

from homeassistant.components.recorder.history import get_significant_states
from homeassistant.const import COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ....base.texts import Message
from ...history import Change
from ...probes.probe import AbsentError, require
from ...recorder import async_in_recorder
from ...snapshot import Snapshot
from ..measurement import Measurement, Result, measurement
from ..openings import is_closure, is_open, openings
from ..sources import Sources
from ..week import HOURS, hour_of_week

HOUR = 3600
KEPT_HOURS = 4 * HOURS
FEWEST_SECONDS = HOUR // 2
MAX_CLOSURES = 300
PER_QUERY = 10


@dataclass(frozen=True, slots=True)
class Tally:
    """For each of a row of hours, the seconds that were observed and those spent open."""

    seen: Sequence[int]
    opened: Sequence[int]

    def share(self, hours: Sequence[int]) -> float | None:
        """Return the part of these hours that was spent open, if enough of them was observed."""
        seen = sum(self.seen[hour] for hour in hours)
        return sum(self.opened[hour] for hour in hours) / seen if seen >= FEWEST_SECONDS else None

    def to_stored(self) -> list[Sequence[int]]:
        """Return it as JSON data."""
        return [self.seen, self.opened]

    @classmethod
    def from_stored(cls, stored: Any, hours: int) -> Self:
        """Rebuild it, or raise `ValueError`."""
        seen, opened = ([int(seconds) for seconds in row] for row in stored)
        if not len(seen) == len(opened) == hours:
            raise ValueError(hours)
        return cls(seen, opened)


@dataclass(frozen=True, slots=True, kw_only=True)
class Closure:
    """The habits of one door, window or gate."""

    week: Tally
    """By hour of the week."""
    record: Tally
    """The last four weeks hour by hour, which the recorder does not keep."""
    until: float
    """The timestamp at which the record ends."""

    @property
    def days(self) -> int:
        """Return for how long it was observed."""
        return round(sum(self.week.seen) / (24 * HOUR))

    @property
    def shares(self) -> list[float | None]:
        """Return the part of each hour of the week spent open. None was not observed."""
        return [self.week.share([hour]) for hour in range(HOURS)]

    def daily_share(self, hour: int) -> float | None:
        """Return the part of an hour of the day spent open, on all days together."""
        return self.week.share(range(hour % 24, HOURS, 24))


@measurement
class Closures(Measurement[Closure]):
    """Its subjects are binary sensors and covers."""

    name = "closures"
    needs_days = 7

    async def async_measure(
        self, sources: Sources, earlier: Result[Closure] | None
    ) -> Result[Closure]:
        """Add what the recorder has to what was known."""
        hass, house = sources.hass, sources.house
        require(hass, "recorder")
        if not (states := await hass.async_add_executor_job(_closures, house)):
            raise AbsentError(Message("closures_none"))
        known = earlier.items if earlier else {}
        found: dict[str, Closure] = {}
        for batch in batched(states, PER_QUERY, strict=False):
            found |= await async_in_recorder(hass, _read, hass, batch, known, house.now)
        days = {entity_id: closure.days for entity_id, closure in found.items()}
        items = {key: one for key, one in found.items() if days[key] >= self.needs_days}
        waiting = len(found) - len(items)
        return Result(at=house.now, items=items, waiting=waiting, days=max(days.values()))

    def dump(self, item: Closure) -> Any:
        """Write both tallies."""
        return [item.week.to_stored(), item.record.to_stored(), item.until]

    def load(self, dumped: Any) -> Closure:
        """Read them back."""
        week, record, until = dumped
        return Closure(
            week=Tally.from_stored(week, HOURS),
            record=Tally.from_stored(record, KEPT_HOURS),
            until=float(until),
        )


def measure_closure(changes: Iterable[Change], earlier: Closure | None, now: datetime) -> Closure:
    """Count up to the last full hour. Where the earlier record saw more of an hour, it stays."""
    until = dt_util.as_local(now).replace(minute=0, second=0, microsecond=0).timestamp()
    start = until - KEPT_HOURS * HOUR
    seen, opened = _count(changes, start, until)
    if earlier:
        shift = round((until - earlier.until) / HOUR)
        for hour in range(max(0, -shift), min(KEPT_HOURS, KEPT_HOURS - shift)):
            if earlier.record.seen[hour + shift] > seen[hour]:
                seen[hour] = earlier.record.seen[hour + shift]
                opened[hour] = earlier.record.opened[hour + shift]
    week_seen, week_opened = [0] * HOURS, [0] * HOURS
    for hour in range(KEPT_HOURS):
        bucket = hour_of_week(dt_util.utc_from_timestamp(start + hour * HOUR))
        week_seen[bucket] += seen[hour]
        week_opened[bucket] += opened[hour]
    return Closure(week=Tally(week_seen, week_opened), record=Tally(seen, opened), until=until)


def _count(changes: Iterable[Change], start: float, until: float) -> tuple[list[int], list[int]]:
    seen, opened = [0] * KEPT_HOURS, [0] * KEPT_HOURS
    for change, following in pairwise([*changes, Change(until, "")]):
        if (was_open := is_open(change.state)) is None:
            continue
        began, ended = round(max(change.at, start) - start), round(min(following.at, until) - start)
        while began < ended:
            hour = began // HOUR
            seconds = min(ended, (hour + 1) * HOUR) - began
            seen[hour] += seconds
            opened[hour] += seconds * was_open
            began += seconds
    return seen, opened


def _closures(house: Snapshot) -> list[State]:
    return [state for state in openings(house) if is_closure(house, state)][:MAX_CLOSURES]


def _read(
    hass: HomeAssistant, states: Sequence[State], known: Mapping[str, Closure], now: datetime
) -> dict[str, Closure]:
    recorded = get_significant_states(
        hass,
        now - timedelta(hours=KEPT_HOURS + 1),
        now,
        [state.entity_id for state in states],
        no_attributes=True,
        compressed_state_format=True,
    )
    found = {}
    for state in states:
        rows = cast("list[dict[str, Any]]", recorded.get(state.entity_id, []))
        changes = [
            Change(r[COMPRESSED_STATE_LAST_UPDATED], r[COMPRESSED_STATE_STATE]) for r in rows
        ]
        # The purge leaves no row at all of a window that has been shut for weeks.
        if not changes or changes[-1].at < state.last_changed_timestamp:
            changes.append(Change(state.last_changed_timestamp, state.state))
        found[state.entity_id] = measure_closure(changes, known.get(state.entity_id), now)
    return found
