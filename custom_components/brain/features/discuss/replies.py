"""Takes a reply typed into a notification, and answers it by notification."""

import asyncio
from contextlib import suppress
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.errors import BrainError
from ...base.notifier import DeliveryError, Notifier, phones_of
from ...base.settings import FINDINGS_NOTIFY_SERVICE, Settings
from ...base.texts import Message, Texts
from ...guard.approvals import Approvals
from ..chat.chats import Chats
from ..chat.items import cut
from ..notifications.letter import MAX_BODY, MAX_TITLE
from ..notifications.phone import Replied, reply_extras
from .discussions import Discussions

_LOGGER = logging.getLogger(__name__)


class Replies:
    """A reply goes to the chat, with all that it reaches, so it must be an administrator's."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        approvals: Approvals,
        chats: Chats,
        discussions: Discussions,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._approvals = approvals
        self._chats = chats
        self._discussions = discussions

    @property
    def possible(self) -> bool:
        """Tell whether a message should have the button."""
        return self._discussions.possible

    @callback
    def async_take(self, reply: Replied) -> None:
        """Answer in the background."""
        self._entry.async_create_background_task(self._hass, self._async_take(reply), "brain reply")

    async def _async_take(self, reply: Replied) -> None:
        if reply.finding is None:
            await self._async_refuse(reply, Message("reply_too_late", {"text": reply.text}))
            return
        user = await self._hass.auth.async_get_user(reply.user_id or "")
        if user is None or not user.is_admin:
            _LOGGER.warning("A reply to a notification was not from an administrator")
            await self._async_refuse(reply, Message("reply_needs_admin"))
            return
        key = None
        try:
            key = self._discussions.of(reply.finding).id
            said = await self._async_converse(reply, key)
        except BrainError as error:
            said = self._texts.say_error(error)
        except asyncio.CancelledError:
            if not self._hass.is_stopping:
                # Not the entry's task, as the entry is being unloaded.
                telling = self._async_tell(reply, self._texts.say(Message("reply_cut")), key)
                self._hass.async_create_background_task(telling, "brain reply")
            raise
        await self._async_tell(reply, said or self._texts.say(Message("reply_no_words")), key)

    async def _async_converse(self, reply: Replied, key: str) -> str:
        told: set[str] = set()

        @callback
        def cards_changed() -> None:
            if new := {card.id for card in self._approvals.waiting(key)} - told:
                told.update(new)
                telling = self._async_tell(reply, self._texts.say(Message("reply_needs_ok")), key)
                self._entry.async_create_background_task(self._hass, telling, "brain reply")

        stop = self._approvals.async_listen(cards_changed)
        try:
            turn = await self._chats.async_send(key, reply.text, reply.user_id)
            return await turn.async_answer()
        finally:
            stop()

    async def _async_refuse(self, reply: Replied, why: Message) -> None:
        for phone in phones_of(self._hass, reply.user_id):
            await self._async_send(phone, reply, self._texts.say(why))

    async def _async_tell(self, reply: Replied, text: str, key: str | None) -> None:
        """Prefer the phones of whoever asked: the notifier may be the whole household's."""
        notifier = self._settings[FINDINGS_NOTIFY_SERVICE]
        for target in phones_of(self._hass, reply.user_id) or filter(None, [notifier]):
            await self._async_send(target, reply, text, key)

    async def _async_send(
        self, target: str, reply: Replied, text: str, key: str | None = None
    ) -> None:
        about = reply.finding.report.title if reply.finding else Message("reply_not_taken")
        title = cut(self._texts.say(about), MAX_TITLE)
        data = reply_extras(self._texts, reply.token, key)
        with suppress(DeliveryError):
            await Notifier(self._hass, target).async_send(
                title, cut(text, MAX_BODY), for_phones=data
            )
