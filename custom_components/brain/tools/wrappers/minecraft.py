"""The Minecraft server's tools."""

from ...base.caller import Reach
from ...base.tool import Effect
from ...guard.add_ons import MINECRAFT, Purpose
from ..registry import Arguments, ToolContext, tool
from .actions import CALL, async_status, async_use, has_actions

_THERE = has_actions(MINECRAFT)


@tool(
    "Read the state of the Minecraft server, and who is playing.",
    Effect.READ,
    Reach.VOICE,
    {},
    offered_if=_THERE,
)
async def minecraft_status(context: ToolContext, _: Arguments) -> object:
    """Take no action's name, so that none can be chosen."""
    return await async_status(context, MINECRAFT)


@tool(
    "Teleport a Minecraft player to another player or to coordinates.",
    Effect.ACT,
    Reach.VOICE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_teleport(context: ToolContext, arguments: Arguments) -> object:
    """Move a player."""
    return await async_use(context, arguments, MINECRAFT, Purpose.TELEPORT)


@tool(
    "Set a Minecraft player's game mode or give items. Not by voice: op, kick, ban, whitelist.",
    Effect.ACT,
    Reach.VOICE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_player(context: ToolContext, arguments: Arguments) -> object:
    """Leave moderation to a caller with the whole house."""
    return await async_use(context, arguments, MINECRAFT, Purpose.PLAYER, Purpose.MODERATION)


@tool(
    "Set the time or the weather in Minecraft, or write in its chat.",
    Effect.ACT,
    Reach.VOICE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_world(context: ToolContext, arguments: Arguments) -> object:
    """Change what all players see."""
    return await async_use(context, arguments, MINECRAFT, Purpose.WORLD)


@tool(
    "Run a command on the Minecraft server's console. It cannot be undone.",
    Effect.ACT,
    Reach.HOUSE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_command(context: ToolContext, arguments: Arguments) -> object:
    """Reach the console."""
    return await async_use(context, arguments, MINECRAFT, Purpose.CONSOLE)


@tool(
    "Back up, restart or stop the Minecraft server. Stopping it disconnects the players.",
    Effect.ACT,
    Reach.HOUSE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_server(context: ToolContext, arguments: Arguments) -> object:
    """Run the server itself."""
    return await async_use(context, arguments, MINECRAFT, Purpose.SERVER)


@tool(
    "Search Modrinth or list the Minecraft server's add-ons. Not by voice: install, remove.",
    Effect.ACT,
    Reach.VOICE,
    CALL,
    offered_if=_THERE,
)
async def minecraft_addons(context: ToolContext, arguments: Arguments) -> object:
    """Leave installing to a caller with the whole house."""
    return await async_use(context, arguments, MINECRAFT, Purpose.BROWSE, Purpose.INSTALL)
