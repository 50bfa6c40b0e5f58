"""How a WebSocket command is declared."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.core import Context, HomeAssistant, callback
import voluptuous as vol

from ...base.backlog import on_disk
from ...base.const import DOMAIN
from ...base.errors import BrainError, InvalidRequestError
from ...base.extent import check_request
from ...base.texts import Texts
from ...runtime import Runtime, async_get_runtime

LANGUAGES = ("en", "de")

type Message = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Call:
    """A command as it came in. Indexing it gives a validated field, or None."""

    hass: HomeAssistant
    runtime: Runtime
    texts: Texts
    """In the language that the command asks for."""
    context: Context
    is_admin: bool
    message: Mapping[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.message.get(name)


type Handler = Callable[[Call], Awaitable[object]]
type Responder = Callable[[HomeAssistant, ActiveConnection, Message], Awaitable[None]]

COMMANDS: dict[str, Any] = {}


def command(
    name: str, fields: dict[Any, Any] | None = None, *, admin: bool = True
) -> Callable[[Handler], Handler]:
    """Declare `brain/<name>`. Its result is what the handler returns."""

    def register(handler: Handler) -> Handler:
        async def respond(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            texts = await async_texts_for(hass, message)
            try:
                with on_disk():
                    result = await handler(new_call(hass, connection, message, texts))
            except BrainError as error:
                send_error(connection, message["id"], texts, error)
            else:
                connection.send_result(message["id"], result)

        declare(name, fields or {}, respond, admin=admin)
        return handler

    return register


def send_error(connection: ActiveConnection, number: int, texts: Texts, error: BrainError) -> None:
    """Reject a command with an error's sentence."""
    connection.send_error(
        number,
        websocket_api.ERR_SERVICE_VALIDATION_ERROR
        if isinstance(error, InvalidRequestError)
        else websocket_api.ERR_HOME_ASSISTANT_ERROR,
        texts.say_error(error),
        error.translation_key,
        DOMAIN,
        error.translation_placeholders,
    )


def declare(name: str, fields: dict[Any, Any], respond: Responder, *, admin: bool) -> None:
    """Declare a command that sends its own replies."""

    async def measured(hass: HomeAssistant, connection: ActiveConnection, message: Message) -> None:
        try:
            check_request(message)
        except InvalidRequestError as error:
            send_error(connection, message["id"], await async_texts_for(hass, message), error)
        else:
            await respond(hass, connection, message)

    schema = {"type": f"{DOMAIN}/{name}", vol.Optional("language"): vol.In(LANGUAGES), **fields}
    handler = websocket_api.websocket_command(schema)(websocket_api.async_response(measured))
    COMMANDS[name] = websocket_api.require_admin(handler) if admin else handler


async def async_texts_for(hass: HomeAssistant, message: Message) -> Texts:
    """Return the sentences in a command's language, or else in the house's."""
    texts = Texts(hass)
    await texts.async_load(message.get("language"))
    return texts


def new_call(
    hass: HomeAssistant, connection: ActiveConnection, message: Message, texts: Texts
) -> Call:
    """Return the call, or raise if brAIn is not running."""
    context, is_admin = connection.context(message), connection.user.is_admin
    return Call(hass, async_get_runtime(hass), texts, context, is_admin, message)


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register them all. They exist whether or not the entry is loaded."""
    for one in COMMANDS.values():
        websocket_api.async_register_command(hass, one)
