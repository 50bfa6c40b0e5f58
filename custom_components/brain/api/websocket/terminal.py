"""The Classic terminal. What is typed comes as binary frames, which Home Assistant never logs."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable
from functools import partial
from typing import override

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...base.caller import Asks
from ...base.errors import BrainError, InvalidRequestError
from ...base.listeners import Observable
from ...features.terminal.terminal import Availability
from ...features.terminal.tmux import MAIN, SIGN_IN
from ...features.terminal.viewer import SIZES
from .feed import Feed, feed
from .registry import Call, Message, async_texts_for, command, declare, new_call, send_error

_SCREENS = {"main": MAIN, "sign_in": SIGN_IN}
_SIZE = vol.All(int, vol.Range(min=SIZES[0], max=SIZES[-1]))
_STALE = {None: None, Asks.NEVER: "acting", Asks.IN_DOUBT: "asking"}


@feed("terminal")
class Status(Feed):
    """Whether there can be a terminal, and what is open in it."""

    @override
    def follows(self) -> Iterable[Observable]:
        return [self.call.runtime.terminal]

    @override
    async def async_read(self) -> object:
        terminal = self.call.runtime.terminal
        availability, handed = terminal.availability, terminal.sessions.handed
        reason = self.call.texts.say_error(InvalidRequestError(f"terminal_{availability}"))
        refusal = terminal.refusal
        return {
            "availability": availability.value,
            "reason": None if availability is Availability.READY else reason,
            "running": terminal.running,
            "sessions": len(terminal.sessions.open),
            "stale": _STALE[terminal.stale],
            "conversation": handed.chat if handed else None,
            "refusal": {"at": refusal.at.isoformat(), "text": refusal.reason} if refusal else None,
        }


async def _attach(hass: HomeAssistant, connection: ActiveConnection, message: Message) -> None:
    number, task = message["id"], asyncio.current_task()
    assert task is not None
    connection.subscriptions[number] = task.cancel
    send = partial(connection.send_event, number)
    texts = await async_texts_for(hass, message)
    try:
        terminal = new_call(hass, connection, message, texts).runtime.terminal
        screen, size = _SCREENS[message["screen"]], (message["columns"], message["rows"])
        async with terminal.async_view(connection.user.id, screen, *size) as viewer:
            handler, unregister = connection.async_register_binary_handler(
                lambda _hass, _connection, frame: viewer.async_take(frame)
            )

            def detach() -> None:
                unregister()
                task.cancel()

            connection.subscriptions[number] = detach
            connection.send_result(number)
            send({"kind": "open", "handler": handler})
            ending = await viewer.async_serve(
                lambda data: send({"kind": "output", "data": b64encode(data).decode()})
            )
            send({"kind": "closed", "reason": ending.value})
    except BrainError as error:
        connection.subscriptions.pop(number, None)
        send_error(connection, number, texts, error)


declare(
    "terminal/attach",
    {
        vol.Optional("columns", default=80): _SIZE,
        vol.Optional("rows", default=24): _SIZE,
        vol.Optional("screen", default="main"): vol.In(_SCREENS),
    },
    _attach,
    admin=True,
)


@command("terminal/sign_in")
async def sign_in(call: Call) -> object:
    """Start the CLI's own sign-in."""
    return {"link": await call.runtime.terminal.async_sign_in(call.context.user_id)}


@command("terminal/restart")
async def restart(call: Call) -> None:
    """End all that runs in the terminal."""
    await call.runtime.terminal.async_open(call.context.user_id, afresh=True)


@command("terminal/hand_over", {vol.Required("conversation"): str})
async def hand_over(call: Call) -> None:
    """Go on with one of the chat's conversations in the terminal."""
    await call.runtime.handover.async_to_terminal(call["conversation"], call.context.user_id)


@command("terminal/take_back")
async def take_back(call: Call) -> object:
    """Return to the chat what it has handed over."""
    return {"conversation": await call.runtime.handover.async_to_chat()}
