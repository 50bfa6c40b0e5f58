"""The cards that wait for a person, and their answers."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, assert_never, override

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er
import voluptuous as vol

from ...base.approval import (
    Approval,
    CallAsked,
    ChangeAsked,
    Choice,
    QuestionsAsked,
    Reply,
    Subject,
    ToolAsked,
)
from ...base.caller import Asks
from ...base.listeners import Observable
from .feed import Feed, feed
from .registry import Call, command

MAX_TARGETS = 200
LONGEST_REPLY = 4000

_REPLY = {
    vol.Optional("picked", default=list): [str],
    vol.Optional("typed", default=""): vol.All(str, vol.Length(max=LONGEST_REPLY)),
}


@feed("approvals")
class Cards(Feed):
    """The cards of every conversation, oldest first."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.guard.approvals,)

    @override
    async def async_read(self) -> object:
        waiting = self.call.runtime.guard.approvals.waiting()
        return {"approvals": [_card(self.call, one) for one in waiting]}


@command(
    "approvals/answer",
    {
        vol.Required("approval_id"): str,
        vol.Optional("choice", default=Choice.DECLINE.value): vol.Coerce(Choice),
        vol.Optional("replies", default=list): [_REPLY],
    },
)
async def answer(call: Call) -> None:
    """Allow or decline a card, or answer its questions."""
    replies = [Reply(tuple(one["picked"]), one["typed"].strip()) for one in call["replies"]]
    call.runtime.guard.approvals.async_answer(call["approval_id"], call["choice"], replies)


def _card(call: Call, approval: Approval) -> dict[str, Any]:
    asks_anyway = approval.doubts or isinstance(approval.subject, QuestionsAsked)
    return {
        "id": approval.id,
        "conversation": approval.conversation,
        "expires": approval.expires.isoformat(),
        "doubts": [call.texts.say(doubt) for doubt in approval.doubts],
        "always": call.texts.say(approval.offer.line) if approval.offer else None,
        "can_stop_asking": approval.asks is Asks.FIRST and not asks_anyway,
        **_subject(call, approval.subject),
    }


def _subject(call: Call, subject: Subject) -> dict[str, Any]:
    match subject:
        case CallAsked():
            reached = subject.targets + subject.possible
            return {
                "kind": "call",
                "action": subject.action,
                "data": dict(subject.data),
                "targets": [
                    _target(call.hass, one) | {"possibly": place >= len(subject.targets)}
                    for place, one in enumerate(reached[:MAX_TARGETS])
                ],
                "more_targets": len(reached[MAX_TARGETS:]),
                "leads_to": subject.leads_to,
                "unbounded": subject.unbounded,
                "final": subject.final,
            }
        case ChangeAsked():
            return {
                "kind": "change",
                "action": subject.action,
                "diff": subject.diff,
                "undoable": subject.undoable,
                "hold": call.texts.say(subject.hold) if subject.hold else None,
            }
        case ToolAsked():
            return {"kind": "tool", **asdict(subject)}
        case QuestionsAsked():
            return {"kind": "questions", **asdict(subject)}
    assert_never(subject)


def _target(hass: HomeAssistant, entity_id: str) -> dict[str, Any]:
    state, entry = hass.states.get(entity_id), er.async_get(hass).async_get(entity_id)
    area_id = er.async_get_effective_area_id(hass, entry) if entry else None
    area = ar.async_get(hass).async_get_area(area_id or "")
    return {
        "entity_id": entity_id,
        "name": state.name if state else entity_id,
        "room": area.name if area else None,
        "state": state.state if state else None,
        "unit": state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) if state else None,
    }
