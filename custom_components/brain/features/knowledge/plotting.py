"""Turns the recorder's statistics into the points of a plot."""

from contextlib import suppress
from datetime import datetime

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...house.measurements.statistics import Period, async_means
from ...house.probes.probe import AbsentError

_SECONDS = {"5minute": 300, "hour": 3600, "day": 86400}


async def async_points(
    hass: HomeAssistant, entity_id: str, start: datetime, period: Period, scale: float = 1
) -> list[tuple[float, float | None]]:
    """Return each period's mean at its middle, with a None where periods are missing."""
    points: list[tuple[float, float | None]] = []
    length, now = _SECONDS[period], dt_util.utcnow()
    with suppress(AbsentError):
        for series in (await async_means(hass, [entity_id], start, now, period)).values():
            for begun, mean in zip(series.starts, series.means, strict=True):
                at = min(begun + length / 2, now.timestamp())
                if points and at - points[-1][0] > 1.5 * length:
                    points.append((at - length, None))
                points.append((at, round(mean * scale, 3)))
    return points
