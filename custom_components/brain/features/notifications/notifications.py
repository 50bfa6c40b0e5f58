"""Decides what is sent when, and takes the answers that come back from a phone."""

from collections.abc import Collection, Mapping
from datetime import datetime
import logging
from secrets import compare_digest
from typing import Any

from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_SERVICE,
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_SERVICE_REGISTERED,
)
from homeassistant.core import CALLBACK_TYPE, CoreState, Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError
from ...base.settings import FINDINGS_NOTIFY_MIN_SEVERITY, FINDINGS_NOTIFY_SERVICE, Settings
from ...base.texts import Message, Texts, day_and_time
from ...base.timer import Timer
from ...findings.decision import Reason
from ...findings.model import WAITING, Ending, Finding, Severity
from ...findings.store import FindingsStore
from .courier import Courier
from .letter import Letter
from .notices import Notice, Notices
from .phone import EVENT_PRESSED, Replied, ReplyTaker, read_press, read_reply
from .quiet import QuietHours
from .store import NotifiedStore
from .withdrawals import Withdrawals

_LOGGER = logging.getLogger(__name__)


class Notifications:
    """Follows the findings. Whatever changes, all that is owed is worked out anew."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        texts: Texts,
        findings: FindingsStore,
        store: NotifiedStore,
        replies: ReplyTaker,
        alarms: Collection[str],
    ) -> None:
        """`alarms` are the sources whose findings go out at once, whatever the settings."""
        self._hass = hass
        self._settings = settings
        self._findings = findings
        self._store = store
        self._alarms = alarms
        self._replies = replies
        self._notices = notices = Notices()
        self._withdrawals = withdrawals = Withdrawals(hass, store, notices, self._async_review)
        self._courier = Courier(
            hass,
            texts,
            store,
            notices,
            withdrawals,
            findings.decisions,
            replies,
            self._async_review,
        )
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._timer = Timer(hass, self._async_review)
        store.add("notices", self._notices)

    @callback
    def async_settle_interrupted(self) -> None:
        """Show, and do not send again, what was on its way when brAIn stopped.

        An alarm whose push has failed is shown again too, since a restart has dropped that.
        Call it before anything can clear a finding: an alarm may have ended meanwhile, unseen.
        """
        target, together = self._settings[FINDINGS_NOTIFY_SERVICE], []
        for finding in self._findings.with_status(*WAITING):
            if (notice := self._notice_of(finding)) is None:
                continue
            is_alarm, letter = finding.source in self._alarms, Letter([(finding, notice)])
            if notice.sending and is_alarm:
                self._courier.async_give_up(letter, target)
            elif notice.sending:
                together.append((finding, notice))
            elif notice.failures and is_alarm:
                self._courier.async_show(letter, undelivered_to=target)
        if together:
            self._courier.async_give_up(Letter(together), target)
        for notice in self._notices.by_id.values():
            if notice.sending:
                notice.note_told(dt_util.utcnow())

    @callback
    def async_start(self) -> None:
        """Begin, once the stores are loaded."""
        listen = self._hass.bus.async_listen
        self._subscriptions = [
            self._findings.async_listen(self._async_review),
            listen(EVENT_PRESSED, self._async_pressed),
            listen(EVENT_CORE_CONFIG_UPDATE, self._async_review),
            listen(EVENT_SERVICE_REGISTERED, self.async_try_now, self._is_our_action),
        ]
        self._subscriptions.append(async_at_started(self._hass, self.async_try_now))
        self._async_review()

    async def async_stop(self) -> None:
        """Stop, and save."""
        while self._subscriptions:
            self._subscriptions.pop()()
        self._timer.async_stop()
        await self._courier.async_stop()
        await self._withdrawals.async_stop()
        await self._store.async_save()

    @callback
    def async_try_now(self, _: object = None) -> None:
        """Wait for no retry: the settings have changed, or the notifier may have come."""
        for notice in self._notices.by_id.values():
            notice.retry_at = None
        self._async_review()

    @callback
    def _async_review(self, _: object = None) -> None:
        if not self._subscriptions or self._hass.is_stopping:
            return
        now = dt_util.utcnow()
        waiting = {finding.id: finding for finding in self._findings.with_status(*WAITING)}
        if self._notices.follow(waiting, self._findings.get, now):
            self._store.async_save_soon()
        pairs = [(finding, self._notices.by_id[key]) for key, finding in waiting.items()]
        self._leave_unseen_alarms(waiting)
        later = self._withdrawals.async_withdraw_all_but({one.token for _, one in pairs}, now)

        target = self._settings[FINDINGS_NOTIFY_SERVICE]
        together = []
        for finding, notice in pairs:
            if (due := self._due(finding, notice, now)) is None:
                continue
            if due > now:
                later.append(due)
            elif finding.source in self._alarms:
                self._courier.async_send(Letter([(finding, notice)], is_alarm=True), target)
            else:
                together.append((finding, notice))
        if together:
            self._courier.async_send(Letter(together), target)
        self._timer.async_set_at(min(later, default=None))

    def _leave_unseen_alarms(self, waiting: Collection[str]) -> None:
        """Keep the messages of an alarm that ended with nobody answering: it may be unread."""
        for key, notice in self._notices.by_id.items():
            line = None if key in waiting else self._findings.records.ledger.get(key)
            if line and line.ending is Ending.CLEARED and line.finding.source in self._alarms:
                shown = self._notices.shown
                shown -= {one for one in shown if one.tokens == (notice.token,)}

    def _due(self, finding: Finding, notice: Notice, now: datetime) -> datetime | None:
        """Return when a message about it may go. What is not wanted now is let go for good."""
        due = notice.due(finding, now)
        if due is None or finding.source in self._alarms:
            return due
        floor = Severity(self._settings[FINDINGS_NOTIFY_MIN_SEVERITY])
        has_notifier = bool(self._settings[FINDINGS_NOTIFY_SERVICE])
        note = self._findings.decisions.async_note_on
        if not has_notifier or finding.report.severity.rank > floor.rank:
            if has_notifier:
                note(finding, Reason.BELOW_FLOOR, floor=Message(f"cmd_severity_{floor}"))
            else:
                note(finding, Reason.NO_NOTIFIER)
            notice.let_rest()
            self._store.async_save_soon()
            return None
        if self._hass.state is not CoreState.running:
            return None
        quiet = None if finding.report.urgent else QuietHours.from_settings(self._settings)
        free = quiet.first_free(max(due, now)) if quiet else due
        if notice.is_news and free > max(due, now):
            note(finding, Reason.QUIET_HOURS, until=day_and_time(free))
        return free

    def _notice_of(self, finding: Finding) -> Notice | None:
        notice = self._notices.by_id.get(finding.id)
        return notice if notice and notice.filed_at == finding.filed_at else None

    @callback
    def _is_our_action(self, data: Mapping[str, Any]) -> bool:
        action = f"{data[ATTR_DOMAIN]}.{data[ATTR_SERVICE]}"
        return action == self._settings[FINDINGS_NOTIFY_SERVICE]

    def _finding_of(self, token: str) -> Finding | None:
        for finding in self._findings.with_status(*WAITING):
            if (notice := self._notice_of(finding)) and compare_digest(notice.token, token):
                return finding
        return None

    async def _async_pressed(self, event: Event) -> None:
        action, text = event.data.get("action"), event.data.get("reply_text")
        if token := read_reply(action):
            if isinstance(text, str) and text.strip():
                finding = self._finding_of(token)
                self._replies.async_take(Replied(finding, token, text, event.context.user_id))
        elif (press := read_press(action)) and (finding := self._finding_of(press[1])):
            try:
                await self._findings.async_answer(finding.id, press[0], context=event.context)
            except BrainError as error:
                _LOGGER.warning("An answer from a phone was not taken: %s", error)
