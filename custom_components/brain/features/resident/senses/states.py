"""A move's states in words."""

from ....base.texts import Message
from ....house.activity.model import Move

WORDED = frozenset(
    {"on", "off", "open", "closed", "locked", "unlocked", "jammed"}
    | {"armed_away", "armed_home", "armed_night", "disarmed", "pending", "triggered"}
)


def worded(move: Move, state: str) -> str | Message:
    """Return one of its two states, to fill a placeholder."""
    if move.attribute:
        return f"{state}°"
    return Message(f"signal_state_{state}") if state in WORDED else state
