"""What the recorder remembers of an entity, and how to say it briefly."""

import asyncio
from collections import Counter
from contextlib import suppress
from datetime import datetime
from itertools import batched, groupby
from math import ceil, isfinite
from typing import Any, NamedTuple, cast

from homeassistant.components.recorder.history import get_significant_states
from homeassistant.const import (
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
)
from homeassistant.core import HomeAssistant

from .handles import async_recorder_caught_up

_PATIENCE_SECONDS = 2


class Change(NamedTuple):
    """A state, and the timestamp from which it held."""

    at: float
    state: str

    @property
    def number(self) -> float | None:
        """Return the state as a number, if it is one."""
        try:
            return value if isfinite(value := float(self.state)) else None
        except ValueError:
            return None


async def async_let_recorder_write(hass: HomeAssistant) -> None:
    """Have the last few seconds written, unless the recorder is busy with something long."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await async_recorder_caught_up(hass)


def changes_of(
    hass: HomeAssistant,
    entity_id: str,
    start: datetime,
    end: datetime,
    attribute: str | None = None,
) -> list[Change]:
    """Return the state, or an attribute, at the start and at each change since.

    Run it in the recorder's executor.
    """

    def value(row: dict[str, Any]) -> str:
        if attribute is None:
            return str(row[COMPRESSED_STATE_STATE] or "")
        found = row.get(COMPRESSED_STATE_ATTRIBUTES, {}).get(attribute)
        return "" if found is None else str(found)

    found = get_significant_states(
        hass,
        start,
        end,
        [entity_id],
        significant_changes_only=attribute is None,
        minimal_response=attribute is None,
        no_attributes=attribute is None,
        compressed_state_format=True,
    )
    rows = cast("list[dict[str, Any]]", found.get(entity_id, []))
    return [
        Change(next(same)[COMPRESSED_STATE_LAST_UPDATED], state or "unknown")
        for state, same in groupby(rows, key=value)
    ]


def extremes(changes: list[Change]) -> tuple[Change, Change] | None:
    """Return the lowest and the highest reading, if any is a number."""
    readings = [(number, one) for one in changes if (number := one.number) is not None]
    return (min(readings)[1], max(readings)[1]) if readings else None


def thinned(changes: list[Change], most: int) -> list[Change]:
    """Keep both ends, and of each stretch between its lowest, its highest and one outage."""
    if len(changes) <= most:
        return changes
    kept = {changes[0], changes[-1]}
    for stretch in batched(changes, ceil(len(changes) / ((most - 2) // 3)), strict=False):
        kept.update(extremes(list(stretch)) or ())
        kept.update([one for one in stretch if one.number is None][:1])
    return sorted(kept)


def seconds_in(changes: list[Change], end: datetime) -> Counter[str]:
    """Return how long each state held."""
    seconds: Counter[str] = Counter()
    ends = [*(change.at for change in changes[1:]), end.timestamp()]
    for change, until in zip(changes, ends, strict=False):
        seconds[change.state] += round(until - change.at)
    return seconds
