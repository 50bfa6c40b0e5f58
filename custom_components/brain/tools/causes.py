"""Tools that tell who or what changed things, and what people do by hand."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from homeassistant.core import State
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.activity.causes import NOBODY, Doing
from ..house.activity.episodes import Episode, EpisodeKind, async_episodes
from ..house.activity.model import CONTROLLED, Move
from ..house.activity.overrides import overrides
from ..house.measurements.habit import LOOK_BACK, Habit
from ..house.measurements.kinds.habits import Habits
from .reading import ENTITY, async_visible_state, moment, present, whole_number
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

CHANGES = 10
RECORDER_LOOK_BACK = timedelta(days=1)
_CAUSES = (
    "unattributed means that Home Assistant was told no cause: "
    "a wall switch, a device's own app or timer, or a sensor."
)

type _Teller = Callable[[Move | Doing], dict[str, Any]]


async def _async_teller(context: ToolContext) -> _Teller:
    """Return what words a cause. Short of the whole house it names no user, and nothing hidden."""
    hass = context.hass
    users = await hass.auth.async_get_users() if context.whole_house else []
    user_names = {user.id: user.name for user in users}

    def tell(doing: Move | Doing) -> dict[str, Any]:
        told: dict[str, Any] = {"cause": doing.cause, "user": user_names.get(doing.user_id or "")}
        if doing.by and (context.whole_house or context.can_see(doing.by)):
            source = hass.states.get(doing.by)
            told |= {"by": doing.by, "by_name": source.name if source else None}
        return present(told)

    return tell


def _change(move: Move, tell: _Teller) -> dict[str, Any]:
    change = {"when": move.at, "attribute": move.attribute, "from": move.before, "to": move.state}
    return present(change) | tell(move)


async def _async_moves(context: ToolContext, state: State) -> list[Move]:
    activity = context.house.activity
    if state.domain in CONTROLLED and (
        own := [move for move in activity.moves() if move.entity_id == state.entity_id]
    ):
        return own
    end = dt_util.utcnow() + timedelta(seconds=1)
    return await activity.async_moves_of([state.entity_id], end - RECORDER_LOOK_BACK, end)


@tool(
    "Explain an entity's latest changes: whether an automation, script, scene, person, voice "
    "command or brAIn made each, and which. Use it for 'why is the light on?'.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
)
async def explain_change(context: ToolContext, arguments: Arguments) -> object:
    """Add the cause of the last update where no move tells it, as after a dimming."""
    state = async_visible_state(context, arguments["entity_id"])
    moves, tell = (await _async_moves(context, state))[-CHANGES - 1 :], await _async_teller(context)
    undone = {one.undone for one in overrides(moves)}
    changes = [
        _change(move, tell) | ({"overrides_an_automation": True} if move in undone else {})
        for move in moves[::-1][:CHANGES]
    ]
    doing = context.house.activity.async_doing(state.context)
    is_news = doing != NOBODY and not (moves and moves[-1].at >= state.last_updated)
    # A restart makes every state look new, so the record is the better witness.
    is_on_record = bool(moves) and moves[-1].state == state.state
    return present(
        {
            "entity_id": state.entity_id,
            "state": state.state,
            "since": None if is_on_record else state.last_changed,
            "last_update": {"when": state.last_updated} | tell(doing) if is_news else None,
            "changes": changes,
            "note": _CAUSES if changes else "No change of its state is on record.",
        }
    )


@tool(
    "Read what happened in the house, as episodes by kind and area with causes, newest first.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("hours", default=12): whole_number(1, 48),
        vol.Optional("until", description="the period's end, if not now"): str,
        vol.Optional("kind"): vol.In([kind.value for kind in EpisodeKind]),
        **OFFSET,
    },
)
async def get_activity(context: ToolContext, arguments: Arguments) -> object:
    """Give each episode's last few moves. `explain_change` has more."""
    hass, tell = context.hass, await _async_teller(context)
    until = arguments.get("until")
    end = dt_util.as_utc(moment(until)) if until else dt_util.utcnow()
    if end.timestamp() < 0:
        raise ToolError("Nothing is on record from so long ago. Check the year.")
    start = end - timedelta(hours=arguments["hours"])
    areas: dict[str | None, str] = {a.id: a.name for a in ar.async_get(hass).async_list_areas()}

    def describe(one: Episode) -> dict[str, Any]:
        about = {"kind": one.kind, "area": areas.get(one.area_id), "start": one.start}
        latest = [{"entity_id": move.entity_id} | _change(move, tell) for move in one.moves[-3:]]
        return present(about | {"changes": one.count, "causes": one.causes, "latest": latest})

    found = await async_episodes(hass, context.house.activity, start, end)
    rows = [describe(one) for one in found if arguments.get("kind", one.kind) == one.kind]
    return Rows("episodes", rows, dict, 40, {"from": start, "until": end, "note": _CAUSES})


def _habit(habit: Habit) -> dict[str, Any]:
    return present(
        {
            "attribute": habit.attribute,
            "to": habit.state,
            "days": habit.days,
            "around": habit.at.isoformat("minutes"),
            "give_or_take_minutes": habit.spread_minutes,
            "days_done": len(habit.evidence),
            "days_observed": habit.eligible,
            "last": habit.evidence[-1],
        }
    )


@tool(
    "Read what people do by hand with an entity: habits, overrides of automations, odd presses.",
    Effect.READ,
    Reach.VOICE,
    ENTITY,
)
async def habits(context: ToolContext, arguments: Arguments) -> object:
    """Tell no habit from no knowledge."""
    state = async_visible_state(context, arguments["entity_id"])
    measurements, tell = context.house.measurements, await _async_teller(context)
    standing = measurements.standing(Habits)
    if standing.reason:
        return {"progress": standing.progress, "note": context.texts.say(standing.reason)}
    about = {
        "period_days": LOOK_BACK.days,
        "days_observed": standing.days,
        "measured_at": standing.measured_at,
        "note": "Only presses in Home Assistant and voice commands count, not wall switches.",
    }
    if (handling := measurements.known(Habits).get(state.entity_id)) is None:
        return about | {"presses": 0}
    return about | {
        "presses": handling.presses,
        "habits": list(map(_habit, handling.habits)),
        "times_overridden": handling.overridden,
        "overrides": [
            {"done": _change(one.done, tell), "undone": _change(one.undone, tell)}
            for one in handling.overrides[::-1]
        ],
        "odd_presses": [_change(move, tell) for move in handling.odd[::-1]],
    }
