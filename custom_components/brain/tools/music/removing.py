"""The tool that makes Music Assistant forget players."""

from dataclasses import replace
from typing import Any

import voluptuous as vol

from ...base.caller import Reach
from ...base.tool import Effect, ToolError
from ...guard.deeds import Deed
from ...guard.refusal import RefusedError
from ..registry import Acted, Arguments, ToolContext, tool
from .link import Link, ServerError, async_connect
from .players import Players
from .sending import async_read_players, async_resolve
from .server import has_server

_REMOVE = "config/players/remove"
_HELD = (9, 19)
"""The server's codes for a player that its provider will not let go."""


@tool(
    "Make Music Assistant forget players, with their settings and their devices in Home "
    "Assistant. It cannot be undone: preview first, and say so.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Optional("player_ids"): vol.All([str], vol.Length(min=1)),
        vol.Optional("provider", description="an instance_id or a domain"): vol.All(
            str, vol.Length(min=1)
        ),
        vol.Optional("stale_only", default=True, description="only unavailable ones"): bool,
        vol.Optional("dry_run", default=True): bool,
        vol.Optional("disable_if_held", description="disable what cannot be removed"): bool,
    },
    offered_if=has_server,
)
async def music_assistant_remove_players(context: ToolContext, arguments: Arguments) -> object:
    """Pass over those that the guard refuses, and put the others to it as one."""
    hass, guard, disable = context.hass, context.guard, arguments.get("disable_if_held", False)
    if not (arguments["stale_only"] or arguments.keys() & {"player_ids", "provider"}):
        raise ToolError("That would be every player. Give player_ids or a provider.")
    players = await async_read_players(context)
    chosen, kept = [], []
    for player_id in _wanted(players, arguments):
        try:
            command = async_resolve(hass, players, _REMOVE, {"player_id": player_id})
            await guard.async_judge_remote(context.caller, command)
        except RefusedError as refusal:
            kept.append(_row(players, player_id, why=str(refusal)))
        else:
            chosen.append(player_id)
    if arguments["dry_run"] or not chosen:
        rows = [_row(players, one) for one in chosen]
        return {"outcome": "Nothing has changed.", "would_remove_for_good": rows, "kept": kept}

    async def resolve() -> Deed:
        now = await async_read_players(context)
        if not set(chosen) <= set(_wanted(now, arguments)):
            raise RefusedError("changed_meanwhile")
        about = {"names": [now.by_id[one].name for one in chosen], "disable_if_held": disable}
        command = async_resolve(hass, now, _REMOVE, {"player_ids": chosen})
        return replace(command, data={**command.data, **about})

    await guard.async_admit_remote(context.caller, resolve)
    async with async_connect(context) as link:
        failures = {one: await _async_remove(link, one, disable=disable) for one in chosen}
        left = (await Players.async_read(hass, link)).by_id
    removed = [_row(players, one) for one in chosen if one not in left]
    disabled = [
        _row(players, one)
        for one in chosen
        if one in left and players.by_id[one].listed and not left[one].listed
    ]
    gone = {row["player_id"] for row in removed + disabled}
    kept += [
        _row(players, one, why=failures[one] or "The server still has it.")
        for one in chosen
        if one not in gone
    ]
    result = {"removed_for_good": removed, "disabled": disabled, "kept": kept}
    return Acted(result) if gone else result


def _wanted(players: Players, arguments: Arguments) -> list[str]:
    """Take a disabled player only by its id: once forgotten, it would come back enabled."""
    players.check_known(named := arguments.get("player_ids", ()))
    return [
        player.id
        for player in players.by_id.values()
        if (player.id in named if named else player.listed)
        and ("provider" not in arguments or player.is_from(arguments["provider"]))
        and not (arguments["stale_only"] and player.available)
    ]


async def _async_remove(link: Link, player_id: str, *, disable: bool) -> str | None:
    """Return what went wrong, if anything did."""
    try:
        try:
            await link.async_send(_REMOVE, {"player_id": player_id})
        except ServerError as error:
            if not disable or error.code not in _HELD:
                raise
            values = {"player_id": player_id, "values": {"enabled": False}}
            await link.async_send("config/players/save", values)
    except ServerError as error:
        return str(error)
    return None


def _row(players: Players, player_id: str, **more: str) -> dict[str, Any]:
    player = players.by_id[player_id]
    return {"player_id": player.id, "name": player.name, "provider": player.provider} | more
