"""Discussing a finding in the chat."""

import voluptuous as vol

from .registry import Call, command


@command("findings/discuss", {vol.Required("finding_id"): str})
async def discuss(call: Call) -> object:
    """Open a finding's discussion, or find the one that it has."""
    discussions, user_id = call.runtime.discussions, call.context.user_id
    return {"conversation": await discussions.async_open(call["finding_id"], call.texts, user_id)}


@command(
    "chat/choose",
    {vol.Required("conversation"): str, vol.Required("item"): int, vol.Required("index"): int},
)
async def choose(call: Call) -> object:
    """Press one of the buttons that Claude has offered."""
    finding_id, answer = await call.runtime.discussions.async_choose(
        call["conversation"], call["item"], call["index"], call.context
    )
    return {"finding_id": finding_id, "answer": answer}
