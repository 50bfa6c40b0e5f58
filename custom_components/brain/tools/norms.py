"""Tools that tell what brAIn has measured, and what is usual for a sensor."""

from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..base.caller import Reach
from ..base.settings import WEEKDAYS
from ..base.tool import Effect, ToolError
from ..house.history import Change
from ..house.measurements.drain import FEWEST_DAYS
from ..house.measurements.kinds.baselines import Baselines
from ..house.measurements.kinds.trends import FULL_ENOUGH, Trends
from ..house.measurements.norms import BAND_SPREADS, Baseline, Norm
from ..house.measurements.recent import async_last_hours
from ..house.measurements.scales import has_baseline, unit_of
from ..house.probes.probe import AbsentError
from .reading import ENTITY, async_visible_state, present
from .registry import Arguments, ToolContext, tool

_NO_FORECAST = (
    f"A battery has no norm. Its end is forecast once it is at {FULL_ENOUGH}% or less, "
    f"from {FEWEST_DAYS} days of statistics, and never if it gets charged."
)
_NORM_IS_HOURLY = "The norm is of hourly means. What switches on and off leaves it at any moment."


@tool(
    "See how far each of brAIn's own measurements of the house is: ready, collecting or stale.",
    Effect.READ,
    Reach.HOUSE,
    {},
)
async def get_house_model(context: ToolContext, arguments: Arguments) -> object:
    """Give the progress alone. Each measurement's figures have their own tool."""
    measurements = context.house.measurements
    rows = [
        {
            "name": one.name,
            "progress": one.progress,
            "subjects_ready": one.ready,
            "subjects_waiting": one.waiting,
            "days_of_data": one.days,
            "days_needed": one.needs_days,
            "measured_at": one.measured_at,
            "why": one.reason and context.texts.say(one.reason),
        }
        for one in measurements.standings()
    ]
    return {"measurements": list(map(present, rows)), "measuring_now": measurements.is_measuring}


@tool(
    "Read a sensor's usual week: the median and spread of each local hour, and its trend.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
)
async def get_baseline(context: ToolContext, arguments: Arguments) -> object:
    """Give null for an hour with too few samples."""
    state = async_visible_state(context, arguments["entity_id"])
    about, baseline = _known(context, state)
    if baseline is None:
        return about
    week = {
        name: [_pair(baseline.bucket(24 * day + hour)) for hour in range(24)]
        for day, name in enumerate(WEEKDAYS)
    }
    return about | {"all_hours": _norm(baseline.overall), "median_and_spread_from_midnight": week}


@tool(
    "Compare a sensor's reading with what is normal at this hour of the week; a battery's end.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
)
async def what_is_normal(context: ToolContext, arguments: Arguments) -> object:
    """Give the last whole hour too, as only that is the like of the norm."""
    state, now = async_visible_state(context, arguments["entity_id"]), dt_util.utcnow()
    about, baseline = _known(context, state)
    about["state"] = state.state
    if baseline is None:
        return about
    about |= {"normal_now": _norm(baseline.norm_at(now)), "note": _NORM_IS_HOURLY}
    if (value := Change(0, state.state).number) is not None:
        about["now"] = _judged(baseline, value, now)
    try:
        recent = await async_last_hours(context.hass, [state.entity_id], now)
    except AbsentError:
        return about
    if hours := recent.get(state.entity_id):
        start, mean = dt_util.utc_from_timestamp(hours.starts[-1]), hours.means[-1]
        about["last_hour"] = {"start": start, "mean": _short(mean)} | _judged(baseline, mean, start)
    return about


def _known(context: ToolContext, state: State) -> tuple[dict[str, Any], Baseline | None]:
    """Return what both tools say of a sensor, and its baseline if it has one in its unit."""
    measurements, unit = context.house.measurements, unit_of(state)
    baseline = measurements.known(Baselines).get(state.entity_id)
    about = present({"entity_id": state.entity_id, "unit": unit})
    if (trend := measurements.known(Trends).get(state.entity_id)) and trend.unit == unit:
        about["trend"] = present(
            {
                "per_day": _short(trend.per_day),
                "days": trend.days,
                "drifting": trend.is_drifting,
                "empty_at": trend.empty_at and dt_util.utc_from_timestamp(round(trend.empty_at)),
            }
        )
    if baseline and baseline.unit == unit:
        return about | {"days_of_data": baseline.days}, baseline
    if not has_baseline(state):
        if "trend" in about:
            return about, None
        if state.attributes.get(ATTR_DEVICE_CLASS) == SensorDeviceClass.BATTERY:
            return about | {"why": _NO_FORECAST}, None
        raise ToolError("Only measurement sensors have a norm. Read this entity's history instead.")
    standing = measurements.standing(Baselines)
    if standing.reason:
        return about | {
            "progress": standing.progress,
            "why": context.texts.say(standing.reason),
        }, None
    why = (
        f"It needs {standing.needs_days} days of statistics in its present unit at a nightly pass."
    )
    return about | {"progress": "collecting", "why": why}, None


def _judged(baseline: Baseline, value: float, moment: datetime) -> dict[str, Any]:
    off = baseline.norm_at(moment).spreads_off(value)
    verdict = "normal" if abs(off) <= BAND_SPREADS else "above" if off > 0 else "below"
    return {"is": verdict, "spreads_off": round(off, 1)}


def _norm(norm: Norm) -> dict[str, Any]:
    return {
        "median": _short(norm.median),
        "spread": _short(norm.spread),
        "band": list(map(_short, norm.band)),
        "from": "all hours" if norm.all_hours else "this hour of the week",
    }


def _pair(norm: Norm | None) -> list[float] | None:
    return [_short(norm.median), _short(norm.spread)] if norm else None


def _short(value: float) -> float:
    return float(f"{value:.4g}")
