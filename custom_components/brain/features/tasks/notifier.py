"""Delivers a task's answer."""

import asyncio
import logging

from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.texts import Message, Texts
from .markdown import without_embeds

_LOGGER = logging.getLogger(__name__)

SEND_SECONDS = 30
_TO_ENTITY = "send_message"


class Notifier:
    """A notify action, a notify entity or, given neither, a persistent notification."""

    def __init__(self, hass: HomeAssistant, texts: Texts, target: str | None) -> None:
        """Raise if there is no such target, so that no run is spent on it."""
        self._hass = hass
        self._texts = texts
        self._name = (target or "").strip().lower().removeprefix(f"{Platform.NOTIFY}.")
        self._target = f"{Platform.NOTIFY}.{self._name}"
        self._is_action = self._name != _TO_ENTITY and hass.services.has_service(
            Platform.NOTIFY, self._name
        )
        if target and not self._is_action and hass.states.get(self._target) is None:
            raise InvalidRequestError("unknown_notifier", target=target)

    async def async_send(self, answer: str, context: Context) -> None:
        """Send the answer. If that fails, it is left as a persistent notification."""
        title = self._texts.say(Message("task_title"))
        if self._name:
            try:
                async with asyncio.timeout(SEND_SECONDS):
                    await self._async_call({"title": title, "message": answer}, context)
            except Exception as error:  # noqa: BLE001 - another integration's code
                _LOGGER.warning("%s did not take a task's answer: %r", self._target, error)
                title = self._texts.say(Message("task_undelivered", {"target": self._target}))
            else:
                return
        persistent_notification.async_create(self._hass, without_embeds(answer), title)

    async def _async_call(self, data: dict[str, str], context: Context) -> None:
        action = self._name
        if not self._is_action:
            # Home Assistant passes over an unavailable entity without an error.
            state = self._hass.states.get(self._target)
            if state is None or state.state == STATE_UNAVAILABLE:
                raise InvalidRequestError("unknown_notifier", target=self._target)
            action, data = _TO_ENTITY, {**data, ATTR_ENTITY_ID: self._target}
        await self._hass.services.async_call(
            Platform.NOTIFY, action, data, blocking=True, context=context
        )
