"""Who has to agree before a command changes the memory."""

from collections.abc import Mapping
from dataclasses import replace
import shlex

from homeassistant.core import Context

from ...base.approval import CallAsked
from ...base.caller import Asks
from ...base.const import DOMAIN
from ...guard.approvals import asks_of, refusal_for
from ...guard.refusal import RefusedError
from .call import Call


def is_typed(call: Call) -> bool:
    """Tell whether the command is the very line that a person has typed."""
    caller = call.context.caller
    try:
        said = tuple(shlex.split(caller.words))
    except ValueError:
        return False
    return asks_of(caller) is Asks.NEVER and said == call.line.argv


async def async_agreed(call: Call, deed: str, shown: Mapping[str, object]) -> Context:
    """Return once a person has typed this or allowed it on a card, or raise.

    Acting without asking does not spare the card: later runs take the memory on trust.
    """
    guard, caller, action = call.context.guard, call.context.caller, f"{DOMAIN}.{deed}"
    await guard.async_check_may_change(caller, action)
    if not is_typed(call):
        if caller.conversation is None:
            raise RefusedError("nobody_to_ask")
        asked = CallAsked(action=action, data=shown, targets=())
        if not (decision := await guard.approvals.async_ask(caller, asked)).allowed:
            raise refusal_for(decision)
    # The house rules still have their say, but the gate is shown no fact.
    return await guard.async_admit_deed(replace(caller, asks=Asks.NEVER), action, {})
