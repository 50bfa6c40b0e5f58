"""What a room's own thermostats ask for, now and as the recorder remembers it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from homeassistant.components.climate.const import (
    ATTR_CURRENT_TEMPERATURE,
    ATTR_HVAC_ACTION,
    ATTR_TARGET_TEMP_LOW,
    HVACAction,
    HVACMode,
)
from homeassistant.components.recorder.history import get_significant_states
from homeassistant.const import ATTR_TEMPERATURE
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...recorder import async_in_recorder
from .model import HOUR, Heating
from .room import SHORT
from .units import celsius

FIRST_READ_HOURS = 10 * 24
_HEATS = (HVACMode.HEAT, HVACMode.HEAT_COOL, HVACMode.AUTO)
_WARMING = (HVACAction.HEATING, HVACAction.PREHEATING)


class _Hour(NamedTuple):
    """A state that held for some of an hour."""

    hour: int
    target: float | None
    driven: bool
    met: bool


def target_of(state: State, unit: str) -> float | None:
    """Return the temperature up to which a thermostat heats, if it does."""
    if state.state not in _HEATS:
        return None
    low = celsius(state.attributes.get(ATTR_TARGET_TEMP_LOW), unit)
    return celsius(state.attributes.get(ATTR_TEMPERATURE), unit) if low is None else low


def is_cooling(state: State) -> bool:
    """Tell whether an air conditioner runs, or may."""
    if action := state.attributes.get(ATTR_HVAC_ACTION):
        return action in (HVACAction.COOLING, HVACAction.DRYING)
    return state.state in (HVACMode.COOL, HVACMode.DRY)


async def async_heating(
    hass: HomeAssistant, thermostats: tuple[str, ...], earlier: Heating | None, month: range
) -> Heating:
    """Add the hours since the last reading to what is known of a month."""
    if earlier is None or earlier.thermostats != thermostats or earlier.until > month.stop:
        earlier = Heating()
    hours = range(max(earlier.until, month.stop - FIRST_READ_HOURS), month.stop)
    targets = {hour: target for hour, target in earlier.targets.items() if hour in month}
    driven = {hour for hour in earlier.driven if hour in month}
    met = {hour for hour in earlier.met if hour in month}
    for entity_id in thermostats if hours else ():
        new = await async_in_recorder(hass, _read, hass, entity_id, hours)
        targets |= {hour: max(one, targets.get(hour, one)) for hour, one in new.targets.items()}
        driven |= new.driven
        met |= new.met
    return Heating(
        thermostats=thermostats,
        targets=targets,
        driven=frozenset(driven),
        met=frozenset(met),
        until=month.stop,
    )


def _read(hass: HomeAssistant, entity_id: str, hours: range) -> Heating:
    start, end = (dt_util.utc_from_timestamp(hour * HOUR) for hour in (hours.start, hours.stop))
    found = get_significant_states(hass, start, end, [entity_id], significant_changes_only=False)
    states = cast("list[State]", found.get(entity_id, []))
    held = list(_by_hour(states, end.timestamp(), hass.config.units.temperature_unit))
    unset = {one.hour for one in held if one.target is None}
    targets: dict[int, float] = {}
    for hour, target, *_ in held:
        if target is not None and hour not in unset:
            targets[hour] = min(round(target, 2), targets.get(hour, target))
    return Heating(
        targets=targets,
        driven=frozenset(one.hour for one in held if one.driven),
        met=frozenset(one.hour for one in held if one.met),
    )


def _by_hour(states: Sequence[State], end: float, unit: str) -> Iterator[_Hour]:
    starts = [state.last_updated.timestamp() for state in states]
    for state, since, until in zip(states, starts, [*starts[1:], end], strict=False):
        target = target_of(state, unit)
        driven = is_cooling(state) or state.attributes.get(ATTR_HVAC_ACTION) in _WARMING
        own = celsius(state.attributes.get(ATTR_CURRENT_TEMPERATURE), unit)
        met = own is not None and target is not None and own >= target - SHORT
        # A schedule that is a moment late still means the full hour.
        for hour in range(int(since // HOUR), int((until - 60) // HOUR) + 1):
            yield _Hour(hour, target, driven, met)
