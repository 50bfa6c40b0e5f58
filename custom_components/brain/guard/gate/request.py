"""What the gate is asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...base.caller import Caller
from ...base.step import Step
from ...base.texts import Message
from ..trace import Effects


@dataclass(frozen=True, slots=True)
class Request:
    """A call or a change that has passed the ladder. It holds nothing that Claude has read."""

    caller: Caller
    action: str
    data: Mapping[str, Any]
    effects: Effects
    """For a change, what its configuration would do whenever it runs."""
    edited: frozenset[str] = frozenset()
    """The entities whose settings or configuration a change edits."""
    is_change: bool = False
    steps: Sequence[Step] = ()
    """For the person's card. No model is shown them."""
    hold: Message | None = None
    seen: bool = False
    """The person has approved or typed it already, so only a house rule can still ask."""
