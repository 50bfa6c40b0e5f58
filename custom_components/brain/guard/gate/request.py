"""What the gate is asked about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...base.caller import Caller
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
