"""How a WebSocket command is declared. Every one needs an administrator."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.core import Context, HomeAssistant, callback

from ...base.const import DOMAIN
from ...runtime import Runtime, async_get_runtime


@dataclass(frozen=True, slots=True)
class Call:
    """A command as it came in. Indexing it gives a validated field."""

    hass: HomeAssistant
    runtime: Runtime
    context: Context
    message: Mapping[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.message.get(name)


type Handler = Callable[[Call], Awaitable[object]]

COMMANDS: dict[str, Any] = {}


def command(name: str, fields: dict[Any, Any] | None = None) -> Callable[[Handler], Handler]:
    """Declare `brain/<name>`, whose result is what the handler returns."""

    def declare(handler: Handler) -> Handler:
        async def handle(
            hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
        ) -> None:
            call = Call(hass, async_get_runtime(hass), connection.context(message), message)
            connection.send_result(message["id"], await handler(call))

        described = websocket_api.websocket_command({"type": f"{DOMAIN}/{name}", **(fields or {})})
        COMMANDS[name] = websocket_api.require_admin(
            described(websocket_api.async_response(handle))
        )
        return handler

    return declare


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register them all. They exist whether or not the entry is loaded."""
    for one in COMMANDS.values():
        websocket_api.async_register_command(hass, one)
