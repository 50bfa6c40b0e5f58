"""One day's episodes, with the names of what took part and of who caused it."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from homeassistant.helpers import area_registry as ar, config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ...house.activity.episodes import async_episodes
from ...house.activity.model import Move
from ...house.activity.overrides import overrides
from .registry import Call, command

_DAY = vol.All(cv.date, vol.Range(min=date(2000, 1, 1), max=date(3000, 1, 1)))


@command("activity/day", {vol.Optional("day"): _DAY})
async def day(call: Call) -> object:
    """Return a day of the house's clock, by default today. The newest episode comes first."""
    hass, activity = call.hass, call.runtime.house.activity
    wanted = call["day"] or dt_util.now().date()
    start, end = (dt_util.as_utc(dt_util.start_of_local_day(wanted + timedelta(n))) for n in (0, 1))
    episodes = await async_episodes(hass, activity, start, end)
    found = await hass.async_add_executor_job(overrides, activity.moves())
    undone = {(one.undone.entity_id, one.undone.at): one.done for one in found}
    users = {user.id: user.name for user in await hass.auth.async_get_users()}
    areas = {area.id: area.name for area in ar.async_get(hass).async_list_areas()}
    return {
        "day": wanted,
        "episodes": [
            {
                "kind": one.kind.value,
                "area": areas.get(one.area_id or ""),
                "start": one.start,
                "end": one.end,
                "count": one.count,
                "moves": [
                    _move(call, move, users, undone.get((move.entity_id, move.at)))
                    for move in one.moves
                ],
            }
            for one in episodes
        ],
    }


def _move(
    call: Call, move: Move, users: Mapping[str, str | None], overridden: Move | None
) -> dict[str, Any]:
    return {
        "at": move.at,
        "entity_id": move.entity_id,
        "name": _name(call, move.entity_id),
        "state": move.state,
        "attribute": move.attribute,
        "cause": move.cause.value,
        "by": _name(call, move.by),
        "user": users.get(move.user_id or ""),
        "overrides": overridden and _name(call, overridden.by),
    }


def _name(call: Call, entity_id: str | None) -> str | None:
    return state.name if (state := call.hass.states.get(entity_id or "")) else entity_id
