"""Takes a reply typed into a notification, and answers it by notification."""

import asyncio
from collections.abc import Mapping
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
from ..notifications.phone import Replied, opening, reply_extras, reply_tag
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
            self._async_refuse(reply, Message("reply_too_late"))
            return
        user = await self._hass.auth.async_get_user(reply.user_id or "")
        if user is None or not user.is_admin:
            self._async_refuse(reply, Message("reply_needs_admin"))
            return
        key = None
        try:
            key = self._discussions.of(reply.finding).id
            said = await self._async_converse(reply, key)
        except BrainError as error:
            self._async_fail(reply, self._texts.say_error(error), key)
        except asyncio.CancelledError:
            if not self._hass.is_stopping:
                self._async_fail(reply, self._texts.say(Message("reply_cut")), key)
            raise
        else:
            data = reply_extras(self._texts, reply.token, key, reply_tag(reply.token))
            text = said or self._texts.say(Message("reply_no_words"))
            self._async_push(reply, text, self._targets(reply), data)

    async def _async_converse(self, reply: Replied, key: str) -> str:
        cards: dict[str, asyncio.Event] = {}

        @callback
        def cards_changed() -> None:
            waiting = {card.id for card in self._approvals.waiting(key)}
            for card in cards.keys() - waiting:
                cards[card].set()
            for card in waiting - cards.keys():
                cards[card] = asyncio.Event()
                # No Reply button: a typed "yes" would approve nothing, and wait behind the card.
                data = opening(key, reply_tag(reply.token, card))
                text = self._texts.say(Message("reply_needs_ok"))
                self._async_push(reply, text, self._targets(reply), data, until=cards[card])

        stop = self._approvals.async_listen(cards_changed)
        try:
            turn = await self._chats.async_send(key, reply.text, reply.user_id)
            said = await turn.async_answer()
        finally:
            stop()
            for gone in cards.values():
                gone.set()
        if turn.stopped and not said:
            raise BrainError("discuss_stopped")
        return said

    def _targets(self, reply: Replied) -> list[str]:
        """Prefer the phones of whoever asked: the notifier may be the whole household's."""
        notifier = self._settings[FINDINGS_NOTIFY_SERVICE]
        return phones_of(self._hass, reply.user_id) or ([notifier] if notifier else [])

    @callback
    def _async_refuse(self, reply: Replied, why: Message) -> None:
        """Tell only the sender, who may be anyone."""
        said = self._texts.say(why)
        _LOGGER.warning("A reply to a notification was not taken: %s", said)
        self._async_give_back(reply, said, None)

    @callback
    def _async_fail(self, reply: Replied, why: str, key: str | None) -> None:
        """Tell an administrator why there is no answer. The household gets only the reason."""
        if phones_of(self._hass, reply.user_id):
            self._async_give_back(reply, why, key)
        else:
            data = reply_extras(self._texts, reply.token, key)
            text = self._texts.say(Message("reply_unanswered", {"why": why}))
            self._async_push(reply, text, self._targets(reply), data)

    @callback
    def _async_give_back(self, reply: Replied, why: str, key: str | None) -> None:
        """Return the person's words, which may be kept nowhere else, so nothing replaces this."""
        text = self._texts.say(Message("reply_given_back", {"why": why, "text": reply.text}))
        data = reply_extras(self._texts, reply.token, key)
        self._async_push(reply, text, phones_of(self._hass, reply.user_id), data)

    @callback
    def _async_push(
        self,
        reply: Replied,
        text: str,
        targets: list[str],
        data: Mapping[str, Any],
        *,
        until: asyncio.Event | None = None,
    ) -> None:
        """Send in the background, and withdraw the message once `until` is set."""
        about = reply.finding.report.title if reply.finding else Message("reply_not_taken")
        title, body = cut(self._texts.say(about), MAX_TITLE), cut(text, MAX_BODY)

        async def send(target: str) -> None:
            notifier = Notifier(self._hass, target)
            try:
                await notifier.async_send(title, body, for_phones=data)
            except DeliveryError as error:
                _LOGGER.warning("%s did not take the answer to a reply: %s", target, error)
            if until:
                await until.wait()
                await notifier.async_withdraw(data["tag"])

        for target in targets:
            # Not the entry's task, which a reload would cancel.
            self._hass.async_create_background_task(send(target), "brain reply")
