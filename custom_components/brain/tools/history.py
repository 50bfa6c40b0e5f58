"""Tools that read the past from the recorder."""

from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.recorder.statistics import (
    async_list_statistic_ids,
    statistics_during_period,
)
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house import history
from ..house.recorder import async_in_recorder
from .reading import ENTITY, async_visible_state, loaded, present, whole_number
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

MOST_READINGS = 150
LONGEST_HOURLY_DAYS = 92
_STATES_TIMED = 12


def _point(change: history.Change) -> list[object]:
    return [dt_util.utc_from_timestamp(change.at), change.state]


def _story(changes: list[history.Change], end: datetime, about: dict[str, Any]) -> object:
    """Thin a number's readings to one page. Other states have no outline, so they are paged."""
    about["recorded"] = len(changes)
    if bounds := history.extremes(changes):
        about |= {"min": _point(bounds[0]), "max": _point(bounds[1])}
        changes = history.thinned(changes, MOST_READINGS)
    else:
        seconds = history.seconds_in(changes, end).most_common(_STATES_TIMED)
        about["seconds_in"] = [list(pair) for pair in seconds]
    return Rows("history", changes[::-1], _point, MOST_READINGS, present(about))


@tool(
    "Read an entity's history, newest first, with min and max or the time in each state.",
    Effect.READ,
    Reach.VOICE,
    {**ENTITY, vol.Optional("hours", default=24): whole_number(1, 744), **OFFSET},
    core=True,
    offered_if=loaded("recorder"),
)
async def get_history(context: ToolContext, arguments: Arguments) -> object:
    """Read states alone: past attributes could name what the caller may not see."""
    hass, state = context.hass, async_visible_state(context, arguments["entity_id"])
    await history.async_let_recorder_write(hass)
    end = dt_util.utcnow()
    start = end - timedelta(hours=arguments["hours"])
    changes = await async_in_recorder(hass, history.changes_of, hass, state.entity_id, start, end)
    if not changes:
        raise ToolError("The recorder has nothing of this entity. Use get_entity_state.")
    about = {"unit": state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)}
    return await hass.async_add_executor_job(_story, changes, end, about)


def _period(row: Any) -> dict[str, Any]:
    mean, change = row.get("mean"), row.get("change")
    return present(
        {
            "start": dt_util.utc_from_timestamp(row["start"]),
            "mean": mean and round(mean, 3),
            "min": row.get("min"),
            "max": row.get("max"),
            "change": change and round(change, 3),
        }
    )


@tool(
    "Read a sensor's long-term statistics, newest first: mean, min, max, or a meter's consumption.",
    Effect.READ,
    Reach.VOICE,
    {
        **ENTITY,
        vol.Optional("period", default="day"): vol.In(["hour", "day", "week", "month"]),
        vol.Optional("days", default=7): whole_number(1, 3660),
        **OFFSET,
    },
    offered_if=loaded("recorder"),
)
async def get_statistics(context: ToolContext, arguments: Arguments) -> object:
    """With the whole house, also read statistics that have no entity, such as a supplier's."""
    hass, wanted = context.hass, arguments["entity_id"].strip().lower()
    if not context.whole_house:
        async_visible_state(context, wanted)
    if arguments["period"] == "hour" and arguments["days"] > LONGEST_HOURLY_DAYS:
        raise ToolError(f"For more than {LONGEST_HOURLY_DAYS} days, choose a longer period.")
    if not (known := await async_list_statistic_ids(hass, {wanted})):
        raise ToolError("No long-term statistics are kept under that id. Try get_history.")
    start = dt_util.now() - timedelta(days=arguments["days"])
    found = await async_in_recorder(
        hass,
        lambda: statistics_during_period(
            hass, start, None, {wanted}, arguments["period"], None, {"mean", "min", "max", "change"}
        ),
    )
    rows = found.get(wanted, [])
    about = {"unit": known[0]["display_unit_of_measurement"]}
    if known[0]["has_sum"]:
        about["total_change"] = round(sum(row.get("change") or 0 for row in rows), 3)
    return Rows("statistics", rows[::-1], _period, 200, present(about))
