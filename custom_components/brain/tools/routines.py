"""Tools for the household's routines: its appliances, its days and its doors."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import time
from typing import Any

from homeassistant.util import dt as dt_util

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.measurements.appliance_status import async_statuses
from ..house.measurements.kinds.appliances import Appliances
from ..house.measurements.kinds.closures import Closures
from ..house.measurements.kinds.rhythm import DayRhythm, Rhythm, rhythm_on
from ..house.measurements.measurement import Measurement
from ..house.measurements.openings import is_open
from ..house.measurements.waking_hours import day_of
from ..house.probes.probe import AbsentError
from .reading import ENTITY, async_visible_state, loaded, present
from .registry import Arguments, ToolContext, tool

LAST_CYCLES = 10
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def _not_known(context: ToolContext, error: AbsentError) -> ToolError:
    return ToolError(f"{context.texts.say(error.reason)} Say so, and do not guess.")


def _measured[T](context: ToolContext, kind: type[Measurement[T]]) -> Mapping[str, T]:
    try:
        return context.house.measurements.ready(kind)
    except AbsentError as error:
        raise _not_known(context, error) from None


def _subject[T](context: ToolContext, kind: type[Measurement[T]], entity_id: str) -> T:
    measured = _measured(context, kind)
    if entity_id not in measured:
        others = ", ".join([one for one in measured if context.can_see(one)][:20])
        advice = f"It is known of: {others}." if others else "Use get_history."
        raise ToolError(f"That is not known of this entity. {advice}")
    return measured[entity_id]


@tool(
    "Tell from its power sensor whether a washer, dryer, dishwasher or other appliance is idle, "
    "running or finished, since when, and how long its cycles take.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
    offered_if=loaded("recorder"),
)
async def appliance_status(context: ToolContext, arguments: Arguments) -> object:
    """Leave out the doors that the caller may not see."""
    entity_id = async_visible_state(context, arguments["entity_id"]).entity_id
    appliance = _subject(context, Appliances, entity_id)
    seen = replace(appliance, doors=tuple(filter(context.can_see, appliance.doors)))
    try:
        status = (await async_statuses(context.hass, {entity_id: seen}))[entity_id]
    except AbsentError as error:
        raise _not_known(context, error) from None
    cycles = [
        {
            "start": dt_util.utc_from_timestamp(one.start),
            "minutes": round((one.end - one.start) / 60),
            "kwh": round(one.kwh, 2),
        }
        for one in appliance.cycles[::-1][:LAST_CYCLES]
    ]
    return present(
        {
            "status": status.phase,
            "since": status.since,
            "machine": appliance.machine,
            "idle_watts": appliance.idle,
            "running_watts": appliance.running,
            "usual_minutes": appliance.usual_minutes,
            "cycles_before_today": cycles,
        }
    )


def _times(rhythm: DayRhythm) -> dict[str, Any]:
    def said(at: time | None) -> str:
        return at.isoformat("minutes") if at else "not known"

    return present(
        {
            "wake": said(rhythm.wake),
            "wake_give_or_take_minutes": rhythm.wake_spread,
            "settle": said(rhythm.settle),
            "settle_give_or_take_minutes": rhythm.settle_spread,
            "evenings": [_DAYS[day] for day in rhythm.evenings],
        }
    )


@tool(
    "Read when the household usually gets up and goes to bed: today, on weekdays and at weekends.",
    Effect.READ,
    Reach.VOICE,
    {},
)
async def house_rhythm(context: ToolContext, arguments: Arguments) -> object:
    """Name no entity and no person."""
    rhythms = _measured(context, Rhythm)
    days = {"today": rhythm_on(rhythms, day_of(dt_util.utcnow())), **rhythms}
    return {name: _times(rhythm) for name, rhythm in days.items()}


@tool(
    "Read how much of each hour of the week a door, window or gate is usually open.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
    offered_if=loaded("recorder"),
)
async def door_habits(context: ToolContext, arguments: Arguments) -> object:
    """Give whole percentages, a row for each day."""
    state = async_visible_state(context, arguments["entity_id"])
    closure = _subject(context, Closures, state.entity_id)
    percent = [share if share is None else round(100 * share) for share in closure.shares]
    return {
        "open_now": is_open(state),
        "days_observed": closure.days,
        "note": "Each day lists its hours from 0 to 23. null was not observed.",
        "percent_open": {day: percent[24 * n : 24 * (n + 1)] for n, day in enumerate(_DAYS)},
    }
