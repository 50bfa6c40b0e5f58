"""The tools that command Music Assistant's players, or send it a command by name."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...base.caller import Reach
from ...base.tool import Effect, ToolError
from ..registry import Arguments, ToolContext, tool
from .asking import COMMAND, music_assistant_query
from .commands import PLAY_MEDIA, is_read
from .link import Link, async_connect
from .players import Players
from .sending import async_send
from .server import has_server

RADIO_PLAYLISTS_FROM_SCHEMA = 34

_PERCENT = vol.All(vol.Coerce(int), vol.Range(0, 100))
_SECONDS = vol.All(vol.Coerce(int), vol.Range(min=0))
_QUEUE = vol.Any(None, {vol.Required("queue_id"): str})
_PLAIN = ("play", "pause", "stop", "next", "previous", "volume_up", "volume_down", "ungroup")


class _Action(NamedTuple):
    command: str
    field: str | None = None
    """What the server calls the value."""
    takes: Any = None


_ACTIONS: Mapping[str, _Action] = {name: _Action(f"players/cmd/{name}") for name in _PLAIN} | {
    "volume": _Action("players/cmd/volume_set", "volume_level", _PERCENT),
    "group_volume": _Action("players/cmd/group_volume", "volume_level", _PERCENT),
    "mute": _Action("players/cmd/volume_mute", "muted", cv.boolean),
    "power": _Action("players/cmd/power", "powered", cv.boolean),
    "seek": _Action("players/cmd/seek", "position", _SECONDS),
    "source": _Action("players/cmd/select_source", "source", str),
    "join": _Action("players/cmd/group", "target_player", str),
    "shuffle": _Action("player_queues/shuffle", "shuffle_enabled", cv.boolean),
    "repeat": _Action("player_queues/repeat", "repeat_mode", vol.In(["off", "one", "all"])),
    "clear_queue": _Action("player_queues/clear"),
}
_VALUES = (
    "volume, group_volume: 0-100. mute, power, shuffle: true or false. seek: seconds. "
    "repeat: off, one or all. source: its id. join: the player_id of the group's leader"
)


async def _async_queue_of(context: ToolContext, link: Link, player_id: str) -> str:
    """Return the queue that a player plays from, which in a group is its leader's."""
    (await Players.async_read(context.hass, link)).check_known([player_id])
    queue = await link.async_expect(
        _QUEUE, "player_queues/get_active_queue", {"player_id": player_id}
    )
    return str(queue["queue_id"]) if queue else player_id


@tool(
    "Give a Music Assistant player one command, and get its state. Those that are grouped with "
    "it may follow. clear_queue cannot be undone.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("player_id"): str,
        vol.Required("action"): vol.In(list(_ACTIONS)),
        vol.Optional("value", description=_VALUES): vol.Any(bool, int, str),
    },
    offered_if=has_server,
)
async def music_assistant_player(context: ToolContext, arguments: Arguments) -> object:
    """Refuse a value that would be ignored."""
    action, player_id = _ACTIONS[arguments["action"]], arguments["player_id"]
    if ("value" in arguments) != (action.field is not None):
        raise ToolError(f"These actions need a value, and no other takes one: {_VALUES}.")
    args = {action.field: vol.Schema(action.takes)(arguments["value"])} if action.field else {}
    if action.command.startswith("player_queues/"):
        async with async_connect(context) as link:
            args["queue_id"] = await _async_queue_of(context, link, player_id)
    else:
        args["player_id"] = player_id
    return await async_send(context, action.command, args)


@tool(
    "Play something on a Music Assistant player. What replace and replace_next take off the "
    "queue cannot be brought back.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("player_id"): str,
        vol.Required("media", description="uris from music_assistant_search"): vol.Any(
            str, vol.All([str], vol.Length(min=1))
        ),
        vol.Optional("option", default="play"): vol.In(
            ["play", "replace", "next", "replace_next", "add"]
        ),
        vol.Optional("radio_mode", description="go on with similar music"): bool,
    },
    offered_if=has_server,
)
async def music_assistant_play(context: ToolContext, arguments: Arguments) -> object:
    """Name the option each time, since the server's default may replace the queue."""
    media = cv.ensure_list(arguments["media"])
    async with async_connect(context) as link:
        queue_id = await _async_queue_of(context, link, arguments["player_id"])
    args = {"queue_id": queue_id, "media": media, "option": arguments["option"]}
    if arguments.get("radio_mode") and link.schema < RADIO_PLAYLISTS_FROM_SCHEMA:
        args["radio_mode"] = True
    elif arguments.get("radio_mode"):
        args["media"] = [f"radio_playlist://playlist/{uri}" for uri in media]
    return await async_send(context, PLAY_MEDIA, args)


@tool(
    "Send Music Assistant's API a command that changes a player, a queue, the library or a "
    "setting, such as player_queues/transfer (source_queue_id, target_queue_id), "
    "music/favorites/add_item (item) or config/players/save (player_id, values). undo_change "
    "cannot take it back: say so before you remove or overwrite anything.",
    Effect.ACT,
    Reach.HOUSE,
    COMMAND,
    offered_if=has_server,
)
async def music_assistant_command(context: ToolContext, arguments: Arguments) -> object:
    """Answer a read as the query does, so that it does not count as something done."""
    if is_read(command := arguments["command"].strip()):
        return await music_assistant_query(context, arguments)
    return await async_send(context, command, arguments.get("args", {}))
