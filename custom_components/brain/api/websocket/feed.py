"""How a subscription is declared. It outlives a reload of the entry."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.texts import Texts
from .registry import Call, Message, async_texts_for, declare, new_call


class Feed(ABC):
    """What one subscriber is sent, for as long as the entry stays loaded."""

    def __init__(self, call: Call) -> None:
        self.call = call

    @abstractmethod
    def follows(self) -> Iterable[Observable]:
        """Return what it is made from. A change of the settings is always followed."""

    @abstractmethod
    async def async_read(self) -> object:
        """Return the next event's data. It is not sent if it equals the last."""


def feed[F: Feed](
    name: str, *, admin: bool = True, fields: dict[Any, Any] | None = None
) -> Callable[[type[F]], type[F]]:
    """Declare `brain/<name>/subscribe`."""

    def register(kind: type[F]) -> type[F]:
        async def respond(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            subscription = _Subscription(hass, connection, message, kind)
            connection.subscriptions[message["id"]] = subscription.async_stop
            connection.send_result(message["id"])
            subscription.async_start()

        declare(f"{name}/subscribe", fields or {}, respond, admin=admin)
        return kind

    return register


class _Subscription:
    """Sends one event for each burst of changes."""

    def __init__(
        self, hass: HomeAssistant, connection: ActiveConnection, message: Message, kind: type[Feed]
    ) -> None:
        self._hass = hass
        self._connection = connection
        self._message = message
        self._kind = kind
        self._feed: Feed | None = None
        self._following: list[CALLBACK_TYPE] = []
        self._sent: object = None
        self._is_stale = False
        self._task: asyncio.Task[None] | None = None
        self._disconnect = async_dispatcher_connect(
            hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_entry_changed
        )

    @callback
    def async_start(self) -> None:
        self._is_stale = True
        if self._task is None or self._task.done():
            self._task = self._hass.async_create_task(
                self._async_send(), "brain feed", eager_start=False
            )

    @callback
    def async_stop(self) -> None:
        self._disconnect()
        self._follow(None)
        if self._task:
            self._task.cancel()

    @callback
    def _async_entry_changed(self, _: object, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self.async_start()

    async def _async_send(self) -> None:
        while self._is_stale:
            self._is_stale = False
            current = self._current(await async_texts_for(self._hass, self._message))
            event: dict[str, object] = {"loaded": current is not None}
            if current:
                event["data"] = await current.async_read()
            if event != self._sent:
                self._sent = event
                self._connection.send_event(self._message["id"], event)

    def _current(self, texts: Texts) -> Feed | None:
        try:
            call = new_call(self._hass, self._connection, self._message, texts)
        except InvalidRequestError:
            self._follow(None)
        else:
            if self._feed is None or self._feed.call.runtime is not call.runtime:
                self._follow(self._kind(call))
        return self._feed

    def _follow(self, new: Feed | None) -> None:
        while self._following:
            self._following.pop()()
        self._feed = new
        if new:
            self._following = [one.async_listen(self.async_start) for one in new.follows()]
