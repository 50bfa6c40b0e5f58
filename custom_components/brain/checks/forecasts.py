"""What will go wrong if things carry on: a level that drifts, a battery that runs down."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import timedelta

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.measurements.drain import CHANGED_BY
from ..house.measurements.drift import Trend
from ..house.measurements.robust import middle
from ..house.measurements.scales import Scale, unit_of
from ..house.probes.last_heard import LastHeard
from ..house.probes.usual import SensorTrends, UsualReadings
from ..house.snapshot import Input, Snapshot
from .batteries import LOW_PERCENT, battery_low, is_replaceable
from .equipment import link_to, name_of_thing, thing_of
from .figures import amount, reports_of
from .registry import check
from .sensor_kinds import number_in
from .steady_sensors import is_room_air, outdoor_thermometers, should_hold, weather_explains

MAX_DECLINES = 3
MAX_OF_A_CLASS = 2
ROOM_AIR_MOVES = 5
"""A room's air must drift by this many least moves, as a month of any season brings fewer."""
SHARED_WITH_ROOMS = 1 / 3
EMPTY_WITHIN = timedelta(days=21)
CLEARS_BEYOND = timedelta(days=28)
"""A forecast wavers by a few days from night to night."""


@check("forecast.decline", needs={Input.STATES, Input.REGISTRIES, UsualReadings, SensorTrends})
def decline(house: Snapshot) -> Iterator[Report]:
    """Find a level that has moved one way for weeks, for a reason other than the season."""
    trends, baselines = house[SensorTrends], house[UsualReadings].baselines
    drifting = [
        state
        for entity_id in house.remembered(_drifting, trends)
        if (state := house.states.get(entity_id))
        and entity_id in baselines
        and should_hold(house, state, baselines[entity_id])
    ]
    ways = {one.entity_id: (_kind(one), trends[one.entity_id].change > 0) for one in drifting}
    alike = Counter(ways.values())
    hits = {
        state.entity_id: _line(house, state, trends[state.entity_id])
        for state in drifting
        if alike[ways[state.entity_id]] <= MAX_OF_A_CLASS and not _is_the_season(house, state)
    }
    yield from reports_of(
        house,
        hits,
        MAX_DECLINES,
        title="decline_title",
        many=Message("decline_many_title"),
        advice=Message("decline_advice"),
    )


def _drifting(trends: Mapping[str, Trend]) -> list[str]:
    return [entity_id for entity_id, trend in trends.items() if trend.is_drifting]


def _kind(state: State) -> str:
    return str(state.attributes.get(ATTR_DEVICE_CLASS) or unit_of(state))


def _is_the_season(house: Snapshot, state: State) -> bool:
    if not is_room_air(house, state):
        return False
    trends, baselines = house[SensorTrends], house[UsualReadings].baselines
    change, unit = trends[state.entity_id].change, unit_of(state)
    if abs(change) < ROOM_AIR_MOVES * Scale.of(unit).least_move:
        return True
    outside = (one.entity_id for one in house.derived(outdoor_thermometers))
    if weather_explains(
        house, state, change, {k: trends[k].change for k in outside if k in trends}
    ):
        return True
    shares = [
        trends[other.entity_id].change / change
        for other in house.sensors_of_class(_kind(state))
        if other is not state
        and unit_of(other) == unit
        and other.entity_id in trends
        and other.entity_id in baselines
        and should_hold(house, other, baselines[other.entity_id])
        and is_room_air(house, other)
    ]
    return bool(shares) and middle(shares) >= SHARED_WITH_ROOMS


def _line(house: Snapshot, state: State, trend: Trend) -> Message:
    figures: dict[str, str | int] = {
        "name": house.name_of(state.entity_id),
        "then": amount(trend.level - trend.change, trend.unit),
        "now": amount(trend.level, trend.unit),
        "days": trend.days,
    }
    return Message("decline_line", figures)


def _still_running_out(house: Snapshot, report: Report) -> bool:
    return report.subject in house.derived(_running_out)


@check(
    "forecast.battery",
    needs={Input.STATES, Input.REGISTRIES, LastHeard, SensorTrends},
    stands=_still_running_out,
)
def battery(house: Snapshot) -> Iterator[Report]:
    """Find a battery that is not low yet, and will soon be empty. One report for each device."""
    for thing, (empty_at, entity_id) in house.derived(_running_out).items():
        if (moment := dt_util.utc_from_timestamp(empty_at)) > house.now + EMPTY_WITHIN:
            continue
        trend = house[SensorTrends][entity_id]
        figures: dict[str, str | int | Message] = {
            "percent": round(trend.level),
            "loss": f"{-7 * trend.per_day:.0f}",
            "date": day(max(moment, house.now)),
        }
        yield Report(
            subject=thing,
            severity=Severity.WARNING,
            title=Message("battery_forecast_title", {"name": name_of_thing(house, thing)}),
            detail=(Message("battery_forecast_detail", figures),),
            entity_id=entity_id,
            entities=(entity_id,),
            link=link_to(house, thing),
        )


def _running_out(house: Snapshot) -> dict[str, tuple[float, str]]:
    """Return when each device's first battery ends, unless it is already called low."""
    trends = house[SensorTrends]
    found: dict[str, tuple[float, str]] = {}
    for empty_at, entity_id in house.remembered(_draining, trends):
        if empty_at > (house.now + CLEARS_BEYOND).timestamp():
            break
        if (state := house.states.get(entity_id)) is None:
            continue
        changed = (number_in(state) or 0) >= trends[entity_id].level + CHANGED_BY
        if not changed and is_replaceable(house, state):
            found.setdefault(thing_of(house, entity_id), (empty_at, entity_id))
    low = {thing_of(house, str(one.entity_id)) for one in battery_low(house)} if found else set()
    return {thing: end for thing, end in found.items() if thing not in low}


def _draining(trends: Mapping[str, Trend]) -> list[tuple[float, str]]:
    """Return the soonest first. One that has been low keeps that finding until it is changed."""
    return sorted(
        (trend.empty_at, entity_id)
        for entity_id, trend in trends.items()
        if trend.empty_at and (trend.lowest or 0) > LOW_PERCENT
    )
