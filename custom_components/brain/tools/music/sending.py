"""Puts a command to the guard by the entities that it would reach, and then sends it."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback

from ...base.tool import ToolError
from ...guard.deeds import Deed
from ...guard.targets import async_entities_among, strings_in
from ..registry import Acted, ToolContext
from . import commands
from .link import async_connect
from .players import Players, domain_of_provider
from .server import INTEGRATION
from .shown import shown

_PLAYER_FIELDS = (
    *("player_id", "player_ids", "target_player", "child_player_ids", "members"),
    *("player_ids_to_add", "player_ids_to_remove"),
    *("queue_id", "source_queue_id", "target_queue_id"),
)
_PROTOCOL_SPLITTER = "||"
_RECONFIGURING = ("config/", "players/remove", "players/cmd/set_option")


def named_players(players: Players, args: Mapping[str, Any]) -> set[str]:
    """Return the players whose ids stand anywhere in the arguments."""
    players.check_known(strings_in([args.get(name) for name in _PLAYER_FIELDS]))
    words = {text.partition(_PROTOCOL_SPLITTER)[0] for text in strings_in(args)}
    return words.union(strings_in(args)) & players.by_id.keys()


@callback
def async_resolve(
    hass: HomeAssistant, players: Players, command: str, args: Mapping[str, Any]
) -> Deed:
    """Return what a command comes to in the house."""
    named = named_players(players, args)
    for_players, whole = commands.is_for_players(command), command.startswith(_RECONFIGURING)
    if for_players and not named:
        raise ToolError("Name the player or the queue by its id. See music_assistant_status.")
    if any(not isinstance(args.get(name), str | None) for name in ("player_id", "queue_id")):
        raise ToolError("Give the id of one player or queue, as a string.")
    entities = players.async_entities(players.together_with(named)) if for_players else frozenset()
    if whole:
        entities |= players.async_entities(named, whole=True)
    return Deed(
        action=f"{INTEGRATION}.{command.replace('/', '_')}",
        data=args,
        like=commands.like(command),
        entities=entities | async_entities_among(hass, strings_in(args)),
        possible=players.async_entities(players.together_with(_upset(players, command, args))),
        final=commands.is_final(command, args),
    )


def _upset(players: Players, command: str, args: Mapping[str, Any]) -> set[str]:
    """Return the players that a change of the server's or a provider's settings may affect."""
    if command.startswith(("config/core/", "config/dsp_presets/")):
        return set(players.by_id)
    if not command.startswith("config/providers/"):
        return set()
    named = strings_in([args.get("instance_id"), args.get("provider_domain")])
    domains = set(map(domain_of_provider, named))
    # Home Assistant's players and controls all depend on this one.
    if "hass" in domains:
        return set(players.by_id)
    return {
        player.id
        for player in players.by_id.values()
        if domains & {domain_of_provider(player.provider), *player.protocols}
    }


async def async_read_players(context: ToolContext) -> Players:
    """Read the players on a connection of their own, so that none is open while a card waits."""
    async with async_connect(context) as link:
        return await Players.async_read(context.hass, link)


async def async_send(context: ToolContext, command: str, args: Mapping[str, Any]) -> Acted:
    """Send a command that acts. Return its result, and the players as they then were."""
    hass, reached = context.hass, set[str]()
    commands.check_may_send(command, args)

    async def resolve() -> Deed:
        players = await async_read_players(context)
        reached.update(players.together_with(named_players(players, args)))
        return async_resolve(hass, players, command, args)

    await context.guard.async_admit_remote(context.caller, resolve)
    done = Acted(sent=command)
    async with async_connect(context) as link:
        if (result := await link.async_send(command, args)) is not None:
            done["result"] = await hass.async_add_executor_job(shown, result)
        if commands.is_final(command, args):
            done["undo"] = "This cannot be undone."
        if reached:
            await link.async_settle(reached)
            try:
                now = await Players.async_read(hass, link)
            except ToolError:
                return Acted(done, note="The players could not be read afterwards.")
            done["players"] = [now.async_describe(one) for one in sorted(reached & {*now.by_id})]
    return done
