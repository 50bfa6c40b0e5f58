"""Holds a sensor's last hours against its baseline, which is of hourly means too."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .norms import Baseline
from .scales import MOVE_IN_SPREADS, Scale
from .statistics import Series, async_means

LASTING_HOURS = 3
ALL_HOURS_SPREADS = 9
_LOOK_BACK = timedelta(hours=LASTING_HOURS + 1, minutes=15)
"""The hour that is under way has no mean yet, and the recorder may be a little behind."""


async def async_last_hours(
    hass: HomeAssistant, entity_ids: Iterable[str], now: datetime
) -> dict[str, Series]:
    """Return the means of the last few whole hours."""
    return await async_means(hass, entity_ids, now - _LOOK_BACK, now, "hour")


def has_strayed(baseline: Baseline, hours: Series, value: float) -> bool:
    """Tell whether each of the last hours was far off, on the side on which the value is."""
    if len(hours.means) < LASTING_HOURS:
        return False
    side = 1 if value > baseline.high else -1
    last = zip(hours.starts[-LASTING_HOURS:], hours.means[-LASTING_HOURS:], strict=True)
    return all(_is_far(baseline, dt_util.utc_from_timestamp(at), mean, side) for at, mean in last)


def _is_far(baseline: Baseline, moment: datetime, mean: float, side: int) -> bool:
    norm = baseline.norm_at(moment)
    return (
        side * norm.spreads_off(mean) >= (ALL_HOURS_SPREADS if norm.all_hours else MOVE_IN_SPREADS)
        and abs(mean - norm.median) >= Scale.of(baseline.unit).least_move
        and baseline.is_beyond(mean, moment)
    )
