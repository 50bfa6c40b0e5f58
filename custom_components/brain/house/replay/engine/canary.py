"""An automation whose answer is known. It runs before every replay, through the same machinery."""

from typing import Any

from .wire import Past, Row

SECONDS = 10
ACTION = "brain_replay.sing"

_DOOR, _LAMP = "brain_replay.door", "brain_replay.lamp"


def config(begin: float) -> dict[str, Any]:
    """Return one that needs a subscription, a read, a timer, a delay and the wall clock."""
    is_on_time = f"{{{{ (now().timestamp() - {begin + 5}) | abs < 0.1 }}}}"
    return {
        "id": "brain_replay_canary",
        "alias": "brain replay canary",
        "triggers": [{"trigger": "state", "entity_id": _DOOR, "to": "on", "for": 2}],
        "conditions": [{"condition": "state", "entity_id": _LAMP, "state": "off"}],
        "actions": [{"delay": 2}, {"if": is_on_time, "then": {"action": ACTION}}],
    }


def pasts(begin: float) -> dict[str, Past]:
    """Return the history of its entities."""

    def past(*changes: tuple[int, str]) -> Past:
        nobody = (None, None, None)
        rows: list[Row] = [(begin + at, begin + at, state, "{}", nobody) for at, state in changes]
        return Past(begin=begin, rows=rows, static={}, unknown=[], moments=[])

    return {_DOOR: past((-1, "off"), (1, "on")), _LAMP: past((-1, "on"), (2, "off"))}
