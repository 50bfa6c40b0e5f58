"""Tools for what a household asks about: the weather, calendars and lists."""

from datetime import timedelta
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import State
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from .reading import ENTITY, async_visible_state, has_entity, moment, present, whole_number
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

_FORECASTS = {
    "daily": WeatherEntityFeature.FORECAST_DAILY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
}


async def _async_fetch(context: ToolContext, state: State, action: str, **data: Any) -> Any:
    """Call an action that only answers. It has no user, who would need the right to control."""
    if state.state == STATE_UNAVAILABLE:
        raise ToolError("That entity is unavailable at the moment. Say so.")
    data[ATTR_ENTITY_ID] = state.entity_id
    response = await context.hass.services.async_call(
        state.domain, action, data, blocking=True, return_response=True
    )
    return (response or {})[state.entity_id]


def _forecast(row: dict[str, Any]) -> dict[str, Any]:
    """Give the time as local, like every other: providers mostly give it in UTC."""
    return present(row | {"datetime": dt_util.parse_datetime(str(row.get("datetime")))})


@tool(
    "Read the weather forecast.",
    Effect.READ,
    Reach.VOICE,
    {**ENTITY, vol.Optional("forecast_type"): vol.In(list(_FORECASTS)), **OFFSET},
    offered_if=has_entity(Platform.WEATHER),
)
async def get_weather_forecast(context: ToolContext, arguments: Arguments) -> object:
    """Unless told otherwise, take the coarsest forecast that the entity has."""
    state = async_visible_state(context, arguments["entity_id"], Platform.WEATHER)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    if not (kinds := [kind for kind, feature in _FORECASTS.items() if features & feature]):
        raise ToolError("That entity has no forecast. get_entity_state gives the weather now.")
    if (kind := arguments.get("forecast_type", kinds[0])) not in kinds:
        raise ToolError(f"That entity has only these forecasts: {', '.join(kinds)}. Choose one.")
    answer = await _async_fetch(context, state, "get_forecasts", type=kind)
    units = {key: unit for key, unit in state.attributes.items() if key.endswith("_unit")}
    return Rows("forecast", answer["forecast"], _forecast, 48, {"type": kind, **units})


def _event(row: dict[str, Any]) -> dict[str, Any]:
    # `location` is withheld everywhere, as it mostly holds coordinates. Here it is an address.
    return present(row | {"where": row.get("location")})


@tool(
    "Read a calendar's events and appointments, from now or from start (an ISO date).",
    Effect.READ,
    Reach.VOICE,
    {
        **ENTITY,
        vol.Optional("start"): str,
        vol.Optional("days", default=7): whole_number(1, 366),
        **OFFSET,
    },
    offered_if=has_entity(Platform.CALENDAR),
)
async def get_calendar_events(context: ToolContext, arguments: Arguments) -> object:
    """Ask the calendar's own action."""
    state = async_visible_state(context, arguments["entity_id"], Platform.CALENDAR)
    start = moment(arguments["start"]) if "start" in arguments else dt_util.now()
    end = start + timedelta(days=arguments["days"])
    answer = await _async_fetch(
        context, state, "get_events", start_date_time=start, end_date_time=end
    )
    return Rows("events", answer["events"], _event, about={"from": start, "until": end})


@tool(
    "Read the items on a to-do or shopping list.",
    Effect.READ,
    Reach.VOICE,
    {**ENTITY, vol.Optional("include_completed"): bool, **OFFSET},
    offered_if=has_entity(Platform.TODO),
)
async def get_todo_items(context: ToolContext, arguments: Arguments) -> object:
    """Leave out what is done, unless it is asked for."""
    state = async_visible_state(context, arguments["entity_id"], Platform.TODO)
    status = ["needs_action", *(["completed"] if arguments.get("include_completed") else [])]
    answer = await _async_fetch(context, state, "get_items", status=status)
    return Rows("items", answer["items"], present)
