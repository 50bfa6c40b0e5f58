"""What a companion app gets beside the text, and what it sends back."""

from collections.abc import Iterable
from hashlib import sha256
import re
from typing import Any, Final

from ...base.texts import Message, Texts
from ...findings.model import Answer

EVENT_PRESSED: Final = "mobile_app_notification_action"
OPENS: Final = "/brain/findings"

# Android shows the first three.
_BUTTONS = {
    Answer.ADD_TO_LIST: Message("notify_add_to_list"),
    Answer.DISMISS: Message("notify_dismiss"),
    Answer.NOT_A_PROBLEM: Message("notify_not_a_problem"),
    Answer.FIXED: Message("notify_fixed"),
}
_ALARM_ANSWERS = (Answer.FIXED, Answer.DISMISS, Answer.NOT_A_PROBLEM)
_ACTION = re.compile(rf"BRAIN_({'|'.join(_BUTTONS).upper()})_([0-9A-F]+)")
_AT_ONCE = {"ttl": 0, "priority": "high"}
"""Without this, Android may keep a message until the screen is next turned on."""


def tag_of(tokens: Iterable[str]) -> str:
    """Return the name under which a message about these occurrences replaces the last."""
    return f"brain_{sha256(' '.join(sorted(tokens)).encode()).hexdigest()[:16]}"


def extras(texts: Texts, tokens: tuple[str, ...], *, alarm: bool, urgent: bool) -> dict[str, Any]:
    """Return the `data` of a message. Each app ignores the keys of the other."""
    data: dict[str, Any] = {"tag": tag_of(tokens), "url": OPENS, "clickAction": OPENS}
    if len(tokens) == 1:
        data["actions"] = [
            {"action": f"BRAIN_{answer.upper()}_{tokens[0]}", "title": texts.say(_BUTTONS[answer])}
            for answer in (_ALARM_ANSWERS if alarm else _BUTTONS)
        ]
    if alarm or urgent:
        data |= _AT_ONCE
    if alarm:
        data["channel"] = "alarm_stream"
        data["push"] = {
            "interruption-level": "critical",
            "sound": {"name": "default", "critical": 1, "volume": 1.0},
        }
    return data


def read_press(action: object) -> tuple[Answer, str] | None:
    """Return the answer and the token of a button, if it is one of ours."""
    match = _ACTION.fullmatch(action) if isinstance(action, str) else None
    return (Answer(match[1].lower()), match[2]) if match else None
