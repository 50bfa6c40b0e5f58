"""The cards that wait for a person, and what they have allowed for a conversation."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_state_change_event
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..base.approval import (
    NOT_PERMITTED,
    Approval,
    CallAsked,
    Choice,
    Decision,
    Offer,
    QuestionsAsked,
    Reply,
    Subject,
)
from ..base.caller import Asks, Caller, Face
from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.texts import Message
from .refusal import RefusedError

PATIENCE = timedelta(minutes=10)
MAX_WAITING = 20
"""In one conversation."""

_LAPSED = Decision(Choice.DECLINE, lapsed=True)


def asks_of(caller: Caller) -> Asks:
    """Return when the caller's person is asked. Only the chat and the terminal stop asking."""
    if caller.asks is Asks.NEVER and caller.face not in (Face.CHAT, Face.TERMINAL):
        return Asks.IN_DOUBT
    return caller.asks


def refusal_for(decision: Decision) -> RefusedError:
    """Return what Claude is told of a card that was not allowed."""
    if decision.lapsed:
        return RefusedError("card_lapsed", marker=NOT_PERMITTED)
    return RefusedError("card_declined", marker=NOT_PERMITTED)


@dataclass(frozen=True, slots=True)
class _Waiting:
    approval: Approval
    caller: Caller
    decided: asyncio.Future[Decision]


class Approvals(Observable):
    """All in memory: nothing that is pressed on a card outlives the entry."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._hass = hass
        self._waiting: dict[str, _Waiting] = {}
        self._grants: dict[str, set[str]] = {}
        self._typed: dict[str, tuple[str, list[str]]] = {}
        """For each conversation, a run and what was typed into its cards."""
        self._stopped = False

    def waiting(self, conversation: str | None = None) -> list[Approval]:
        """Return the cards of one conversation or of all, oldest first."""
        cards = (one.approval for one in self._waiting.values() if not one.decided.done())
        return [card for card in cards if conversation in (None, card.conversation)]

    def granted(self, caller: Caller, grant: str) -> bool:
        """Tell whether "Always allow" spares this caller a card."""
        grants = self._grants.get(caller.conversation or "", ())
        return caller.asks is Asks.FIRST and grant in grants

    def words_of(self, caller: Caller) -> str:
        """Return the person's words, with what they typed in answer to this run's questions.

        An option that they picked is left out: Claude wrote it, after reading who knows what.
        """
        run_id, typed = self._typed.get(caller.conversation or "", ("", []))
        return "\n".join([caller.words, *typed]) if run_id == caller.run_id else caller.words

    @callback
    def async_forget(self, conversation: str) -> None:
        """Drop what was allowed for a conversation."""
        self._grants.pop(conversation, None)
        self._typed.pop(conversation, None)

    @callback
    def async_stop(self) -> None:
        """Decline every card, and each that is still to come."""
        self._stopped = True
        for one in self._waiting.values():
            _settle(one.decided, _LAPSED)

    async def async_ask(
        self,
        caller: Caller,
        subject: Subject,
        *,
        doubts: Sequence[Message] = (),
        offer: Offer | None = None,
    ) -> Decision:
        """Show a card until it is answered or lapses. Cancelling this takes it away."""
        conversation = caller.conversation
        if conversation is None or self._stopped or len(self.waiting(conversation)) >= MAX_WAITING:
            return _LAPSED
        approval = Approval(
            id=ulid_now(),
            conversation=conversation,
            asks=asks_of(caller),
            expires=dt_util.utcnow() + PATIENCE,
            subject=subject,
            doubts=tuple(doubts),
            offer=offer if caller.asks is Asks.FIRST else None,
        )
        decided: asyncio.Future[Decision] = self._hass.loop.create_future()

        @callback
        def lapse(_: datetime) -> None:
            _settle(decided, _LAPSED)

        shown = subject.targets + subject.possible if isinstance(subject, CallAsked) else ()
        stop_following = async_track_state_change_event(self._hass, shown, self._async_redraw)
        stop_timer = async_call_later(self._hass, PATIENCE, lapse)
        self._waiting[approval.id] = _Waiting(approval, caller, decided)
        try:
            self.async_notify()
            return await decided
        finally:
            stop_timer()
            stop_following()
            del self._waiting[approval.id]
            self.async_notify()

    @callback
    def async_answer(self, approval_id: str, choice: Choice, replies: Sequence[Reply] = ()) -> None:
        """End a card. Only an administrator's press may lead here."""
        if (waiting := self._waiting.get(approval_id)) is None or waiting.decided.done():
            raise InvalidRequestError("card_gone")
        approval, offer = waiting.approval, waiting.approval.offer
        if choice is Choice.ALWAYS and offer is None:
            raise InvalidRequestError("card_no_always")
        if choice is not Choice.DECLINE and isinstance(approval.subject, QuestionsAsked):
            _check_replies(approval.subject, replies)
            self._note_typed(approval.conversation, waiting.caller.run_id, replies)
        if choice is Choice.ALWAYS and offer and offer.grant:
            self._grants.setdefault(approval.conversation, set()).add(offer.grant)
        waiting.decided.set_result(Decision(choice, replies=tuple(replies)))

    def _note_typed(self, conversation: str, run_id: str, replies: Sequence[Reply]) -> None:
        last_run, typed = self._typed.get(conversation, ("", []))
        new = [reply.typed for reply in replies if reply.typed]
        self._typed[conversation] = (run_id, typed + new if last_run == run_id else new)

    @callback
    def _async_redraw(self, _: object) -> None:
        self.async_notify()


def _settle(decided: asyncio.Future[Decision], decision: Decision) -> None:
    if not decided.done():
        decided.set_result(decision)


def _check_replies(asked: QuestionsAsked, replies: Sequence[Reply]) -> None:
    if len(replies) != len(asked.questions):
        raise InvalidRequestError("card_bad_replies")
    for question, reply in zip(asked.questions, replies, strict=True):
        count = len(reply.picked) + bool(reply.typed)
        offered = {option.label for option in question.options}
        if not count or (count > 1 and not question.several) or not offered >= set(reply.picked):
            raise InvalidRequestError("card_bad_replies")
