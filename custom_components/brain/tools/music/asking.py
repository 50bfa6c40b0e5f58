"""The tools that read from Music Assistant."""

from collections.abc import Mapping
from typing import Any

import voluptuous as vol

from ...base.caller import Reach
from ...base.tool import Effect, ToolError
from ..reading import present, whole_number
from ..registry import OFFSET, Arguments, Rows, ToolContext, tool
from .commands import check_fetches_nothing, is_read
from .link import async_connect
from .players import Players
from .server import has_server
from .shown import shown

COMMAND: dict[Any, Any] = {vol.Required("command"): str, vol.Optional("args"): dict}

_MEDIA_TYPES = ["artist", "album", "track", "playlist", "radio", "audiobook", "podcast"]
_ITEM = {"artists": vol.Any(None, [dict]), "album": vol.Any(None, dict)}
_FOUND = {str: vol.Any([_ITEM], None, str, int)}
_OF_SERVER = ("name", "server_version", "schema_version", "status")
_OF_PROVIDER = ("instance_id", "name", "type", "available")


@tool(
    "Read Music Assistant's version, providers and players, with their ids and what they play.",
    Effect.READ,
    Reach.HOUSE,
    OFFSET,
    offered_if=has_server,
)
async def music_assistant_status(context: ToolContext, _: Arguments) -> object:
    """List the players that are only remembered too, since those are the ones to remove."""
    async with async_connect(context) as link:
        players = await Players.async_read(context.hass, link)
        providers = await link.async_expect([dict], "providers")
    about = {
        "server": {name: link.info.get(name) for name in _OF_SERVER},
        "providers": [{name: one.get(name) for name in _OF_PROVIDER} for one in providers],
    }
    listed = sorted(players.by_id.values(), key=lambda one: (not one.available, one.name))
    rows = [players.async_describe(one.id) for one in listed if one.listed]
    return Rows("players", rows, dict, about=shown(about))


@tool(
    "Search Music Assistant's library and providers. music_assistant_play takes a result's uri.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Required("query"): vol.All(str, vol.Length(min=1)),
        vol.Optional("media_types"): [vol.In(_MEDIA_TYPES)],
        vol.Optional("limit", default=10, description="of each type"): whole_number(1, 50),
        **OFFSET,
    },
    offered_if=has_server,
)
async def music_assistant_search(context: ToolContext, arguments: Arguments) -> object:
    """Give each item in one short row."""
    args = {"search_query": arguments["query"], "limit": arguments["limit"]}
    args["media_types"] = arguments.get("media_types") or _MEDIA_TYPES
    check_fetches_nothing(args)
    async with async_connect(context) as link:
        found = await link.async_expect(_FOUND, "music/search", args)
    items = [item for kind in found.values() if isinstance(kind, list) for item in kind]
    return Rows("results", items, _item)


def _item(item: Mapping[str, Any]) -> object:
    row = {name: item.get(name) for name in ("media_type", "name", "uri", "year")}
    row["artists"] = [artist.get("name") for artist in item.get("artists") or ()]
    return shown(present(row | {"album": (item.get("album") or {}).get("name")}))


@tool(
    "Send Music Assistant's API a command that only reads, such as player_queues/items "
    "(queue_id), music/playlists/library_items (search, limit), music/browse (path), "
    "config/players/get (player_id), config/providers or config/core.",
    Effect.READ,
    Reach.HOUSE,
    COMMAND | OFFSET,
    offered_if=has_server,
)
async def music_assistant_query(context: ToolContext, arguments: Arguments) -> object:
    """Refuse what is not known to be a read."""
    if not is_read(command := arguments["command"].strip()):
        raise ToolError(
            "That command is not known to only read, so it is not sent. One that changes "
            "something needs music_assistant_command. Users, tokens and credentials are never read."
        )
    check_fetches_nothing(args := arguments.get("args", {}))
    async with async_connect(context) as link:
        result = await link.async_send(command, args)
    if isinstance(result, list):
        return Rows("results", result, shown)
    return {"result": await context.hass.async_add_executor_job(shown, result)}
