"""The events of the chosen calendars."""

import asyncio
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
import logging
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...house.words import words_of
from .picture import Appointment

_LOGGER = logging.getLogger(__name__)

AHEAD = timedelta(hours=12)
KEEP = timedelta(minutes=15)
PATIENCE_SECONDS = 10
MAX_COMING = 5
MAX_SUMMARY = 80

_GUESTS = words_of("guests visitors houseguests gäste")
_VISIT = words_of("guest visitor gast besuch besucher")
_ELSEWHERE = words_of("at bei beim im in zum zur room lecture")
"""With one of these, a visit may be one that the household pays."""


class Agenda:
    """A calendar may be a server's, so its events are kept for a while."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._kept: dict[str, tuple[datetime, list[Appointment]]] = {}

    async def async_events(self, calendars: Sequence[str], now: datetime) -> list[Appointment]:
        """Return what is on or to come, the earliest first."""
        self._kept = {key: kept for key, kept in self._kept.items() if key in calendars}
        await asyncio.gather(*(self._async_update(one, now) for one in calendars))
        events = (one for _, events in self._kept.values() for one in events if one.end > now)
        return sorted(set(events), key=lambda one: (one.start, one.summary))

    async def _async_update(self, entity_id: str, now: datetime) -> None:
        """Ask a calendar. If it does not answer, what it last said stands."""
        read_at, events = self._kept.get(entity_id, (now - KEEP, []))
        state = self._hass.states.get(entity_id)
        if now - read_at < KEEP or state is None or state.state == STATE_UNAVAILABLE:
            return
        span = {"start_date_time": now, "end_date_time": now + AHEAD}
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer: Any = await self._hass.services.async_call(
                    Platform.CALENDAR,
                    "get_events",
                    {ATTR_ENTITY_ID: entity_id, **span},
                    blocking=True,
                    return_response=True,
                )
            events = [_appointment(row) for row in answer[entity_id]["events"]]
        except Exception:
            _LOGGER.debug("%s did not give its events", entity_id, exc_info=True)
        self._kept[entity_id] = (now, events)


def coming_up(events: Iterable[Appointment], now: datetime) -> tuple[Appointment, ...]:
    """Return the next few that have not begun."""
    return tuple(one for one in events if one.start > now)[:MAX_COMING]


def visit(events: Iterable[Appointment], now: datetime) -> str | None:
    """Return the title of an event that says that guests are here now."""
    for event in events:
        words = words_of(event.summary)
        if event.start <= now and (words & _GUESTS or (words & _VISIT and not words & _ELSEWHERE)):
            return event.summary
    return None


def _appointment(row: dict[str, str]) -> Appointment:
    start, end = (dt_util.as_utc(datetime.fromisoformat(row[key])) for key in ("start", "end"))
    summary = " ".join(row.get("summary", "").split())[:MAX_SUMMARY]
    return Appointment(summary=summary, start=start, end=end, all_day="T" not in row["start"])
