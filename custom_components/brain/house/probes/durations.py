"""What the probes that time an entity across restarts have in common."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

SETTLING = timedelta(minutes=5)
"""For this long after a start, a state may be no more than what was restored."""
SOON = timedelta(seconds=5)
"""How long a recovery waits for its pass, so that what comes back together is seen together."""
MAX_REMEMBERED = 10_000

_MINUTE = 60


def is_timestamp(value: object) -> bool:
    """Tell whether a stored value is a moment in the past."""
    return isinstance(value, int | float) and 0 < value <= dt_util.utcnow().timestamp()


def stored_timestamps(stored: object) -> dict[str, float]:
    """Return what is sound in a stored mapping of ids to moments."""
    rows = stored.items() if isinstance(stored, dict) else ()
    return {key: at for key, at in rows if is_timestamp(at)}


def stored_ids(stored: object) -> set[str]:
    """Return what is sound in a stored list of ids."""
    return {one for one in stored if isinstance(one, str)} if isinstance(stored, list) else set()


def next_crossing(
    starts: Iterable[float], spans: Iterable[timedelta], now: datetime
) -> datetime | None:
    """Return when a span next runs out, on a full minute so that neighbours share a pass."""
    seconds, after = [span.total_seconds() for span in spans], now.timestamp()
    ends = (end for start in starts for span in seconds if (end := start + span) > after)
    first = min(ends, default=None)
    return dt_util.utc_from_timestamp(ceil(first / _MINUTE) * _MINUTE) if first else None


@callback
def async_follow_renames(hass: HomeAssistant, renamed: Callable[[str, str], None]) -> CALLBACK_TYPE:
    """Call `renamed` with the old and the new id of each entity that gets one."""

    @callback
    def follow(event: Event[Any]) -> None:
        if "old_entity_id" in event.data:
            renamed(event.data["old_entity_id"], event.data["entity_id"])

    return hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, follow)
