"""Delivers a task's answer."""

import logging

from homeassistant.components import persistent_notification
from homeassistant.core import Context, HomeAssistant

from ...base import notifier
from ...base.errors import InvalidRequestError
from ...base.texts import Message, Texts
from .markdown import without_embeds

_LOGGER = logging.getLogger(__name__)


class Notifier:
    """A notify action, a notify entity or, given neither, a persistent notification."""

    def __init__(self, hass: HomeAssistant, texts: Texts, target: str | None) -> None:
        """Raise if there is no such target, so that no run is spent on it."""
        self._hass = hass
        self._texts = texts
        self._to = notifier.Notifier(hass, target) if target else None
        if self._to and not self._to.exists:
            raise InvalidRequestError("unknown_notifier", target=target)

    async def async_send(self, answer: str, context: Context) -> None:
        """Send the answer. If that fails, it is left as a persistent notification."""
        title = self._texts.say(Message("task_title"))
        if self._to:
            try:
                await self._to.async_send(title, answer, context)
            except notifier.DeliveryError as error:
                _LOGGER.warning("%s did not take a task's answer: %s", self._to.target, error)
                title = self._texts.say(Message("task_undelivered", {"target": self._to.target}))
            else:
                return
        persistent_notification.async_create(self._hass, without_embeds(answer), title)
