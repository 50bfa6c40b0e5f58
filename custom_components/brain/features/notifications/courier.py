"""Gets a letter to the notifier, or else into Home Assistant's own notifications."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.notifier import PERSISTENT, DeliveryError, Notifier
from ...base.texts import Message, Texts, as_markdown
from ...findings.decision import Matter, Reason
from ...findings.decisions import Decisions
from .letter import Letter
from .notices import RETRIES, Notices, Shown
from .phone import OPENS, ReplyTaker, extras, tag_of
from .store import NotifiedStore
from .withdrawals import Withdrawals

_LOGGER = logging.getLogger(__name__)


class Courier:
    """Each letter travels by itself, so that a slow one keeps no alarm waiting."""

    def __init__(
        self,
        hass: HomeAssistant,
        texts: Texts,
        store: NotifiedStore,
        notices: Notices,
        withdrawals: Withdrawals,
        decisions: Decisions,
        replies: ReplyTaker,
        on_return: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._texts = texts
        self._store = store
        self._notices = notices
        self._withdrawals = withdrawals
        self._decisions = decisions
        self._replies = replies
        self._on_return = on_return
        self._tasks: set[asyncio.Task[None]] = set()

    async def async_stop(self) -> None:
        """Give up what is on its way. It stays marked as `sending`."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @callback
    def async_send(self, letter: Letter, target: str) -> None:
        """Send a letter. With no target it becomes a persistent notification."""
        for notice in letter.notices:
            notice.sending = True
        task = self._hass.async_create_background_task(
            self._async_deliver(letter, target), "brain notify", eager_start=False
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @callback
    def async_give_up(self, letter: Letter, target: str) -> None:
        """Leave a letter that may not have arrived as a persistent notification."""
        self.async_show(letter, undelivered_to=target)
        self._note_told(letter)
        self._store.async_save_soon()

    async def _async_deliver(self, letter: Letter, target: str) -> None:
        # On disk first: whatever happens now, no later start sends it again.
        if target in ("", PERSISTENT):
            await self._store.async_save()
            self.async_show(letter)
            self._note_told(letter)
        else:
            async with self._withdrawals.going_out(Shown(target, letter.tokens)):
                await self._store.async_save()
                await self._async_hand_over(letter, target)
        self._on_return()
        await self._store.async_save()

    async def _async_hand_over(self, letter: Letter, target: str) -> None:
        data = extras(
            self._texts,
            letter.tokens,
            alarm=letter.is_alarm,
            urgent=letter.is_urgent,
            reply=self._replies.possible,
        )
        try:
            await Notifier(self._hass, target).async_send(
                *letter.words(self._texts), for_phones=data
            )
        except DeliveryError as error:
            self._note_failure(letter, target, error)
        else:
            self._record(letter, Reason.SENT, target=target)
            self._note_told(letter)

    def _note_told(self, letter: Letter) -> None:
        now = dt_util.utcnow()
        for notice in letter.notices:
            notice.note_told(now)

    def _note_failure(self, letter: Letter, target: str, error: DeliveryError) -> None:
        self._record(letter, Reason.UNDELIVERED, target=target)
        if any(notice.failures >= len(RETRIES) for notice in letter.notices):
            _LOGGER.warning("%s did not take a notification: %s", target, error)
            self.async_give_up(letter, target)
            return
        _LOGGER.debug("%s did not take a notification, which is kept: %s", target, error)
        if letter.is_alarm and not letter.notices[0].failures:
            self.async_show(letter, undelivered_to=target)
        now = dt_util.utcnow()
        for notice in letter.notices:
            notice.note_failure(now)

    @callback
    def async_show(self, letter: Letter, undelivered_to: str | None = None) -> None:
        """Put a letter among Home Assistant's own notifications."""
        title, body = letter.words(self._texts)
        if undelivered_to:
            note = self._texts.say(Message("notify_undelivered", {"target": undelivered_to}))
            body = f"{body}\n{note}"
        link = f"[{self._texts.say(Message('notify_open'))}]({OPENS})"
        persistent_notification.async_create(
            self._hass, f"{as_markdown(body)}\n\n{link}", title, tag_of(letter.tokens)
        )
        self._notices.shown.add(Shown(None, letter.tokens))
        self._record(letter, Reason.SHOWN)

    def _record(self, letter: Letter, reason: Reason, **words: str) -> None:
        for finding, _ in letter.about:
            self._decisions.async_note(Matter.of(finding.source, finding.report), reason, **words)
