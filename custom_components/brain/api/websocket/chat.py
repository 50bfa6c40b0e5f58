"""The chat's commands. `frontend/src/panel/ask/wire.ts` describes them."""

from dataclasses import asdict, replace

import voluptuous as vol

from ...base.settings import CHAT_MODEL
from ...base.texts import Message
from .registry import Call, command

ONE = {vol.Required("conversation"): str}
ONE_OR_NEW = {vol.Optional("conversation"): vol.Any(None, str)}
SEVERAL = {vol.Required("conversations"): [str]}


@command("chat/send", {**ONE_OR_NEW, vol.Required("text"): str})
async def send(call: Call) -> object:
    """Take a message. Its answer comes by the conversation's subscription."""
    chats = call.runtime.chats
    turn = await chats.async_send(call["conversation"], call["text"], call.context.user_id)
    return {"conversation": turn.conversation.id}


@command("chat/stop", ONE)
async def stop(call: Call) -> None:
    """Stop the answer that is being written."""
    chats = call.runtime.chats
    await chats.turns.async_stop(chats.index.get(call["conversation"]))


@command("chat/resume", ONE)
async def resume(call: Call) -> None:
    """Give a paused conversation its process back."""
    await call.runtime.chats.async_resume(call["conversation"])


@command("chat/fresh", ONE)
async def fresh(call: Call) -> None:
    """Go on without the context that was lost."""
    await call.runtime.chats.async_start_fresh(call["conversation"])


@command("chat/close", ONE)
async def close(call: Call) -> None:
    """End a conversation's process."""
    chats = call.runtime.chats
    await chats.turns.async_close(chats.index.get(call["conversation"]))


@command("chat/ask_about", ONE)
async def ask_about(call: Call) -> object:
    """Open a new chat about a record."""
    return {"conversation": (await call.runtime.chats.async_ask_about(call["conversation"])).id}


@command("chat/delete", {**SEVERAL, vol.Optional("close", default=False): bool})
async def delete(call: Call) -> object:
    """Move conversations to the trash."""
    chats = call.runtime.chats
    deleted, skipped = await chats.async_delete(call["conversations"], close=call["close"])
    return {
        "deleted": [one.id for one in deleted],
        "skipped": [{"id": one.id, "title": one.title, "mark": chats.mark(one)} for one in skipped],
    }


@command("chat/restore", SEVERAL)
async def restore(call: Call) -> object:
    """Take conversations out of the trash."""
    return {"restored": call.runtime.chats.trash.async_restore(call["conversations"])}


@command("chat/palette")
async def palette(call: Call) -> object:
    """List the commands that can be typed."""
    await call.runtime.chats.async_ask_the_cli()
    elsewhere = call.texts.say(Message("chat_terminal_only_hint"))
    return {
        "commands": [
            asdict(replace(one, description=elsewhere) if one.terminal_only else one)
            for one in call.runtime.chats.palette.commands()
        ]
    }


@command("chat/models")
async def models(call: Call) -> object:
    """List the models that can be picked."""
    await call.runtime.chats.async_ask_the_cli()
    known = call.runtime.chats.models
    return {
        "chosen": call.runtime.settings[CHAT_MODEL],
        "default": known.name(known.default),
        "models": [
            {"value": one.name, "label": one.label, "description": one.description}
            for one in known.offered
        ],
    }


@command("chat/model", {**ONE_OR_NEW, vol.Required("model"): str})
async def pick_model(call: Call) -> None:
    """Set the chat's model."""
    call.runtime.chats.async_pick_model(call["model"], call["conversation"])
