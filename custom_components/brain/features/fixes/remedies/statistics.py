"""The remedy for a meter whose statistics jump."""

from datetime import datetime
from functools import partial

from homeassistant.components.recorder import statistics
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ....changes.adjustment import Adjustment, async_await_recorder, async_changes
from ....changes.changes import Plan
from ....findings.fix import Remedy
from ....house.recorder import async_in_recorder
from ....power_tools.registry import Request
from .registry import remedy

ROUNDING = 0.01
"""By how much a finding's figure may differ from the recorder's and still be the same jump."""


@remedy(Remedy.CORRECT_STATISTIC)
async def correct_statistic(request: Request) -> Plan:
    """Give each hour that still has its jump the right change."""
    hass, statistic_id = request.hass, request["statistic_id"]
    await async_await_recorder(hass)
    found = await async_in_recorder(
        hass, partial(statistics.get_metadata, hass, statistic_ids={statistic_id})
    )
    if statistic_id not in found:
        return Plan()
    metadata, state = found[statistic_id][1], hass.states.get(statistic_id)
    name, unit = state.name if state else metadata["name"], metadata["unit_of_measurement"]
    steps = []
    for jump in request["jumps"]:
        hour = dt_util.as_utc(datetime.fromisoformat(jump["start"]))
        change = (await async_changes(hass, statistic_id, unit, hour, "hour")).get(hour)
        if change is None or abs(change - jump["change"]) > ROUNDING:
            continue
        at = await _async_moment(hass, statistic_id, unit, hour, change - jump["to"])
        steps.append(
            Adjustment(
                statistic_id=statistic_id,
                name=f"{name} ({statistic_id})" if name else statistic_id,
                at=at.isoformat(),
                before=change,
                after=jump["to"],
                unit=unit,
            )
        )
    return Plan(steps)


async def _async_moment(
    hass: HomeAssistant, statistic_id: str, unit: str | None, hour: datetime, excess: float
) -> datetime:
    """Return the five minutes that hold the jump. Shifting earlier sums too would leave a dip."""
    changes = await async_changes(hass, statistic_id, unit, hour, "5minute")
    return min(changes, key=lambda start: abs(changes[start] - excess), default=hour)
