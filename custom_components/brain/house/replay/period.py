"""The part of a period that the recorder covers, and when Home Assistant was not running."""

from dataclasses import dataclass
from itertools import pairwise

from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.models import process_timestamp
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import select

from ...base.errors import InvalidRequestError
from ..activity.queries import recorded_between, recorded_events
from .engine.wire import Span

LONGEST_START_SECONDS = 1800
MAX_RESTARTS = 5000

_WRITTEN_WITHIN_SECONDS = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Period:
    """Its times are timestamps."""

    begin: float
    """From here the automation listens, so that a `for` or a delay is under way at the start."""
    start: float
    end: float
    downtimes: list[Span]
    complete_from: float
    """Since then, every entity that existed has a row. Older ones may have been purged."""


def period_of(hass: HomeAssistant, start: float, end: float, lead: float) -> Period:
    """Return what is left of a period, or raise. Run it in the recorder's executor."""
    if (held := recorded_between(hass, 0, end)) is None:
        raise InvalidRequestError("replay_no_history")
    with session_scope(hass=hass, read_only=True) as session:
        rows = session.scalars(select(RecorderRuns.start).order_by(RecorderRuns.start))
        boots = [process_timestamp(row).timestamp() for row in rows]
    oldest = held[0]
    whole = [boot for boot in boots if boot >= oldest - _WRITTEN_WITHIN_SECONDS]
    begin = max(start - lead, oldest)
    downtimes = [span for span in _downtimes(hass, boots, begin, end) if span[1] > begin]
    if downtimes and downtimes[0][0] <= begin:
        begin = downtimes.pop(0)[1]
    if begin >= end:
        raise InvalidRequestError("replay_no_history")
    return Period(
        begin=begin,
        start=max(start, begin),
        end=end,
        downtimes=[(stop, min(back, end)) for stop, back in downtimes if stop < end],
        complete_from=whole[0] if whole else end,
    )


def _downtimes(hass: HomeAssistant, boots: list[float], begin: float, end: float) -> list[Span]:
    """Return each time from the last sign of life to the moment that automations were armed."""
    kinds = (str(EVENT_HOMEASSISTANT_STARTED), str(EVENT_HOMEASSISTANT_STOP))
    since, until = begin - LONGEST_START_SECONDS, end + LONGEST_START_SECONDS
    events = [(row[0], row[4]) for row in recorded_events(hass, kinds, since, until, MAX_RESTARTS)]
    found = []
    for before, boot in pairwise([0.0, *boots]):
        if boot < since or before > end:
            continue
        stops = [at for at, kind in events if kind == kinds[1] and before < at < boot]
        # After a crash there is no such event.
        alive = stops or recorded_between(hass, before, boot) or [0.0]
        limit = boot + LONGEST_START_SECONDS
        starts = [at for at, kind in events if kind == kinds[0] and boot <= at < limit]
        found.append((alive[-1], starts[0] if starts else boot))
    return found
