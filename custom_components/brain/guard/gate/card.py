"""Puts a request, and the gate's doubts about it, into what a card shows."""

from homeassistant.core import HomeAssistant

from ...base.approval import CallAsked, ChangeAsked, Offer
from ...base.texts import Message
from ..refusal import RefusedError
from .describe import by_weight
from .request import Request

_DOUBTS = {
    "rule_asks": "doubt_rule",
    "gate_asks": "doubt_gate",
    "gate_too_large": "doubt_too_large",
    "gate_unreachable": "doubt_unreachable",
}


async def async_subject(hass: HomeAssistant, request: Request) -> CallAsked | ChangeAsked:
    """Return the resolved targets of a call, or the diff of a change's very steps."""
    effects, steps = request.effects, request.steps
    if request.is_change:
        diff = await hass.async_add_executor_job(lambda: "".join(step.diff() for step in steps))
        undoable = all(step.inverse() for step in steps)
        return ChangeAsked(action=request.action, diff=diff, undoable=undoable, hold=request.hold)
    return CallAsked(
        action=request.action,
        data=request.data,
        targets=tuple(by_weight(effects.touched)),
        possible=tuple(by_weight(effects.possible - effects.touched)),
        leads_to=tuple(sorted(effects.called - {request.action})),
        unbounded=effects.unbounded,
        final=effects.final,
    )


def offer_for(request: Request) -> Offer:
    """Return what "Always allow" means on the request's card."""
    return Offer(Message("always_action", {"action": request.action}), request.action)


def worded(doubt: RefusedError) -> Message:
    """Return a doubt as it is put to someone who can be asked."""
    return Message(_DOUBTS[doubt.translation_key or ""], doubt.translation_placeholders or {})
